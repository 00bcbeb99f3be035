"""Times what many labels add to the commands of tiebreak-cli. Each time is that of a whole process."""

import json
import os
import random
import shutil
import statistics
import subprocess
from collections import defaultdict
from pathlib import Path

from timing import BIN, readable, seconds_of, time_copy, write_lifelike

CLI = BIN / "tiebreak-cli"
ROUNDS = 5
COMPARISONS = (
    ("Reopen", "reopen_labeled", "the same with no labels", "reopen"),
    ("Reopen, once they are written back", "reopen_written", "the same with no labels", "reopen"),
    ("One more label", "label_labeled", "the same with no labels", "label"),
    ("Import them", "import", "the source's first open", "first_open"),
    ("Write them back", "write_back", "a copy with sync", "copy"),
)


def write_label_table(source: Path, table: Path, count: int) -> list[str]:
    """Writes synthetic labels for `count` random records, and returns the ids of the other records."""
    listed = subprocess.check_output([CLI, "list", source, "--fields", "id", "--json"], text=True)
    ids = [json.loads(line)["id"] for line in listed.splitlines()]
    chance = random.Random(1)
    chance.shuffle(ids)
    with table.open("w") as out:
        for record in ids[:count]:
            label = {"id": record, "categories": [], "genre": chance.choice(["empirical", "review", "methods", "other"]),
                     "study_design": chance.choice(["qualitative", "observational"]),
                     "about_ca_system": False, "about_ca_topic": chance.random() < 0.1, "confidence": "medium"}
            print(json.dumps(label), file=out)
    return ids[count:]


def time_round(original: Path, table: Path, unlabeled: list[str], folder: Path) -> dict[str, float]:
    os.environ.update({f"XDG_{name}_HOME": str(folder / name) for name in ("CACHE", "CONFIG", "DATA")})
    bare, labeled = (Path(shutil.copy(original, folder / name)) for name in ("bare.jsonl", "labeled.jsonl"))

    def reopen(source: Path) -> float:
        return statistics.median(seconds_of(CLI, "list", source, "--count") for _ in range(5))

    def label(source: Path) -> float:
        return statistics.median(seconds_of(CLI, "label", source, record, "--curator", "synthetic", "--set", "genre=other")
                                 for record in unlabeled[:5])

    os.sync()
    times = {"first_open": seconds_of(CLI, "list", labeled, "--count")}
    seconds_of(CLI, "list", bare, "--count")
    os.sync()
    times["import"] = seconds_of(CLI, "import-labels", labeled, table, "--rater", "synthetic")
    times |= {"reopen": reopen(bare), "reopen_labeled": reopen(labeled)}
    times |= {"label": label(bare), "label_labeled": label(labeled)}
    os.sync()
    times |= {"copy": time_copy(labeled), "write_back": seconds_of(CLI, "save", labeled)}
    times["reopen_written"] = reopen(labeled)
    return times


def measure_labels(count: int, folder: Path) -> None:
    source, table = folder / "works.jsonl", folder / "labels.jsonl"
    os.environ["XDG_CACHE_HOME"] = str(folder / "CACHE")
    write_lifelike(source, count)
    unlabeled = write_label_table(source, table, count // 2)
    times: dict[str, list[float]] = defaultdict(list)
    for _ in range(ROUNDS):
        (folder / "round").mkdir()
        for name, seconds in time_round(source, table, unlabeled, folder / "round").items():
            times[name].append(seconds)
        shutil.rmtree(folder / "round")

    print(f"\n{count // 2:,} labels on {count:,} records, medians of {ROUNDS} rounds\n")
    print("| Operation | Time | Against | Its time | Ratio | Range of the rounds |\n|---|---|---|---|---|---|")
    for title, name, against, baseline in COMPARISONS:
        ours, theirs = statistics.median(times[name]), statistics.median(times[baseline])
        ratios = [first / second for first, second in zip(times[name], times[baseline])]
        print(f"| {title} | {readable(ours)} | {against} | {readable(theirs)} | {ours / theirs:.1f}× |"
              f" {min(ratios):.1f} to {max(ratios):.1f}× |", flush=True)
