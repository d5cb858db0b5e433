"""Every link within the manual leads somewhere, and every page can be reached."""

import re
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]


@cache
def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links_of(page):
    """Each local link or picture, as a path and an anchor."""
    for token in (child for block in tokens_of(page) for child in block.children or ()):
        target = token.attrs.get("href") or token.attrs.get("src")
        if target and "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors_of(page):
    """As GitHub spells them."""
    tokens = tokens_of(page)
    headings = (
        tokens[n + 1].content for n, each in enumerate(tokens) if each.type == "heading_open"
    )
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_each_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.relative_to(ROOT)}: {path.name}#{anchor}"
        for page in PAGES
        for path, anchor in links_of(page)
        if not path.exists() or (anchor and anchor not in anchors_of(path))
    ]
    assert broken == []


def test_each_page_can_be_reached_from_the_readme():
    reached = [README]
    for page in reached:  # It grows as it is read.
        reached += {path for path, _ in links_of(page) if path in PAGES} - set(reached)
    assert [page.name for page in PAGES if page not in reached] == []
