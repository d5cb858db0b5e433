"""The people and companies of a life, and who knows whom."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import networkx
from faker import Faker

from worldsim.generating.chance import Chance
from worldsim.generating.model import Country
from worldsim.generating.things import Absent, Member
from worldsim.kernel.events import PERSONA
from worldsim.kernel.times import FIRST_INSTANT, LAST_INSTANT
from worldsim.scenario.escaping import escaped
from worldsim.scenario.names import RESERVED_PEOPLE

_PRONOUNS = {
    "en": {"f": ("she", "her", "her"), "m": ("he", "him", "his"), "": ("they", "them", "their")},
    "zh": {"f": ("她", "她", "她的"), "m": ("他", "他", "他的"), "": ("对方", "对方", "对方的")},
}
_NEIGHBOURS_IN_A_CIRCLE = 4
_SHORTCUTS = 0.3
_TRIES_FOR_A_FIRST_NAME = 10


@dataclass
class Tie:
    """Someone's place in the persona's circle, for a time."""

    member: Member
    role: str
    since: int = FIRST_INSTANT
    until: int = LAST_INSTANT


class Cast:
    me: Member

    def __init__(
        self, country: Country, words: dict[str, list[Any]], chance: Chance, taken: Iterable[str]
    ) -> None:
        self.members: dict[str, Member] = {}
        self.ties: list[Tie] = []
        self._graph: networkx.Graph[str] = networkx.Graph()
        self._country = country
        self._words = words
        self._chance = chance
        self._is_chinese = country.language == "zh"
        self._spellings = {row["name"]: row["latin"] for row in words["surname-zh"]}
        self._taken: set[str] = {*RESERVED_PEOPLE, *taken}
        self._faker = Faker(country.locale, providers=["faker.providers.person"])
        self._faker.seed_instance(chance.getrandbits(64))

    def new_person(
        self,
        company: Member | None = None,
        title: str = "",
        *,
        name: str | None = None,
        email: str | None = None,
        surname: str | None = None,
        sex: str | None = None,
        admits: Callable[[str], bool] = bool,
    ) -> Member:
        sex = "" if name else sex or self._chance.choice("fm")
        name = name or self._new_name(sex, surname, admits)
        self._taken.add(name)
        first, last = self._parts_of(name)
        handle = _latin(self._spellings.get(last, last)) if self._is_chinese else _latin(first)
        local = handle if self._is_chinese else f"{handle}.{_latin(last)}".strip(".")
        domain = company.fields["domain"] if company else self._chance.deal(self._words["provider"])
        he, him, his = _PRONOUNS[self._country.language][sex]
        fields: dict[str, Any] = {"first": escaped(first), "last": escaped(last), "title": title}
        fields |= {"he": he, "him": him, "his": his, "company": company or ""}
        email = email or self._unused(local or "mail", f"@{domain}")
        return self._add(handle or "person", name, email, fields)

    def _new_name(self, sex: str, surname: str | None, admits: Callable[[str], bool]) -> str:
        for attempt in count():
            faker = self._faker
            first = faker.first_name_female() if sex == "f" else faker.first_name_male()
            if self._is_chinese:
                name = f"{surname or self._chance.choice(list(self._spellings))}{first}"
            else:
                name = f"{first} {surname or faker.last_name()}"
            # As long as there are enough of them, a first name alone says who is meant.
            is_told_apart = first not in self._taken or attempt > _TRIES_FOR_A_FIRST_NAME
            if name not in self._taken and is_told_apart and admits(name):
                break
        self._taken.add(first)
        return name

    def _parts_of(self, name: str) -> tuple[str, str]:
        """What someone is called by, and their surname."""
        if self._is_chinese and " " not in name:
            return name[1:] if len(name) > 2 else name, name[0]
        first, *others = name.split() or [name]
        return first, others[-1] if others else ""

    def new_company(self, trade: str, *, name: str | None = None) -> Member:
        """`trade` is what follows its brand, as a scenario's text."""
        brand, spelling = self._new_brand()
        domain = f"{_latin(name or '') or spelling}.example"
        name = name or (brand + trade if self._is_chinese else f"{brand} {trade}".strip())
        fields = {"domain": domain, "first": escaped(name), "brand": brand}
        return self._add(spelling, name, self._unused("hello", f"@{domain}"), fields)

    def _new_brand(self) -> tuple[str, str]:
        language = self._country.language
        heads, tails = (self._words[f"brand-{end}-{language}"] for end in ("head", "tail"))
        parts = [self._chance.deal(heads), self._chance.deal(tails)]
        while "".join(part["name"] for part in parts) in self._taken:
            parts[-1:] = [self._chance.deal(tails) for _ in range(self._chance.choice((1, 1, 2)))]
        brand = "".join(part["name"] for part in parts)
        self._taken.add(brand)
        return brand, _latin("".join(part.get("latin", part["name"]) for part in parts))

    def _unused(self, head: str, tail: str = "") -> str:
        word, number = head + tail, 1
        while word in self._taken:
            number += 1
            word = f"{head}{number}{tail}"
        self._taken.add(word)
        return word

    def _add(self, handle: str, name: str, email: str, fields: dict[str, Any]) -> Member:
        key, phone = self._unused(handle), self._chance.code(self._country.phone)
        fields |= {"name": escaped(name), "email": escaped(email), "phone": phone}
        self.members[key] = Member(key, name, email, phone, fields)
        return self.members[key]

    def make_persona(self, member: Member) -> None:
        self.me = self.members.pop(member.key)
        self.me.key = PERSONA

    def acquaint(self, circle: Sequence[Member]) -> None:
        """A small world: each knows a few others, and everyone is a few steps from the rest."""
        keys = [member.key for member in circle]
        if len(keys) <= _NEIGHBOURS_IN_A_CIRCLE:
            ring = networkx.complete_graph(len(keys))
        else:
            ring = networkx.connected_watts_strogatz_graph(
                len(keys), _NEIGHBOURS_IN_A_CIRCLE, _SHORTCUTS, seed=self._chance.getrandbits(32)
            )
        self._graph.update(networkx.relabel_nodes(ring, dict(enumerate(keys))))

    def join(self, member: Member, role: str, time: int) -> None:
        """A newcomer gets to know some of those who have that role already."""
        others = self.in_roles([role], time)
        self.ties.append(Tie(member, role, time))
        self._graph.add_node(member.key)
        for other in self._chance.sample(others, min(len(others), 2)):
            self._graph.add_edge(member.key, other.key)

    def leave(self, member: Member, time: int) -> None:
        for tie in self.ties:
            if tie.member is member:
                tie.until = min(tie.until, time)

    def in_roles(self, roles: Sequence[str], time: int) -> list[Member]:
        ties = (tie for tie in self.ties if tie.role in roles or "anyone" in roles)
        return list(dict.fromkeys(tie.member for tie in ties if tie.since <= time < tie.until))

    def someone(
        self, roles: Sequence[str], time: int, but: Iterable[object], knows: Member | None
    ) -> Member:
        """Those who know many people are heard from more often."""
        drawn = {each.key for each in but if isinstance(each, Member)}
        found = [member for member in self.in_roles(roles, time) if member.key not in drawn]
        if knows is not None:
            found = [member for member in found if self._graph.has_edge(knows.key, member.key)]
        if not found:
            raise Absent(f"no one is in the role of {' or '.join(roles)}")
        weights = [1 + len(self._graph[member.key]) for member in found]
        return self._chance.choices(found, weights)[0]

    @property
    def acquaintances(self) -> list[tuple[str, str]]:
        return sorted(self._graph.edges)


def _latin(text: str) -> str:
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", text.lower()))
