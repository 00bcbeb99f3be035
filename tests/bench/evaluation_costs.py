"""Times the Evaluate tab's figures beside scikit-learn's, on two teachers and the twelve study designs."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pandas
from sklearn import metrics
from timing import BIN, ROOT, readable, seconds_of

QUESTION = "study_design"
TEACHERS = ("codex", "gemma")
OPERATIONS = {
    "summary": "Accuracy, F1 by class, log loss, Brier score and calibration",
    "curves": "Both curves of one class",
    "areas": "Both areas of every class",
    "mistakes": "The queue of a teacher's mistakes",
    "slices": "The search for slices",
    "changes": "What was fixed and broken, by slice",
}


def write_source(count: int, source: Path) -> list[str]:
    """Makes the records' candidate answer their reference, and returns the classes."""
    seconds_of(BIN / "tiebreak-cli", "demo", source, "--records", str(count), "--no-abstracts")
    codebook = json.loads((ROOT / "resources" / "codebooks" / "metacan.json").read_text())
    question = next(one for one in codebook["questions"] if one["key"] == QUESTION)
    question["earlier"] = f"prediction.{QUESTION}_candidate"
    Path(f"{source}.codebook.json").write_text(json.dumps(codebook))
    return [one["key"] for one in question["classes"]]


def read_columns(source: Path, classes: list[str], environment: dict[str, str]) -> pandas.DataFrame:
    """Answers become class numbers, which scikit-learn handles faster than names."""
    answers = [f"{rater}.{QUESTION}" for rater in ("earlier", *TEACHERS)]
    scores = [f"{teacher}.{QUESTION}.{key}" for teacher in TEACHERS for key in classes]
    table = source.with_suffix(".csv")
    subprocess.run([BIN / "tiebreak-cli", "export", source, "-o", table, "--columns", ",".join(answers + scores)],
                   check=True, stdout=subprocess.DEVNULL, env=environment)
    frame = pandas.read_csv(table)
    for name in answers:
        frame[name] = pandas.Categorical(frame[name], classes).codes
    return frame


def seconds_for_teachers(work: Callable[[str], object]) -> float:
    start = time.perf_counter()
    for teacher in TEACHERS:
        work(f"{teacher}.{QUESTION}")
    return time.perf_counter() - start


def time_scikit_learn(frame: pandas.DataFrame, classes: list[str]) -> dict[str, float]:
    truth = frame[f"earlier.{QUESTION}"].to_numpy()

    def summarize(prefix: str) -> None:
        metrics.accuracy_score(truth, frame[prefix])
        metrics.precision_recall_fscore_support(truth, frame[prefix], zero_division=0)
        metrics.log_loss(truth, frame[[f"{prefix}.{key}" for key in classes]], labels=range(len(classes)))

    def apply_to(count: int, *measures: Callable[..., object]) -> Callable[[str], object]:
        return lambda prefix: [measure(truth == number, frame[f"{prefix}.{key}"])
                               for number, key in enumerate(classes[:count]) for measure in measures]

    return {"summary": seconds_for_teachers(summarize),
            "curves": seconds_for_teachers(apply_to(1, metrics.roc_curve, metrics.precision_recall_curve)),
            "areas": seconds_for_teachers(apply_to(len(classes), metrics.roc_auc_score, metrics.average_precision_score))}


def measure_evaluation(count: int, folder: Path) -> None:
    source = folder / "works.jsonl"
    classes = write_source(count, source)
    environment = os.environ | {f"XDG_{name}_HOME": str(folder / name) for name in ("CACHE", "CONFIG", "DATA")}
    ours = json.loads(subprocess.check_output([ROOT / "build" / "tests" / "bench", source, "--evaluation"], env=environment))
    frame = read_columns(source, classes, environment)
    theirs = time_scikit_learn(frame, classes)

    truth, first = frame[f"earlier.{QUESTION}"], f"{TEACHERS[0]}.{QUESTION}"
    if (abs(metrics.roc_auc_score(truth == 0, frame[f"{first}.{classes[0]}"]) - ours["roc_auc"][0]) > 1e-8
            or abs(metrics.f1_score(truth, frame[first], average="macro") - ours["macro_f1"]) > 1e-8):
        sys.exit("Tiebreak and scikit-learn give different figures.")
    print(f"\n{count:,} records\n\n| Operation | Tiebreak | scikit-learn | Its time over ours |\n|---|---|---|---|")
    for name, title in OPERATIONS.items():
        peer = f"{readable(theirs[name])} | {theirs[name] / ours[name]:.0f}×" if name in theirs else "|"
        print(f"| {title} | {readable(ours[name])} | {peer} |", flush=True)
