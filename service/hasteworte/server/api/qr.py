"""QR codes that lead to our own pages."""

import io

import segno
from fastapi import Request, Response

_MAX_BASE = 1000  # a longer Host header would not fit into a code


class Svg(Response):
    media_type = "image/svg+xml"


def qr_code(request: Request, page: str) -> Svg:
    """Of `page`, at the address under which the caller reached the service."""
    image = io.BytesIO()
    address = str(request.base_url)[:_MAX_BASE] + page
    segno.make_qr(address).save(image, "svg", omitsize=True, light="white")
    return Svg(image.getvalue(), headers={"Cache-Control": "no-store"})
