"""Behind the programs that operators put in between: nginx and PgBouncer."""

import io
import os
import shutil
import socket
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx2
import segno
from fastapi.testclient import TestClient
from sqlalchemy import make_url

from hasteworte.server.api.app import create_app
from hasteworte.server.settings import Settings
from players import HOST, Remote, events_of, until
from servers import free_port, missing, serving

NGINX = """
daemon off; pid {folder}/pid; error_log stderr; events {{}}
http {{
    access_log off;
    client_body_temp_path {folder}/a; proxy_temp_path {folder}/b; fastcgi_temp_path {folder}/c;
    uwsgi_temp_path {folder}/d; scgi_temp_path {folder}/e;
    server {{
        listen 127.0.0.1:{port};
        location /spiel/ {{
            proxy_pass {service}/;
            proxy_set_header Host $http_host;
        }}
    }}
}}
"""
PGBOUNCER = """
[databases]
pooled = host={url.host} port={url.port} dbname={url.database} user={url.username} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
"""


@contextmanager
def running(name, options, settings, **values):
    """Yields its port. PgBouncer refuses to run as root."""
    program = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin") or missing(name)
    user, port = "nobody" if os.geteuid() == 0 else None, free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings").write_text(settings.format(folder=folder, port=port, **values))
        if user:
            shutil.chown(folder, user)
        process = subprocess.Popen([program, *options, f"{folder}/settings"], user=user)
        try:
            while True:
                assert process.poll() is None, f"{name} did not start"
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield port
        finally:
            process.terminate()
            process.wait(60)


def test_behind_nginx_under_a_path_prefix():
    with (
        serving(HASTEWORTE_PATH_PREFIX="spiel/", HASTEWORTE_API_KEYS="key") as (direct, _),
        running("nginx", ["-e", "stderr", "-c"], NGINX, service=direct.base_url) as port,
        httpx2.Client(
            base_url=f"http://127.0.0.1:{port}/spiel", trust_env=False, timeout=60
        ) as http,
    ):
        for page in ("/", "/play", "/web/play/main.js", "/docs", "/health"):
            assert http.get(page).status_code == 200
        assert http.get("/tasks").status_code == 401
        assert http.get("/openapi.json").json()["servers"] == [{"url": "/spiel"}]
        http.headers["X-API-Key"] = "key"
        game, expected = Remote(http), io.BytesIO()
        segno.make_qr(f"http://127.0.0.1:{port}/spiel/play?game={game.id}").save(
            expected, "svg", omitsize=True, light="white"
        )
        assert http.get(f"{game.path}/qr").content == expected.getvalue()
        with http.stream("GET", f"{game.path}/events") as response:
            game.act(HOST, "start")
            until(events_of(response), "writing_started")


def test_behind_pgbouncer_in_transaction_mode(postgres_url, capfd):
    url = make_url(postgres_url)
    password = f"password={url.password}" if url.password else ""
    with running("pgbouncer", ["-q"], PGBOUNCER, url=url, password=password) as port:
        pooled = {"HASTEWORTE_DATABASE_URL": f"postgresql://{url.username}@127.0.0.1:{port}/pooled"}
        with serving("--workers", "2", **pooled) as (first, _), serving(**pooled) as (second, _):

            def play(_):
                game = Remote(first, seconds=600)
                with second.stream("GET", f"{game.path}/events") as response:
                    game.act(HOST, "start")
                    for number in range(
                        12
                    ):  # more often than a driver waits to prepare a statement
                        game.act(0, "write", http=(first, second)[number % 2], words=[f"W{number}"])
                    until(events_of(response), "writing_started")
                return game.view(0)["sheet"][0]["word"]

            with ThreadPoolExecutor(4) as pool:
                assert list(pool.map(play, range(4))) == ["W11"] * 4
            log = ""
            for _ in range(600):
                if "polling instead" in (log := log + capfd.readouterr().out):
                    break
                time.sleep(0.1)
    assert "polling instead" in log
    assert "the database failed" not in log


def test_listen_takes_every_address_that_the_pool_takes(postgres_url):
    url = make_url(postgres_url)
    # Several hosts, and an option with a blank: libpq reads neither as SQLAlchemy writes them.
    hosts = f"host=127.0.0.1:{free_port()}&host={url.host}:{url.port}&options=-c+work_mem%3D8MB"
    user = ":".join(filter(None, (url.username, url.password)))
    app = create_app(Settings(database_url=f"postgresql://{user}@/{url.database}?{hosts}"))
    with TestClient(app):
        assert app.state.service.hosting.hearing.wait(60)
