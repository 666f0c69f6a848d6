"""`hasteworte serve`."""

import logging.config
import os
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from hasteworte.german.analyser import default_analyser


def serve(
    host: Annotated[str | None, typer.Option(show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(min=1, max=65535, show_default="8000")] = None,
    workers: Annotated[int | None, typer.Option(min=1, max=64, show_default="1")] = None,
) -> None:
    """Run the HTTP service."""
    # Imported here, so that the other commands start without them.
    import uvicorn

    from hasteworte.server import logs
    from hasteworte.server.settings import Settings
    from hasteworte.validating.deck.own_decks import default_deck
    from hasteworte.validating.model.settings import ModelSettings

    logging.config.dictConfig(logs.CONFIG)
    settings = Settings()
    ModelSettings()  # a bad value stops the start here
    host, port, workers = host or settings.host, port or settings.port, workers or settings.workers
    # A broken file stops the start here with its line, not in every worker with a traceback.
    default_analyser()
    default_deck()
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    logging.getLogger("hasteworte").info(
        "pages: %(root)s/ (referee's desk), %(root)s/play (table), %(root)s/docs (API)",
        {"root": f"http://{shown}:{port}"},
    )
    with ExitStack() as stack:
        if workers > 1:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(TemporaryDirectory())
        uvicorn.run(
            "hasteworte.server.api.app:create_app",
            factory=True,
            host=host,
            port=port,
            root_path=settings.path_prefix,
            workers=workers,
            http="hasteworte.server.api.protocol:Protocol",
            ws="none",
            log_config=logs.CONFIG,
            access_log=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_keep_alive=75,  # longer than a player thinks, and than most proxies wait
            timeout_graceful_shutdown=8,
            timeout_worker_healthcheck=60,
        )
