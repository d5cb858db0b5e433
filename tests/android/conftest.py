"""Other people's adb clients run in a network that has only loopback, with all discovery off."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from xml.etree import ElementTree

import pytest
from phones import WITH_A_PHONE
from programs import needs

from worldsim.adapters.android.daemon import serving
from worldsim.adapters.doors.door import Door

NO_DISCOVERY = {
    "ADB_EMU": "0",
    "ADB_LOCAL_TRANSPORT_MAX_PORT": "5554",
    "ADB_MDNS": "0",
    "ADB_MDNS_AUTO_CONNECT": "0",
    "ADB_USB": "0",
}
# It keeps the network alive, and hands out listening sockets that belong to it.
KEEPER = """
import socket, subprocess, sys
subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
channel = socket.socket(fileno=int(sys.argv[1]))
channel.send(b".")
while channel.recv(1):
    with socket.socket(proto=socket.IPPROTO_TCP) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.listen()
        socket.send_fds(channel, [b"."], [listener.fileno()])
"""


def pytest_collection_modifyitems(items):
    for item in items:
        if "network" in item.fixturenames:
            item.add_marker(needs("adb", "ip", "nsenter", "ss", "unshare"))


class Network:
    def __init__(self, pid, channel, home):
        self.channel = channel
        self.enter = ["nsenter", f"--target={pid}", "--user", "--net", "--preserve-credentials"]
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("ADB", "ANDROID"))}
        self.environment = kept | NO_DISCOVERY | {"HOME": str(home), "TMPDIR": str(home)}

    def listener(self):
        self.channel.send(b".")
        return socket.socket(fileno=socket.recv_fds(self.channel, 1, 1)[1][0])

    def start(self, *words, **options):
        return subprocess.Popen([*self.enter, *map(str, words)], env=self.environment, **options)

    def run(self, *words, given=b""):
        command = [*self.enter, *map(str, words)]
        options = {"input": given, "capture_output": True, "timeout": 30}
        return subprocess.run(command, env=self.environment, **options)

    def python(self, *words):
        done = self.run(sys.executable, *words)
        return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.fixture(scope="session")
def network(tmp_path_factory):
    """With an adb server running in it."""
    ours, theirs = socket.socketpair()
    command = ["unshare", "-rn", sys.executable, "-c", KEEPER, str(theirs.fileno())]
    with theirs:
        keeper = subprocess.Popen(command, pass_fds=[theirs.fileno()])
    with keeper, ours:
        if not ours.recv(1):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("needs network namespaces")
        network = Network(keeper.pid, ours, tmp_path_factory.mktemp("adb"))
        with network.start("adb", "nodaemon", "server", stderr=subprocess.DEVNULL) as server:
            try:
                while b":5037 " not in network.run("ss", "-ltn").stdout:
                    assert server.poll() is None
                    time.sleep(0.05)
                yield network
            finally:
                server.kill()


class Adb:
    """The stock program, connected to one phone."""

    def __init__(self, network, serial, world=None):
        self.network, self.serial, self.world = network, serial, world
        assert b"connected to" in network.run("adb", "connect", serial).stdout

    def __call__(self, *words, given=b""):
        return self.network.run("adb", "-s", self.serial, *words, given=given)

    def shell(self, line):
        done = self("shell", line)
        assert (done.returncode, done.stderr.decode()) == (0, "")
        return done.stdout.decode()

    def fails(self, line):
        done = self("shell", line)
        return done.returncode, done.stderr.decode()

    def nodes(self):
        dump = self.shell("uiautomator dump /dev/tty").rpartition("UI hierchary dumped to:")[0]
        return [node.attrib for node in ElementTree.fromstring(dump).iter("node")]

    def texts(self):
        return [node["text"] for node in self.nodes() if node["text"]]

    def tap(self, *labels):
        """Each label is a node's text, description or id."""
        for label in labels:
            node = next(
                node
                for node in self.nodes()
                if label in (node["text"], node["content-desc"], node["resource-id"].split("/")[-1])
            )
            left, top, right, bottom = map(int, node["bounds"][1:-1].replace("][", ",").split(","))
            self.shell(f"input tap {(left + right) // 2} {(top + bottom) // 2}")

    def kinds(self):
        """The agent's events so far."""
        return [event.kind for event in self.world.events(actor="agent")]

    def __getitem__(self, collection):
        return self.world.at()[collection]


@pytest.fixture
def connect(network):
    serials = []

    def connected(serial, world=None):
        serials.append(serial)
        return Adb(network, serial, world)

    yield connected
    for serial in serials:
        network.run("adb", "disconnect", serial)


@pytest.fixture
def phone(network, live, connect):
    """Serve a fork of `helpers.scenario(**keys)`. Whatever the test does with it must replay."""
    forks = []
    with ExitStack() as daemons:

        def start(**keys):
            forks.append(live(**WITH_A_PHONE | keys))
            serial = daemons.enter_context(serving(Door(forks[-1]._seat), network.listener()))
            return connect(serial, forks[-1])

        yield start
    for fork in forks:
        assert fork.replay().divergence is None
