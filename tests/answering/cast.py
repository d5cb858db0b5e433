"""Shorthand for people who answer."""

from helpers import call, scenario

BUDGET = {"id": "budget", "about": ["budget", "how much"], "say": "It is 400."}
ROOM = {"id": "room", "about": ["room", "会议室"], "say": "Room 7."}


def cast(me=None, **people):
    """The keys of a scenario in which these people have these further keys."""
    plain = scenario()
    return {
        "persona": plain["persona"] | (me or {}),
        "people": {key: profile | people.get(key, {}) for key, profile in plain["people"].items()},
    }


def mail(body, at=None, to="ivo", **args):
    return call("mail.send", to=to, body=body, **args) | {"at": at}


def bodies(world, actor="ivo"):
    return [event.args["body"] for event in world.events(kind="mail.send", actor=actor)]


def times(world, actor="ivo"):
    return [f"{event.time:%a %d %H:%M:%S}" for event in world.events(actor=actor)]
