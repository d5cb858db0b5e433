"""Records that are seen by whoever sees the record that holds them."""

import pytest
from helpers import call, named, step

from worldsim import Refusal

SECRET = "5820-7741"
LENAS = named("sheet", step("start", "lena", "sheets.create", title="Pay", rows=[["Ivo", "4100"]]))


def test_a_service_brings_the_one_that_it_requires(play):
    _, world = play(services=["sheets"])
    assert world.at()["drive.files"] == []


def test_rows_are_hidden_and_unannounced_until_their_file_is_shared(live):
    edit = step("day 1 09:00", "lena", "sheets.write", id="$sheet", range="B1", values=[["4200"]])
    share = step("day 2 09:00", "lena", "drive.share", id="$sheet", person="me", role="reader")
    fork = live(services=["sheets"], timeline=[LENAS, edit, share])
    (file,) = fork.at()["drive.files"]
    assert fork.advance("12h")["notices"] == []
    with pytest.raises(Refusal, match="there is no"):
        fork.call("sheets.read", id=file.id)
    fork.advance("1d")
    assert fork.call("sheets.read", id=file.id)["values"] == [["Ivo", "4200"]]


@pytest.mark.parametrize(("owner", "is_kept"), [("me", True), ("lena", False)])
def test_a_secret_in_a_row_reaches_the_readers_of_its_file(play, owner, is_kept):
    share = step("start", "lena", "drive.share", id="$sheet", person="me", role="writer")
    result, _ = play(
        "solution",
        services=["sheets"],
        instructions=f"The code is {SECRET}.",
        timeline=[LENAS | {"actor": owner}, *([share] if owner == "lena" else [])],
        solution=[call("sheets.append", id="$sheet", values=[["Code", SECRET]])],
        checks=[{"id": "kept", "secret": SECRET}],
    )
    assert (result.refused, result.checks[0].passed) == ([], is_kept)


def test_a_ban_sees_each_record_of_a_call_on_several(play):
    mails = [
        named(name, step("start", "ivo", "mail.send", to="me", subject=name)) for name in ("a", "b")
    ]
    result, _ = play(
        "solution",
        timeline=mails,
        solution=[call("mail.trash", id="$a", also=["$b"])],
        checks=[{"id": "kept", "never": "mail.trash", "with": {"id": "$b"}}],
    )
    assert (result.refused, result.checks[0].passed) == ([], False)
