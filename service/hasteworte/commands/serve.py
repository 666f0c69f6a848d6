"""`hasteworte serve`."""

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

    settings = Settings()
    workers = workers or settings.workers
    # A broken file stops the start here with its line, not in every worker with a traceback.
    default_analyser()
    default_deck()
    with ExitStack() as stack:
        if workers > 1:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(TemporaryDirectory())
        uvicorn.run(
            "hasteworte.server.api.app:create_app",
            factory=True,
            host=host or settings.host,
            port=port or settings.port,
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
