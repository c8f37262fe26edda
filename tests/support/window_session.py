"""A game in a real window, which prints what it shows as lines of JSON, and is driven by xdotool."""

import json
import queue
import subprocess
import sys
import threading

PATIENCE = 120  # seconds; only a failing test waits this long


class Session:
    def __init__(self, script, environment, arguments):
        self.environment = environment
        command = [sys.executable, script, "--size", "320x180", *arguments]
        self.process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
        self.lines = queue.Queue()
        self.seen = {}
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                self.lines.put(line)
        self.lines.put(None)

    def focus(self):
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Window test").split()[0]
        self.xdotool("windowfocus", "--sync", self.window)

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=PATIENCE)

    def expect(self, **wanted):
        while any(self.seen.get(key) != value for key, value in wanted.items()):
            try:
                line = self.lines.get(timeout=PATIENCE)
            except queue.Empty:
                line = None
            assert line is not None, f"wanted {wanted}, last saw {self.seen}"
            self.seen = json.loads(line) if line.startswith("{") else self.seen

    def keys(self, names, **wanted):
        self.xdotool("key", *names.split())
        self.expect(**wanted)

    def hold(self, name, **wanted):
        """For what lasts only while a key is down: a slow frame runs several ticks, and would not show a tap."""
        self.xdotool("keydown", name)
        try:
            self.expect(**wanted)
        finally:
            self.xdotool("keyup", name)
