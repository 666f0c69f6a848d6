"""`hasteworte serve`."""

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

    from hasteworte.rules.validation.validator import default_deck
    from hasteworte.settings import Settings

    settings = Settings()
    # A broken file stops the start here with its line, not in every worker with a traceback.
    default_analyser()
    default_deck()
    uvicorn.run(
        "hasteworte.api.app:create_app",
        factory=True,
        host=host or settings.host,
        port=port or settings.port,
        workers=workers or settings.workers,
        # A GET's address holds players' words.
        access_log=False,
    )
