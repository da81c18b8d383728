"""What `docs/hosting/` tells a host to do."""

import asyncio
import json
import re
import shutil
import socket
import sqlite3
import ssl
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import fields
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from websockets.sync.client import connect

from cubirds import CuBirdsError
from cubirds.cli import host
from cubirds.server.addresses import trusted_networks
from cubirds.server.api.rates import address_of
from cubirds.server.files import WEB
from cubirds.server.limits import Limits
from cubirds.server.run import allow_many_sockets
from cubirds.server.store import sqlite
from tests.commands import cubirds, fails
from tests.databases import dump, free_port, program
from tests.servers import receive

PAGES = Path(__file__).parents[2] / "docs/hosting"
MANUAL = (PAGES / "public-server.md").read_text("utf-8")
SETTINGS = (PAGES / "settings.md").read_text("utf-8")


@contextmanager
def nginx(folder, upstream_port, prefix="/"):
    """A real nginx on loopback, with the manual's own settings."""
    port = free_port()
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out fullchain.pem"
    subject = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([program("openssl"), *certificate.split(), *subject.split()], cwd=folder, check=True)
    site, main = re.findall(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)
    for old, new in [
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("/etc/ssl/cubirds", str(folder)),
        ("127.0.0.1:8000", f"127.0.0.1:{upstream_port}"),
        ("location / ", f"location {prefix} "),
    ]:
        assert old in site
        site = site.replace(old, new)
    files = f"pid {folder}/pid; error_log {folder}/error.log;"
    paths = "".join(
        f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(f"daemon off; {files} {main} http {{ {paths} {site} }}")
    # A service starts with 1,024 files.
    command = ["sh", "-c", 'ulimit -Sn 1024; exec "$@"', "sh", program("nginx"), "-c", folder / "nginx.conf"]
    with subprocess.Popen([*command, "-e", folder / "error.log"]) as process:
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
    with nginx(tmp_path, server.port, prefix) as (host, tls), httpx.Client(verify=tls, trust_env=False) as http:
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


def test_nginx_holds_more_sockets_than_it_would_by_default_and_says_that_they_are_https(tmp_path):
    allow_many_sockets()
    with ExitStack() as stack:
        upstream = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        upstream.settimeout(30)
        host, tls = stack.enter_context(nginx(tmp_path, upstream.getsockname()[1]))
        for _ in range(520):  # Debian's settings stop at 383, and 1,024 files at about 500.
            plain = socket.create_connection(host.split(":"), timeout=30)
            plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            client = stack.enter_context(tls.wrap_socket(plain, server_hostname="127.0.0.1"))
            client.sendall(b"GET / HTTP/1.1\r\nHost: test\r\nX-Forwarded-Proto: forged\r\n\r\n")
            request = stack.enter_context(upstream.accept()[0]).recv(4096)
            assert re.findall(rb"X-Forwarded-Proto: (\w+)", request) == [b"https"]


def test_nginx_logs_no_invitation_while_the_server_is_down(tmp_path):
    with nginx(tmp_path, free_port()) as (host, tls), httpx.Client(verify=tls, trust_env=False) as http:
        assert http.get(f"https://{host}/t/invitation").status_code == 502
    assert "invitation" not in (tmp_path / "error.log").read_text()


def test_nginx_waits_longer_for_a_hint_than_the_page_does():
    scripts = "".join(file.read_text("utf-8") for file in WEB.rglob("*.js"))
    patience = int(re.search(r"ENGINE_PATIENCE_MS = (\d+)", scripts)[1]) / 1000
    assert int(re.search(r"proxy_read_timeout (\d+)s;", MANUAL)[1]) > patience


@pytest.mark.parametrize(
    ("proxy", "client", "believed"),
    [
        ("127.0.0.1", "127.0.0.1", True),
        ("127.0.0.1", "::ffff:127.0.0.1", True),
        ("127.0.0.1", "::ffff:127.0.0.2", False),
        ("10.1.0.0/16", "::ffff:10.1.255.9", True),
        ("10.1.0.0/16", "::ffff:10.2.0.0", False),
        ("::1", "::1", True),
    ],
)
def test_a_proxy_is_believed_in_the_form_that_it_has_on_an_ipv6_socket_too(proxy, client, believed):
    seen = []

    async def app(scope, *_):
        seen.append((address_of(scope), scope["scheme"]))

    headers = [(b"x-forwarded-for", b"192.0.2.7"), (b"x-forwarded-proto", b"https")]
    scope = {"type": "http", "scheme": "http", "client": (client, 1), "headers": headers}
    asyncio.run(ProxyHeadersMiddleware(app, trusted_networks([proxy]))(scope, None, None))
    assert seen == [("192.0.2.7", "https") if believed else (client.removeprefix("::ffff:"), "http")]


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


def test_no_command_migrates_a_file_that_an_earlier_release_is_serving(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "CLAIM_SECONDS", 0)
    live = Path(shutil.copy(Path(__file__).parents[1] / "old_data" / "1" / "games.sqlite", tmp_path))
    with closing(sqlite3.connect(f"{live}-lock")) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        host.backup(tmp_path / "backup.sqlite", str(live))
        with pytest.raises(CuBirdsError, match="another server"):
            host.players(database=str(live))
    assert sqlite.check_contents(live)
    assert sqlite.check_contents(tmp_path / "backup.sqlite")


def test_the_manual_lists_every_limit():
    for field in fields(Limits):
        assert f"`CUBIRDS_{field.name.upper()}`" in SETTINGS
        assert field.type is bool or f"| {field.default:,} |" in SETTINGS
