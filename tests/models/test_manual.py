"""docs/models.md is complete, and its example runs."""

import re
import shlex
from pathlib import Path

from models.policies import books_the_room
from models.scripted_server import PROVIDERS

from worldsim.adapters.models.options import Options

PAGE = (Path(__file__).parents[2] / "docs" / "models.md").read_text(encoding="utf-8")


def test_each_option_is_described():
    table = PAGE.partition("| Option |")[2].partition("\n\n")[0]
    assert tuple(re.findall(r"^\| `(\w+)`", table, re.MULTILINE)) == Options.__struct_fields__


def test_the_example_runs(cli, serve, monkeypatch):
    server = serve(then=books_the_room)
    for provider in PROVIDERS:
        monkeypatch.setenv(f"{provider.upper()}_BASE_URL", server.url(provider))
    [example] = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
    for line in example.splitlines():
        assert cli(*shlex.split(line)[1:]).status == 0, line
    assert {request.provider for request in server.requests} == set(PROVIDERS)
    assert len(Path("train.jsonl").read_bytes().splitlines()) == 2
