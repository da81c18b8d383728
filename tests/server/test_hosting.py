"""What `docs/hosting.md` tells a host to do."""

import json
import re
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest
from websockets.sync.client import connect

from cubirds.server.limits import Limits
from tests.commands import cubirds, fails
from tests.databases import dump, free_port, program
from tests.servers import receive

MANUAL = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")


@contextmanager
def nginx(folder, server, prefix):
    """A real nginx on loopback, with the manual's own settings."""
    port = free_port()
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out fullchain.pem"
    subject = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([program("openssl"), *certificate.split(), *subject.split()], cwd=folder, check=True)
    site = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
    for old, new in [
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("/etc/ssl/cubirds", str(folder)),
        ("127.0.0.1:8000", f"127.0.0.1:{server.port}"),
        ("location / ", f"location {prefix} "),
    ]:
        assert old in site
        site = site.replace(old, new)
    paths = "".join(
        f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(f"daemon off; pid {folder}/pid; events {{}} http {{ {paths} {site} }}")
    with subprocess.Popen([program("nginx"), "-c", folder / "nginx.conf", "-e", "stderr"]) as process:
        try:
            while not is_listening(port):
                assert process.poll() is None
                time.sleep(0.05)
            yield f"127.0.0.1:{port}", ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize("prefix", ["/", "/games/cubirds/"])
def test_the_page_and_its_socket_work_over_https_behind_nginx(servers, tmp_path, prefix):
    server = servers(arguments=["--proxy", "127.0.0.1"]).start()
    with nginx(tmp_path, server, prefix) as (host, tls), httpx.Client(verify=tls, trust_env=False) as http:
        root = f"https://{host}{prefix}"
        made = http.post(f"{root}api/tables", json={"seats": ["human", "human"]}).json()
        link = f"{root}t/{made['table']}"
        page = http.get(link).text
        assert urljoin(link, re.search(r'<base href="(.*?)"', page)[1]) == root
        for file in re.findall(r'(?:src|href)="(static/.*?)"', page):
            assert http.get(urljoin(root, file)).status_code == 200
        address = f"wss://{host}{prefix}api/tables/{made['table']}/live"
        with connect(address, ssl=tls, origin=f"https://{host}", proxy=None) as live:
            live.send(json.dumps({"token": made["token"]}))
            assert receive(live)["status"] == "waiting"
            http.post(f"{root}api/tables/{made['table']}/join")
            assert receive(live)["status"] == "playing"


def test_a_live_database_is_backed_up_and_moved_to_postgresql(servers, postgres, tmp_path):
    live, backup, url = servers().start(), tmp_path / "backup.sqlite", postgres.new_database()
    table, tokens = live.create(name="东家")
    over, others = live.create(rated=True)
    live.call("POST", over, "/resign", others[0])
    assert cubirds("backup", backup, "--database", live.database).returncode == 0
    assert dump(backup) == dump(live.database)
    assert "already exists" in fails("backup", backup, "--database", live.database)
    assert "another server" in fails("to-postgres", url, "--database", live.database)

    assert "Copied 2 tables" in cubirds("to-postgres", url, "--database", backup).stdout
    assert "already holds" in fails("to-postgres", url, "--database", backup)
    moved = servers(database=url).start()
    token = tokens[moved.state(table)["view"]["to_move"]]
    assert moved.state(table, token) == live.state(table, token)
    assert moved.http.get("/api/leaderboard").json() == live.http.get("/api/leaderboard").json()
    assert moved.move(table, token, moved.state(table, token)["view"]["legal"][0])["view"]["log"][0]["type"] == "lay"


def test_the_manual_lists_every_limit():
    for field in fields(Limits):
        assert f"`CUBIRDS_{field.name.upper()}`" in MANUAL
        assert field.type is bool or f"| {field.default:,} |" in MANUAL
