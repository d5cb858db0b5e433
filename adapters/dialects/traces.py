"""The log as the trace that a benchmark's graders read."""

import heapq
import json
from collections.abc import Iterator
from datetime import UTC
from hashlib import sha256
from typing import Any

from worldsim.actions.fields import media_type
from worldsim.adapters.dialects.dialect import Dialect
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import Exchange, Route
from worldsim.adapters.dialects.specification import Server, Specification
from worldsim.adapters.models.conversation import tool_name_of
from worldsim.errors import Response
from worldsim.kernel.events import AGENT_TRACK, NOTE, STOP, WAIT, WAKE, WAKE_TRACK, StoredEvent
from worldsim.kernel.log import Log
from worldsim.scenario.patterns import TALK
from worldsim.scenario.plan import Plan

_LATER_TURN = "[user_agent]\n"  # Graders split a conversation at this mark.
_TRACE_ID = "worldsim"
_MODALITIES = ("image", "audio", "video")
ATTACHED = "attached/"  # Where a task stores the attachments of its prompt.


class Trace:
    def __init__(self, dialect: Dialect, task: Specification, plan: Plan, log: Log) -> None:
        self._dialect = dialect
        self._task = task
        self._log = log
        self._files = plan.task.files if plan.task else {}
        self._frame = plan.setting.frame
        self._paths = {
            tool["name"]: tool["route"] for tool in plan.source.document["task"]["tools"]
        }
        self._lines: list[Values] = []
        self._exchanges: list[tuple[Route, Exchange]] = []
        self._unsaid: list[str] = []  # The agent's words since the last message.
        self._has_begun = False
        self._now = self._stamp(self._frame.start)

    def lines(self) -> list[Values]:
        self._add("trace_start", task_id=self._task.task_id, model="agent")
        for name, content in self._files.items():
            if name.startswith(ATTACHED):
                self._attach(name.removeprefix(ATTACHED), content)
        tracks = (self._log.events(track=track) for track in (AGENT_TRACK, WAKE_TRACK))
        for event in heapq.merge(*tracks, key=lambda event: event.seq):
            if event.kind not in (WAIT, STOP):
                self._now = self._stamp(event.time)
                self._read(event)
        self._speak()
        for server in self._task.services:
            url, audit = f"/{server.kind}/audit", self._audit(server)
            self._add("audit_snapshot", service_name=server.name, audit_url=url, audit_data=audit)
        self._add("trace_end")
        return self._lines

    def _attach(self, name: str, content: bytes) -> None:
        kind = media_type(name)
        family = kind.partition("/")[0]
        self._add(
            "media_load",
            modality=family if family in _MODALITIES else "document",
            source_path=name,
            mime_type=kind,
            size_bytes=len(content),
            sha256=sha256(content).hexdigest(),
        )

    def _read(self, event: StoredEvent) -> None:
        if event.kind == WAKE:
            for text in event.result["messages"]:
                self._speak()
                self._message("user", _text(_LATER_TURN * self._has_begun + text))
                self._has_begun = True
        elif event.kind == NOTE:
            # A model's closing text follows as a call. This is what it wrote beside its calls.
            if event.args.get("calls") and event.args["reply"]:
                self._unsaid.append(event.args["reply"])
        elif event.kind not in TALK:
            self._dispatch(event)
        elif event.error is None:
            self._unsaid.append(event.args["text"])

    def _speak(self, *calls: Values) -> None:
        """Things said in a row are one message, for graders take the last one as the answer."""
        words = [_text("\n\n".join(self._unsaid))] if self._unsaid else []
        if words or calls:
            self._message("assistant", *words, *calls)
        self._unsaid = []

    def _dispatch(self, event: StoredEvent) -> None:
        name, id, given = tool_name_of(event), f"call_{event.seq}", event.asked.args
        response = self._response(event)
        self._speak({"type": "tool_use", "id": id, "name": name, "input": given})
        self._add(
            "tool_dispatch",
            tool_use_id=id,
            tool_name=name,
            endpoint_url=self._task.urls.get(name, ""),
            request_body=given,
            response_status=response.status,
            response_body=response.body,
        )
        content = [_text(json.dumps(response.body, ensure_ascii=False))]
        result = {"tool_use_id": id, "content": content, "is_error": response.is_error}
        self._message("user", {"type": "tool_result", **result})
        path = self._paths.get(name, "")
        if (route := self._dialect.routes.get(path)) and not response.is_error:
            exchange = Exchange(path, route.parse(given), response.body, self._now)
            self._exchanges.append((route, exchange))

    def _response(self, event: StoredEvent) -> Response:
        if event.error is None:
            return Response(200, event.asked.result)
        aside = self._log.aside(event.seq)
        if "response" in aside:
            return Response(*aside["response"])
        is_unknown = event.error.code in ("unknown_action", "forbidden", "not_found")
        return Response(404 if is_unknown else 422, {"error": aside.get("message", "")})

    def _audit(self, server: Server) -> dict[str, list[Any]]:
        prefix = f"/{server.kind}/"
        audit: dict[str, list[Any]] = {key: [] for key in ("calls", *self._audit_keys(prefix))}
        for route, exchange in self._exchanges:
            if exchange.endpoint.startswith(prefix):
                audit["calls"].append(route.noted(exchange))
                if route.audit is not None and "error" not in exchange.response_body:
                    entry = route.entry_for(exchange)
                    audit[route.audit] += [] if entry is None else [entry]
        return audit

    def _audit_keys(self, prefix: str) -> Iterator[str]:
        routes = self._dialect.routes.items()
        return (route.audit for path, route in routes if path.startswith(prefix) and route.audit)

    def _message(self, role: str, *content: Values) -> None:
        self._add("message", message={"role": role, "content": list(content)})

    def _add(self, type: str, **fields: Any) -> None:
        self._lines.append({"type": type, "trace_id": _TRACE_ID, "timestamp": self._now, **fields})

    def _stamp(self, time: int) -> str:
        return self._frame.local(time).astimezone(UTC).isoformat()


def _text(text: str) -> Values:
    return {"type": "text", "text": text}
