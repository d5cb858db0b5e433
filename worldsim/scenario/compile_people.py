"""Reading how people answer: their rules, facts, hours and models."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from worldsim.kernel.events import AGENT, PERSONA
from worldsim.kernel.times import load_zone
from worldsim.scenario import model
from worldsim.scenario.compile_conditions import read_pattern
from worldsim.scenario.compile_conduct import read_model
from worldsim.scenario.compile_steps import declare_name
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.delays import parse_delay
from worldsim.scenario.hours import Hours, parse_shift
from worldsim.scenario.model_answering import Fact, Invitation, Profile, Reply, Rule
from worldsim.scenario.model_conditions import Pattern
from worldsim.scenario.names import ANYONE, NamedStep, Names
from worldsim.scenario.people import (
    ANSWER_PREFIX,
    INVITATIONS,
    MAIL,
    MESSENGER,
    QUESTIONS,
    Responder,
    Saying,
    topic_of,
)
from worldsim.scenario.plan import TELL, PlannedStep, Triggered
from worldsim.scenario.problems import Mistake, Problems, at
from worldsim.scenario.values import Constant, Value
from worldsim.scenario.yaml_reader import Location

_ACTIONS = {
    MAIL: "mail.send",
    MESSENGER: "messenger.send",
    QUESTIONS: TELL,
    INVITATIONS: "calendar.respond",
}
_FIRST_RANK = 2**40  # At one instant people answer after every step, those of patches included.
_USUAL_DELAY = "5m"


def _cast(scenario: model.Scenario) -> Iterator[tuple[str, Profile, Location]]:
    yield PERSONA, scenario.persona, ("persona",)
    # The order of a mapping's keys is spelling, which must not reach the hash.
    for key in sorted(scenario.people):
        yield key, scenario.people[key], ("people", key)


def _messages_for(person: str, names: Names) -> list[str]:
    """The kinds that they answer. In a world with none, the lack of mail is what gets reported."""
    if person == PERSONA:
        return [QUESTIONS]
    made_from = names.services.made_from
    return [kind for kind in (MAIL, MESSENGER) if made_from(kind.partition(".")[0])] or [MAIL]


def declare_sayings(names: Names, scenario: model.Scenario, problems: Problems) -> None:
    """Named rules and facts can be referred to as steps are."""
    for person, profile, location in _cast(scenario):
        for key in ("replies", "facts", "invitations"):
            kinds = [INVITATIONS] if key == "invitations" else _messages_for(person, names)
            action, *others = (_ACTIONS[kind] for kind in kinds)
            if MESSENGER in kinds:
                others += (f"{each}.send" for each in names.services.made_from("messenger"))
            for number, rule in enumerate(getattr(profile, key)):
                if rule.id is not None:
                    with problems:
                        declare_name(names, rule.id, action, (*location, key, number))
                        names.steps[rule.id] = NamedStep(
                            action, is_answer=True, other_actions=tuple(others)
                        )


def read_people(
    reader: ValueReader, scenario: model.Scenario, problems: Problems
) -> list[PlannedStep]:
    steps: list[PlannedStep] = []
    for person, profile, location in _cast(scenario):
        with problems:
            _check_keys(profile, location)
            if profile.answers_messages or profile.invitations:
                steps += _PersonReader(reader, person, profile, location, problems).steps()
    return [replace(step, rank=rank) for rank, step in enumerate(steps, _FIRST_RANK)]


def _check_keys(profile: Profile, location: Location) -> None:
    if profile.model is None and profile.character is not None:
        raise Mistake((*location, "character"), "`character` is for a `model` to play; name one")
    if profile.model is not None and profile.fallback is not None:
        message = "the `model` answers what no rule does, so `fallback` would never be said"
        raise Mistake((*location, "fallback"), message)
    if profile.rounds is not None and not (location == ("persona",) and profile.answers_messages):
        raise Mistake((*location, "rounds"), "`rounds` is for a persona who answers the agent")
    if not profile.answers_messages and not profile.invitations:
        for key in profile.given("delay", "hours", "timezone", "replies_to"):
            lack = "give them `replies`, `facts`, `fallback`, `invitations` or `model`"
            raise Mistake((*location, key), f"`{key}` is for someone who answers; {lack}")


class _PersonReader:
    def __init__(
        self,
        reader: ValueReader,
        person: str,
        profile: Profile,
        location: Location,
        problems: Problems,
    ) -> None:
        self._reader = reader
        self._person = person
        self._profile = profile
        self._location = location
        self._problems = problems
        with at(*location, "model"):
            self._model = None if profile.model is None else read_model(profile.model)
        with at(*location, "delay"):
            self._delay = parse_delay([_USUAL_DELAY] if profile.delay is None else profile.delay)
        with at(*location, "timezone"):
            zone = load_zone(profile.timezone or reader.names.setting.timezone)
        with at(*location, "hours"):
            self._hours = Hours(zone, tuple(map(parse_shift, profile.hours or ())))
        with at(*location, "replies_to"):
            senders = profile.replies_to or [AGENT]
            self._senders = [reader.names.actor(who, (AGENT, ANYONE)) for who in senders]
        kinds = _messages_for(person, reader.names) if profile.answers_messages else []
        self._places = {each: kind for kind in kinds for each in self._collections(kind)}

    def steps(self) -> Iterator[PlannedStep]:
        """A person answers wherever they are asked. A rule's `times` counts all those places."""
        profile, label = self._profile, f"{ANSWER_PREFIX}{self._person}"
        for collection, kind in self._places.items():
            responder = Responder(
                collection,
                kind,
                self._hours,
                self._delay,
                rules=self._sayings(collection, "replies", "reply", profile.replies),
                facts=self._sayings(collection, "facts", "fact", profile.facts),
                fallback=self._fallback(collection),
                model=self._model,
                character=profile.character or "",
                rounds=profile.rounds,
            )
            yield self._step(label, responder)
        for collection in self._collections(INVITATIONS) if profile.invitations else ():
            rules = self._sayings(collection, "invitations", "invitation", profile.invitations)
            responder = Responder(collection, INVITATIONS, self._hours, self._delay, rules)
            yield self._step(f"{label} to an invitation", responder)

    def _collections(self, kind: str) -> list[str]:
        definition, _, name = kind.partition(".")
        services = self._reader.names.services.made_from(definition)
        if not services:
            with at(*self._location):
                self._reader.names.action(_ACTIONS[kind])
        return [f"{service}.{name}" for service in services]

    def _step(self, label: str, responder: Responder) -> PlannedStep:
        names, service = self._reader.names, responder.collection.partition(".")[0]
        action = names.action(names.services.site_of(service).resolve(_ACTIONS[responder.kind]))
        if service in names.services.mounts or responder.kind == MESSENGER:
            label += f" in {service}"
        watched = Pattern(changed=responder.collection, by=self._senders)
        return PlannedStep(
            rank=0,
            label=label,
            is_named=False,
            timing=Triggered(read_pattern(self._reader, watched, self._location), 0, 0),
            actor=self._person,
            action=action,
            args=Constant({}),
            wakes=action.name == TELL,
            where=self._reader.source.where(self._location),
            responder=responder,
        )

    def _sayings(
        self, collection: str, key: str, noun: str, rules: Sequence[Rule]
    ) -> tuple[Saying, ...]:
        sayings = []
        for number, rule in enumerate(rules):
            location = (*self._location, key, number)
            with self._problems:
                self._check_rule(rule, location)
                if number and not isinstance(rule, Fact) and _takes_everything(rules[number - 1]):
                    raise Mistake(
                        location, "the rule before fits everything, so this is never used"
                    )
                title = f"{noun} {number + 1}"
                read = partial(self._saying, rule=rule, title=title, location=location)
                if saying := self._if_it_suits(collection, read):
                    sayings.append(saying)
        return tuple(sayings)

    def _if_it_suits(self, collection: str, read: Callable[[str], Saying]) -> Saying | None:
        """A rule that names a field of one kind of message, such as `subject`, is for that kind."""
        try:
            return read(collection)
        except Mistake:
            for other in self._places if collection in self._places else ():
                with suppress(Mistake):
                    read(other)
                    return None
            raise

    def _check_rule(self, rule: Rule, location: Location) -> None:
        if isinstance(rule, Reply) and rule.silent == bool(rule.say):
            raise Mistake(location, "a reply has either `say` or `silent: true`")
        if isinstance(rule, Reply) and rule.silent and rule.id is not None:
            raise Mistake(
                (*location, "id"), f"a silent rule says nothing, so ${rule.id} never fires"
            )
        if isinstance(rule, Fact) and not rule.say:
            raise Mistake(location, "a fact needs `say`: the words that give it")
        if isinstance(rule, Fact) and not (rule.about or rule.where or self._profile.model):
            raise Mistake(location, "a fact needs `about`: the words that count as asking for it")

    def _saying(self, collection: str, rule: Rule, title: str, location: Location) -> Saying:
        given = Pattern(
            changed=collection, where=rule.where, between=rule.between, by=self._senders
        )
        with at(*location, "delay"):
            delay = self._delay if rule.delay is None else parse_delay(rule.delay)
        saying = Saying(
            label=rule.id or f"{title} of {self._person}",
            title=rule.id or title,
            pattern=read_pattern(self._reader, given, location),
            delay=delay,
            times=rule.times,
            words=self._words(collection, rule.say, (*location, "say")) if rule.say else None,
        )
        if isinstance(rule, Invitation):
            return replace(saying, response=rule.response, if_busy=rule.if_busy)
        if isinstance(rule, Reply | Fact) and rule.about is not None:
            if not rule.about or not all(phrase.strip() for phrase in rule.about):
                raise Mistake((*location, "about"), "`about` takes words, none of them empty")
            return replace(saying, about=topic_of(rule.about))
        return saying

    def _fallback(self, collection: str) -> Saying | None:
        profile, location = self._profile, (*self._location, "fallback")
        if not profile.fallback:
            return None
        if profile.replies and _takes_everything(profile.replies[-1]):
            raise Mistake(location, "the last rule fits everything, so this is never said")
        text = profile.fallback

        def read(place: str) -> Saying:
            saying = self._saying(place, Reply(), "fallback", location)
            return replace(saying, words=self._words(place, text, location))

        return self._if_it_suits(collection, read)

    def _words(self, collection: str, text: str, location: Location) -> Value:
        return self._reader.for_trigger(collection).value(text, location, {}, "say")


def _takes_everything(rule: Rule) -> bool:
    return not (getattr(rule, "about", None) or rule.where or rule.between or rule.times)
