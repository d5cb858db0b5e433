"""One request, as a method sees it, and the table of methods."""

from collections.abc import Callable
from typing import Any, NamedTuple

from worldsim import limits
from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.http import Request, page_token, read_page_token
from worldsim.adapters.vendors.slack.names import Names, SlackError, read_ts
from worldsim.errors import Refusal

Json = dict[str, Any]
_DEFAULT_LIMIT = 100
_FLAGS = {"1": True, "true": True, "0": False, "false": False}
_COUNT_DIGITS = 10
_NAMING_A_LIST = ("channel", "ts", "types", "user")


class Method(NamedTuple):
    name: str
    action: str
    required: list[str]
    optional: list[str]
    errors: dict[str, str]  # Slack's word for a refusal's "code field", where it is its own.
    handler: Callable[["Call"], Json]


class Methods(list[Method]):
    def add(
        self,
        name: str,
        action: str,
        required: str = "",
        optional: str = "",
        errors: dict[str, str] | None = None,
    ) -> Callable[[Callable[["Call"], Json]], Callable[["Call"], Json]]:
        def declare(handler: Callable[[Call], Json]) -> Callable[[Call], Json]:
            names = required.split(), optional.split()
            self.append(Method(name, action, *names, errors or {}, handler))
            return handler

        return declare


class Call:
    def __init__(self, door: Door, request: Request, method: Method, args: dict[str, str]) -> None:
        self.door = door
        self.request = request
        self.method = method
        self.args = args
        self.names = Names(door)

    def answer(self, **args: Any) -> Any:
        """The request's one logged call."""
        return self.door.answer(self.method.action, args)

    def flag(self, name: str) -> bool:
        flag = _FLAGS.get(self.args.get(name, "0").lower())
        if flag is None:
            raise SlackError("invalid_arguments", f"{name} must be true or false")
        return flag

    def count(self, name: str, default: int) -> int:
        """Slack reads 0 as the default."""
        text = self.args.get(name, "0")
        if not text.isdecimal() or len(text) > _COUNT_DIGITS:
            raise SlackError("invalid_arguments", f"{name} must be a whole number")
        return int(text) or default

    @property
    def channel(self) -> str:
        return self.names.channel(self.args["channel"])

    @property
    def user(self) -> str:
        return self.names.address(self.args["user"]) if self.args.get("user") else self.names.me

    def users(self) -> list[str]:
        return [self.names.address(each.strip()) for each in self.args["users"].split(",")]

    def message(self, name: str, missing: str = "message_not_found", channel: str = "") -> str:
        """The id of the message whose timestamp is this argument."""
        stamp = read_ts(self.args[name], "bad_timestamp" if name == "timestamp" else missing)
        place = {"channel": channel or self.channel, "stamp": stamp}
        try:
            return str(self.door.peek("chat.locate", place)["message"])
        except Refusal as refusal:
            if refusal.field == "stamp":
                raise SlackError(missing) from None
            raise

    @property
    def _listing(self) -> list[str]:
        return [self.method.name, *(self.args.get(name, "") for name in _NAMING_A_LIST)]

    def paging(self) -> Json:
        token = self.args.get("cursor")
        return {
            "limit": min(self.count("limit", _DEFAULT_LIMIT), limits.PAGE_ITEMS),
            "cursor": read_page_token(token, self._listing) if token else None,
        }

    def more(self, cursor: Any) -> Json:
        token = "" if cursor is None else page_token(cursor, self._listing)
        return {"response_metadata": {"next_cursor": token}}

    def paged(self, name: str, items: list[Any], paging: Json) -> Json:
        """A page of a list that chat gives whole."""
        start = paging["cursor"] or 0
        if not isinstance(start, int):
            raise SlackError("invalid_cursor")
        end = start + paging["limit"]
        return {name: items[start:end]} | self.more(end if end < len(items) else None)
