"""Each tutorial is followed from top to bottom, and prints what it shows."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

TUTORIALS = sorted((Path(__file__).parents[2] / "docs" / "tutorials").glob("*.md"))


@pytest.mark.parametrize("page", TUTORIALS, ids=lambda page: page.stem)
def test_a_tutorial_prints_what_it_shows(page, cli):
    names = {}
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)
    for language, text in blocks:
        if language == "console":
            follow_commands(text, cli)
        elif language == "pycon":
            names = follow_python(text, names)
        else:
            Path(re.match(r"# (\S+)\n", text)[1]).write_text(text, encoding="utf-8")


def follow_commands(transcript, cli):
    for exchange in re.split(r"^\$ worldsim ", transcript, flags=re.M)[1:]:
        command, _, shown = exchange.partition("\n")
        done = cli(*shlex.split(command))
        assert is_trimmed_from(shown, done.out), f"{command} printed:\n{done.out}{done.err}"
        assert done.status == ("  failed  score" in shown), command


def is_trimmed_from(shown, printed):
    """`...` stands for anything. Line breaks and tables' rules depend on the terminal."""
    pieces = re.split(r"(?<!\S)\.\.\.(?!\S)", shown)
    pattern = ".*".join(re.escape(" ".join(piece.split())) for piece in pieces)
    return re.fullmatch(pattern, " ".join(printed.replace("─", "").split())) is not None


def follow_python(transcript, names):
    session = doctest.DocTestParser().get_doctest(transcript, names, "the tutorial", None, 0)
    assert doctest.DocTestRunner(verbose=False).run(session, clear_globs=False).failed == 0
    return session.globs
