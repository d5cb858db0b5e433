"""What the catalogue promises as a whole."""

import re
from pathlib import Path

import pytest

from worldsim.actions.registry import Services, service_names

ROOT = Path(__file__).parents[2]
PAGES = sorted((ROOT / "docs" / "services").glob("*.md"))
# These state their rules under headings of their own.
WORKSPACE = ("chat", "docs", "drive", "sheets", "wiki")


def test_it_has_forty_services_and_three_hundred_actions_that_can_be_called():
    services = Services(service_names())
    assert len(services.by_name) >= 40
    assert sum(action.who != "world" for action in services.actions.values()) >= 300


@pytest.mark.parametrize("name", [page.stem for page in PAGES if page.stem not in WORKSPACE])
def test_a_service_states_its_rules_and_has_tests_of_its_own(name):
    page = (ROOT / "docs" / "services" / f"{name}.md").read_text(encoding="utf-8")
    assert re.search(r"^## Rules\n\n(?:.+\n\n)?[-|] ", page, re.MULTILINE)
    assert list((ROOT / "tests" / "services").glob(f"test_{name}*.py"))
