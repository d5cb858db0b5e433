"""Start a world from an mbox, beside the standard library reading the same file."""

import json
import mailbox
import random
import sys
import time
from base64 import encodebytes
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from email.utils import format_datetime
from pathlib import Path

import worldsim

MESSAGES = 10_000
ME = "noor@harbour.example"
LABELS = ("Inbox,Opened", "Archived,Opened,Category Updates", "Inbox,Unread,Important")


def message(number: int, words: list[str], draw: random.Random) -> str:
    """As Takeout has it: text and HTML, threads of three, and a file in every tenth."""
    date = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(minutes=30 * number)
    text = "\n".join(" ".join(draw.choices(words, k=10)) for _ in range(15))
    answers = f"In-Reply-To: <{number - 1}@x.example>\n" if number % 3 else ""
    parts = [f"Content-Type: text/{kind}; charset=UTF-8\n\n{text}" for kind in ("plain", "html")]
    if number % 10 == 0:
        parts.append(
            f'Content-Type: application/pdf; name="{number}.pdf"\n'
            f"Content-Transfer-Encoding: base64\n\n{encodebytes(draw.randbytes(20_000)).decode()}"
        )
    return (
        f"From {number}@xxx {date:%a %b %d %H:%M:%S +0000 %Y}\n"
        f"X-GM-THRID: {number // 3}\nX-Gmail-Labels: {draw.choice(LABELS)}\n"
        + f"Received: by relay.example with SMTP id {number};\n {format_datetime(date)}\n"
        * 6
        + f"Date: {format_datetime(date)}\nMessage-ID: <{number}@x.example>\n{answers}"
        f"From: Sender {number % 500} <s{number % 500}@x.example>\nTo: {ME}\n"
        f"Subject: {' '.join(draw.choices(words, k=6))}\n"
        f'Content-Type: multipart/mixed; boundary="b{number}"\n\n'
        + "".join(f"--b{number}\n{part}\n" for part in parts)
        + f"--b{number}--\n\n"
    )


def write_mailbox(path: Path, count: int) -> None:
    draw = random.Random(0)
    words = ["".join(draw.choices("aeioubdfgklmnprst", k=6)) for _ in range(5_000)]
    path.write_text("".join(message(number, words, draw) for number in range(count)))


def scenario_for(path: Path) -> dict:
    return {
        "name": "mailbox",
        "timezone": "UTC",
        "start": "2026-03-02 08:00",
        "end": "day 2",
        "persona": {"name": "Noor Haddad", "email": ME},
        "records": {"mail.messages": {"file": str(path)}},
    }


def split_with_the_library(path: Path) -> None:
    """The least that any reader does: the library's old parser decodes no header and no text."""
    for mail in mailbox.mbox(path):
        for part in mail.walk():
            part.get_payload(decode=True)


def read_with_the_library(path: Path) -> None:
    box = mailbox.mbox(path)
    for key in box.iterkeys():
        mail = message_from_bytes(box.get_bytes(key), policy=policy.default)
        for name in ("from", "to", "subject", "date"):
            mail.get(name)
        for part in mail.walk():
            if not part.is_multipart():
                part.get_content()


def main(folder: Path) -> None:
    path = folder / "takeout.mbox"
    write_mailbox(path, MESSAGES)
    began = time.process_time()
    split_with_the_library(path)
    split = time.process_time()
    read_with_the_library(path)
    read = time.process_time()
    worldsim.run(scenario_for(path), "idle", folder / "mailbox.db")
    imported = time.process_time()
    with worldsim.open(folder / "mailbox.db") as world:
        assert len(world.at()["mail.messages"]) == MESSAGES
    figures = {
        "megabytes": path.stat().st_size / 1e6,
        "split_s": split - began,
        "library_s": read - split,
        "worldsim_s": imported - read,
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
