"""The README's commands and code do what it says."""

import re
import shlex
from pathlib import Path

README = (Path(__file__).parent.parent / "README.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.DOTALL)


def test_the_commands_show_a_failure_and_then_fix_it(cli):
    lines = [line for block in blocks("sh") for line in block.splitlines()]
    commands = [shlex.split(line)[1:] for line in lines if line.startswith("worldsim ")]
    assert [cli(*words).status for words in commands] == [1, 0, 0, 0, 0, 0]


def test_the_agent_passes_the_scenario():
    Path("quote.yaml").write_text(blocks("yaml")[0], encoding="utf-8")
    names = {}
    exec(blocks("python")[0], names)
    names["world"].close()
    assert names["result"].status == "passed"
