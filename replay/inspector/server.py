"""The inspector over HTTP. It answers GET alone, and only to loopback's own names."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import msgspec
from pydantic import ConfigDict, ValidationError, validate_call
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from worldsim.errors import BadInput, unknown
from worldsim.replay.inspector import beliefs, derived, overview, records, timeline, transcript
from worldsim.replay.inspector.comparing import comparison, differences_at
from worldsim.replay.inspector.run import opened

STATIC = Path(__file__).with_name("static")
Question = Callable[..., Any]

_ABOUT_A_RUN: list[Question] = [
    overview.overview,
    overview.pulse,
    timeline.timeline,
    timeline.survey,
    timeline.nearest,
    transcript.events,
    transcript.event,
    records.indexed,
    records.table,
    records.lookup,
    records.history,
    records.search,
    records.file,
    beliefs.beliefs,
    derived.phone,
    derived.occurrences,
    comparison,
    differences_at,
]
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_checked = validate_call(config=ConfigDict(arbitrary_types_allowed=True))


def application(locate: Callable[[str | None], Path], more: Mapping[str, Question]) -> Starlette:
    """`locate` finds the world file that the page names. `more` are the front door's answers."""
    questions = {each.__name__: _about_a_run(each, locate) for each in _ABOUT_A_RUN}
    questions |= {name: _checked(question) for name, question in more.items()}
    files = {path.name: path for path in STATIC.iterdir() if path.suffix in _TYPES}

    def page(request: Request) -> Response:
        path = files.get(request.path_params["name"] or "index.html")
        if path is None:
            return _json({"error": "there is no such page"}, 404)
        return Response(path.read_bytes(), media_type=_TYPES[path.suffix], headers=_HEADERS)

    def answer(request: Request) -> Response:
        name = request.path_params["name"]
        if name not in questions:
            return _json({"error": unknown("question", name, questions)}, 404)
        try:
            given = msgspec.json.decode(request.query_params.get("q", "{}"), type=dict[str, Any])
            return _json(questions[name](**given))
        except ValidationError as error:
            problem = error.errors()[0]
            return _json({"error": f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}"}, 400)
        except (BadInput, msgspec.DecodeError) as error:
            return _json({"error": str(error)}, 400)

    return Starlette(
        routes=[Route("/api/{name}", answer), Route("/{name:path}", page)],
        # Another site could otherwise point a name of its own at this port, and read the world.
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])],
        exception_handlers={Exception: _fault},
    )


def _about_a_run(question: Question, locate: Callable[[str | None], Path]) -> Question:
    checked = _checked(question)

    @_checked
    def ask(file: str | None = None, branch: str | None = None, **arguments: Any) -> Any:
        with opened(locate(file), branch) as run:
            return checked(run, **arguments)

    return ask


def _fault(request: Request, error: Exception) -> Response:
    advice = "`worldsim verify` says whether the file is damaged; if not, the fault is worldsim's"
    return _json({"error": f"{type(error).__name__}: {error}. {advice}"}, 500)


def _json(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, _HEADERS, "application/json")
