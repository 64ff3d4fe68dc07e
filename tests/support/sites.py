"""A static host on loopback, for the tests and the benchmark of `mathgames site`."""

import gzip
import mimetypes
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

from playwright.sync_api import BrowserContext, Page

SUB_PATH = "/year 5/maths/"
PATIENCE_MS = 240_000  # Python starts in the browser, which a busy machine makes slow


def new_page(context: BrowserContext) -> Page:
    """A page with time for a site to start."""
    context.set_default_timeout(PATIENCE_MS)
    return context.new_page()


def wait_until_kept(page: Page) -> None:
    """Wait until the browser has its own copy of the whole site."""
    page.wait_for_selector("html[data-offline]", state="attached")


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class Host(ThreadingHTTPServer):
    """Serves `folder` under a sub-path, gzipped, and lets the browser's own cache keep nothing."""

    log = ""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH.replace(' ', '%20')}"
        self.sent: list[tuple[str, int]] = []
        """The path and the bytes of each answer."""
        self.refused = ""
        """Paths that end so get a 404."""
        self.is_down = False
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def lesson_url(self, name: str, query: str = "") -> str:
        return f"{self.url}voici/render/{name}.html{'?' * bool(query)}{query}"

    def warm_up(self) -> None:
        """Compress ahead of time, so that no visitor waits for it."""
        for file in self.folder.rglob("*"):
            if file.is_file() and file.suffix != ".map":
                _gzipped(file.read_bytes())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        if self.server.is_down:
            return
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(SUB_PATH) + "index.html" * path.endswith("/")
        file = self.server.folder / name
        is_refused = self.server.refused and name.endswith(self.server.refused)
        if name.startswith("/") or ".." in name or is_refused or not file.is_file():
            self.send_error(404)
            return
        body = _gzipped(file.read_bytes())
        self.server.sent.append((name, len(body)))
        with suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass
