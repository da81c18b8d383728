"""The edition with no server, in a real Chromium. Like tests/web, this folder needs its own pytest process."""

import os
import shutil
from pathlib import Path

import pytest

from cubirds.site import folder
from cubirds.site.build import site_files
from tests.site.hosts import FileServer
from tests.web.browsers import DESKTOP, missing
from tests.web.conftest import browser  # noqa: F401 (a fixture)
from tests.web.visitor import Visitor


class SiteVisitor(Visitor):
    def follow(self, path):
        """The site's modules are bundled, so none can be imported by its name."""
        going = "(path) => { history.pushState(null, '', path); dispatchEvent(new PopStateEvent('popstate')) }"
        self.page.evaluate(going, f"{self.root}/{path}")
        self.page.wait_for_selector("main:not(.loading)")

    def _check_request(self, request):
        if not request.url.startswith("blob:"):
            super()._check_request(request)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Not to be changed. `scripts/test` builds it once for all its processes, and names it in CUBIRDS_TEST_SITE."""
    if built := os.environ.get("CUBIRDS_TEST_SITE"):
        return Path(built)
    if not shutil.which("npm"):
        missing("The site is built with npm, which is not on PATH.")
    built = tmp_path_factory.mktemp("site")
    folder.write(built, site_files())
    return built


@pytest.fixture
def site(site_folder):
    with FileServer(site_folder) as running:
        yield running


@pytest.fixture
def visit(browser, site):  # noqa: F811
    """Opens a path in a browser of its own. Any script error, or request to another origin, fails the test."""
    visitors = []

    def open_page(path="", device=DESKTOP, root=None, kind=SiteVisitor, **options):
        visitors.append(kind(browser, root or site.url, device, **{"service_workers": "allow"} | options))
        return visitors[-1].go(path)

    yield open_page
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
