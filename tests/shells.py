"""Marks and shorthand for tests of the laptop's shell."""

import os

import pytest

from worldsim.adapters.shell.choosing import bubblewrap_obstacle

# It can be installed and still not work, as in a container. In CI that fails.
_OBSTACLE = None if os.environ.get("CI") else bubblewrap_obstacle()
needs_bubblewrap = pytest.mark.skipif(_OBSTACLE is not None, reason=str(_OBSTACLE))
BUBBLEWRAP = pytest.param("bubblewrap", marks=needs_bubblewrap)
both_shells = pytest.mark.parametrize("shell", [BUBBLEWRAP, "bashkit"], indirect=True)
real_bash = pytest.mark.parametrize("shell", [BUBBLEWRAP], indirect=True)
only_bashkit = pytest.mark.parametrize("shell", ["bashkit"], indirect=True)


def run(fork, command, **options):
    return fork.call("shell.run", command=command, **options)


def output(fork, command):
    """What a command prints. It must succeed."""
    answer = run(fork, command)
    assert (answer["status"], answer["stderr"]) == (0, "")
    return answer["stdout"]


def entries(fork):
    return {entry.path: entry for entry in fork.at()["laptop.files"]}


def last_command(world):
    return list(world.events(kind="shell.run"))[-1]
