"""Times the queue "Most likely next" beside the same pipeline in scikit-learn, on synthetic text."""

import json
import os
import statistics
import subprocess
import time
from pathlib import Path

import numpy
from baseline import fit_and_score, vectorize
from timing import ROOT, readable

LABELS = 500
TITLE_WORDS = 12
ABSTRACT_WORDS = 200
MOST_WITH_ABSTRACTS = 500_000
CODEBOOK = {"codebook": 1, "questions": [{"key": "included", "kind": "flag"}]}


def write_records(count: int, words_each: int, source: Path) -> list[str]:
    """Draws words from 200,000 by Zipf's law, and returns each record's text. Every tenth is a positive."""
    chance = numpy.random.default_rng(1)
    letters = numpy.array(list("abcdefghijklmnopqrstuvwxyz"))
    vocabulary = numpy.array(["".join(chance.choice(letters, 2 + len(str(rank)))) for rank in range(200_000)], dtype=object)
    shares = numpy.cumsum(1 / numpy.arange(1, len(vocabulary) + 1))
    texts = []
    with source.open("w") as out:
        for number in range(count):
            ranks = shares.searchsorted(chance.random(words_each) * shares[-1])
            ranks[0] = 1000 + number % 70 if number % 10 == 0 else ranks[0]
            title, abstract = (" ".join(vocabulary[part]) for part in (ranks[:TITLE_WORDS], ranks[TITLE_WORDS:]))
            print(json.dumps({"id": f"r{number}", "title": title, "abstract": abstract}), file=out)
            texts.append(f"{title} {abstract}")
    Path(f"{source}.codebook.json").write_text(json.dumps(CODEBOOK))
    return texts


def time_baseline(texts: list[str]) -> tuple[float, float]:
    start = time.perf_counter()
    vectors = vectorize(texts)
    vectorizing = time.perf_counter() - start
    rounds = []
    for _ in range(5):
        start = time.perf_counter()
        fit_and_score(vectors, list(range(LABELS)), [number % 10 == 0 for number in range(LABELS)]).argsort()
        rounds.append(time.perf_counter() - start)
    return vectorizing + rounds[0], statistics.median(rounds)


def measure_ranking(count: int, folder: Path) -> None:
    source = folder / "texts.jsonl"
    with_abstracts = count <= MOST_WITH_ABSTRACTS
    texts = write_records(count, TITLE_WORDS + ABSTRACT_WORDS * with_abstracts, source)
    homes = {f"XDG_{name}_HOME": str(folder / name) for name in ("CACHE", "CONFIG", "DATA")}
    ours = json.loads(subprocess.check_output([ROOT / "build" / "tests" / "bench", source, "--ranking", str(LABELS)],
                                              env=os.environ | homes))
    print(f"\n{count:,} {'abstracts' if with_abstracts else 'titles'}, {LABELS} labels,"
          f" {ours['ranking_memory'] / 1e6:,.0f} MB more memory at most\n", flush=True)
    print("| Operation | Tiebreak | scikit-learn | Its time over ours |\n|---|---|---|---|")
    for title, name, theirs in zip(("First ranking", "Each later one"), ("first_ranking", "later_ranking"), time_baseline(texts)):
        print(f"| {title} | {readable(ours[name])} | {readable(theirs)} | {theirs / ours[name]:.1f}× |", flush=True)
