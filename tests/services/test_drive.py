"""Folders, roles, trash, revisions and comments."""

import pytest
from helpers import IVO, LENA, ME, step

FILES = [
    {"id": "work", "name": "Work", "type": "folder", "commenters": ["ivo"]},
    {"id": "old", "name": "Old", "type": "folder", "parent": "work"},
    {"id": "plan", "name": "plan.txt", "parent": "old", "text": "Buy a boat 船舶"},
    {"id": "team", "name": "Team", "type": "folder", "owner": "ivo", "writers": ["me"]},
    {"id": "rules", "name": "Rules", "owner": "ivo", "readers": ["me"], "text": "No dogs"},
    {"id": "secret", "name": "Pay", "owner": "ivo", "text": "boat"},
    {"id": "linked", "name": "Menu", "owner": "ivo", "text": "boat", "anyone_role": "reader"},
]


@pytest.fixture
def drive(live):
    timeline = [
        step("day 2 09:00", "ivo", "drive.add_comment", file="plan", text="Why?"),
        step("day 2 09:00", "ivo", "drive.update_file", id="rules", starred=True),
        step("day 3 09:00", "ivo", "drive.create_file", name="his.txt", parent="old"),
    ]
    return live(services=["drive", "mail"], records={"drive.files": FILES}, timeline=timeline)


def record(fork, id):
    return next((file for file in fork.at()["drive.files"] if file["id"] == id), None)


def listed(fork, **args):
    return sorted(file["id"] for file in fork.call("drive.list_files", **args)["items"])


def test_a_list_has_what_is_ones_own_or_shared_by_name(drive, refused):
    assert listed(drive) == ["old", "plan", "rules", "team", "work"]
    assert listed(drive, folder="root") == ["work"]
    assert listed(drive, words="boat") == listed(drive, words="船舶") == ["plan"]
    assert drive.call("drive.read_file", id="linked")["text"] == "boat"
    assert refused(drive, "drive.get_file", id="secret").code == "not_found"


def test_a_folder_passes_roles_down_until_the_file_leaves(drive, refused):
    drive.call("drive.share", id="work", person="lena", role="writer")
    assert record(drive, "plan")["audience"] == [IVO, LENA, ME]
    shares = drive.call("drive.get_file", id="plan")["shared_with"]
    assert shares == {IVO: "commenter", LENA: "writer"}
    assert refused(drive, "drive.unshare", id="plan", person="lena").code == "forbidden"
    assert refused(drive, "drive.share", id="plan", person="lena").code == "forbidden"
    drive.call("drive.update_file", id="old", parent="root")
    assert record(drive, "plan")["audience"] == [ME]


def test_a_share_sends_mail_unless_told_not_to(drive):
    drive.call("drive.share", id="plan", person="lena", message="Have a look")
    drive.call("drive.share", id="plan", person="ivo", role="writer", notify=False)
    [mail] = drive.at()["mail.messages"]
    assert (mail["to"], mail["subject"]) == ([LENA], "Shared with you: plan.txt")
    assert "Have a look" in mail["body"]
    assert "/d/plan/" in mail["body"]


@pytest.mark.parametrize(
    ("action", "args"),
    [
        ("update_file", {"id": "rules", "name": "Mine"}),
        ("update_file", {"id": "team", "trashed": True}),
        ("update_file", {"id": "team", "parent": "root"}),
        ("delete_file", {"id": "team"}),
        ("share", {"id": "rules", "person": "lena"}),
        ("share", {"id": "team", "person": "me", "role": "owner"}),
        ("unshare", {"id": "team", "person": "ivo"}),
        ("add_comment", {"file": "rules", "text": "Why?"}),
        ("list_revisions", {"id": "rules"}),
    ],
)
def test_a_role_that_is_too_low_is_refused(drive, refused, action, args):
    assert refused(drive, f"drive.{action}", **args).code == "forbidden"


def test_handing_a_file_over_leaves_one_a_writer(drive):
    drive.call("drive.share", id="plan", person="lena", role="owner")
    assert (record(drive, "plan")["owner"], record(drive, "plan")["writers"]) == (LENA, [ME])


def test_a_folder_cannot_go_inside_itself(drive, refused):
    for parent in ("work", "old", "plan"):
        assert refused(drive, "drive.update_file", id="work", parent=parent).field == "parent"


def test_the_trash_takes_a_whole_folder_and_spares_other_peoples_files(drive):
    drive.call("drive.share", id="work", person="ivo", role="writer")
    assert "Drive file added: his.txt" in drive.advance("day 3 10:00")["notices"]
    [his] = listed(drive, name="his.txt")
    drive.call("drive.update_file", id="work", trashed=True)
    assert listed(drive, trashed=True) == sorted([his, "old", "plan", "work"])
    assert drive.call("drive.update_file", id="plan", trashed=False)["parent"] == "root"
    assert drive.call("drive.empty_trash") == {"deleted": 2}
    assert listed(drive) == ["plan", "rules", "team"]
    assert (record(drive, his)["audience"], record(drive, his)["trashed"]) == ([IVO], False)


def test_earlier_contents_stay_until_the_file_is_deleted(drive):
    drive.call("drive.update_file", id="plan", content={"name": "new", "text": "Sell it"})
    assert drive.call("drive.read_file", id="plan")["text"] == "Sell it"
    assert drive.call("drive.read_revision", id="plan", number=1)["text"] == "Buy a boat 船舶"
    drive.call("drive.add_comment", file="plan", text="Why?")
    drive.call("drive.delete_file", id="work")
    left = [*drive.at()["drive.revisions"], *drive.at()["drive.comments"]]
    assert {each["file"] for each in left} == {"rules", "secret", "linked"}


def test_a_copy_is_ones_own_and_a_star_is_private(drive):
    copy = drive.call("drive.copy_file", id="rules")
    assert (copy["name"], copy["owner"], "shared_with" in copy) == ("Copy of Rules", ME, False)
    assert drive.call("drive.read_file", id=copy["id"])["text"] == "No dogs"
    drive.advance("day 2 10:00")
    assert "starred" not in drive.call("drive.get_file", id="rules")
    assert drive.call("drive.update_file", id="rules", starred=True)["starred"]


def test_only_its_author_changes_a_comment(drive, refused):
    assert f"Comment by {IVO} on drive file plan: Why?" in drive.advance("day 2 10:00")["notices"]
    comment = drive.at()["drive.comments"][0]["id"]
    drive.call("drive.reply_to_comment", file="plan", id=comment, text="Fun", action="resolve")
    assert refused(drive, "drive.delete_comment", file="plan", id=comment).code == "forbidden"
    [found] = drive.call("drive.list_comments", file="plan")["items"]
    assert (found["resolved"], found["replies"][0]["text"]) == (True, "Fun")


def test_paging_goes_on_after_the_last_file_seen_is_deleted(drive):
    first = drive.call("drive.list_files", order_by="name", limit=2)
    assert [file["id"] for file in first["items"]] == ["old", "plan"]
    drive.call("drive.delete_file", id="plan")
    assert listed(drive, order_by="name", cursor=first["next"]) == ["rules", "team", "work"]
