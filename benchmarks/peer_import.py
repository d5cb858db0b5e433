"""How long ARE takes to import, without Python's own start. Run it as peer_are.py says."""

import json
import statistics
import subprocess
import sys

ROUNDS = 5
TIME_THE_IMPORT = """
import time
started = time.perf_counter()
import are.simulation.environment, are.simulation.apps.email_client
print(time.perf_counter() - started)
"""


def seconds() -> float:
    output = subprocess.check_output([sys.executable, "-c", TIME_THE_IMPORT], text=True)
    return float(output.splitlines()[-1])


if __name__ == "__main__":
    print(json.dumps({"import_ms": statistics.median(seconds() for _ in range(ROUNDS)) * 1e3}))
