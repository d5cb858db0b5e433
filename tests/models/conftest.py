import os
from contextlib import ExitStack

import pytest
from models.scripted_server import PROVIDERS, ScriptedServer


@pytest.fixture(autouse=True)
def without_real_keys(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "ANTHROPIC_")):
            monkeypatch.delenv(name)


@pytest.fixture(params=PROVIDERS)
def provider(request):
    return request.param


@pytest.fixture
def serve():
    with ExitStack() as servers:
        yield lambda *script, **more: servers.enter_context(ScriptedServer(*script, **more))
