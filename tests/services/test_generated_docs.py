"""The parts of the manual that come from the code."""

import runpy
from pathlib import Path
from pkgutil import iter_modules

import worldsim.services
from worldsim.actions.registry import Services, service_names

DOCS = Path(__file__).parents[2] / "docs"


def test_the_generated_pages_are_up_to_date():
    generated_files = runpy.run_path(str(DOCS / "generate.py"))["generated_files"]
    stale = [
        path.name
        for path, text in generated_files().items()
        if path.read_text(encoding="utf-8") != text
    ]
    assert stale == [], "run python docs/generate.py"


def test_every_built_in_service_has_its_section():
    manual = "".join(page.read_text(encoding="utf-8") for page in DOCS.rglob("*.md"))
    for module in iter_modules(worldsim.services.__path__):
        assert module.name.startswith("_") or f"<!-- generated: {module.name} -->" in manual


def test_a_tool_names_others_as_a_model_must_call_them():
    actions = Services(service_names()).actions
    for action in actions.values():
        shown = f"{action.description} {action.arguments.json_schema()}"
        assert [name for name in actions if name in shown] == [], action.name
