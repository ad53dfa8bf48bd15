"""The preview's web server. It answers only this computer, and only with the preview."""

from __future__ import annotations

import json
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from ...engine.source.errors import RuleError
from ..load.files import TEMPLATES
from .preview_state import PreviewState

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8642
_LONG_POLL_SECONDS = 25
"""How long a browser's request for the state waits for that state to change."""
_FILES = {
    "/": ("preview.html", "text/html; charset=utf-8"),
    "/preview.css": ("preview.css", "text/css; charset=utf-8"),
    "/preview.js": ("preview.js", "text/javascript; charset=utf-8"),
}
_PAGE = re.compile(r"/page/([0-9a-f]+)/([0-9]{1,6})\.jpg")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class _Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # There it would let two servers share a port.
    request_queue_size = 32

    def __init__(self, preview: PreviewState, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.preview = preview

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser hangs up whenever it reloads."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        # Another site could point its own name at this address, and then read the answers.
        if not re.fullmatch(r"(127\.0\.0\.1|localhost)(:\d+)?", self.headers.get("Host", "").lower()):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif (found := self._find()) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            body, kind = found
            self.send_response(HTTPStatus.OK)
            for name, value in (_HEADERS | {"Content-Type": kind, "Content-Length": str(len(body))}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def _find(self) -> tuple[bytes, str] | None:
        preview, (path, _, seen) = self.server.preview, self.path.partition("?")
        if path in _FILES:
            name, kind = _FILES[path]
            return (TEMPLATES / "preview" / name).read_bytes(), kind
        if path == "/state":
            return json.dumps(preview.state(seen, _LONG_POLL_SECONDS)).encode(), "application/json"
        if (page := _PAGE.fullmatch(path)) and (picture := preview.picture(page[1], int(page[2]))):
            return picture, "image/jpeg"
        return None

    def log_message(self, *_: Any, **__: Any) -> None:
        pass


@contextmanager
def serving(preview: PreviewState, port: int | None) -> Iterator[str]:
    """Gives the preview's address."""
    with _listen(preview, port) as server:
        threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        try:
            yield f"http://{_LOOPBACK}:{server.server_address[1]}/"
        finally:
            server.shutdown()


def _listen(preview: PreviewState, port: int | None) -> _Server:
    try:
        return _Server(preview, _USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return _listen(preview, 0)
        raise RuleError(f"cannot use port {port}: {error.strerror}", hint="leave out --port") from None
