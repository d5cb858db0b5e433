"""The server, Playwright's driver and Chromium all run in a network that has only loopback."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import playwright
import pytest
from helpers import FLAWED_AGENT, MOVED_REVIEW
from playwright.sync_api import expect, sync_playwright
from programs import needs

import worldsim

PATIENCE_MS = 60_000


def pytest_collection_modifyitems(items):
    for item in items:
        if "in_loopback" in item.fixturenames:
            item.add_marker(needs("chromium", "ip", "nsenter", "unshare"))


@pytest.fixture(scope="session")
def in_loopback():
    """The words to put before a command."""
    command = ["unshare", "-rn", "sh", "-c", "ip link set lo up && echo up && read _"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as keeper:
        if not keeper.stdout.readline():
            (pytest.fail if os.environ.get("CI") else pytest.skip)("needs network namespaces")
        yield ["nsenter", f"--target={keeper.pid}", "--user", "--net", "--preserve-credentials"]


# Playwright keeps an event loop running, which must end before other folders' async agents play.
@pytest.fixture(scope="module")
def browser(in_loopback, tmp_path_factory):
    node = Path(playwright.__file__).parent / "driver" / "node"
    launcher = tmp_path_factory.mktemp("driver") / "node"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*in_loopback, str(node)])} "$@"\n')
    launcher.chmod(0o755)
    expect.set_options(timeout=PATIENCE_MS)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PLAYWRIGHT_NODEJS_PATH", str(launcher))
        with sync_playwright() as driver:
            yield driver.chromium.launch(
                executable_path=shutil.which("chromium"), args=["--disable-gpu", "--disable-quic"]
            )


@pytest.fixture(scope="module")
def serve(in_loopback):
    """Start `worldsim view`. Gives its address; `serve.servers` holds the process under it."""
    with ExitStack() as running:

        def start(path, *flags, under=()):
            words = [sys.executable, "-m", "worldsim", "view", Path(path).absolute(), "--json"]
            server = subprocess.Popen(
                [*in_loopback, *under, *words, *flags], stdout=subprocess.PIPE
            )
            running.enter_context(server)
            running.callback(server.terminate)
            url = json.loads(server.stdout.readline())["url"] + "/"
            start.servers[url] = server
            return url

        start.servers = {}
        yield start


@pytest.fixture
def visit(browser):
    """Open an address. An error in the console, or a request to elsewhere, fails the test."""
    context = browser.new_context(viewport={"width": 1440, "height": 900}, timezone_id="Asia/Tokyo")
    context.set_default_timeout(PATIENCE_MS)
    problems = []

    def open_page(url, expects_refusals=False):
        home = url.partition("#")[0]

        def on_console(message):
            is_expected = expects_refusals and "Failed to load resource" in message.text
            if message.type == "error" and not is_expected:
                problems.append(message.text)

        def on_request(request):
            if not request.url.startswith((home, "data:")):
                problems.append(request.url)

        page = context.new_page()
        page.on("console", on_console)
        page.on("request", on_request)
        page.on("pageerror", problems.append)
        page.goto(url)
        return page

    yield open_page
    context.close()
    assert problems == []


@pytest.fixture(scope="session")
def review(tmp_path_factory):
    """`run-1` misses the silent move, which is event 26. `fixed` forks just before, and passes."""
    path = tmp_path_factory.mktemp("review") / "run.db"
    worldsim.run(MOVED_REVIEW, FLAWED_AGENT, path)
    with worldsim.open(path) as world:
        assert world.fork("event 25", agent="solution", name="fixed").run().passed
    return path


@pytest.fixture(scope="session")
def behind_its_back(tmp_path_factory):
    path = tmp_path_factory.mktemp("behind") / "run.db"
    result = worldsim.run(Path(__file__).with_name("behind-its-back.yaml"), "solution", path)
    assert result.passed
    return path


@pytest.fixture(scope="module", params=["served", "exported"])
def either_way(request, serve, tmp_path_factory):
    """Gives a world's address: that of its server, or of its exported page."""
    addresses = {}

    def exported(path):
        out = tmp_path_factory.mktemp("page") / "run.html"
        subprocess.run(
            [sys.executable, "-m", "worldsim", "export", path, out, "--html"], check=True
        )
        return out.as_uri()

    def address(path):
        if path not in addresses:
            addresses[path] = serve(path) if request.param == "served" else exported(path)
        return addresses[path]

    return address
