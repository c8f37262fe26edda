"""Serves a web build to this machine alone, for `--serve`."""

import contextlib
import json
import os
import webbrowser
from collections.abc import Callable, Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import quote

_USUAL_PORT = 8000  # a browser keeps saves by port, so the same one is tried first


class _Handler(SimpleHTTPRequestHandler):
    # On Windows, Python takes types from the registry, where .js is often text/plain.
    extensions_map = {".js": "text/javascript", ".css": "text/css"}  # noqa: RUF012

    def __init__(self, *arguments: Any, directory: str, relay: str, page: str, only: Sequence[Path]) -> None:
        self._relay, self._page, self._only = relay, page, only
        super().__init__(*arguments, directory=directory)

    def send_head(self) -> BytesIO | BinaryIO | None:
        if self._only and not any(map(Path(self.translate_path(self.path)).is_relative_to, self._only)):
            self.send_error(404)
            return None
        return super().send_head()

    def do_GET(self) -> None:
        """The local relay is named only in what is served, so that it is in no upload."""
        if not (self._relay and self.path == f"/{self._page}game.json"):
            super().do_GET()
            return
        manifest = json.loads(Path(self.translate_path(self.path)).read_bytes()) | {"relay": self._relay}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(manifest).encode())

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a browser drops the music that it no longer needs
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


def file_server(
    folder: Path, port: int = 0, relay: str = "", page: str = "", only: Sequence[Path] = ()
) -> ThreadingHTTPServer:
    """With `only`, nothing in the folder is served but those folders."""
    handler = partial(_Handler, directory=str(folder), relay=relay, page=page, only=only)
    return ThreadingHTTPServer(("127.0.0.1", port), handler)


def serve(folder: Path, report: Callable[[str], None], *, with_relay: bool, runtime: Path | None = None) -> None:
    """Open the game in the browser, and serve it and its `runtime` until Ctrl+C."""
    only = [Path(os.path.abspath(each)) for each in (folder, runtime or folder)]  # noqa: PTH100
    root = Path(os.path.commonpath(only))
    page = "".join(f"{quote(part)}/" for part in Path(os.path.relpath(folder, root)).parts)
    with contextlib.ExitStack() as running, contextlib.suppress(KeyboardInterrupt):
        relay = ""
        if with_relay and find_spec("websockets"):
            from stepladder.cli.web.local_relay import local_relay

            relay = running.enter_context(local_relay())
            report(f"For two tabs to play online, a relay is at {relay}. The build itself has none: see --relay.")
        elif with_relay:
            report('To try online play in two tabs, install the relay: pip install "stepladder[net]"')
        try:
            server = running.enter_context(file_server(root, _USUAL_PORT, relay, page, only))
        except OSError:
            server = running.enter_context(file_server(root, 0, relay, page, only))
        url = f"http://127.0.0.1:{server.server_port}/{page}"
        report(f"Serving it at {url} until you press Ctrl+C.")
        webbrowser.open(url)
        server.serve_forever()
