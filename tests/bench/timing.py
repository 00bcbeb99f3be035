"""What the parts of the benchmark use to time a program."""

import os
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / "build" / "bin"


def seconds_of(*command: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def write_lifelike(source: Path, count: int) -> None:
    subprocess.run([ROOT / "build" / "tests" / "lifelike", source, str(count)], check=True)


def drop_from_memory(path: Path) -> None:
    """Makes the next program read the file from the disk, whichever read it before."""
    with path.open("rb") as file:
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def time_copy(source: Path) -> float:
    copy = source.with_suffix(".copy")
    seconds = seconds_of("dd", f"if={source}", f"of={copy}", "bs=1M", "conv=fsync", "status=none")
    copy.unlink()
    return seconds


def readable(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"
