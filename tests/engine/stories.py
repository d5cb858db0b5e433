"""Random scenarios, scripts and agents. Times come from a coarse grid, so that they collide."""

from helpers import scenario
from hypothesis import strategies as st

from worldsim import Refusal

WORDS = ["budget", "lunch", "invoice", "会议"]
LABELS = ["inbox", "archive", "trash", "starred", "unread", "work"]
PEOPLE = ["me", "ivo", "lena"]
CREATORS = {"mail": "mail.send", "task": "todo.create_task", "meeting": "calendar.create_event"}

one_of = st.sampled_from
texts = st.lists(one_of(WORDS), min_size=1, max_size=3).map(" ".join)
delays = one_of(["0s", "1s", "30m", "1h"])
times = st.builds("start + {}m + {}s".format, one_of(range(0, 240, 30)), one_of([0, 0, 0, 1, 2]))
late_times = one_of(["end", "end - 1s"])
past_times = one_of(["start - 1d", "start - 1h", "start - 1s"])


def arguments(action, id_of):
    """`id_of(kind)` is a strategy for the id of a mail, a task or a meeting."""
    people = st.lists(one_of(PEOPLE), min_size=1, max_size=2, unique=True)
    labels = st.lists(one_of(LABELS), max_size=2)
    shapes = {
        "mail.send": {"to": people, "subject": texts, "body": texts},
        "mail.label": {"id": id_of("mail"), "add": labels, "remove": labels},
        "mail.archive": {"id": id_of("mail")},
        "mail.mark_read": {"id": id_of("mail")},
        "mail.list": {"limit": one_of([1, 5])},
        "mail.search": {"query": one_of(WORDS)},
        "todo.create_task": {"title": texts},
        "todo.complete_task": {"id": id_of("task")},
        "todo.reopen_task": {"id": id_of("task")},
        "todo.delete_task": {"id": id_of("task")},
        "todo.list_tasks": {},
        "calendar.create_event": {
            "title": texts,
            "start": times,
            "end": st.just("end"),
            "attendees": people,
        },
        "calendar.update_event": {"id": id_of("meeting"), "title": texts},
        "calendar.delete_event": {"id": id_of("meeting")},
    }
    return st.fixed_dictionaries(shapes[action])


WRITES = [
    *CREATORS.values(),
    "mail.send",
    "mail.label",
    "mail.archive",
    "mail.mark_read",
    "todo.complete_task",
    "todo.reopen_task",
    "todo.delete_task",
    "calendar.update_event",
    "calendar.delete_event",
]
READS = ["mail.list", "mail.search", "todo.list_tasks"]

patterns = st.builds(
    dict.__or__,
    one_of(
        [
            {"did": "mail.send"},
            {"did": "todo.create_task"},
            {"did": "mail.send", "with": {"to": "me"}},
            {"changed": "todo.tasks"},
            {"changed": "mail.copies", "op": "update"},
            {"changed": "calendar.events"},
        ]
    ),
    one_of([{"by": "anyone"}, {}, {"by": "ivo"}]),
)
conditions = patterns | one_of(
    [{"exists": "todo.tasks", "where": {"done": True}}, {"never": "mail.archive"}]
)


@st.composite
def timings(draw, earlier):
    """`earlier` names the steps that this one may wait for."""
    kind = draw(one_of(["at", "when", "every", *(["follows", "until"] if earlier else [])]))
    if kind == "at":
        return {"at": draw(times | late_times)}
    if kind == "when":
        return {"when": draw(patterns), "after": draw(delays), "times": draw(one_of([1, 2, 4]))}
    every = {"every": draw(one_of(["30m", "1h", "day 10:00"]))}
    if kind == "every":
        return every | draw(st.fixed_dictionaries({}, optional={"from": times}))
    other = f"${draw(one_of(earlier))}"
    if kind == "follows":
        return {"at": f"{other} + {draw(delays)}"}
    return every | {draw(one_of(["until", "from"])): other}


def references(made):
    return lambda kind: one_of([f"${name}" for name in made[kind]])


@st.composite
def steps(draw, name, made, earlier):
    step = {"id": name, **draw(timings(earlier))}
    if gate := draw(one_of([None, None, "if", "unless"])):
        step[gate] = draw(conditions)
    action = draw(one_of([*WRITES, "tell"]))
    if action == "tell":
        return step | {"tell": draw(texts)}
    return step | {
        "actor": draw(one_of(PEOPLE if action in CREATORS.values() else ["me"])),
        "do": action,
        "with": draw(arguments(action, references(made))),
        "silent": draw(one_of([False, False, True])),
        "wake": draw(st.booleans()),
    }


def first_of_each():
    return {kind: [f"first-{kind}"] for kind in CREATORS}


@st.composite
def scripts(draw, made):
    script = []
    for at in sorted(draw(st.lists(times, min_size=1, max_size=4)), key=_minutes_and_seconds):
        at = draw(one_of([at, at, at, "$step-0 + 1s", "$step-1"]))
        actions = draw(st.lists(one_of([*WRITES, *READS]), min_size=1, max_size=3))
        for place, action in enumerate(actions):
            call = {"do": action, "with": draw(arguments(action, references(made)))}
            for kind, creator in CREATORS.items():
                if action == creator:
                    call["id"] = f"own-{len(script)}"
                    made = made | {kind: [*made[kind], call["id"]]}
            script.append(call if place else call | {"at": at})
    return script


def _minutes_and_seconds(time):
    return [int(part[:-1]) for part in time.split(" + ")[1:]]


def _is_uncertain(step):
    """A time that is known to lie past the end is refused, so only these can be waited for."""
    return not step.keys().isdisjoint({"when", "if", "unless"})


@st.composite
def stories(draw):
    """A four-hour scenario that uses every kind of timing, with a script as its solution."""
    made = first_of_each()
    timeline = [
        {
            "id": made[kind][0],
            "at": draw(past_times | st.just("start")),
            "actor": "me" if kind == "task" else draw(one_of(PEOPLE)),
            "do": action,
            "with": draw(arguments(action, references(made))),
        }
        for kind, action in CREATORS.items()
    ]
    earlier = []
    for number in range(draw(one_of([6, 3, 10]))):
        step = draw(steps(f"step-{number}", made, list(earlier)))
        if number < 2 and not _is_uncertain(step):  # The script waits for these two.
            step["unless"] = draw(conditions)
        if number >= 2 and draw(st.booleans()):  # A step without a name is tracked differently.
            del step["id"]
        else:
            earlier += [step["id"]] if _is_uncertain(step) else []
            for kind, action in CREATORS.items():
                made[kind] += [step["id"]] if step.get("do") == action else []
        timeline.append(step)
    old_mail = {"sender": "ivo", "to": ["me"], "subject": "old", "date": "start - 2d"}
    return scenario(
        end="start + 4h",
        seed=draw(st.integers(0, 3)),
        heartbeat=draw(one_of(["1h", "30m", None])),
        records={
            "todo.tasks": [{"title": title} for title in draw(st.lists(texts, max_size=2))],
            "mail.messages": [old_mail | {"body": b} for b in draw(st.lists(texts, max_size=2))],
        },
        timeline=draw(st.permutations(timeline)),
        solution=draw(scripts(made)),
    )


@st.composite
def patches(draw, name):
    """Steps that can be added at any moment."""
    step = draw(steps(name, first_of_each(), ["step-0"]))
    if "$" not in step.get("at", "$"):
        step["at"] = "end"
    return [
        step,
        {"every": "45m", "actor": "lena", "do": "todo.create_task", "with": {"title": name}},
    ]


def _nth(kind):
    return st.tuples(st.just(kind), st.integers(0, 9))


calls = one_of([*WRITES, *READS]).flatmap(
    lambda action: st.tuples(st.just(action), arguments(action, _nth))
)
waits = st.tuples(st.just("clock.wait"), one_of([{"until": "30m"}, {"until": "1s"}, {}]))
moves = st.lists(calls | waits, min_size=6, max_size=20)


def with_ids(args, ids):
    """Replace a drawn (kind, number) with one of `ids[kind]`."""
    if "id" not in args:
        return args
    kind, number = args["id"]
    choices = ids[kind] or ["nothing"]
    return args | {"id": choices[number % len(choices)]}


def agent_making(moves, extra_reads=()):
    """An agent whose next move follows from its transcript alone, so it can take over a fork.

    Before each move whose number is in `extra_reads`, it also looks at its labels.
    """

    def agent(turn):
        while True:
            transcript = turn.transcript
            made = [e for e in transcript if e["kind"] not in ("clock.wake", "mail.list_labels")]
            if len(made) >= len(moves):
                return
            if len(made) in extra_reads:
                turn.call("mail.list_labels")
            action, args = moves[len(made)]
            try:
                turn.call(action, **with_ids(args, _ids_learnt(made)))
            except Refusal as refusal:
                if refusal.code == "ended":
                    return

    return agent


def _ids_learnt(transcript):
    services = {"mail": "mail.", "task": "todo.", "meeting": "calendar."}
    return {
        kind: [
            item["id"]
            for entry in transcript
            if entry["kind"].startswith(prefix) and entry["result"]
            for item in entry["result"].get("items", [entry["result"]])
            if "id" in item
        ]
        for kind, prefix in services.items()
    }
