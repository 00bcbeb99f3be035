#!/usr/bin/env python3
"""Runs clang-tidy on every source file of the build, tests included.

Most of clang-tidy's time goes into Qt's headers, once for each file. So the files of a folder are
checked together as one unit, and a unit that passed is not checked again until something it reads changes.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "tidy"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "tiebreak-tidy"
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)


@dataclass
class Unit:
    name: str
    flags: list[str]
    sources: list[Path] = field(default_factory=list)


def flags_of(command: str) -> list[str]:
    """What decides how the code is read, without the precompiled header and the warnings."""
    words = shlex.split(command)
    flags = ["-fPIC"]
    for word, following in zip(words, words[1:]):
        if word == "-isystem":
            flags += [word, following]
        elif word.startswith(("-D", "-I", "-std=")):
            flags.append(word)
    return flags


def find_units() -> list[Unit]:
    units: dict[tuple[Path, tuple[str, ...]], Unit] = {}
    for entry in json.loads((ROOT / "build" / "compile_commands.json").read_text()):
        compiled = Path(entry["file"])
        flags = flags_of(entry["command"])
        sources = map(Path, INCLUDE.findall(compiled.read_text())) if compiled.parent.name == "Unity" else [compiled]
        for source in sources:
            if not source.is_relative_to(ROOT / "build"):
                name = "-".join(source.relative_to(ROOT).with_suffix("").parts)
                shared = tuple(flag for flag in flags if not flag.endswith("_autogen/include"))
                unit = units.setdefault((source.parent, shared), Unit(name, list(flags)))
                unit.flags += [flag for flag in flags if flag not in unit.flags]
                if source not in unit.sources:
                    unit.sources.append(source)
    return list(units.values())


def fingerprint(unit: Unit, version: bytes) -> str:
    read = {ROOT / ".clang-tidy"}
    pending = list(unit.sources)
    while pending:
        path = pending.pop()
        if path not in read and path.exists():
            read.add(path)
            pending += [ROOT / name for name in INCLUDE.findall(path.read_text())]
    digest = hashlib.sha256(version + " ".join(unit.flags).replace(str(ROOT), "").encode())
    for path in sorted(read):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def check(unit: Unit, version: bytes) -> bool:
    passed = CACHE / fingerprint(unit, version)
    if passed.exists():
        return True
    joined = WORK / f"{unit.name}.cpp"
    # Each test is a program, so each main() gets a name of its own.
    joined.write_text("".join(f'#define main main{number}\n#include "{source}" // NOLINT\n#undef main\n'
                              for number, source in enumerate(unit.sources)))
    command = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
               f"--header-filter=^{re.escape(str(ROOT))}/(app|ui|widgets|tests)/", str(joined), "--", *unit.flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        passed.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    WORK.mkdir(exist_ok=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output(["clang-tidy-19", "--version"])
    units = find_units()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda unit: check(unit, version), units))
    print(f"clang-tidy: {sum(results)} of {len(units)} units are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
