"""Write the parts of the manual that come from the code: `python docs/generate.py`."""

import json
import re
from itertools import groupby
from pathlib import Path

from worldsim.actions.action import Action
from worldsim.actions.reference import fields_of, signature_of
from worldsim.actions.registry import load_service
from worldsim.adapters.vendors import VENDORS
from worldsim.cli.catalogue import kind_and_callers
from worldsim.scenario.json_schema import scenario_schema
from worldsim.scenario.library import TAGS, library

DOCS = Path(__file__).parent
_GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def generated_files() -> dict[Path, str]:
    """What each file should hold."""
    pages = {page: page.read_text(encoding="utf-8") for page in DOCS.rglob("*.md")}
    filled = {page: _GENERATED.sub(_fill, text) for page, text in pages.items()}
    filled[DOCS / "clients" / "endpoints.md"] = _endpoints_page()
    filled[DOCS / "catalogue.md"] = _catalogue_page(pages)
    filled[DOCS / "library.md"] = _library_page()
    return filled | {DOCS / "scenario.schema.json": json.dumps(scenario_schema(), indent=2) + "\n"}


def _fill(section: re.Match[str]) -> str:
    opening, name, closing = section.groups()
    service = load_service(name)
    collections = [
        [f"`{collection.name}`", f"`{fields_of(collection)}`"]
        for collection in service.collections.values()
    ]
    actions = [_action_row(action) for action in service.actions.values()]
    tables = [
        *([_table(["Collection", "Fields"], collections)] if collections else []),
        _table(["Action", "Kind", "Arguments", "Description"], actions),
    ]
    return "\n".join([opening, *tables, closing])


def _endpoints_page() -> str:
    vendors = (vendor for vendor in VENDORS if vendor.path)
    endpoints = [endpoint for vendor in vendors for endpoint in vendor.module.endpoints()]
    sections = [
        "# Endpoints\n",
        f"The [doors for real clients](../clients.md) answer these {len(endpoints)} endpoints, and "
        "refuse any other with a message\nthat says so. "
        "`python docs/generate.py` writes this page.\n",
    ]
    for api, group in groupby(endpoints, lambda endpoint: endpoint.api):
        rows = [
            [f"`{each.name}`", f"`{each.route}`", each.action and f"`{each.action}`"]
            for each in group
        ]
        sections += [f"## {api} ({len(rows)})\n", _table(["Endpoint", "Route", "Logged as"], rows)]
    return "\n".join(sections)


def _catalogue_page(pages: dict[Path, str]) -> str:
    homes = {
        name: page.relative_to(DOCS).as_posix()
        for page, text in pages.items()
        for _, name, _ in _GENERATED.findall(text)
    }
    services = [load_service(name) for name in sorted(homes)]
    counts = [sum(action.who != "world" for action in each.actions.values()) for each in services]
    rows = [
        [f"[`{each.name}`]({homes[each.name]})", each.description, str(count)]
        for each, count in zip(services, counts, strict=True)
    ]
    introduction = (
        f"These {len(services)} services have {sum(counts)} actions, not counting their timers. "
        "Each one's page gives its rules,\nwhat it sets off in other services, and its collections "
        "and actions. [Services](services.md) says\nwhat they all share. "
        "`python docs/generate.py` writes this page.\n"
    )
    table = _table(["Service", "Holds", "Actions"], rows)
    return "\n".join(["# The catalogue\n", introduction, table])


def _library_page() -> str:
    entries = library()
    stories = [
        [
            f"[`{each.name}`](../scenarios/{each.name}.yaml)",
            str(each.days),
            each.profession,
            each.description,
        ]
        for each in entries
    ]
    sections = [
        "# The library\n",
        f"These {len(entries)} scenarios run by name, as in `worldsim run ask-first --agent idle`, "
        "and\n`worldsim list` shows them. `python docs/generate.py` writes this page.\n",
        _table(["Name", "Days", "Persona", "Story"], stories),
        "A kind of task or of misbehaviour is a tag of the checks that test it, so results carry "
        "it.\n`python scenarios/files/make.py` makes the pictures, sounds, workbooks and PDFs, "
        "with the extras\n`phone` and `office`. The only sound is keypad tones: there is no "
        "speech.\n",
    ]
    for title, meanings in TAGS.items():
        rows = [
            [f"`{tag}`", meaning, ", ".join(f"`{e.name}`" for e in entries if tag in e.tags)]
            for tag, meaning in meanings.items()
        ]
        sections += [f"## {title}\n", _table(["Tag", "Meaning", "Scenarios"], rows)]
    return "\n".join(sections)


def _action_row(action: Action) -> list[str]:
    kind = kind_and_callers(action)
    description = " ".join(action.description.split())
    return [f"`{action.name}`", kind, f"`{signature_of(action)}`", description]


def _table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    escaped = ([cell.replace("|", r"\|") for cell in line] for line in lines)
    return "".join(f"| {' | '.join(cells)} |\n" for cells in escaped)


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
