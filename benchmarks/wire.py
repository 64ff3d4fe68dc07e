"""Counts the bytes that really pass between a browser and a server."""

import contextlib
import socket
import threading
import time
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"


class Wire:
    """A loopback TCP relay. `total` is both directions, headers and websocket frames included."""

    def __init__(self, server_url: str) -> None:
        self.total = 0
        self.last_active = time.monotonic()
        self._server_port = urlsplit(server_url).port
        self._lock = threading.Lock()
        self._listener = socket.create_server((LOOPBACK, 0))
        self.url = f"http://{LOOPBACK}:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        self._listener.close()

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                server = socket.create_connection((LOOPBACK, self._server_port))
                for ends in ((browser, server), (server, browser)):
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source: socket.socket, sink: socket.socket) -> None:
        with source, contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                with self._lock:
                    self.total += len(data)
                    self.last_active = time.monotonic()
                sink.sendall(data)
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
