"""Marks and shorthand for tests of the laptop's shell."""

import pytest
from programs import needs

needs_bubblewrap = needs("bwrap", "faketime", "/usr/bin/python3")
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
