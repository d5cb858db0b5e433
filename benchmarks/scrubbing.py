"""Open, scrub and zoom worlds of several sizes in Chromium, in turns.

Usage, in a network namespace: python scrubbing.py COUNT... FOLDER
"""

import json
import shutil
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

import scenarios
import worldsim

ROUNDS = 7
SCRUBS = 9
ZOOMS = 3
MAILS_ON_A_PAGE = 40
# Gives the page's clock once the inbox is at another event, and every panel has been painted.
PAINTED = """async (before) => {
  const frame = () => new Promise(requestAnimationFrame);
  const at = () => document.querySelector("[data-view=mail]")?.dataset.at ?? before;
  while (at() === before || document.querySelector("[aria-busy=true]")) await frame();
  await frame();
  return performance.now();
}"""
NOTE_INPUTS = """for (const kind of ["pointerdown", "keydown"]) {
  addEventListener(kind, (event) => { window.lastInput = event.timeStamp; }, true);
}"""

Sample = tuple[str, float]


@contextmanager
def served(path: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "worldsim", "view", str(path), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        assert server.stdout is not None
        try:
            yield json.loads(server.stdout.readline())["url"]
        finally:
            server.terminate()


def position(page: Page) -> str | None:
    return page.get_attribute("[data-view=mail]", "data-at")


def since_input(page: Page, before: str | None) -> float:
    return float(page.evaluate(PAINTED, before) - page.evaluate("lastInput"))


def visit(browser: Browser, path: Path, count: int, turn: int) -> Iterator[Sample]:
    """A new server and a new page. No scrub goes where an earlier one did."""
    started = time.perf_counter()
    with served(path) as url:
        yield "start", (time.perf_counter() - started) * 1e3
        with closing(browser.new_page(viewport={"width": 1440, "height": 900})) as page:
            page.add_init_script(NOTE_INPUTS)
            page.goto(url, wait_until="commit")
            yield "open", page.evaluate(PAINTED, None)
            assert int(position(page) or 0) > count
            for scrub in range(SCRUBS):
                before, left = position(page), 200 + 130 * (scrub * 4 % SCRUBS) + 17 * turn
                page.locator("canvas").click(position={"x": left, "y": 10})
                yield "scrub", since_input(page, before)
                assert page.locator(".letter").count() == MAILS_ON_A_PAGE
            for _ in range(ZOOMS):
                page.keyboard.press("w")
                yield "zoom", since_input(page, None)


def main() -> None:
    *counts, folder = sys.argv[1:]
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    paths = {int(count): Path(folder, f"{count}.db") for count in counts}
    for count, path in paths.items():
        if not path.exists():
            assert worldsim.run(scenarios.repeating(count), "idle", path).events >= count
    samples = defaultdict(list)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        for turn in range(ROUNDS):
            for count, path in paths.items():
                for name, milliseconds in visit(browser, path, count, turn):
                    samples[f"{name} {count}"].append(milliseconds)
    print(json.dumps({name: statistics.median(values) for name, values in samples.items()}))


if __name__ == "__main__":
    main()
