"""The documents hold together: every link within the repository leads somewhere, and the index lists every page."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ["benchmarks", "docs", "examples", "scripts", "src", "tests"]
DOCUMENTS = sorted([*ROOT.glob("*.md"), *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*.md"))])


def html_of(document):
    return MarkdownIt().enable("table").render(document.read_text("utf-8"))


def links_in(document):
    """The file and the anchor of each link or image that names no other site."""
    for target, anchor in re.findall(r'<(?:a href|img src)="(?!\w+:)([^"#]*)#?([^"]*)"', html_of(document)):
        yield (document.parent / unquote(target)).resolve() if target else document, unquote(anchor)


def anchors_in(document):
    """Headings, spelt as GitHub spells them in a link."""
    headings = re.findall(r"<h\d>(.*?)</h\d>", html_of(document))
    return {re.sub(r"<.*?>|&\w+;|[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(document):
    broken = [
        f"{path}#{anchor}"
        for path, anchor in links_in(document)
        if not path.exists() or (anchor and anchor not in anchors_in(path))
    ]
    assert broken == []


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    assert set(index.parent.rglob("*.md")) - {path for path, _ in links_in(index)} == {index}
