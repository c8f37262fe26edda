from itertools import repeat

from lanternfall.game import GAME
from lanternfall.race.game import RACE
from lanternfall.race.racer import COUNTDOWN
from lanternfall.race.screens import Race, RaceLobby
from lanternfall.screens.title import Title
from stepladder import Exit, Player, Position, Stage
from stepladder.net import lobby
from stepladder.scenes.play_observer import PlayObserver
from stepladder.testing.simulated_link import Conditions, Medium


class Scripting(PlayObserver):
    def __init__(self, script):
        self.script = script

    def before_tick(self, play):
        play.script = play.script or self.script


def choose(stage, label):
    menu = stage.scenes[-1]
    menu.selected = [item.label for item in menu.items()].index(label)
    stage.tap("enter")


def test_two_friends_meet_from_the_title_and_agree_on_who_won_and_can_race_again(monkeypatch):
    medium = Medium(Conditions(0.15, 0.01, 0.1, 0, 0), 0)
    for name in ("open_host", "open_guest"):
        monkeypatch.setattr(lobby, name, lambda *_: medium.connect())
    scripts = [repeat(["left"]), repeat(["right"])]

    def run(until):
        for _ in range(2 * COUNTDOWN):
            medium.now += 1 / 60
            host.update(1 / 60)
            guest.update(1 / 60)
            if until():
                return
        raise AssertionError("it never happened")

    with Stage(GAME, Title()) as host, Stage(GAME, Title()) as guest:
        for stage, script in zip((host, guest), scripts, strict=True):
            stage.play_observers.append(Scripting(script))
            choose(stage, "Race a friend")
            assert isinstance(stage.scenes[-1], RaceLobby)
        choose(host, "Host a game")
        choose(guest, "Join a game")
        guest.type_text("den")
        guest.tap("enter")
        run(lambda: isinstance(host.scenes[-1], Race) and isinstance(guest.scenes[-1], Race))
        slow, fast = host.scenes[-1], guest.scenes[-1]
        assert slow.playthrough.game is RACE
        for world in (slow.rival.run.world, fast.own.run.world):  # the guest starts near the end, on both machines
            (_, (_, hero)), (_, (_, door)) = world.query(Player, Position)[0], world.query(Exit, Position)[0]
            hero.teleport(door.x - 40, door.y)
        run(lambda: fast.verdict() and slow.rival.run.completed)
        assert (fast.verdict(), slow.verdict()) == ("You win!", "")
        assert slow.rival.run.ticks == fast.own.run.ticks > 5
        assert slow.rival.run.checksum() == fast.own.run.checksum()
        slow.script = None
        slow.restart()
        run(lambda: all(racer.run.ticks == 0 for race in (slow, fast) for racer in (race.own, race.rival)))
