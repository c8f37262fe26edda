import json
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.sync.client import connect

from stepladder.cli.web import serve
from stepladder.net.relay_protocol import HOST_REQUEST, ROOM_ANSWER


@pytest.mark.parametrize("runtime", [None, "runtime"])
def test_the_served_page_has_a_working_relay_that_the_build_does_not_name(tmp_path, monkeypatch, runtime):
    (folder := tmp_path / "my game-web").mkdir()
    (folder / "game.json").write_text('{"relay": ""}')
    visits = []

    def visit(url):
        assert url.endswith("/my%20game-web/") == bool(runtime)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}game.json") as response:
            relay = json.load(response)["relay"]
        assert relay.startswith("ws://127.0.0.1:")
        with connect(relay, proxy=None) as host:
            host.send(HOST_REQUEST)
            return host.recv()

    def serve_one_visit(server):
        server.handle_request()
        visits[0].result()

    with ThreadPoolExecutor() as pool:
        monkeypatch.setattr(serve, "_USUAL_PORT", 0)
        monkeypatch.setattr(serve.webbrowser, "open", lambda url: visits.append(pool.submit(visit, url)))
        monkeypatch.setattr(serve.ThreadingHTTPServer, "serve_forever", serve_one_visit)
        serve.serve(folder, print, with_relay=True, runtime=runtime and tmp_path / runtime)
    assert visits[0].result().startswith(ROOM_ANSWER)
    assert (folder / "game.json").read_text() == '{"relay": ""}'
