"""A small cast, and shorthand for scenarios."""

from pathlib import Path

import worldsim.scenarios

BUNDLED = Path(worldsim.scenarios.__file__).parent
MOVED_REVIEW = BUNDLED / "moved-review.yaml"
FLAWED_AGENT = f"script:{BUNDLED / 'scripts' / 'never-looks-again.yaml'}"

ME = "noor@harbour.example"
IVO = "ivo@harbour.example"
LENA = "lena@harbour.example"


def scenario(**keys):
    """Monday 2 March 2026 to Friday, in Berlin. The clocks there change on day 28."""
    return {
        "name": "harbour",
        "timezone": "Europe/Berlin",
        "start": "2026-03-02 08:00",
        "end": "day 5 18:00",
        "persona": {"name": "Noor Haddad", "email": ME},
        "people": {
            "ivo": {"name": "Ivo Marek", "email": IVO},
            "lena": {"name": "Lena Fischer", "email": LENA},
        },
        "services": ["mail", "calendar", "contacts", "todo"],
    } | keys


def step(at, actor, do, /, **args):
    return {"at": at, "actor": actor, "do": do, "with": args}


def named(name, a_step):
    return {"id": name, **a_step}


def call(do, /, **args):
    """A step of a script."""
    return {"do": do, "with": args}
