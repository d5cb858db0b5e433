"""The engine's promises, on random scenarios that also have faults and people who answer."""

from engine.stories import WORDS, agent_making, delays, moves, one_of, stories, texts, times
from engine.test_properties import any_event, consequences, examples, played
from hypothesis import given
from hypothesis import strategies as st

spans = delays | st.just(["0s", "20m"])
periods = one_of([["start + 30m", "start + 2h"], ["$step-0", "end"], ["start", "$ivo-fact"]])


@st.composite
def faults(draw, targets):
    kind = draw(one_of(["latency", "rate_limited", "server_error", "timeout"]))
    optional = {"times": one_of([1, 3]), "between": periods, "delay": spans}
    if kind == "rate_limited":
        optional["retry_after"] = delays
    fixed = {"calls": one_of(targets), "kind": st.just(kind), "rate": one_of([0.5, 1, 0.2])}
    return draw(st.fixed_dictionaries(fixed, optional=optional))


def habits(name):
    rule = st.fixed_dictionaries(
        {"about": one_of(WORDS), "say": texts}, optional={"times": one_of([1, 2]), "delay": spans}
    )
    return st.fixed_dictionaries(
        {
            "facts": rule.map(lambda fact: [fact | {"id": f"{name}-fact"}]),
            "replies": st.lists(rule, max_size=2),
            "replies_to": one_of(["anyone", "agent"]),
            "delay": spans,
            "invitations": st.just([{"response": "accepted", "if_busy": "declined"}]),
        },
        optional={"fallback": texts, "hours": st.just("weekday 09:00-11:00")},
    )


@st.composite
def lively_stories(draw, targets=("mail", "todo", "calendar", "mail.send", "assistant")):
    story = draw(stories())
    question = {"do": "mail.send", "with": {"to": ["ivo", "lena"], "body": " ".join(WORDS)}}
    follower = {"at": f"$ivo-fact + {draw(delays)}", "tell": "{{ivo-fact.body}}"}
    return story | {
        "persona": story["persona"] | draw(habits("my")),
        "people": {key: who | draw(habits(key)) for key, who in story["people"].items()},
        "faults": draw(st.lists(faults(targets), min_size=1, max_size=4)),
        "timeline": [*story["timeline"], follower],
        "solution": [
            {"ask": draw(texts)},
            question,
            *(call | {"retries": draw(one_of([4, 0, 1]))} for call in story["solution"]),
            {"at": "$lena-fact", "do": "mail.list"},
        ],
    }


@examples(16)
@given(lively_stories(), st.just("solution") | moves.map(agent_making), st.data())
def test_a_fork_anywhere_ends_on_the_same_hash_and_replays(story, agent, data):
    with played(story, agent) as world:
        branch = world
        for _ in range(3):
            for position in (any_event(data, branch), any_event(data, branch), data.draw(times)):
                fork = branch.fork(position)
                assert fork.run(agent).hash == world.hash, position
            branch = fork
        assert branch.replay().divergence is None
        assert world.verify(deep=True).problems == []


@examples(15)
@given(
    lively_stories(targets=("todo", "calendar", "mail.send")),
    moves,
    st.sets(st.integers(0, 5), min_size=1),
)
def test_an_extra_read_that_meets_no_fault_changes_nothing(story, moves, extra_reads):
    with (
        played(story, agent_making(moves)) as plain,
        played(story, agent_making(moves, extra_reads)) as curious,
    ):
        assert consequences(curious) == consequences(plain)
        assert plain.diff(against=curious) == []
