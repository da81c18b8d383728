"""The server's page under its service worker."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

import cubirds
from tests.servers import Server
from tests.web.tables import seat_path

READY = "navigator.serviceWorker.ready.then(() => {})"
KEPT = """async () => {
  const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return lists.flat().map((request) => new URL(request.url).pathname);
}"""


def test_the_page_opens_while_the_server_is_down_and_takes_its_upgrade_at_the_next_load(visit, plant, tmp_path):
    web = shutil.copytree(Path(cubirds.__file__).parent, tmp_path / "cubirds") / "web"
    with Server(tmp_path, env={"PYTHONPATH": str(tmp_path)}) as server:
        table, tokens = plant(on=server)
        north = visit(seat_path(table, tokens[0]), root=server.url, service_workers="allow")
        north.page.evaluate(READY)
        hand = north.go(f"t/{table}").hand()
        assert hand
        kept = north.page.evaluate(KEPT)
        assert len(kept) > 50
        assert all(path.startswith("/static/") for path in kept)

        server.stop()
        north.page.reload()
        north.sees("The server is not answering")
        expect(north(".hand")).to_have_count(0)
        north.go("rules").sees("Rules", "h1")

        with (web / "analysis/analysis.js").open("a") as module:
            module.write("window.isUpgraded = true;")
        server.start()
        north.page.evaluate("history.pushState(null, '', 'analysis'); dispatchEvent(new PopStateEvent('popstate'))")
        north.sees("Analysis board", "h1")
        assert not north.page.evaluate("window.isUpgraded")
        north.go("analysis").sees("Analysis board", "h1")
        assert north.page.evaluate("window.isUpgraded")
        assert north.go(f"t/{table}").hand() == hand
