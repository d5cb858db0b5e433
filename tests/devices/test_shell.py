"""A command is one event, and the shell always shows what the log holds. Both shells agree."""

import json
from datetime import datetime
from pathlib import Path

import pytest
from helpers import IVO, call, step
from hypothesis import given, settings
from hypothesis import strategies as st
from programs import needs
from shells import both_shells, entries, last_command, only_bashkit, output, real_bash, run

from worldsim import Refusal
from worldsim.adapters.shell import host

PDF = b"%PDF-1.7\n\x00\xff\xfe binary"


@pytest.fixture
def laptop(live, shell):
    return lambda **keys: live(devices=["laptop"], **keys)


def at(text):
    return datetime.fromisoformat(f"2026-03-{text}+01:00")


@both_shells
def test_a_command_is_one_event_with_its_output_and_every_change(laptop, shell):
    Path("a.pdf").write_bytes(PDF)
    old = {"text": "old", "modified": "2026-03-01 10:00"}
    fork = laptop(files={"a.pdf": {"file": "a.pdf"}, "old/x": old, "gone/y": "y", "tool": "t"})
    answer = run(
        fork,
        "cat a.pdf > '副本 1.pdf'; mv old/x x; rm -r gone; chmod 750 tool; ln -s /etc/hosts link;"
        "mkdir -p new/empty; echo out; echo err >&2; exit 3",
    )
    assert answer == {
        "stdout": "out\n",
        "stderr": "err\n",
        "status": 3,
        "limit": None,
        "shell": shell,
    }
    assert {change.id: change.op for change in last_command(fork).changes} == {
        **dict.fromkeys(["副本 1.pdf", "x", "link", "new", "new/empty"], "create"),
        **dict.fromkeys(["old/x", "gone", "gone/y"], "delete"),
        "tool": "update",
    }
    files = entries(fork)
    assert fork.at().file("副本 1.pdf") == PDF
    assert (files["link"].link, files["link"].content) == ("/etc/hosts", None)
    assert files["tool"].mode == "750"
    assert (files["x"].modified, files["new"].modified) == (at("01T10:00"), at("02T08:00"))
    assert output(fork, "cat x") == "old"
    assert last_command(fork).changes == ()


@both_shells
def test_looking_at_a_file_from_before_1970_leaves_its_time(laptop):
    fork = laptop(files={"a": {"text": "old", "modified": "1965-03-01 10:00"}})
    assert output(fork, "cat a") == "old"
    assert last_command(fork).changes == ()


@both_shells
def test_only_the_home_folder_lasts(laptop):
    fork = laptop()
    output(fork, "mkdir d; cd d; export A=1; echo a > /tmp/a")
    assert output(fork, 'pwd; echo "[$A]"; test -e /tmp/a || echo no') == "/home/user\n[]\nno\n"


@both_shells
def test_an_edit_is_seen_though_its_size_and_time_are_the_same(laptop):
    fork = laptop(files={"a": "one"})
    output(fork, "printf two > a; touch -d 2026-03-02T07:00:00Z a")
    assert (fork.at().file("a"), entries(fork)["a"].modified) == (b"two", at("02T08:00"))


@both_shells
def test_the_shell_follows_steps_and_tools_and_a_fork_gets_its_moment(laptop):
    timeline = [
        step("day 1 09:00", "me", "laptop.delete_file", path="d"),
        step("day 1 09:00", "me", "laptop.write_file", path="d", text="now a file"),
    ]
    fork = laptop(files={"d/a": "first"}, timeline=timeline)
    output(fork, "echo second > d/b")
    fork.advance("2h")
    fork.call("laptop.write_file", path="e/f", text=", and more")
    assert output(fork, "cat d e/f") == "now a file, and more"
    assert output(fork.fork("day 1 08:30"), "cat d/*") == "firstsecond\n"


@both_shells
def test_a_step_never_writes_through_a_link_that_a_command_made(laptop):
    fork = laptop(files={"target": "kept"})
    output(fork, "ln -s target link")
    fork.call("laptop.write_file", path="link", text="new")
    assert output(fork, "cat target link") == "keptnew"


@both_shells
def test_replay_runs_nothing_and_needs_no_shell(play, shell, monkeypatch):
    command = "echo $RANDOM$RANDOM | tee dice; world todo_create_task title=$RANDOM"
    _, world = play("solution", devices=["laptop"], solution=[call("shell.run", command=command)])
    monkeypatch.setenv("WORLDSIM_SHELL", "none at all")
    assert world.replay().identical
    assert world.verify().intact


@both_shells
def test_date_shows_simulated_time_across_a_clock_change(laptop):
    fork = laptop(end="day 30 18:00")
    assert output(fork, "date; date -d '3 days ago' +%F; date -u -d tomorrow +%d-%H") == (
        "Mon Mar  2 08:00:00 CET 2026\n2026-02-27\n03-07\n"
    )
    fork.advance("day 29 12:00")
    assert output(fork, "echo > a; date -Iseconds") == "2026-03-30T12:00:00+02:00\n"
    assert output(fork, "date -r a +%T") == "12:00:00\n"


@both_shells
def test_date_tells_the_two_halves_of_a_repeated_hour_apart(laptop):
    fork = laptop(start="2026-10-25T02:30+02:00", end="2026-10-26 08:00")
    for utc in ("00:30", "01:30"):
        assert output(fork, "date +%R; date -u +%R; TZ=UTC date +%R") == f"02:30\n{utc}\n{utc}\n"
        fork.advance("1h")


@real_bash
def test_new_files_and_python_show_simulated_time_and_waiting_works(laptop):
    script = """
import asyncio, datetime, os, pathlib, shutil, threading, time
began = time.monotonic()
time.sleep(0.05), threading.Event().wait(0.05), asyncio.run(asyncio.sleep(0.05))
pathlib.Path("c").write_text("c")
shutil.copy2("c", "d")
print(datetime.datetime.now(), time.monotonic() - began >= 0.15)
print({time.time() - os.path.getmtime(name) for name in "abcd"})
"""
    fork = laptop(files={"t.py": script})
    command = (
        "printf '%(%F %T)T\\n'; read -t 0.05 < <(sleep 9); echo > a; stat -c %y a; sleep 0.05;"
        "echo > b; python3 t.py; timeout 0.05 sleep 9"
    )
    answer = run(fork, command)
    assert answer["stdout"].splitlines() == [
        "2026-03-02 08:00:00",
        "2026-03-02 08:00:00.000000000 +0100",
        "2026-03-02 08:00:00 True",
        "{0.0}",
    ]
    assert answer["status"] == 124
    assert {entry.modified for entry in entries(fork).values()} == {at("02T08:00")}


@real_bash
@pytest.mark.skipif(not host.python_startup_files(), reason="only Debian's Python has the file")
@pytest.mark.parametrize("python", ["PYTHONPATH=. python3", "python3 -I"])
def test_python_can_sleep_without_its_search_path(laptop, python):
    script = "import time; time.sleep(0.01); print(time.strftime('%F %R'))"
    assert output(laptop(), f'{python} -c "{script}"') == "2026-03-02 08:00\n"


@real_bash
def test_pythons_stat_and_sleep_still_act_as_built_in_functions(laptop):
    script = """
import os, pickle, time
class Holder:
    stat, sleep = os.stat, time.sleep
Holder().sleep(0)
with open("new", "w") as new:
    found = Holder().stat("new"), pickle.loads(pickle.dumps(os.stat))("new"), os.fstat(new.fileno())
print({time.time() - each.st_mtime for each in found})
"""
    assert output(laptop(files={"t.py": script}), "python3 t.py") == "{0.0}\n"


@both_shells
def test_a_command_is_never_taken_for_an_option_of_bash(laptop):
    assert run(laptop(), "-x 2>/dev/null; echo $?")["stdout"] == "127\n"


@real_bash
def test_times_are_simulated_in_folders_that_are_old_new_or_moved(laptop):
    fork = laptop(files={"old/deep/a": "a"})
    steps = [
        "echo > old/deep/b",
        "mkdir -p new/er",
        "echo > new/er/c",
        "mv old new",
        "echo > /tmp/d",
    ]
    look = "find ~ /tmp/[d] -newermt 2026-03-03 2>/dev/null"
    assert run(fork, f"; {look}; ".join([*steps, "echo > new/old/deep/e", ":"]))["stdout"] == ""
    assert run(fork, f"echo > new/old/deep/f; {look}")["stdout"] == ""
    assert run(fork, f"echo > g; command {look}")["stdout"] != ""  # Unless the keeper is asked.


@real_bash
def test_files_that_a_command_reads_are_shown(laptop):
    fork = laptop(files={"a": "1", "b": "2", "c": "3"})
    for command, read in [("cat a; ls -l; touch c", ["a"]), ("cat a b", ["a", "b"]), (":", [])]:
        output(fork, command)
        assert sorted(shown.id for shown in last_command(fork).shown) == read


@real_bash
def test_a_file_that_changes_during_a_command_is_shown_as_the_command_found_it(laptop):
    fork = laptop(files={"a": "old"})
    assert output(fork, "world laptop_write_file path=a text=new >/dev/null; cat a") == "old"
    assert [shown.seq for shown in last_command(fork).shown] == [
        fork.history("laptop.files", "a")[0].seq
    ]


@both_shells
def test_world_calls_the_services_as_nested_events(laptop):
    Path("a.pdf").write_bytes(PDF)
    fork = laptop(files={"a.pdf": {"file": "a.pdf"}})
    sent = output(fork, "world mail_send to=ivo subject='$5 & ü' body=b 'attachments=~/a.pdf'")
    (mail,) = fork.at()["mail.messages"]
    assert (mail.id, mail.subject, list(mail.to)) == (json.loads(sent)["id"], "$5 & ü", [IVO])
    events = [(event.kind, event.nested) for event in fork.events(actor="agent")]
    assert events == [("mail.send", True), ("shell.run", False)]
    assert mail.attachments[0].size == len(PDF)
    output(fork, """echo '{"path": "a.pdf"}' | world laptop_read_file - --raw > b.pdf""")
    assert fork.at().file("b.pdf") == PDF
    output(fork, "world laptop_write_file path=c.pdf content=b.pdf")
    assert fork.at().file("c.pdf") == PDF
    assert "- `subject`" in output(fork, "world help mail_send")


@both_shells
def test_world_refuses_what_the_agent_may_not_do(laptop):
    fork = laptop(tools=["shell", "todo"])
    for words, code in [
        ("mail_list", "forbidden"),
        ("shell_run command=ls", "nested"),
        ("clock_wait", "nested"),
    ]:
        answer = run(fork, f"world {words}")
        assert (answer["status"], json.loads(answer["stdout"])["error"]["code"]) == (1, code)
    assert "mail" not in output(fork, "world help")
    assert run(fork, "world todo_create_task milk")["status"] == 2
    assert fork.replay().identical


@both_shells
def test_activity_logs_are_files_and_only_printed_lines_count_as_read(laptop):
    rows = [
        {"text": "Searched for roofers", "time": "2026-03-01 10:00"},
        {"text": "Searched for tea", "time": "2026-03-01 11:00"},
    ]
    later = step("day 2 09:00", "me", "activity.note", text="Called the roofers", service="phone")
    fork = laptop(services=["activity"], records={"activity.entries": rows}, timeline=[later])
    grep = "grep -h roofers /var/log/activity/*"
    assert output(fork, grep) == "2026-03-01T10:00:00+01:00 other Searched for roofers\n"
    assert len(last_command(fork).shown) == 1
    fork.advance("day 2 10:00")
    assert output(fork, grep).endswith("\n2026-03-03T09:00:00+01:00 phone Called the roofers\n")
    assert run(fork, "echo x > /var/log/activity/2026-03-01.log")["status"] == 1


@both_shells
def test_what_the_log_cannot_hold_is_dropped_and_said(laptop):
    fork = laptop(files={"a": "as it was, "})
    answer = run(fork, "rm a; mkfifo a; echo kept > b")
    assert answer["dropped"] == [{"path": "a", "reason": "it is a pipe or a socket"}]
    assert output(fork, "cat a b") == "as it was, kept\n"


@real_bash
def test_a_hard_link_becomes_a_copy_and_disturbs_nothing_else(laptop):
    fork = laptop(files={"d/a": {"text": "a", "modified": "2026-03-01 10:00"}})
    output(fork, "ln d/a b")
    assert output(fork, "printf b >> b; cat d/a b; date -r d +%d") == "aab01\n"
    assert [change.id for change in last_command(fork).changes] == ["b"]


@real_bash
def test_odd_names_modes_times_and_bytes_are_logged_as_best_they_can_be(laptop):
    fork = laptop()
    names = "touch -- -x '~' $'a\\nb'; touch -d 1800-01-01 old; touch -d 2300-01-01 new"
    assert output(fork, f"{names}; chmod 4755 old; chmod 0 ~; printf 'a\\0\\377'") == "a\0\ufffd"
    files = entries(fork)
    assert sorted(files) == ["-x", "a\nb", "new", "old", "~"]
    assert {entry.modified for entry in files.values()} == {at("02T08:00")}
    assert output(fork, "stat -c '%a %.10y' old new") == "755 2026-03-02\n644 2026-03-02\n"


@needs("pdftotext")
@real_bash
def test_a_hosts_program_reads_a_seeded_pdf(play, shell):
    page = "/Type/Page/Parent 2 0 R/MediaBox[0 0 200 50]/Contents 4 0 R"
    font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    text = "BT /F 12 Tf 10 20 Td (Total 4200) Tj ET"
    Path("bill.pdf").write_text(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        f"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n3 0 obj<<{page}{font}>>endobj\n"
        f"4 0 obj<</Length {len(text)}>>stream\n{text}\nendstream endobj\ntrailer<</Root 1 0 R>>"
    )
    arrives = step("start", "me", "laptop.write_file", path="b.pdf", content={"file": "bill.pdf"})
    solution = [call("shell.run", command="pdftotext b.pdf b.txt")]
    keys = {"devices": ["laptop"], "programs": ["pdftotext"], "timeline": [arrives]}
    _, world = play("solution", solution=solution, **keys)
    assert world.at().file("b.txt").strip() == b"Total 4200"
    assert [shown.id for shown in last_command(world).shown] == ["b.pdf"]


@both_shells
def test_a_command_can_wipe_the_home_folder(laptop):
    fork = laptop(files={"d/e/f": "f"})
    run(fork, "rm -rf ~")
    assert entries(fork) == {}
    assert output(fork, "echo again > a; ls") == "a\n"


@both_shells
@pytest.mark.parametrize(
    "args", [{"command": "a\0b"}, {"command": "x" * 120_001}, {"command": ":", "timeout": 601}]
)
def test_a_bad_command_is_refused(laptop, args):
    with pytest.raises(Refusal) as refusal:
        laptop().call("shell.run", **args)
    assert refusal.value.code == "invalid"


@only_bashkit
def test_bashkit_says_which_files_it_has_no_room_for_and_keeps_them(laptop):
    Path("big").write_bytes(bytes(10_000_001))
    fork = laptop(files={"film.mp4": {"file": "big"}})
    assert "laptop_read_file can read it: film.mp4" in run(fork, "echo > a")["stderr"]
    assert list(entries(fork)) == ["film.mp4", "a"]


names = st.sampled_from(["a", "b", "a/a", "a/b", "b/a", "a/a/a"])
edits = st.builds(
    str.format,
    st.sampled_from(
        ["mkdir -p {}", "echo {1} >> {0}", "rm -rf {}", "mv {} {}", "ln -s {} {}", "cp -r {} {}"]
    ),
    names,
    names,
)


@real_bash
@settings(max_examples=8)
@given(commands=st.lists(st.lists(edits, min_size=1, max_size=6), min_size=2, max_size=5))
def test_a_new_fork_sees_exactly_what_the_commands_left(laptop, commands):
    fork = laptop()
    survey = "find . -mindepth 1 -printf '%p %y %m %l %T@\\n' -type f -exec md5sum {} + | sort"
    for command in commands:
        run(fork, "; ".join(command))
    assert output(fork, survey) == output(fork.fork(), survey)
    fork.close()
