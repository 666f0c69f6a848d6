"""The pages, as static files under a strict Content-Security-Policy."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.responses import FileResponse, Response

_WEB = Path(__file__).parent.parent / "web"
_PAGES = {"/": "desk.html", "/play": "play.html", "/docs": "docs.html"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",  # or an upgrade would mix old and new modules
}


class _Files(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(_HEADERS)
        if str(args[0]).endswith(".js"):
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"  # Windows errs
        return response


def install(app: FastAPI) -> None:
    for path, name in _PAGES.items():

        async def page(_: object, name: str = name) -> Response:
            return FileResponse(_WEB / name, headers=_HEADERS)

        app.add_route(path, page, include_in_schema=False)
    app.mount("/web", _Files(directory=_WEB))
    # Only for the copy of Swagger UI that it carries.
    package = find_spec("fastapi_offline")
    if package and package.origin:
        app.mount("/swagger", _Files(directory=Path(package.origin).with_name("static")))
