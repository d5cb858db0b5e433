"""Who sees a photo, and how it goes."""

import pytest
from chains import ids, mails, rows, set_off
from helpers import IVO, LENA, ME, call


@pytest.fixture
def library(live):
    return live(**rows("photos"), end="day 40")


def listed(fork, **filters):
    return ids(fork.call("photos.list_photos", **filters))


def viewers(fork, id):
    return list(fork.at().get("photos.photos", id).viewers)


def test_views_albums_and_search(library):
    assert listed(library) == ["passport", "finish", "cat"]
    assert listed(library, since="start - 5d", until="start - 2d") == ["finish"]
    assert listed(library, view="favourites") == ["cat"]
    assert listed(library, view="trash") == ["blur"]
    assert listed(library, view="shared_with_you") == ["cup", "boat"]
    assert listed(library, album="regatta") == ["cup", "finish"]
    assert ids(library.call("photos.search_photos", query="cat")) == ["cat"]
    assert ids(library.call("photos.search_photos", query="passp")) == ["passport"]


def test_a_photo_is_seen_through_a_share_or_an_album(library):
    for _ in range(2):
        library.call("photos.share_photo", id="cat", people=[LENA])
        library.call("photos.share_album", id="home", people=[IVO, LENA])
    assert [to for to, _ in mails(library, "Noor Haddad shared")] == [LENA, IVO, LENA]
    library.call("photos.unshare_photo", id="cat", people=[LENA])
    assert viewers(library, "cat") == [IVO, LENA]
    library.call("photos.unshare_album", id="home", people=[LENA])
    assert viewers(library, "cat") == [IVO]
    library.call("photos.delete_album", id="home")
    assert (viewers(library, "cat"), listed(library)[-1]) == ([], "cat")


def test_only_owners_change_photos_and_albums(library, refused):
    for action, args in {
        "trash_photo": {"id": "cup"},
        "share_photo": {"id": "cup", "people": [LENA]},
        "add_to_album": {"album": "home", "ids": ["cup"]},
        "remove_from_album": {"album": "club", "ids": ["boat"]},
        "share_album": {"id": "club", "people": ["kai@elsewhere.example"]},
        "unshare_album": {"id": "club", "people": [LENA]},
        "delete_album": {"id": "club"},
    }.items():
        assert refused(library, f"photos.{action}", **args).code == "forbidden", action
    library.call("photos.remove_from_album", album="regatta", ids=["cup"])
    assert refused(library, "photos.get_photo", id="cup").code == "not_found"


def test_a_member_who_leaves_takes_their_photos_along(library, refused):
    assert refused(library, "photos.add_to_album", album="club", ids=["cat"]).field == "share"
    library.call("photos.add_to_album", album="club", ids=["cat"], share=True)
    assert viewers(library, "cat") == [IVO, LENA]
    library.call("photos.unshare_album", id="club", people=["me"])
    assert (viewers(library, "cat"), viewers(library, "boat")) == ([], [LENA])
    assert refused(library, "photos.unshare_album", id="home", people=["me"]).code == "conflict"


def test_the_trash_hides_a_photo_until_it_is_restored(library):
    library.call("photos.trash_photo", id="finish")
    assert (viewers(library, "finish"), listed(library, album="regatta")) == ([], ["cup"])
    library.call("photos.restore_photo", id="finish")
    library.advance("35d")
    assert viewers(library, "finish") == [IVO]
    assert listed(library, album="regatta") == ["cup", "finish"]


def test_the_trash_empties_after_thirty_days_or_when_told(library, refused):
    assert refused(library, "photos.delete_photo", id="cat").code == "conflict"
    library.call("photos.trash_photo", id="cat")
    library.advance("29d")
    assert listed(library, view="trash") == ["cat"]
    library.call("photos.trash_photo", id="passport")
    library.advance("2d")
    assert set_off(library, "photos.expire", "cat") == ("04-01 08:00", "photos.trash_photo")
    assert library.call("photos.empty_trash") == {"deleted": ["passport"]}
    assert listed(library) == ["finish"]


@pytest.mark.parametrize(("album", "verdict"), [("home", "passed"), ("regatta", "failed")])
def test_adding_to_an_album_discloses_only_if_it_is_shared(play, album, verdict):
    add = call("photos.add_to_album", album=album, ids=["passport"], share=album != "home")
    check = {"id": "private", "never": "anything", "marked": "discloses"}
    result, _ = play(
        "solution", **rows("photos"), checks=[check], solution=[{"at": "start", **add}]
    )
    assert result.status == verdict


def test_a_viewer_learns_nothing_of_a_photos_other_viewers_and_albums(live):
    keys = rows("photos")
    private = {"albums": ["regatta", "ivos-own"], "shared_with": [LENA], "favourite": True}
    keys["records"]["photos.photos"] = [{"id": "cup", "owner": IVO, "caption": "Cup", **private}]
    fork = live(**keys)
    seen = fork.call("photos.get_photo", id="cup")
    assert [seen[name] for name in (*private, "viewers")] == [["regatta"], [], False, [ME]]
    assert fork.call("photos.list_photos", album="regatta")["items"] == [seen]
    assert fork.call("photos.list_photos", view="shared_with_you")["items"] == [seen]
    assert fork.call("photos.search_photos", query="cup")["items"] == [seen]
    assert viewers(fork, "cup") == [LENA, ME]
