"""What the phone holds. What is on its screen follows from these and the other services."""

import msgspec

from worldsim import Person, Record, Service, Time
from worldsim.services._tree import INDEXES, Entry, notice_of

service = Service("phone", description="The persona's phone: its screen, files and settings.")

LAUNCHER, SHADE, MAIN = "launcher", "shade", "main"


@service.collection("files", visible_to=("owner",), indexes=INDEXES, notice=notice_of)
class PhoneFile(Entry, frozen=True, kw_only=True):
    pass


@service.collection("screen", visible_to=("owner",), quiet=True, incidental=True)
class Screen(Record, frozen=True, kw_only=True):
    """There is one, from the first gesture on."""

    owner: Person
    app: str = LAUNCHER
    shade: bool = False
    recent: tuple[str, ...] = ()  # The running apps, the last used first.
    toast: str = ""
    toast_until: Time | None = None
    cleared: Time | None = None  # Notifications up to this time are gone.
    dismissed: tuple[str, ...] = ()


class Page(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    values: dict[str, str] = {}  # What it was opened with, and what has been typed or chosen.
    caller: str = ""  # The app that opened it, to which Back returns.
    scroll: int = 0
    dialog: str = ""
    focus: str = ""  # The field that takes typing.
    tail: int = 0  # How many characters are after the caret.
    selected: bool = False


@service.collection("apps", visible_to=("owner",), quiet=True, incidental=True)
class RunningApp(Record, frozen=True, kw_only=True):
    """Its id is the app's name. The last page is the one in front."""

    owner: Person
    pages: tuple[Page, ...]


@service.collection("clipboard", visible_to=("owner",), quiet=True, incidental=True)
class Clipboard(Record, frozen=True, kw_only=True):
    owner: Person
    text: str


@service.collection("settings", visible_to=("owner",), quiet=True)
class Preference(Record, frozen=True, kw_only=True):
    """A setting that has been given a value. Its id is `namespace/key`."""

    owner: Person
    namespace: str
    key: str
    value: str
