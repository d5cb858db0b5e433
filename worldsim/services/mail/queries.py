"""A mail query as a tree of words and groups."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from worldsim import Refusal, limits
from worldsim.actions.lists import Word

_TOKEN = re.compile(
    r"[)}]|(?P<sign>-?)(?:(?P<operator>[a-zA-Z][a-zA-Z0-9_]*):(?=[^\s)}]))?"
    r'(?:(?P<opens>[({])|["“](?P<phrase>[^"”]*)["”]?|(?P<bare>[^\s(){}]+))'
)


class Group(NamedTuple):
    parts: list["Word | Group"]
    is_choice: bool = False  # One part is enough.
    negated: bool = False


Part = Word | Group


def read_query(query: str, operators: Iterable[str]) -> list[Part]:
    """The parts that must all hold. A bracket with no partner is passed over."""
    tokens, known = _TOKEN.finditer(query), set(operators)

    def parts(outer: str | None, depth: int) -> list[Part]:
        if depth > limits.NESTING:
            raise Refusal("invalid", f"brackets go at most {limits.NESTING} deep", "query")
        choices: list[list[Part]] = []
        follows_or = False
        for token in tokens:
            if token[0] in (")", "}") and depth:
                break
            if token[0] == "AROUND":
                raise Refusal("invalid", "AROUND is not supported; give both words", "query")
            if token[0] in ("OR", "|", "AND", ")", "}"):
                follows_or = token[0] in ("OR", "|")
                continue
            if follows_or and choices:
                choices[-1].append(part(token, outer, depth))
            else:
                choices.append([part(token, outer, depth)])
            follows_or = False
        return [each[0] if len(each) == 1 else Group(each, is_choice=True) for each in choices]

    def part(token: re.Match[str], outer: str | None, depth: int) -> Part:
        prefix, negated = token["operator"] or "", bool(token["sign"])
        operator = prefix.lower() if prefix.lower() in known else outer
        unknown = [prefix] if prefix and prefix.lower() not in known else []  # As in `Re:lunch`.
        if not token["opens"]:
            text = token["bare"] or token["phrase"]
            return Word(" ".join([*unknown, text]), operator, negated, False)
        inner = Group(parts(operator, depth + 1), token["opens"] == "{")
        return Group(
            [*(Word(text, outer, False, False) for text in unknown), inner], False, negated
        )

    return _simplified(Group(parts(None, 0)), False)


def _simplified(part: Part, within_choice: bool) -> list[Part]:
    """Without the brackets that change nothing."""
    if isinstance(part, Word):
        return [part]
    inner = [each for child in part.parts for each in _simplified(child, part.is_choice)]
    if not inner or (not part.negated and part.is_choice == within_choice):
        return inner
    if len(inner) == 1 and not part.negated:
        return _simplified(inner[0], within_choice)
    return [part._replace(parts=inner)]


def wanted_words(parts: Iterable[Part]) -> Iterator[Word]:
    """Those that no `-` applies to."""
    for part in parts:
        if not part.negated:
            yield from [part] if isinstance(part, Word) else wanted_words(part.parts)
