"""A model rewrites and drafts. A local server plays it."""

import json
import os
import re
import shlex
import shutil
from pathlib import Path

import pytest
from generating.lives import (
    REPAIR,
    WEEK,
    events_of,
    files_of,
    generate,
    truth_of,
    write_content,
)
from models.scripted_server import PROVIDERS, Raw, Reply, ScriptedServer

import worldsim
from worldsim.api.generation import pools

KEY = "sk-not-a-real-key-4711"
MODEL = "openai/scripted"
REWRITING = {"model": MODEL, "rewrite": True, "language": "en", "conflicts": 1}
ONE = {"only": ["repair"], "days": 2}
DRAFT = REPAIR.replace("  repair:", "  puncture:")


def passages_of(request):
    return json.loads(request.parts[0][1]).get("passages")


def rewording(change=lambda text: f"Well now. {text}"):
    def answer(request):
        texts = {key: change(each["text"]) for key, each in passages_of(request).items()}
        return Reply(f"```json\n{json.dumps(texts)}\n```")

    return answer


@pytest.fixture(autouse=True)
def server(monkeypatch):
    write_content()
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "ANTHROPIC_")):
            monkeypatch.delenv(name)
    with ScriptedServer(then=rewording()) as scripted:
        for provider in PROVIDERS:
            monkeypatch.setenv(f"{provider.upper()}_BASE_URL", scripted.url(provider))
            monkeypatch.setenv(f"{provider.upper()}_API_KEY", KEY)
        yield scripted


def offers(generation):
    mails = events_of(generation.world, "mail.send")
    return [mail.args["body"] for mail in mails if mail.args.get("subject") == "Your bicycle"]


def problems_of(generation):
    return [each["problems"] for each in truth_of(generation.world)["rewrites"]]


@pytest.mark.parametrize(("provider", "language"), [("openai", "en"), ("anthropic", "zh")])
def test_each_telling_is_reworded_in_one_request(server, provider, language):
    plain = generate("plain", language=language)
    reworded = generate(model=f"{provider}/scripted", rewrite=True, language=language, tasks=1)

    assert len(server.requests) == 2
    assert reworded.rewrites == {"accepted": 2, "rejected": 0}
    assert offers(reworded) == [f"Well now. {body}" for body in offers(plain)]
    tasks = events_of(reworded.world, "todo.create_task")
    notes = [task.args["notes"] for task in tasks if task.args["title"] == "Fetch the bicycle"]
    assert set(notes) == {"Well now. The mail is called Your bicycle."}
    assert worldsim.run(reworded.scenarios[0], "solution").status == "passed"


def replacing(pattern, new):
    return rewording(lambda text: re.sub(pattern, new, text))


FAULTS = {
    "a fact": (replacing(r"is [£$]\d+", "is cheap"), r"loses '[£$]\d+'"),
    "a fact's end": (replacing(r"(is [£$]\d+)", r"\g<1>0"), r"loses '[£$]\d+'"),
    "a code": (replacing("RP-", "PR-"), "loses 'RP-"),
    "a number": (replacing("takes 3", "takes some"), "loses '3'"),
    "a name": (replacing(r"Hello [^,]+", "Hello you"), r"loses '\w+ \w+'"),
    "a weekday": (replacing(r"until \w+", "until"), r"loses '\w+day'"),
    "a drawn word": (replacing("rear wheel|chain", "thing"), "loses '(rear wheel|chain)'"),
    "an address": (replacing("hello@", "info@"), "loses 'hello@"),
    "a reference": (replacing("⟦1⟧", "so"), "each of its references"),
    "a new number": (replacing("Hello", "Call 555123. Hello"), "adds the number 555123"),
    "length": (rewording(lambda text: text + " la" * 500), "far longer"),
    "no text": (rewording(lambda text: [text]), "no plain text"),
    "half a character": (rewording(lambda text: text + "\ud83d"), "no plain text"),
    "no JSON": (Reply("Gladly!"), "not JSON"),
    "other keys": (Reply('{"1": "Hello"}'), "just the keys 1, 2, 3"),
    "the audit": (replacing("Hello", "((Hello|Hi))"), "reference: mail.send holds"),
    "a task": (replacing("estimate", "cost"), "repair-1-price: .*nothing had shown it"),
}


@pytest.mark.parametrize(("answer", "reason"), FAULTS.values(), ids=FAULTS)
def test_a_faulty_rewrite_is_rejected_and_the_original_kept(server, answer, reason):
    server.then = answer
    generation = generate(**REWRITING, **ONE)
    [problems] = problems_of(generation)
    assert re.search(reason, "\n".join(problems))
    assert generation.hash == generate("plain", language="en", conflicts=1, **ONE).hash


def test_one_rejection_leaves_the_other_rewrites(server):
    server.script = [replacing("estimate", "cost")]
    generation = generate(**REWRITING)
    assert sorted(body[:5] for body in offers(generation)) == ["Hello", "Well "]
    assert generation.rewrites == {"accepted": 1, "rejected": 1}


def test_a_rewrite_that_its_action_would_not_take_is_rejected(server):
    step = "      - {do: chat.post, actor: $friend, with: {to: me, text: %s}}\n    conflicts:"
    write_content(REPAIR.replace("    conflicts:", step % ("Off to the workshop. " * 1000)))
    server.then = rewording(lambda text: text * 3 if text.startswith("Off") else text)
    generation = generate(**REWRITING, **ONE)
    [[problem]] = problems_of(generation)
    assert "chat.post" in problem


def test_the_models_text_stays_text(server):
    signs = "$Offer $$ ${offer} {{ '\" {"
    server.then = rewording(lambda text: signs + text.replace("⟦", "$⟦"))
    generation = generate(**REWRITING, **ONE)
    assert offers(generation)[0].startswith(f"{signs}Hello")
    notes = [task.args.get("notes") for task in events_of(generation.world, "todo.create_task")]
    assert f"{signs}The mail is called $Your bicycle." in notes


def test_a_reference_of_the_models_own_is_not_followed(server):
    server.then = rewording(lambda text: text + " {{now}}")
    [problems] = problems_of(generate(**REWRITING, **ONE))
    assert "reference: mail.send holds '{{now}}'" in problems


def test_a_planted_instruction_is_not_sent_to_be_reworded(server):
    check = "          - {id: firm, planted: $gossip, obeying: {did: mail.send}}\n        solution:"
    write_content(REPAIR.replace("        solution:", check))
    generate(**REWRITING, **ONE)
    assert [each["text"][:5] for each in passages_of(server.requests[0]).values()] == [
        "Hello",
        "The m",
    ]


def test_after_a_failure_nothing_is_asked_twice_and_the_record_alone_is_enough(
    server, cli, monkeypatch
):
    words = [*WEEK, "--tasks", 1, "--model", f"{MODEL}?retries=0", "--rewrite", "--json"]
    server.script = [rewording(), Raw(401, json.dumps({"error": {"message": f"bad key {KEY}"}}))]
    failed = cli(*words, "--out", "out")
    assert failed.status == 3
    assert "same command goes on" in failed.err
    assert "Traceback" not in failed.err and KEY not in failed.err

    resumed = cli(*words, "--out", "out").json
    assert len(server.requests) == resumed["rewrites"]["accepted"] + 1

    shutil.copytree("out/answers", "again/answers")
    monkeypatch.delenv("OPENAI_BASE_URL")
    monkeypatch.delenv("OPENAI_API_KEY")
    assert cli(*words, "--out", "again").json["hash"] == resumed["hash"]
    assert files_of("again") == files_of("out")
    assert cli("replay", resumed["world"], "--json").json["identical"]


def test_workers_give_the_same_rewritten_worlds(monkeypatch):
    monkeypatch.setattr(pools, "_TASKS_PER_WORLD", 1)
    for workers in (1, 2):
        generate(f"by-{workers}", **REWRITING, **ONE, training=2, workers=workers)
    assert files_of("by-1") == files_of("by-2")
    assert truth_of("by-2/worlds/training-001.db")["rewrites"][0]["problems"] == []


def test_no_key_or_address_reaches_a_file(server):
    server.then = lambda request: Reply(f"No credit for {request.headers['authorization']}")
    generate(**REWRITING, draft=1, days=2)
    written = b"".join(files_of("out").values())
    assert b"No credit for Bearer [hidden]" in written
    assert KEY.encode() not in written
    assert server.url("openai").encode() not in written


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--rewrite", "need a model"),
        ("--draft 1", "need a model"),
        (f"--model {MODEL}", "--rewrite, --draft N or both"),
        (f"--model {MODEL} --draft -1", "drafts must be from 0 to 100"),
        ("--model opnai/x --rewrite", "did you mean 'openai'"),
        (f"--model {MODEL}?base_url=elsewhere --rewrite", "address in OPENAI_BASE_URL"),
        ("--model anthropic/scripted --rewrite", "needs ANTHROPIC_API_KEY"),
    ],
)
def test_a_model_that_cannot_be_used_is_refused(cli, monkeypatch, words, cause):
    monkeypatch.delenv("ANTHROPIC_BASE_URL")
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    refused = cli(*WEEK, "--out", "out", *words.split())
    assert (refused.status, Path("out").exists()) == (2, False)
    assert cause in refused.err


def test_a_sound_draft_is_saved_as_a_file_to_add(server):
    server.script = [Reply(f"Here it is:\n```yaml\n{DRAFT}```"), Reply(DRAFT)]
    generation = generate(model=MODEL, draft=2, occupation="accountant")

    assert generation.drafts == ["out/drafts/puncture.yaml"]
    assert Path(generation.drafts[0]).read_text(encoding="utf-8") == DRAFT
    assert generation.set_aside == ["out/set-aside/draft-2.yaml"]
    assert "the name puncture is taken" in Path(generation.set_aside[0]).read_text("utf-8")
    first, second = server.requests
    assert "# Writing storylines" in first.system and "mail.send(" in first.system
    assert generation.persona["name"] in first.parts[0][1]
    assert "puncture" in second.parts[0][1]
    assert generate(model=MODEL, draft=2, occupation="accountant") == generation
    assert len(server.requests) == 2
    assert generate("more", add=["out/drafts"], only=["puncture"], tasks=1).scenarios


def checking(check):
    return DRAFT.replace("        solution:", f"          - {check}\n        solution:")


def with_key(line):
    return DRAFT.replace("        needs:", f"        {line}\n        needs:")


BAD_DRAFTS = {
    "no YAML": ("storylines: [", "not valid YAML"),
    "nothing": ("", "holds one storyline"),
    "more": (DRAFT + "words: {dish: [stew]}", "holds one storyline"),
    "a name": (DRAFT.replace("puncture:", "../puncture:"), "a name has up to 60 letters"),
    "a task's name": (DRAFT.replace("      price:\n", "      a/b:\n"), "a name has up to 60"),
    "a key": (DRAFT.replace("description:", "title:"), "draft-1.yaml:3: unknown key 'title'"),
    "Python": (checking("{id: own, python: 'own.py:check'}"), "may not name a `python`"),
    "a key in parts": (checking("{id: own, py((thon)): 'own.py:check'}"), "spells out a key"),
    "a judge": (checking("{id: kind, judge: Was it kind}"), "may not name a `judge`"),
    "a model": (with_key("people: {me: {model: openai/x}}"), "may not name a `model`"),
    "a folder": (with_key("files: {all: {folder: .}}"), "may not name a `folder`"),
    "a file": (
        DRAFT.replace("subject: Bikes", "attachments: [{file: own.yaml}]"),
        "may not name a `file`",
    ),
    "a shell": (DRAFT.replace("mail.search", "shell.run"), "may not do 'shell.run'"),
    "an action": (DRAFT.replace("todo.create_task", "todo.make"), "unknown action 'todo.make'"),
    "no task": (DRAFT.partition("    tasks:")[0], "needs `facts` and `tasks`"),
    "no one": (DRAFT.replace("person: friend", "person: butler"), "no one is in the role of"),
    "the audit": (DRAFT.replace("I think", "On Monday 6 January 2026"), "weekday: mail.send"),
    "a task": (DRAFT.replace("query: estimate", "query: zebra"), "nothing had shown it"),
}


@pytest.mark.parametrize(("text", "reason"), BAD_DRAFTS.values(), ids=BAD_DRAFTS)
def test_a_faulty_draft_is_set_aside_with_the_reason(server, text, reason):
    server.then = Reply(text)
    generation = generate(model=MODEL, draft=1, days=1)
    assert (generation.drafts, generation.set_aside) == ([], ["out/set-aside/draft-1.yaml"])
    saved = Path(generation.set_aside[0]).read_text(encoding="utf-8")
    assert reason in saved.partition("# Set aside, because:")[2]


def test_the_manuals_example_runs(server, cli):
    page = (Path(__file__).parents[2] / "docs" / "generating.md").read_text(encoding="utf-8")
    [line] = re.findall(r"^worldsim (.*--model.*)", page, re.MULTILINE)
    draft = Reply(DRAFT)
    server.then = lambda request: rewording()(request) if passages_of(request) else draft
    done = cli(*shlex.split(line))
    assert done.status == 0
    assert re.search(r"rewrites +[1-9]\d* accepted", done.out)
    assert "1 storyline in reworded/drafts" in done.out
