"""The page for a device that lacks the shared secret. An app on a home screen has no address bar to give it to."""

import base64
import hashlib
from importlib.resources import files

from starlette.responses import HTMLResponse

# It is one file, since such a device is served no other.
_PAGE = files("solitaire").joinpath("web", "locked.html").read_text(encoding="utf-8")
_STYLE = base64.b64encode(hashlib.sha256(_PAGE.split("<style>")[1].split("</style>")[0].encode()).digest()).decode()
_POLICY = (
    f"default-src 'none'; style-src 'sha256-{_STYLE}'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def locked_page() -> HTMLResponse:
    return HTMLResponse(_PAGE, 403, {"Content-Security-Policy": _POLICY})
