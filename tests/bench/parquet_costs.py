"""Times the opening of MétaCan's two Parquet files beside DuckDB's import of them. Each time is that of a whole process."""

import os
import subprocess
import sys
import time
from pathlib import Path

from timing import BIN, readable, seconds_of

CLI = BIN / "tiebreak-cli"
DUCKDB = BIN / "duckdb"
WORKS = """id, doi, title, lang, type, venue, topic, field, ca_institutions, funders, keywords, year, cited_by,
    is_retracted, has_abstract, routes.ca_aff AS route_ca_aff, routes.ca_fund AS route_ca_fund,
    routes.ca_venue AS route_ca_venue, routes.about_ca AS route_about_ca"""
SUBSET = "year>=2024 lang:fr"


def sql(statement: str) -> str:
    return subprocess.check_output([DUCKDB, "-no-init", "-csv", "-noheader", "-c", statement], text=True)


def write_frame(count: int, folder: Path) -> tuple[Path, Path]:
    """Writes synthetic works and their predictions in MétaCan's schemas. The two files are in different orders."""
    source, works, predictions = (folder / name for name in ("demo.jsonl", "works_full.parquet", "frame_predictions.parquet"))
    seconds_of(CLI, "demo", source, "--records", str(count), "--no-abstracts")
    records = f"read_json('{source}', format = 'newline_delimited')"
    sql(f"COPY (SELECT {WORKS} FROM {records}) TO '{works}'")
    flat = f"SELECT id, prediction.* FROM {records}"
    types = (line.split(",") for line in sql(f"SELECT column_name, column_type FROM (DESCRIBE {flat})").splitlines())
    narrowed = ", ".join(f"{name}::{kind.replace('DOUBLE', 'FLOAT')} AS {name}" for name, kind in types)
    sql(f"SET temp_directory = '{folder}/spill'; COPY (SELECT {narrowed} FROM ({flat}) ORDER BY hash(id))"
        f" TO '{predictions}' (COMPRESSION zstd)")
    source.unlink()
    return works, predictions


def seconds_and_memory(*command: str | Path) -> tuple[float, int]:
    """The memory is the most that the process held outside mapped files, in bytes."""
    start, most = time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text().splitlines()
            most = max([most] + [int(line.split()[1]) * 1024 for line in status if line.startswith("RssAnon")])
            time.sleep(0.01)
    if process.returncode != 0:
        sys.exit(f"{command[0]} failed.")
    return time.perf_counter() - start, most


def measure_parquet(count: int, folder: Path) -> None:
    if not DUCKDB.exists():
        sys.exit("This needs DuckDB, which tests/run installs where micromamba is present.")
    os.environ.update({f"XDG_{name}_HOME": str(folder / name) for name in ("CACHE", "CONFIG", "DATA")})
    works, predictions = write_frame(count, folder)
    database = folder / "peer.duckdb"
    steps: list[tuple[str, list[str | Path], str | None]] = [
        ("First open of the works", ["list", works, "--count"], f"CREATE TABLE works AS FROM '{works}'"),
        ("Add the predictions", ["add", works, predictions],
         f"CREATE TABLE frame AS FROM works LEFT JOIN '{predictions}' USING (id)"),
        ("Reopen", ["list", works, "--count"], None),
        ("Export a subset as Parquet", ["export", works, "--where", SUBSET, "-o", folder / "subset.parquet"], None),
        ("Export it as Excel", ["export", works, "--where", SUBSET, "-o", folder / "subset.xlsx"], None),
    ]
    print(f"\n{count:,} records, {(works.stat().st_size + predictions.stat().st_size) / 1e6:,.0f} MB of Parquet\n")
    print("| Operation | Tiebreak | Its memory | DuckDB | Its memory | Its time over ours |\n|---|---|---|---|---|---|")
    for title, arguments, statement in steps:
        ours, memory = seconds_and_memory(CLI, *arguments)
        peer = " | | "
        if statement:
            theirs, their_memory = seconds_and_memory(DUCKDB, "-no-init", database, "-c", statement)
            peer = f"{readable(theirs)} | {their_memory / 1e6:,.0f} MB | {theirs / ours:.2f}×"
        print(f"| {title} | {readable(ours)} | {memory / 1e6:,.0f} MB | {peer} |", flush=True)
    cached = sum(path.stat().st_size for path in (folder / "CACHE").rglob("*") if path.is_file())
    subset = int(sql(f"SELECT count(*) FROM '{folder}/subset.parquet'"))
    print(f"\nThe subset has {subset:,} records. The cache takes {cached / 1e6:,.0f} MB,"
          f" and DuckDB's database {database.stat().st_size / 1e6:,.0f} MB.")
