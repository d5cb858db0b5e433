"""A provider's trouble is never the agent's, and keys stay out of everything."""

import json
import socket
from pathlib import Path

import pytest
from models.policies import TOLD
from models.scripted_server import Raw, Reply

from worldsim.adapters.agents import ask_model
from worldsim.errors import HarnessFault

KEY = "k3y-of-the-test-0123456789"
PASSWORD = "pa55w0rd"


@pytest.mark.parametrize(
    ("answer", "requests", "problem"),
    [
        (Raw(429), 3, "answered 429"),
        (Raw(529), 3, "answered 529"),
        (Raw(401), 1, "_API_KEY"),
        (Raw(400, '{"error": "the prompt is too long"}'), 1, "the prompt is too long"),
        (Raw(200, "<html>Sign in</html>"), 1, "no reply"),
        (Raw(200, '{"error": {"message": "upstream died"}}'), 1, "upstream died"),
    ],
)
def test_a_providers_failure_is_an_error(play, serve, provider, answer, requests, problem):
    server = serve(then=answer)
    result, world = play(server.agent(provider, retries=2), timeline=TOLD, services=["todo"])
    assert (result.status, len(server.requests)) == ("error", requests)
    assert problem in result.problem
    assert "agent.stop" not in {event.kind for event in world.events()}


def test_a_server_that_is_down_is_an_error(play, provider):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        result, _ = play(f"model:{provider}/x?retries=0&base_url={url}", timeline=TOLD)
    assert result.status == "error"
    assert "could not be reached" in result.problem


def test_a_server_that_is_slow_is_not_called_unreachable(play, serve, provider, monkeypatch):
    monkeypatch.setattr("worldsim.adapters.models.provider._PATIENCE", 0.2)
    server = serve(then=lambda request: server.closing.wait() and Reply())
    result, _ = play(server.agent(provider, retries=0), timeline=TOLD)
    assert result.status == "error"
    assert "sent nothing for 0.2 s; --timeout" in result.problem


@pytest.mark.parametrize("status", [200, 401, 403])
def test_no_key_reaches_the_file_or_the_output(cli, serve, provider, monkeypatch, status):
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", KEY + "\n")

    def echo(request):
        sent = [request.headers.get(name) for name in ("authorization", "x-api-key")]
        return Raw(status, json.dumps({"error": [KEY, PASSWORD, "sk-abc***xyz", *sent]}))

    server = serve(Reply("Hello."), then=echo)
    url = server.url(provider).replace("//", f"//someone:{PASSWORD}@")
    agent = server.agent(provider, base_url=url, max_turns=9)
    run = cli("run", "moved-review", "--agent", agent, "--world", "run.db", "--json")
    listed = cli("branches", "run.db", "--json")
    assert run.json["status"] == "error"
    assert listed.json[0]["agent"] == f"model:{provider}/scripted?max_turns=9"
    everything = run.out + run.err + Path("run.db").read_bytes().decode("latin-1")
    header = server.requests[0].headers["authorization"].split()[1]
    assert [each for each in (KEY, PASSWORD, header, "xyz") if each in everything] == []


def test_hiding_a_short_key_leaves_other_words_whole(play, serve, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "x")
    server = serve(then=Raw(400, "context exceeded for key=x"))
    result, _ = play(server.agent("openai"), timeline=TOLD)
    assert "context exceeded for key=[hidden]" in result.problem


@pytest.mark.parametrize(
    ("target", "problem"),
    [
        ("opnai/x", "did you mean 'openai'"),
        ("openai/", "name the model"),
        ("openai/x", "needs OPENAI_API_KEY"),
        ("anthropic/x", "needs ANTHROPIC_API_KEY"),
        ("openai/x?contxt=1&base_url=URL", "did you mean 'context'"),
        ("openai/x?context=many&base_url=URL", "context takes a whole number"),
        ("openai/x?context=2000&base_url=URL", "add tools=on-demand"),
        ("openai/x?tools=some&base_url=URL", "all or on-demand"),
        ("openai/x?retries=1&retries=2&base_url=URL", "given twice"),
        ("openai/x?thinking=12&base_url=URL", "1024 tokens or more"),
        ("anthropic/x?thinking=2048&max_tokens=2048&base_url=URL", "larger than thinking"),
        ("anthropic/x?temperature=1&base_url=URL", "openai/ models only"),
        ("openai/x&base_url=URL", "follow a '?'"),
        (f"openai/x?base_url=me:{PASSWORD}@127.0.0.1", "http:// or https://"),
        (f"openai/x?base_url=http://me:a&{PASSWORD}@127.0.0.1", "write %26"),
    ],
)
def test_a_bad_model_is_refused_before_a_file_is_made(cli, serve, target, problem):
    url = serve().url("openai").replace("//", f"//me:{PASSWORD}@")
    agent = f"model:{target.replace('URL', url)}"
    done = cli("run", "moved-review", "--agent", agent, "--world", "run.db")
    assert done.status == 2
    assert problem in " ".join(done.err.split())
    assert PASSWORD not in done.err
    assert not Path("run.db").exists()


def test_a_question_goes_to_the_address_in_the_environment(serve, provider, monkeypatch):
    server = serve(Raw(429), Reply(" At ten. "), Reply("At t", cut_off=True))
    monkeypatch.setenv(f"{provider.upper()}_BASE_URL", server.url(provider))
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", KEY)
    assert ask_model(f"{provider}/org/tiny:7b", "You are Ivo.", "When?") == "At ten."
    request = server.requests[-1]
    assert (request.system, request.parts) == ("You are Ivo.", [("user", "When?")])
    assert KEY in str(request.headers)
    assert "tools" not in request.body
    with pytest.raises(HarnessFault, match="cut off"):
        ask_model(f"{provider}/tiny", "", "When?")


def test_a_scenario_cannot_say_where_a_key_is_sent(serve, monkeypatch):
    server = serve()
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with pytest.raises(HarnessFault, match="set OPENAI_BASE_URL"):
        ask_model(f"openai/x?base_url={server.url('openai')}", "", "When?")
    assert server.requests == []
