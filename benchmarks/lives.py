"""Generating a life, and the engine alone on that life's steps. Prints one JSON object.

Usage: python lives.py DAYS FOLDER
"""

import argparse
import json
import shutil
import time
from pathlib import Path

from floor import peak_mb

import worldsim
from worldsim.api.generation.growing import compose
from worldsim.generating.documents import source_of
from worldsim.generating.recipes import Recipe


def measure(days: int, folder: Path) -> dict[str, float]:
    worldsim.generate(folder / "warm", days=7)  # Imports, and builds the validators.
    started = time.perf_counter()
    life = worldsim.generate(folder / "life", days=days)
    seconds = time.perf_counter() - started
    figures = {"seconds": seconds, "events": life.events, "words": life.words, "peak_mb": peak_mb()}
    figures |= {"services": life.services, "file_mb": Path(life.world).stat().st_size / 1e6}

    written_out = source_of(compose(Recipe(days=days))).document
    started = time.perf_counter()
    result = worldsim.run(written_out, "idle", folder / "life" / "again.db")
    figures["engine_seconds"] = time.perf_counter() - started
    assert result.hash == life.hash
    for name in ("warm", "life"):
        shutil.rmtree(folder / name)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure generating a life.")
    parser.add_argument("days", type=int)
    parser.add_argument("folder", type=Path, help="where to write the worlds")
    options = parser.parse_args()
    print(json.dumps(measure(options.days, options.folder)))


if __name__ == "__main__":
    main()
