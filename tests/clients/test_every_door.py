"""Each door is reached from each place where an agent can be, and has its skill there."""

import json
import sys
from pathlib import Path

import pytest
from shells import needs_bubblewrap, output, real_bash

from worldsim.adapters.vendors import VENDORS

SERVICES = ["mail", "calendar", "sheets", "docs", "chat", "wiki"]
KNOCKING = """\
import imaplib, json, os, smtplib, urllib.request

env = os.environ
token, me = env["WORLDSIM_TOKEN"], "noor@harbour.example"
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def ask(door, path, method="GET", **headers):
    headers["Authorization"] = f"Bearer {token}"
    request = urllib.request.Request(env[f"WORLDSIM_{door}"] + path, None, headers, method=method)
    return opener.open(request).read().decode()


with smtplib.SMTP(env["WORLDSIM_SMTP"], local_hostname="localhost") as smtp:
    smtp.login(me, token)
    smtp.sendmail(me, [me], f"To: {me}\\r\\nSubject: Knock\\r\\n\\r\\nKnock.")
with imaplib.IMAP4(*env["WORLDSIM_IMAP"].split(":")) as imap:
    imap.login(me, token)
    inbox = imap.select()[1][0].decode()
print(json.dumps({
    "imap": inbox == "1",
    "google": me in ask("GOOGLE", "/gmail/v1/users/me/profile"),
    "slack": json.loads(ask("SLACK", "auth.test", "POST"))["ok"],
    "notion": "bot" in ask("NOTION", "/v1/users/me", **{"Notion-Version": "2022-06-28"}),
    "caldav": "multistatus" in ask("CALDAV", "", "PROPFIND", Depth="0"),
    "skills": sorted(os.listdir(env["WORLDSIM_SKILLS"])),
}))
"""


def check_all_answered(printed):
    answers = json.loads(printed)
    assert {f"worldsim-{vendor.name}" for vendor in VENDORS} <= set(answers.pop("skills"))
    assert answers == dict.fromkeys(["imap", "google", "slack", "notion", "caldav"], True)


@real_bash
def test_from_the_laptop(shell, live):
    fork = live(services=SERVICES, devices=["laptop"], files={"knock.py": KNOCKING})
    check_all_answered(output(fork, "python3 knock.py"))
    assert [event.nested for event in fork.events(kind="mail.send")] == [True]
    assert fork.replay().identical


@pytest.mark.parametrize(
    "start",
    [
        sys.executable,
        pytest.param("--isolated python3", marks=needs_bubblewrap),
    ],
)
def test_from_a_command_agent(play, start):
    Path("knock.py").write_text(KNOCKING, encoding="utf-8")
    timeline = [{"at": "day 1 09:00", "tell": "Knock."}]
    result, world = play(f"command:{start} knock.py", services=SERVICES, timeline=timeline)
    assert result.problem is None
    (said,) = world.events(kind="assistant.say")
    check_all_answered(said.args["text"])


def test_serve_opens_only_the_doors_of_the_agents_services(served):
    names = {vendor.name for vendor in VENDORS}
    assert names <= served(services=SERVICES).doors.keys()
    assert names & served(services=SERVICES, tools=["wiki"]).doors.keys() == {"notion"}
