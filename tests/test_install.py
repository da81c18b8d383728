"""What people are told to do in the READMEs works."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.servers import Server

ROOT = Path(__file__).parent.parent
DOCUMENTS = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


@pytest.mark.parametrize("name", ["README.md", "README.zh-CN.md", "docs/python.md", "docs/learning.md"])
def test_the_python_examples_print_what_their_comments_say(name, tmp_path):
    code = "\n".join(re.findall(r"```python\n(.*?)```", (ROOT / name).read_text("utf-8"), re.DOTALL))
    promised = re.findall(r"print\(.*\)  # (.*)", code)
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=tmp_path, check=True)
    assert promised
    assert done.stdout.splitlines() == promised


@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda path: path.name)
def test_links_between_documents_lead_somewhere(document):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", document.read_text("utf-8")):
        path = document.parent / target if target else document
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_a_wheel_holds_everything_and_serves_from_anywhere(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    source = {path.relative_to(ROOT / "src") for path in (ROOT / "src/cubirds").rglob("*.*")}
    assert [path for path in source if "__pycache__" not in path.parts and not (site / path).exists()] == []

    env = {"PYTHONPATH": str(site)}
    where = [sys.executable, "-c", "import cubirds; print(cubirds.__file__)"]
    assert subprocess.check_output(where, env=os.environ | env, text=True).startswith(str(site))
    with Server(tmp_path, env) as server:
        script = re.search(r'src="([^"]+\.js)"', server.http.get("/").text)[1]
        assert server.http.get(script).headers["content-type"].startswith("text/javascript")
        table, (token, _) = server.create(("human", "bot:easy"), bot_seconds=0)
        assert server.wait_for(table, lambda state: state["view"]["legal"], token)["status"] == "playing"
