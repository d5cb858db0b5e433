"""The small form of the benchmark's 32 clients on mixed doors."""

import json
import subprocess
import sys
from pathlib import Path

CROWD = Path(__file__).parents[2] / "benchmarks" / "crowd.py"


def test_32_clients_on_mixed_doors_lose_and_double_nothing():
    command = [sys.executable, CROWD, "800", "."]
    found = json.loads(subprocess.check_output(command, timeout=300))
    assert found["logged"] == found["calls"] > found["writes"] > 400
    assert (found["lost"], found["doubled"]) == (0, 0)
    assert found["intact"]
    assert found["replays"]
