import importlib.util
import sys

import pytest
from net_games import ROOM, Drifting, make_game

import stepladder as sl
from stepladder.net import fingerprint, packets
from stepladder.net.handshake import Hosting, Joining
from stepladder.testing import SimulatedNetwork
from stepladder.testing.simulated_link import Conditions, Medium


def refusal(host_game, guest_game, **keywords):
    with pytest.raises(sl.StepladderError, match="player 2 could not join") as error:
        SimulatedNetwork(0).start([host_game, guest_game], **keywords)
    return str(error.value).partition(": ")[2]


def run(medium, handshakes, seconds):
    for _ in range(round(seconds * 20)):
        medium.now += 0.05
        for each in handshakes:
            each.session.poll(0.05) if each.session else each.poll(0.05)


def game_in(folder, cave, newline="\n"):
    (folder / "levels").mkdir(parents=True)
    for name, text in (("a.txt", "@..\n###\n"), ("cave.txt", cave)):
        (folder / "levels" / name).write_text(text, newline=newline)
    return sl.Game("Files", assets=folder)


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (make_game(title="Other"), 'The host plays "Online", and the guest plays "Other".'),
        (make_game(rate=30), "differ in: Game(rate)"),
        (make_game(bindings={"fire": ["x"]}), "differ in: Game(bindings)"),
        (make_game(Drifting(0)), "differ in: Game(systems)"),
        (make_game(levels=[ROOM.replace("..\n", "o.\n")]), "differ in: levels[0]"),
    ],
)
def test_a_guest_is_told_what_differs(other, expected):
    assert refusal(make_game(), other).endswith(expected)


def test_another_engine_version_is_named_on_both_sides(monkeypatch):
    medium = Medium(Conditions(0, 0, 0, 0, 0), 0)
    host = Hosting(make_game(), medium.connect())
    monkeypatch.setattr(fingerprint, "__version__", "9.9")
    guest = Joining(make_game(), medium.connect())
    run(medium, [host, guest], 1)
    assert host.refusals == [guest.failure] == [f"The host has Stepladder {sl.__version__}, and the guest has 9.9."]
    assert host.session is None


def test_a_changed_file_is_named_even_if_it_is_a_later_level(tmp_path):
    assert refusal(game_in(tmp_path / "a", "@.\n##\n"), game_in(tmp_path / "b", "@o\n##\n")).endswith(
        ": levels/cave.txt"
    )


def test_line_ends_folders_keys_and_display_settings_may_differ_and_the_host_picks_the_level(tmp_path):
    guest = game_in(tmp_path / "b", "@.\n##\n", "\r\n").with_settings(vsync=False, bindings={"jump": ["j"]})
    medium = Medium(Conditions(0, 0, 0, 0, 0), 0)
    both = [
        Hosting(game_in(tmp_path / "a", "@.\n##\n"), medium.connect(), "cave", seed=7),
        Joining(guest, medium.connect()),
    ]
    run(medium, both, 1)
    assert [(each.session.playthrough.level, each.session.playthrough.seed) for each in both] == [("cave", 7)] * 2


def test_changed_code_is_named(tmp_path, monkeypatch):
    games = []
    for name, speed in (("rules", 1), ("copy", 2)):
        path = tmp_path / f"{name}.py"
        path.write_text(f"import stepladder as sl\ndef setup(world): {speed}\ngame = sl.Game('G', setup=setup)\n")
        module = importlib.util.module_from_spec(importlib.util.spec_from_file_location(name, path))
        monkeypatch.setitem(sys.modules, name, module)
        module.__spec__.loader.exec_module(module)
        games.append(module.game)
    assert refusal(*games).endswith("differ in: rules.py")


def test_a_latecomer_is_told_that_the_match_has_begun():
    medium, game = Medium(Conditions(0, 0, 0, 0, 0), 0), make_game()
    handshakes = [Hosting(game, medium.connect()), Joining(game, medium.connect())]
    run(medium, handshakes, 1)
    late = Joining(game, medium.connect())
    run(medium, [*handshakes, late], 1)
    assert late.failure == "The match is full, or has begun."


def test_a_guest_that_goes_away_frees_its_place_and_one_whose_host_goes_is_told():
    medium, game = Medium(Conditions(0, 0, 0, 0, 0), 0), make_game()
    host, guest = Hosting(game, medium.connect(), players=3), Joining(game, medium.connect())
    run(medium, [host, guest], 1)
    assert (host.joined, guest.joined, guest.players) == (2, 2, 3)
    guest.transport.close()
    run(medium, [host, guest], 9)
    assert (host.joined, guest.failure) == (1, "")
    run(medium, [guest], 60)
    assert guest.failure == "The host has gone."


def test_hellos_take_no_place_and_get_no_answer_longer_than_themselves():
    medium, game = Medium(Conditions(0, 0, 0, 0, 0), 0), make_game()
    host, guest = Hosting(game, medium.connect()), Joining(game, medium.connect())
    for n in range(100):
        hello = guest._hello._replace(nonce=bytes([n]) * 16, title=str(n) if n % 2 else "Online")
        guest.transport.send("host", packets.encode(hello, b"", from_host=False))
    run(medium, [host], 0.2)
    assert (host.joined, len(host.refusals)) == (1, 8)
    longest = packets.encode(packets.Refusal(packets.Reason.CONTENT, "é" * 999), b"", from_host=True)
    assert len(longest) < guest.transport.bytes_sent / 100 - 28


@pytest.mark.parametrize(
    ("ticks", "unattended", "last"), [((90, 40), False, 40), ((None, None), True, 180), ((None, None), False, None)]
)
def test_the_earliest_end_is_everyones(ticks, unattended, last):
    medium, game = Medium(Conditions(0, 0, 0, 0, 0), 0), make_game()
    both = [
        Hosting(game, medium.connect(), ticks=ticks[0], unattended=True),
        Joining(game, medium.connect(), ticks=ticks[1], unattended=unattended),
    ]
    run(medium, both, 1)
    assert [each.session.last_tick for each in both] == [last] * 2
