"""Times the search for duplicates among synthetic references, beside an exact match on titles in DuckDB."""

import itertools
import json
import os
import random
import shutil
import string
import subprocess
import time
from pathlib import Path

from timing import BIN, readable, seconds_of

Reference = dict[str, object]
EXACT = ("SELECT list(id) FROM read_json('{}') GROUP BY regexp_replace(lower(title), '[^a-z0-9]', '', 'g'), year"
         " HAVING count(*) > 1")


class Library:
    """Draws words, names and venues by Zipf's law, so that common ones make large blocks."""

    def __init__(self) -> None:
        self.chance = random.Random(1)
        self.words = ["".join(self.chance.choices(string.ascii_lowercase, k=3 + len(str(rank)))) for rank in range(30_000)]
        self.weights = list(itertools.accumulate(1 / rank for rank in range(10, len(self.words) + 10)))

    def draw(self, count: int) -> list[str]:
        return self.chance.choices(self.words, cum_weights=self.weights, k=count)

    def work(self, number: int) -> Reference:
        page = self.chance.randrange(1, 900)
        title = "Editorial" if number % 100 == 0 else "The effect of " + " ".join(self.draw(self.chance.randrange(5, 14)))
        return {"title": title, "authors": [f"{name.title()}, A." for name in self.draw(self.chance.randrange(1, 7))],
                "year": self.chance.randrange(1995, 2026), "venue": "Journal of " + self.draw(1)[0],
                "volume": str(self.chance.randrange(1, 60)), "pages": f"{page}-{page + 8}", "doi": f"10.5555/{number}",
                "abstract": " ".join(self.draw(150))}

    def copy(self, work: Reference) -> Reference:
        title = str(work["title"])
        spellings = [title.upper(), f"<i>{title}</i>.", title + ": a randomised trial", title[:-2] + "x" + title[-1]]
        copy = work | {"title": title if title == "Editorial" else self.chance.choice(spellings)}
        for field in self.chance.sample(["doi", "abstract", "pages", "venue"], 2):
            del copy[field]
        return copy


def write_references(count: int, source: Path) -> None:
    """One record in three is a copy. An id is the number of the work, a dot, and the number of the record."""
    library = Library()
    works = [library.work(number) for number in range(count * 2 // 3)]
    with source.open("w") as out:
        for number in range(count):
            origin = number if number < len(works) else library.chance.randrange(len(works))
            reference = works[origin] if origin == number else library.copy(works[origin])
            print(json.dumps({"id": f"{origin}.{number}"} | reference), file=out)


def measure_duplicates(count: int, folder: Path) -> None:
    source = folder / "references.jsonl"
    write_references(count, source)
    homes = {f"XDG_{name}_HOME": str(folder / name) for name in ("CACHE", "CONFIG", "DATA")}
    start = time.perf_counter()
    found = json.loads(subprocess.check_output([BIN / "tiebreak-cli", "duplicates", source, "--json"], env=os.environ | homes))
    ours = time.perf_counter() - start
    mixed = sum(len({name.split(".")[0] for name in group}) > 1 for group in found["groups"])
    joined = sum(len(group) - 1 for group in found["groups"])
    print(f"\n{count:,} references, of which {count - count * 2 // 3:,} are copies: {readable(ours)}, with the first reading")
    print(f"Joined {joined:,}, with {mixed} wrong groups, and left {len(found['possible']):,} pairs to settle", flush=True)
    if shutil.which("duckdb"):
        theirs = seconds_of("duckdb", "-c", EXACT.format(source))
        print(f"DuckDB's exact match on title and year: {readable(theirs)}, {theirs / ours:.2f}× our time", flush=True)
