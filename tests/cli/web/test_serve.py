import json
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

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


def test_what_lies_beside_a_game_and_its_runtime_is_not_served(tmp_path, monkeypatch):
    for name in ("game/index.html", "runtime/engine.data", "diary.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("Hello")
    statuses = {}

    def ask(server, path):
        with closing(HTTPConnection("127.0.0.1", server.server_port, timeout=60)) as connection:
            connection.request("GET", path)
            server.handle_request()
            statuses[path] = connection.getresponse().status

    expected = {"/game/": 200, "/runtime/engine.data": 200, "/diary.txt": 404, "/game/../diary.txt": 404, "/": 404}
    monkeypatch.setattr(serve, "_USUAL_PORT", 0)
    monkeypatch.setattr(serve.webbrowser, "open", lambda url: None)
    monkeypatch.setattr(serve.ThreadingHTTPServer, "serve_forever", lambda server: [ask(server, p) for p in expected])
    serve.serve(tmp_path / "game", print, with_relay=False, runtime=tmp_path / "runtime")
    assert statuses == expected
