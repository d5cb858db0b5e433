"""A month of seeded random calls on one service's starting rows."""

import os
import re
from pathlib import Path
from random import Random

import yaml
from helpers import ME, scenario
from random_calls import Caller

import worldsim
from worldsim import BadInput, Refusal
from worldsim.actions.registry import Services, load_service
from worldsim.devices import DEVICES, device_of

ROWS = Path(__file__).parent / "services" / "rows"
SEED = os.environ.get("WORLDSIM_CONTRACT_SEED", "0")
ROUNDS = 6
TOLD_OF_CONSEQUENCES = ("mail", "sms", "calendar", "todo")
NOT_CALLED = ("shell.run", "phone.screenshot")  # Their own tests give them a sandbox and fonts.


def rows_file(name):
    """A service's `records`, and under `arguments` values that a random caller would not find."""
    file = ROWS / f"{name}.yaml"
    return yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader) if file.exists() else {}


def starting_rows(names):
    rows = (entry for name in names for entry in rows_file(name).items())
    return {collection: records for collection, records in rows if collection != "arguments"}


class Month:
    """Rounds of calls by people, in patches, and by the agent, with time passing between them."""

    def __init__(self, name, path, seed=SEED, rounds=ROUNDS):
        self.service = load_service(name)
        self.random = Random(f"{seed}/{name}")
        self.examples = rows_file(name).get("arguments", {})
        self.own = Services([name])
        device = device_of(name)
        siblings = DEVICES[device].services + DEVICES[device].local if device else ()
        self.services = Services([name, *siblings, *TOLD_OF_CONSEQUENCES])
        keys = {
            "end": "day 60 18:00",
            "services": list(self.services.by_name),
            "tools": [f"{each}.*" for each in self.services.by_name],
            "devices": [device] if device else [],
            "records": starting_rows(self.own.by_name),
        }
        result = worldsim.run(scenario(**keys), "idle", path)
        assert result.problem is None
        self.root = worldsim.open(path)
        self.fork = self.root.fork("start")
        for _ in range(rounds):
            self._people_act()
            for action in self.some_actions("agent"):
                self.try_(action.name, self.caller().arguments(action))
            self.fork.advance(self.random.choice(["20m", "3h", "2d", "8d"]))

    def actions(self, actor="agent"):
        every = self.service.actions.values()
        return [each for each in every if each.allows(actor) and each.name not in NOT_CALLED]

    def some_actions(self, actor):
        twice = self.actions(actor) * 2
        return self.random.sample(twice, len(twice))

    def caller(self):
        view = self.fork.at()
        records = {name: [each.to_json() for each in view[name]] for name in self.own.collections}
        return Caller(self.random, records, self.examples)

    def try_(self, action, args):
        try:
            return self.fork.call(action, **args)
        except Refusal as refusal:
            return refusal

    def _people_act(self):
        caller, steps = self.caller(), []
        for actor in ("me", "ivo"):
            for action in self.actions(actor):
                if action.writes and not action.is_recorded:
                    args = caller.arguments(action)
                    steps.append({"at": "now", "actor": actor, "do": action.name, "with": args})
        self.random.shuffle(steps)
        while steps:
            try:
                self.fork = self.fork.fork(self.fork.now, patch=steps)
                return
            except BadInput as error:  # Steps with invalid arguments are turned away unplayed.
                bad = {int(n) for n in re.findall(r"timeline\[(\d+)\]", str(error))}
                assert bad, error
                steps = [step for number, step in enumerate(steps) if number not in bad]

    def is_visible(self, name, record, view):
        def find(holder, id):
            found = view.get(holder.name, id)
            return found and holder.convert(found.to_json())

        collection = self.services.collections[name]
        return collection.is_visible(collection.convert(record.to_json()), ME, find)
