"""A served world, and Google's client with each answer checked against its discovery document."""

import json
import threading
from datetime import datetime
from pathlib import Path

import pytest
from google.oauth2.credentials import Credentials
from googleapiclient.discovery import build_from_document
from googleapiclient.discovery_cache import get_static_doc
from googleapiclient.http import HttpRequest
from helpers import scenario

import worldsim
from worldsim.adapters.doors.door import Door
from worldsim.api import serving

JSON_TYPES = {
    "string": str,
    "boolean": bool,
    "integer": int,
    "number": (int, float),
    "array": list,
    "object": dict,
    "any": object,
}


def check_against(document, schema, value, where):
    if "$ref" in schema:
        return check_against(document, document["schemas"][schema["$ref"]], value, where)
    kind = schema["type"]
    assert isinstance(value, JSON_TYPES[kind]), f"{where} is {value!r}, and no {kind}"
    assert kind in ("boolean", "any") or not isinstance(value, bool), where
    assert value in schema.get("enum", [value]), f"{where} is {value!r}"
    if kind == "string" and schema.get("format") in ("int64", "uint64"):
        int(value)
    if schema.get("format") in ("date-time", "google-datetime"):
        assert datetime.fromisoformat(value).tzinfo, where
    for place, item in enumerate(value if kind == "array" else ()):
        check_against(document, schema["items"], item, f"{where}[{place}]")
    for name, item in value.items() if kind == "object" else ():
        inner = schema.get("properties", {}).get(name, schema.get("additionalProperties"))
        assert inner is not None, f"{where} has {name}, which Google's document does not"
        check_against(document, inner, item, f"{where}.{name}")
    return None


def methods_of(resource):
    yield from resource.get("methods", {}).values()
    for inner in resource.get("resources", {}).values():
        yield from methods_of(inner)


class Served:
    """`serve` on a thread of the test's process. `doors` is the line that the command prints."""

    def __init__(self, keys, path):
        self.path, self.doors, self.result = path, {}, None
        self._ready, self._failure = threading.Event(), None
        self._thread = threading.Thread(target=self._serve, args=(scenario(**keys),))
        self._thread.start()
        self._ready.wait()
        if self._failure:
            raise self._failure
        self.token = self.doors["token"]

    def _serve(self, described):
        def start(player):
            return worldsim.run(described, player, self.path)

        def ready(doors):
            self.doors = doors
            self._ready.set()

        try:
            self.result = serving.serve_http(start, ready)
        except BaseException as error:
            self._failure = error
        finally:
            self._ready.set()

    def call(self, tool, /, **args):
        """A tool, as the agent. Raises Refusal."""
        return self.door.answer(tool, args)

    def world(self):
        """Open the file, as it is now."""
        return worldsim.open(self.path)

    def records(self, collection):
        with self.world() as world:
            return world.at()[collection]

    def events(self):
        """The agent's calls so far."""
        with self.world() as world:
            return [event for event in world.events(actor="agent") if event.kind != "clock.wait"]

    def finish(self):
        """Run to the end, and give the result."""
        while not self.door.closed.is_set():
            self.call("clock_wait")
        self._thread.join()
        if self._failure:
            raise self._failure
        return self.result

    def google(self, name, version):
        document = json.loads(get_static_doc(name, version))
        document["rootUrl"] = f"{self.doors['google']}/"
        responses = {method["id"]: method.get("response") for method in methods_of(document)}

        def checked_request(http, postproc, *args, methodId, **keywords):
            def checked(response, content):
                value = postproc(response, content)
                if isinstance(value, dict) and responses[methodId]:
                    check_against(document, responses[methodId], value, methodId)
                return value

            return HttpRequest(http, checked, *args, methodId=methodId, **keywords)

        credentials = Credentials(self.token)
        return build_from_document(
            json.dumps(document), credentials=credentials, requestBuilder=checked_request
        )


@pytest.fixture
def served(monkeypatch):
    """Serve `helpers.scenario(**keys)`. At the end, each run must replay identically."""
    runs, doors = [], []

    class NotedDoor(Door):
        def __init__(self, seat):
            super().__init__(seat)
            doors.append(self)

    monkeypatch.setattr(serving, "Door", NotedDoor)
    monkeypatch.setattr(serving, "_SECONDS_AFTER_THE_END", 0)
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def start(**keys):
        runs.append(Served(keys, Path(f"served-{len(runs)}.db").absolute()))
        runs[-1].door = doors[-1]
        return runs[-1]

    yield start
    for result in [run.finish() for run in runs]:
        assert result.status != "error", result.problem
        with worldsim.open(result.world) as world:
            assert world.replay().divergence is None
