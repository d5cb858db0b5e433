"""Listing, opening, making, renaming and deleting folders."""

from collections.abc import Iterator

from worldsim.adapters.vendors.imap.ledger import LABELS_OF_FLAGS, SEEN
from worldsim.adapters.vendors.imap.session import Selected, Session, flag_list
from worldsim.adapters.vendors.imap.syntax import Bad, No, Words, encoded_name, listed
from worldsim.errors import shorten
from worldsim.services.mail.folders import DELETED, DRAFTS, FLAG_LABELS
from worldsim.services.mail.labels import label_name
from worldsim.services.mail.records import ARCHIVE, INBOX, SENT, SPAM, TRASH

SYSTEM_FLAGS = ("\\Answered", DELETED, "\\Draft", SEEN, *LABELS_OF_FLAGS)
_BUILT_IN = {INBOX: "INBOX"} | {each: each.title() for each in (DRAFTS, SENT, ARCHIVE, SPAM, TRASH)}
_USES = {
    DRAFTS: "\\Drafts",
    SENT: "\\Sent",
    ARCHIVE: "\\Archive",
    SPAM: "\\Junk",
    TRASH: "\\Trash",
}


def _titles(own_labels: list[dict[str, str]]) -> dict[str, str]:
    return _BUILT_IN | {label["name"]: label["title"] for label in own_labels}


def existing(session: Session, name: str, code: str = "NONEXISTENT") -> str:
    """The label of a folder."""
    label = label_name(name)
    if label not in _titles(session.peek("mail.describe_labels")["items"]):
        raise No(code, f"there is no folder {shorten(name)!r}")
    return label


def list_(session: Session, words: Words, word: bytes = b"LIST") -> None:
    only_special = words.is_at_list and _asks_for_special_use(words)
    reference, pattern = words.folder(), words.folder()
    if words.skip("RETURN"):
        _asks_for_special_use(words)
    words.end()
    if not pattern:
        session.untagged.append(word + b' (\\Noselect) "/" ""')
        return
    titles = _titles(session.call("mail.describe_labels")["items"])
    parents = {label_name(each): each for title in titles.values() for each in _parents(title)}
    for label, title in (titles | parents | titles).items():
        if _matches((reference + pattern).lower(), label) and (label in _USES or not only_special):
            marks = ["\\HasChildren" if label in parents else "\\HasNoChildren"]
            marks += [_USES[label]] if label in _USES else []
            marks += [] if label in titles else ["\\Noselect"]
            session.untagged.append(b'%s %s "/" %s' % (word, flag_list(marks), encoded_name(title)))


def _asks_for_special_use(words: Words) -> bool:
    options = words.group("options")
    is_asked = options.skip("SPECIAL-USE")
    options.end()
    return is_asked


def _parents(title: str) -> Iterator[str]:
    return (title[:end] for end, character in enumerate(title) if end and character == "/")


def _matches(pattern: str, name: str) -> bool:
    """`*` stands for anything, and `%` for anything but a slash. No pattern makes it slow."""
    ends = {0}
    for character in pattern:
        if character == "*":
            ends = set(range(min(ends), len(name) + 1))
        elif character == "%":
            for end, each in enumerate(name):
                if end in ends and each != "/":
                    ends.add(end + 1)
        else:
            ends = {end + 1 for end in ends if name.startswith(character, end)}
        if not ends:
            return False
    return len(name) in ends


def namespace(session: Session, words: Words) -> None:
    words.end()
    session.untagged.append(b'NAMESPACE (("" "/")) NIL NIL')


def _open(session: Session, name: str) -> str:
    label = existing(session, name)
    session.call("mail.open_folder", label=label)
    session.catch_up()
    return label


def select(session: Session, words: Words, is_read_only: bool = False) -> str:
    name = words.folder()
    words.end()
    session.selected = None
    label = _open(session, name)
    session.selected = folder = Selected(label, is_read_only, [])
    session.admit_arrivals()
    flags = set(SYSTEM_FLAGS).union(*(row.told for row in folder.rows))
    unseen = next((row.number for row in folder.rows if SEEN not in row.told), None)
    session.untagged += [
        b"FLAGS %s" % flag_list(flags),
        b"OK [PERMANENTFLAGS %s] kept" % flag_list(() if is_read_only else {*flags, "\\*"}),
        b"%d EXISTS" % len(folder.rows),
        b"0 RECENT",
        *([b"OK [UNSEEN %d] first unread" % unseen] if unseen else []),
        b"OK [UIDVALIDITY %d] valid" % session.validity(label),
        b"OK [UIDNEXT %d] next" % (folder.last_uid + 1),
    ]
    return "READ-ONLY" if is_read_only else "READ-WRITE"


def unselect(session: Session, words: Words) -> None:
    words.end()
    if session.selected is None:
        raise Bad("no folder is selected")
    session.selected = None


def check(session: Session, words: Words) -> None:
    words.end()
    session.call("mail.open_folder", label=session.folder.label)
    session.catch_up()
    session.report_departures()
    session.report_flags()
    session.report_arrivals()


def status(session: Session, words: Words) -> None:
    name = words.folder()
    asked = [item.upper() for item in words.group("what to count").texts("what to count")]
    words.end()
    if not asked or set(asked) - {"MESSAGES", "RECENT", "UIDNEXT", "UIDVALIDITY", "UNSEEN"}:
        raise Bad("STATUS gives MESSAGES, RECENT, UIDNEXT, UIDVALIDITY and UNSEEN")
    label = _open(session, name)
    folder = session.ledger.folders[label]
    numbers = {
        "MESSAGES": len(folder),
        "RECENT": 0,
        "UIDNEXT": session.ledger.last_uids[label] + 1,
        "UIDVALIDITY": session.validity(label),
    }
    if "UNSEEN" in asked:  # The only one that takes a walk through the folder.
        numbers["UNSEEN"] = sum(SEEN not in mail.flags(label, uid) for uid, mail in folder.items())
    items = listed(f"{item} {numbers[item]}".encode() for item in asked)
    session.untagged.append(b"STATUS %s %s" % (encoded_name(name), items))


def _new_name(words: Words) -> str:
    name = words.folder().removesuffix("/")
    words.end()
    if label_name(name) in _BUILT_IN:
        raise No("ALREADYEXISTS", f"the folder {name} is built in")
    if label_name(name) in FLAG_LABELS:
        raise No("CANNOT", f"{name} is a flag, and cannot name a folder")
    return name


def _own(name: str) -> str:
    if label_name(name) in _BUILT_IN:
        raise No("CANNOT", f"the folder {name} is built in")
    return name


def create(session: Session, words: Words) -> None:
    session.call("mail.create_label", name=_new_name(words))


def rename(session: Session, words: Words) -> None:
    name, new_name = _own(words.folder()), _new_name(words)
    session.call("mail.rename_folder", name=name, new_name=new_name)


def delete(session: Session, words: Words) -> None:
    name = _own(words.folder())
    words.end()
    session.call("mail.delete_label", name=name)


def subscribe(session: Session, words: Words) -> None:
    existing(session, words.folder())
    words.end()


def unsubscribe(session: Session, words: Words) -> None:
    raise No("CANNOT", "every folder is always subscribed")
