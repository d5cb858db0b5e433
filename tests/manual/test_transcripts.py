"""Pages are followed from top to bottom, and print what they show.

A block that begins with a file's name is saved, and `console` and `pycon` blocks are run.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
PAGES = [
    *sorted((DOCS / "tutorials").glob("*.md")),
    *(DOCS / f"{name}.md" for name in ("authoring", "debugging", "phone", "scenarios")),
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_page_prints_what_it_shows(page, cli):
    names = {}
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)
    for language, text in blocks:
        if language == "console":
            follow_commands(text, cli)
        elif language == "pycon":
            names = follow_python(text, names)
        elif named := re.match(r"# (\S+\.\w+)\n", text):
            Path(named[1]).parent.mkdir(exist_ok=True)
            Path(named[1]).write_text(text, encoding="utf-8")


def follow_commands(transcript, cli):
    for exchange in re.split(r"^\$ worldsim ", transcript, flags=re.M)[1:]:
        command, _, shown = exchange.partition("\n")
        done = cli(*shlex.split(command))
        printed = re.sub(r"\S+/worldsim ", "worldsim ", done.out)  # As when it is on the PATH.
        assert is_trimmed_from(shown, printed), f"{command} printed:\n{done.out}{done.err}"
        assert done.status == ("  failed  score" in shown), command


def is_trimmed_from(shown, printed):
    """`...` stands for anything. Line breaks and tables' rules depend on the terminal."""
    pieces = re.split(r"(?<!\S)\.\.\.(?!\S)", shown)
    pattern = ".*".join(re.escape(" ".join(piece.split())) for piece in pieces)
    return re.fullmatch(pattern, " ".join(printed.replace("─", "").split())) is not None


def follow_python(transcript, names):
    session = doctest.DocTestParser().get_doctest(transcript, names, "the page", None, 0)
    assert doctest.DocTestRunner(verbose=False).run(session, clear_globs=False).failed == 0
    return session.globs
