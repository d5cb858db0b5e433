"""Slack's ids and timestamps, and its markup for mentions."""

import re
from decimal import Decimal
from functools import cached_property
from hashlib import blake2b
from typing import Any

from worldsim.adapters.doors.door import Door
from worldsim.kernel.events import PERSONA
from worldsim.services.chat.people import EVERYBODY, MENTION

TEAM = "T0WORLDSIM"
_TS = re.compile(r"-?[0-9]{1,20}(\.[0-9]{1,20})?")
_FILE_ID = re.compile(r"F([0-9]{1,9})X((?:[0-9A-F]{2})+)")
_TS_DIGITS = 6
_FARTHEST_STAMP = 2**53 - 2
_MARKUP = re.compile(r"<([@#!])([^<>|]+)(?:\|[^<>]*)?>|&(amp|lt|gt);")
_LINK = re.compile(r"(<(?:https?://|mailto:)[^<>]*>)")
_ENTITIES = {"amp": "&", "lt": "<", "gt": ">"}


class SlackError(Exception):
    """An answer with `ok: false`."""

    def __init__(self, error: str, detail: str = "") -> None:
        super().__init__(detail)
        self.error = error


def _id(prefix: str, text: str) -> str:
    return f"{prefix}0{blake2b(text.encode(), digest_size=5).hexdigest().upper()}"


def user_id(address: str) -> str:
    return _id("U", address)


def channel_id(id: str) -> str:
    is_direct = id.startswith("@") and id.count("+") < 2
    return _id("D" if is_direct else "C", id)


def file_id(message: str, number: int) -> str:
    """It spells out where the file is: in which message, and which of its attachments."""
    return f"F{number}X{message.encode().hex().upper()}"


def read_file_id(id: str) -> tuple[str, int]:
    found = _FILE_ID.fullmatch(id)
    if found is None:
        raise SlackError("file_not_found")
    return bytes.fromhex(found[2]).decode(errors="replace"), int(found[1])


def written_ts(stamp: int) -> str:
    return f"{Decimal(stamp).scaleb(-_TS_DIGITS):.6f}"


def read_ts(text: str, error: str) -> int:
    """Clients write "no bound" as 9999999999, which is more than a stamp can hold."""
    if not _TS.fullmatch(text):
        raise SlackError(error, "a timestamp looks like 1772434800.000000")
    stamp = int(Decimal(text).scaleb(_TS_DIGITS))
    return max(-_FARTHEST_STAMP, min(stamp, _FARTHEST_STAMP))


class Names:
    def __init__(self, door: Door) -> None:
        self._door = door
        self.setting = door.plan.setting
        self.me = self.setting.people[PERSONA].email
        self.addresses = {user_id(address): address for address in self.setting.by_address}

    @cached_property
    def _known(self) -> Any:
        return self._door.peek("chat.list_names", {})

    @property
    def handles(self) -> dict[str, str]:
        return dict(self._known["handles"])

    @cached_property
    def _channels(self) -> dict[str, list[str]]:
        return {channel_id(id): [id, name] for id, name in self._known["channels"]}

    def address(self, user: str) -> str:
        if user not in self.addresses:
            raise SlackError("user_not_found")
        return self.addresses[user]

    def channel(self, given: str) -> str:
        """Chat's id for one of Slack's. Most methods take no name, so a name is not found."""
        if given not in self._channels:
            raise SlackError("channel_not_found")
        return self._channels[given][0]

    def channel_or_name(self, given: str) -> str:
        """One that is not known goes on to chat, so that the attempt is logged."""
        by_name = {name: id for id, name in self._channels.values()}
        if given in self._channels:
            return self.channel(given)
        return by_name.get(given.removeprefix("#").lower(), given)

    def read_text(self, text: str) -> str:
        def plain(match: re.Match[str]) -> str:
            sign, target, entity = match.groups()
            if sign == "@" and target in self.addresses:
                return f"@{self.handles[self.addresses[target]]}"
            if sign == "#" and target in self._channels:
                return f"#{self._channels[target][1]}"
            if sign == "!" and target in EVERYBODY:
                return f"@{target}"
            return _ENTITIES.get(entity, match[0])

        return _MARKUP.sub(plain, text)

    def written_text(self, text: str) -> str:
        marked = {handle: f"<@{user_id(address)}>" for address, handle in self.handles.items()}
        marked |= {word: f"<!{word}>" for word in EVERYBODY}
        parts = _LINK.split(text.replace("&", "&amp;"))
        parts[::2] = [
            MENTION.sub(
                lambda match: marked.get(match[1].lower(), match[0]),
                part.replace("<", "&lt;").replace(">", "&gt;"),
            )
            for part in parts[::2]
        ]
        return "".join(parts)
