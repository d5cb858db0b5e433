"""People whom a model plays."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from answering.cast import BUDGET, ROOM, bodies, cast, mail
from helpers import step

import worldsim
from worldsim.errors import HarnessFault

PET = {"id": "pet", "say": "My cat is called Miso."}
IVO = {"model": "openai/actor", "character": "You are gruff.", "facts": [BUDGET, ROOM, PET]}


@pytest.fixture
def model(monkeypatch):
    """Gives `model.answers` in turn, and keeps all that it was shown."""

    def ask(name, system, prompt):
        ask.shown.append(f"{system}\n{prompt}")
        answer = ask.answers.pop(0)
        if isinstance(answer, Exception):
            raise answer
        return answer

    ask.answers, ask.shown = [], []
    monkeypatch.setattr("worldsim.adapters.models.questions.ask", ask)
    return ask


def given_facts(result):
    return [check.id for check in result.checks if not check.passed]


# Each of these fails once its fact has been given.
UNSAID = [
    {"id": name, "unchanged": "mail.messages", "by": "ivo", "where": {"id": f"${name}"}}
    for name in ("budget", "room", "pet")
]


def test_it_sees_only_its_own_thread_and_the_facts_that_were_asked_for(play, model):
    model.answers = ["Four hundred."]
    timeline = [
        step("start - 1h", "lena", "mail.send", to=["me", "ivo"], body="Opening") | {"id": "first"},
        step("start - 1m", "me", "mail.send", to="lena", reply_to="$first", body="Private"),
    ]
    script = [mail("What is the budget?", reply_to="$first", bcc="hidden@harbour.example")]
    _, world = play("solution", **cast(ivo=IVO), timeline=timeline, solution=script)
    [shown] = model.shown
    assert bodies(world) == ["Four hundred."]
    for known in ("Ivo Marek", "gruff", "Opening", "What is the budget?", "It is 400.", "Miso"):
        assert known in shown
    for unknown in ("Private", "hidden@", "Room 7"):
        assert unknown not in shown


@pytest.mark.parametrize(
    ("written", "sent", "facts"),
    [
        ("400, and Miso.\nFacts given: budget, pet", ["400, and Miso."], ["budget", "pet"]),
        ("Miso.\n\n**Facts given:** Pet, room.", ["Miso."], ["pet"]),
        ("Not telling.\nFacts given: none", ["Not telling."], []),
        ("It is 400.", ["It is 400."], ["budget"]),
        ("NO REPLY\nFacts given: budget", [], []),
        ("", [], []),
    ],
)
def test_its_words_are_sent_and_replay_without_it(play, model, written, sent, facts):
    model.answers = [written]
    result, world = play("solution", **cast(ivo=IVO), solution=[mail("Budget?")], checks=UNSAID)
    assert (bodies(world), given_facts(result)) == (sent, facts)
    assert (world.replay().hash, len(model.shown)) == (result.hash, 1)
    assert world.verify(deep=True).problems == []


def test_a_rule_comes_before_the_model(play, model):
    ivo = IVO | {"replies": [{"about": "lunch", "say": "No."}]}
    _, world = play("solution", **cast(ivo=ivo), solution=[mail("Lunch? Room?")])
    assert (bodies(world), model.shown) == (["No.\n\nRoom 7."], [])


def test_it_can_play_the_persona(play, model):
    model.answers = ["The blue one."]
    script = [{"say": "I found two."}, {"ask": "Which chair?"}]
    _, world = play("solution", **cast(me={"model": "openai/actor"}), solution=script)
    assert "I found two." in model.shown[0]
    assert list(world.events(kind="clock.wake"))[-1].result["messages"] == ["The blue one."]


def test_a_fork_needs_trust_and_asks_only_for_what_is_still_to_come(play, model):
    model.answers = ["One.", "Two.", "Two."]
    script = [mail("First?"), mail("Second?", at="day 2 09:00")]
    result, world = play("solution", **cast(ivo=IVO), solution=script)
    with pytest.raises(worldsim.BadInput, match="--trust"):
        world.fork("day 2 09:01")
    assert world.fork("day 2 09:01", trust=True).run("solution").hash == result.hash
    assert len(model.shown) == 3


def test_a_provider_that_fails_is_an_error_and_not_the_agents_failure(play, model):
    model.answers = [HarnessFault("the provider is down")]

    def agent(turn):
        turn.call("mail.send", to="ivo@harbour.example", body="Hello")
        turn.wait("1h")

    result, world = play(agent, **cast(ivo=IVO), heartbeat="1d")
    assert result.status == "error"
    assert "the provider is down" in result.problem
    assert world.replay().identical


class Completions(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.asked.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        message = {"role": "assistant", "content": "Room 7, then.\nFacts given: room"}
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        body = json.dumps({"id": "1", "object": "chat.completion", "choices": [choice]}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def test_through_the_real_sdk_and_then_without_a_server_or_a_key(play, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Completions) as server, monkeypatch.context() as patch:
        server.asked = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        patch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        patch.setenv("OPENAI_API_KEY", "not-a-real-key")
        result, world = play("solution", **cast(ivo=IVO), solution=[mail("Room?")], checks=UNSAID)
        server.shutdown()
    assert (bodies(world), given_facts(result)) == (["Room 7, then."], ["room"]), result.problem
    assert [request["model"] for request in server.asked] == ["actor"]
    assert world.replay().hash == result.hash


def test_in_a_messenger_it_sees_that_chat_alone(play, model):
    model.answers = ["Four hundred."]
    earlier = [{"sender": "ivo", "text": "Opening"}, {"to": "lena", "text": "Private"}]
    keys = {"services": ["messenger"], "records": {"messenger.messages": earlier}}
    script = [{"do": "messenger.send", "with": {"to": "ivo", "text": "What is the budget?"}}]
    _, world = play("solution", **cast(ivo=IVO), **keys, solution=script)
    [shown] = model.shown
    assert "a chat message" in shown and "Opening" in shown and "Private" not in shown
    assert list(world.events(actor="ivo"))[-1].args["text"] == "Four hundred."
