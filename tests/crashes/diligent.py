"""An agent that writes five mails at each wake, and keeps a receipt for each answer."""

import os
from pathlib import Path

MAILS_PER_WAKE = 5


def catch_up(call, transcript):
    """It knows only the transcript, so it can take over at any moment. Gives the mails' ids."""
    kinds = [entry["kind"] for entry in transcript]
    for number in range(kinds.count("mail.send"), MAILS_PER_WAKE * kinds.count("clock.wake")):
        yield call("mail_send", to="ivo", subject=f"Berth {number}", body="Is it free?")["id"]


def keep_receipts(ids, path):
    for id in ids:
        with Path(path).open("a") as receipts:
            receipts.write(f"{id}\n")


def agent(turn):
    keep_receipts(catch_up(turn.call, turn.transcript), os.environ.get("RECEIPTS", os.devnull))
