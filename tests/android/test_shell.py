"""The phone's shell and files, through the stock adb program."""

import hashlib
import random
from pathlib import Path

import pytest
from helpers import step

from worldsim import limits

NOISE = random.Random(0).randbytes(3 * 2**20)
FILES = {
    "/sdcard/Documents/list.txt": {"text": "tea\nrice\n", "modified": "2026-02-20 16:00"},
    "/sdcard/Documents/secret.txt": "4711\n",
}


def test_adb_lists_the_phone_and_finds_it_rooted(phone):
    adb = phone()
    [line] = [
        each for each in adb("devices", "-l").stdout.decode().split("\n") if adb.serial in each
    ]
    assert line.split()[1:4] == ["device", "product:worldsim", "model:Simulated_Phone"]
    assert adb.shell("whoami; id -u; id -un").split() == ["root", "0", "root"]
    assert adb.shell("id").startswith("uid=0(root) ")
    assert adb("root").stdout == b"adbd is already running as root\n"


def test_the_two_shell_protocols_differ_in_status_and_errors(phone):
    adb, line = phone(), "echo out; echo err >&2; exit 3"
    done = adb("shell", line)
    assert (done.returncode, done.stdout, done.stderr) == (3, b"out\n", b"err\n")
    for words in (("shell", "-x"), ("exec-out",)):
        done = adb(*words, line)
        assert (done.returncode, done.stdout, done.stderr) == (0, b"out\nerr\n", b"")
    assert adb("shell", "-tt", "echo a").stdout == b"a\r\n"


@pytest.mark.parametrize("line", ["nope a", "true && nope", "x=nope; $x", "sh -c nope"])
def test_an_unknown_command_is_answered_as_android_does(phone, line):
    assert phone().fails(line) == (127, "/system/bin/sh: nope: inaccessible or not found\n")


def test_nothing_describes_the_interpreter_as_if_it_were_the_phone(phone):
    adb = phone()
    assert [adb.fails(line)[0] for line in ("df", "ps")] == [127, 127]


def test_the_shell_has_pipes_conditions_patterns_and_escapes(phone):
    adb = phone(files=FILES)
    assert adb.shell("wm size | cut -d' ' -f3") == "1080x2400\n"
    assert adb.shell("if [ -d /sdcard/Download ]; then echo yes; else echo no; fi") == "yes\n"
    assert adb.shell("cd /sdcard/Documents; for f in *.txt; do echo $f; done").split() == [
        "list.txt",
        "secret.txt",
    ]
    assert adb.shell("[ -s /sdcard/Documents/list.txt ] && echo full") == "full\n"
    assert adb.shell("seq 3 | while read n; do wm size; done | cat | wc -l") == "3\n"
    assert adb.shell("sh -c 'date +%F'") == "2026-03-02\n"
    assert adb.shell(
        """x='a  "b" $c; d*'; settings put system k "$x" && settings get system k"""
    ) == ('a  "b" $c; d*\n')
    assert adb.shell(r"echo it\'s a\&b") == "it's a&b\n"
    assert adb.fails("if")[1].startswith("/system/bin/sh: syntax error")


def test_a_session_keeps_its_folder_and_variables(phone):
    lines = b"cd /sdcard/Documents\nx=list\ncat $x.txt\nexit 4\necho late\n"
    done = phone(files=FILES)("shell", given=lines)
    assert (done.returncode, done.stdout) == (4, b"tea\nrice\n")


def test_a_session_on_a_terminal_has_a_prompt_and_echoes(phone):
    done = phone()("shell", "-tt", given=b"cd /sdcarx\x7fd\rexit\r")
    assert done.stdout == b"worldsim:/ # cd /sdcarx\b \bd\r\nworldsim:/sdcard # exit\r\n"


def test_an_app_cannot_be_installed(phone):
    Path("app.apk").write_bytes(NOISE)
    done = phone()("install", "app.apk")
    assert (done.returncode, b"INSTALL_FAILED" in done.stderr) == (1, True)


def test_nothing_of_the_host_is_there(phone, tmp_path):
    (tmp_path / "host.txt").write_text("the host's")
    adb = phone()
    assert adb.fails(f"cat {tmp_path}/host.txt")[0] == 1
    assert adb("pull", tmp_path / "host.txt", "copy.txt").returncode == 1
    assert adb("push", tmp_path / "host.txt", tmp_path / "other.txt").returncode == 1
    assert "Read-only file system" in adb.fails("echo x > /new.txt")[1]
    assert not (tmp_path / "other.txt").exists()


@pytest.mark.parametrize(
    "line",
    [
        "cat /sdcard/Documents/list.txt",
        "grep rice /storage/emulated/0/Documents/list.txt",
        "f=/sdcard/Documents/list.txt; sort < $f",
        "find /sdcard -name 'l*.txt' -exec tail -n 1 {} +",
    ],
)
def test_a_read_is_an_event_that_names_the_file_it_showed(phone, line):
    adb = phone(files=FILES)
    assert "rice" in adb.shell(line)
    [event] = adb.world.events(actor="agent")
    assert event.kind == "android.read_file"
    assert [shown.id for shown in event.shown] == ["Documents/list.txt"]


def test_changes_to_files_are_the_phones_own_actions_in_the_lines_order(phone):
    adb = phone(files=FILES)
    adb.shell(
        "cd /sdcard; echo milk >> Documents/list.txt; input keyevent HOME; mkdir -p a/b; "
        "mv Documents/list.txt a/b; cp -r a c; sed -i s/tea/rum/ c/b/list.txt; rm -r Documents a"
    )
    assert {file.path for file in adb["phone.files"]} == {"c", "c/b", "c/b/list.txt"}
    assert adb.world.at().file("/sdcard/c/b/list.txt") == b"rum\nrice\nmilk\n"
    changes = [kind.removeprefix("phone.") for kind in adb.kinds() if kind.startswith("phone.")]
    assert changes[:4] == ["write_file", "key", "write_file", "move_file"]
    assert changes[-2:] == ["delete_file", "delete_file"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("cat /sdcard/nope", "cat: /sdcard/nope: No such file or directory"),
        ("ls /sdcard/nope", "ls: /sdcard/nope: No such file or directory"),
        ("rm /sdcard/Documents", "rm: /sdcard/Documents: Is a directory"),
        ("rm -rf /sdcard", "rm: /sdcard: Read-only file system"),
        ("mkdir /sdcard/Download", "mkdir: '/sdcard/Download': File exists"),
        ("mv /sdcard/Documents /sdcard/Documents/in", "into itself"),
        ("cp /sdcard/Documents /sdcard/copy", "Is a directory"),
        ("ln -s /etc /sdcard/etc", "Operation not permitted"),
        ("ls --nope", "Unknown option"),
    ],
)
def test_a_file_command_that_fails_says_why_and_changes_nothing(phone, line, words):
    adb = phone(files=FILES)
    status, errors = adb.fails(line)
    assert (status, words in errors) == (1, True), errors
    assert adb.world.diff() == []


def test_a_move_between_storages_or_onto_a_file_keeps_the_bytes(phone):
    adb = phone(files=FILES)
    adb.shell("cd /sdcard/Documents; mv secret.txt /data/local/tmp; echo 1 > /data/local/tmp/b")
    assert adb.shell("cd /data/local/tmp; mv secret.txt b; ls") == "b\n"
    adb.shell("mv /data/local/tmp/b /sdcard/Documents/list.txt")
    assert [file.path for file in adb["phone.files"]] == ["Documents", "Documents/list.txt"]
    assert adb.world.at().file("/sdcard/Documents/list.txt") == b"4711\n"
    assert "Cross-device" in adb.fails("mv /sdcard/Documents /data/local/tmp")[1]


def test_times_are_simulated(phone):
    adb = phone(files=FILES)
    assert adb.shell("date") == "Mon Mar  2 08:00:00 CET 2026\n"
    assert adb.shell("/bin/date +%s; date -u +%T; date -Is").split() == [
        "1772434800",
        "07:00:00",
        "2026-03-02T08:00:00+01:00",
    ]
    listed = adb.shell("ls /sdcard/Documents -ll -au").splitlines()[1]
    assert listed == "-rw-rw---- 1 root everybody 9 2026-02-20 16:00:00.000000000 +0100 list.txt"
    assert adb.shell("echo a > /sdcard/a; stat -c '%s %Y' /sdcard/a") == "2 1772434800\n"
    assert adb.fails("date 101515342023.00")[0] == 1


def test_push_and_pull_carry_bytes_and_folders(phone):
    adb = phone()
    Path("album/inner").mkdir(parents=True)
    Path("album/inner/noise, é.bin").write_bytes(NOISE)
    Path("album/empty").write_bytes(b"")
    assert adb("push", "album", "/sdcard/Pictures").returncode == 0
    assert adb.world.at().file("/sdcard/Pictures/album/inner/noise, é.bin") == NOISE
    assert {file.modified.date().isoformat() for file in adb["phone.files"]} == {"2026-03-02"}
    assert adb("pull", "/sdcard/Pictures/album", "back").returncode == 0
    assert Path("back/inner/noise, é.bin").read_bytes() == NOISE
    assert Path("back/empty").read_bytes() == b""
    path = "'/sdcard/Pictures/album/inner/noise, é.bin'"
    assert adb("exec-out", f"cat {path}").stdout == NOISE
    digest = hashlib.md5(NOISE).hexdigest()
    assert adb.shell(f"md5sum {path}").startswith(digest)
    assert adb.shell("find /sdcard -name '*.bin' -exec md5sum {} +").startswith(digest)


def test_standard_input_reaches_a_line_that_reads_it(phone):
    adb = phone()
    assert adb("shell", "cat > /sdcard/in.bin", given=NOISE[:100_000]).returncode == 0
    assert adb.world.at().file("/sdcard/in.bin") == NOISE[:100_000]


def test_a_script_can_be_pushed_and_run_without_touching_the_personas_files(phone):
    adb = phone()
    Path("size.sh").write_text("#!/system/bin/sh\n/system/bin/wm $1\n")
    adb("push", "size.sh", "/data/local/tmp/")
    line = "chmod +x /data/local/tmp/size.sh && /data/local/tmp/size.sh density"
    assert adb.shell(line) == "Physical density: 420\n"
    assert adb["phone.files"] == []


def test_a_file_that_a_step_adds_is_there_from_then_on(phone):
    adb = phone(timeline=[step("day 1 09:00", "me", "phone.write_file", path="Music/a", text="la")])
    assert adb.shell("ls /sdcard/Music") == ""
    adb.world.advance("2h")
    assert adb.shell("cat /sdcard/Music/*") == "la"


def test_limits_end_a_command_and_not_the_phone(phone, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 2**20)
    monkeypatch.setattr(limits, "ADB_SHELL_FILES", 12)
    monkeypatch.setattr(limits, "ADB_OUTPUT_BYTES", 3)
    adb = phone(files={f"/sdcard/Music/{number}.txt": "la" for number in range(10)})
    Path("large").write_bytes(NOISE)
    done = adb("push", "large", "/sdcard/large")
    assert done.returncode == 1
    assert b"File too large" in done.stdout + done.stderr
    assert "prints at most" in adb.fails("cat /sdcard/Music/1.txt /sdcard/Music/2.txt")[1]
    assert "resource limit" in adb.fails("while true; do :; done")[1]
    assert "see only 12 files" in adb.fails("echo /sdcard/Music/*")[1]
    assert "does not hold" in adb.fails("echo lo >> /sdcard/Music/9.txt")[1]
    assert adb.shell("ls /sdcard/Music | wc -l").strip() == "10"
    assert adb.world.diff() == []
