"""The relay's real rooms and its real clients, with sockets and a clock that are simulated."""

from urllib.parse import parse_qsl

from stepladder.net import relay_client
from stepladder.net.relay_rooms import Rooms
from stepladder.scenes.web_page import WebPage
from stepladder.shell.web.online import open_lobby

URL = "wss://relay.example"
PAGE = "https://games.example/race/"
FRAME = 1 / 60
_ABNORMAL_CLOSURE = 1006


class Socket:
    """While its machine is offline it carries nothing, and neither end is told."""

    def __init__(self, relay, request):
        self.relay, self.machine, self.close_code = relay, relay.current, None
        self.inbox, self.alive = [], relay.is_up and self.machine not in relay.offline
        self.far_end = FarEnd(self)
        if not self.alive:
            self.close_code = _ABNORMAL_CLOSURE
        elif relay.refusals:
            self.close_code = relay.refusals.pop()
        else:
            self.close_code = relay.rooms.admit(self.far_end, request)
        relay.sockets.append(self)

    @property
    def problem(self):
        return "You are offline." if self.machine in self.relay.offline else ""

    def send(self, data):
        if self.alive:
            self.relay.rooms.hear(self.far_end, data)

    def receive(self):
        received, self.inbox = self.inbox[-256:], []
        return received

    def close(self, *, wait):
        if self.alive:
            self.relay.rooms.lose(self.far_end)
        self.alive = False


class FarEnd:
    def __init__(self, socket):
        self.socket = socket

    def send(self, message):
        if self.socket.alive:
            self.socket.inbox.append(message)

    def close(self, code):
        if self.socket.alive:
            self.socket.close_code = code


class SimulatedRelay:
    """Its machines are stages."""

    def __init__(self, monkeypatch):
        self.now, self.is_up, self.current = 0.0, True, None
        self.stages, self.sockets, self.refusals, self.offline, self.hidden = [], [], [], set(), set()
        self.rooms = Rooms(10, 900, lambda: self.now)
        self.said = {}
        monkeypatch.setattr(relay_client, "now", lambda: self.now)
        monkeypatch.setattr(relay_client, "socket_class", lambda _: lambda url, request: Socket(self, request))

    def add(self, stage, *, url=URL, lobby=None):
        stage.web_page = WebPage(PAGE, url, lobby)
        self.stages.append(stage)
        self.said[stage] = set()
        return stage

    def run(self, seconds, frame=FRAME):
        for _ in range(round(seconds / frame)):
            self.now += frame
            self.rooms.close_idle()
            for stage in self.stages:
                if stage.running and stage not in self.hidden:
                    self.current = stage
                    stage.update(frame)
                    self.said[stage] |= set(stage.notices)

    def wait(self, seconds):
        """In long frames, which is cheaper."""
        self.run(seconds, frame=0.25)

    def until(self, condition, seconds=20):
        for _ in range(round(seconds / FRAME)):
            self.run(FRAME)
            if condition():
                return
        raise AssertionError("it never happened")

    def go_offline(self, stage):
        self.offline.add(stage)
        for socket in self.sockets:
            socket.alive &= socket.machine is not stage

    def reset_connection(self, stage):
        """As a phone does to a hidden tab's socket."""
        for socket in self.sockets:
            if socket.machine is stage:
                socket.close(wait=False)
                socket.inbox, socket.close_code = [], _ABNORMAL_CLOSURE

    def stop(self):
        self.is_up, self.rooms = False, Rooms(10, 900, lambda: self.now)
        for stage in self.stages:
            self.reset_connection(stage)

    def mend(self):
        self.is_up, self.offline, self.hidden = True, set(), set()

    def close(self):
        for stage in self.stages:
            stage.close()


def choose(stage, label):
    menu = stage.scenes[-1]
    menu.selected = [item.label for item in menu.items()].index(label)
    stage.tap("enter")


def open_link(stage, link):
    open_lobby(stage, None, dict(parse_qsl(link.partition("?")[2], keep_blank_values=True)))
    return stage
