"""Times syncs in a team of 20, at two sizes of the review."""

import json
import subprocess
from pathlib import Path

from timing import ROOT

# Each step has its name, and the name and key of its peer.
STEPS = {
    "nothing": ("Sync with nothing new", "a bare query", "bare_query"),
    "send_one": ("Send one label", "a bare insert", "bare_insert"),
    "receive_one": ("Receive and store one label", "storing one's own", "local_label"),
    "join": ("Open, join and receive everything", "pg_dump", "bare_dump"),
}


def measure_team(label_count: int, _folder: Path) -> None:
    subprocess.run(["bash", "-c", 'source "$0" && install_packages postgresql && build team_bench', ROOT / "packaging" / "setup.sh"],
                   check=True)
    times = json.loads(subprocess.check_output([ROOT / "build" / "tests" / "team_bench", str(label_count)]))
    small, large = times["small"], times["large"]
    print(f"| Step | {label_count // 10:,} labels | {label_count:,} labels | Growth | Against its peer |\n|---|---|---|---|---|")
    for key, (step, peer, peer_key) in STEPS.items():
        ratio = large[key] / large[peer_key]
        print(f"| {step} | {small[key]:,.1f} ms | {large[key]:,.1f} ms | {large[key] / small[key]:.1f}× | {ratio:.1f}× {peer} |")
