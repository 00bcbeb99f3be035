#!/usr/bin/env python3
"""Checks that includes point one way: ui to app and widgets, down the order of app's parts, and never in a cycle."""

import re
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include "(.+)/[^/"]+"', re.MULTILINE)
MAY_USE = {"app": {"app"}, "widgets": {"widgets"}, "ui": {"ui", "app", "widgets"}}
# Each part of app may use only those before it.
APP_ORDER = ["base", "codebook", "source", "metacan", "labels", "query", "review", "analysis", "screening", "output",
             "remote", "session", "cli"]


def points_forward(folder: str, used: str) -> bool:
    user, provider = folder.split("/"), used.split("/")
    return user[0] == provider[0] == "app" and APP_ORDER.index(provider[1]) > APP_ORDER.index(user[1])


def main() -> int:
    uses: dict[str, set[str]] = {}
    faults: list[str] = []
    for layer, allowed in MAY_USE.items():
        for path in [*(ROOT / layer).rglob("*.h"), *(ROOT / layer).rglob("*.cpp")]:
            folder = path.parent.relative_to(ROOT).as_posix()
            for used in set(INCLUDE.findall(path.read_text())) - {folder}:
                uses.setdefault(folder, set()).add(used)
                if used.split("/")[0] not in allowed or points_forward(folder, used):
                    faults.append(f"{path.relative_to(ROOT)} includes from {used}")
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        faults.append("Folders include each other: " + " <- ".join(error.args[1]))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
