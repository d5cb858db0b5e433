"""Help, completion and colour, in real shells, terminals and pipes."""

import os
import pty
import re
import shlex
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

import pytest
import typer
from programs import needs

from worldsim.cli.app import app

DRAWING = re.compile("[\x1b\r\u2500-\u259f]")  # Escapes, and the characters of boxes and bars.
COLOUR = re.compile(r"\x1b\[(?:\d+;)*[349]\d[;m]")
# Each prints what Tab would offer for $LINE, through the script that the shell was given.
PRESSING_TAB = {
    "bash": """
        source ./script; read -ra COMP_WORDS <<<"$LINE"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _worldsim_completion worldsim; printf '%s\\n' "${COMPREPLY[@]}"
    """,
    "zsh": """
        compdef() {}; _files() {}; _arguments() { print -r -- "$1" }
        source ./script; words=(${=LINE}); CURRENT=$#words; _worldsim_completion
    """,
    "fish": "source ./script; complete --do-complete $LINE",
}
SHELLS = [pytest.param(shell, marks=needs(shell)) for shell in PRESSING_TAB]


def commands_under(group, *path):
    for name, command in group.commands.items():
        yield " ".join([*path, name]), command
        if hasattr(command, "commands"):
            yield from commands_under(command, *path, name)


COMMANDS = dict(commands_under(typer.main.get_command(app)))


def in_shell(shell, text, **variables):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    environment = {"PATH": path, "HOME": str(Path.cwd()), **variables}
    done = subprocess.run([shell, "-c", text], env=environment, capture_output=True, text=True)
    return done.stdout


def on_a_terminal(*words, **variables):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "worldsim", *words]
    shown = b""
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env={"TERM": "xterm"} | variables):
        os.close(theirs)
        with suppress(OSError):  # Linux's way to say that the other end has closed.
            while chunk := os.read(ours, 65536):
                shown += chunk
    os.close(ours)
    return shown.decode()


@pytest.fixture
def offered(cli, monkeypatch):
    def complete(line):
        monkeypatch.setenv("_WORLDSIM_COMPLETE", "complete_bash")
        monkeypatch.setenv("COMP_WORDS", line)
        monkeypatch.setenv("COMP_CWORD", str(line.count(" ")))
        return cli().out.split()

    return complete


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_has_an_example_that_parses(cli, name):
    done = cli(*name.split(), "--help")
    assert not DRAWING.search(done.out)
    [example] = re.findall(rf"Example: (worldsim {name}\b.*)", done.out)
    given = shlex.split(example.partition(" > ")[0])[1 + len(name.split()) :]
    COMMANDS[name].make_context(name, given)


@pytest.mark.parametrize("shell", SHELLS)
def test_a_shell_completes_commands_flags_and_scenarios(shell):
    in_shell(shell, "worldsim --show-completion >script; true")
    for typed, wanted in [("rep", "replay"), ("run --ag", "--agent"), ("run mov", "moved-review")]:
        assert wanted in in_shell(shell, PRESSING_TAB[shell], LINE=f"worldsim {typed}")


def test_every_scenario_parameter_completes_bundled_names(offered):
    lines = [
        f"worldsim {name} {'--scenario ' * (parameter.param_type_name == 'option')}moved-r"
        for name, command in COMMANDS.items()
        for parameter in command.params
        if (parameter.metavar or "").startswith("SCENARIO")
    ]
    assert "worldsim run moved-r" in lines
    assert {line: offered(line) for line in lines} == {line: ["moved-review"] for line in lines}


def test_bundled_names_do_not_hide_files(offered):
    Path("move-house.yaml").touch()
    assert offered("worldsim run move") == ["moved-review", "move-house.yaml"]
    assert offered("worldsim run move-") == []  # So the shell offers its files.


@pytest.mark.parametrize("words", [["--help"], ["list"], ["log", "absent.db"], ["run"]])
def test_no_color_takes_the_colours_from_a_terminal(words):
    assert "\x1b[" in on_a_terminal(*words)
    plain = on_a_terminal(*words, NO_COLOR="1")
    assert plain and not COLOUR.search(plain)


@pytest.mark.parametrize(
    "line",
    [
        "--help",
        "run",
        "demo",
        "branches run.db",
        "validate moved-review",
        "bisect run.db --agent solution",
        "eval moved-review --agent idle --out out",
    ],
)
def test_a_pipe_gets_no_progress_colour_or_drawing(cli, run_db, monkeypatch, line):
    monkeypatch.setattr("worldsim.cli.output._QUIET_SECONDS", 0)
    done = cli(*line.split())
    assert done.out or done.status == 2
    assert not DRAWING.search(done.out + done.err)
    assert done.err == "" or done.status == 2
