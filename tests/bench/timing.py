"""What the parts of the benchmark use to time a program."""

import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / "build" / "bin"


def seconds_of(*command: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def time_copy(source: Path) -> float:
    copy = source.with_suffix(".copy")
    seconds = seconds_of("dd", f"if={source}", f"of={copy}", "bs=1M", "conv=fsync", "status=none")
    copy.unlink()
    return seconds


def readable(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"
