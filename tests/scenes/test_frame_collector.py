import gc
import weakref

import pytest

from stepladder import Game, Scene, Stage
from stepladder.scenes.frame_collector import FrameCollector


class Knot:
    def __init__(self):
        self.me = self


def test_a_frames_garbage_is_gone_when_it_ends_and_nothing_is_collected_in_the_middle():
    knots = []

    class Busy(Scene):
        def update(self, seconds):
            knots.extend(weakref.ref(Knot()) for _ in range(5000))
            assert all(knot() for knot in knots)

    with Stage(Game("Busy")) as stage:
        stage.replace(Busy(), everything=True)
        stage.update(1 / 60)
    assert len(knots) == 5000 and not any(knot() for knot in knots)
    assert gc.isenabled()


def test_old_garbage_is_collected_once_memory_has_more_than_doubled(monkeypatch):
    collector, knot, blocks = FrameCollector(), Knot(), [1_000_000]
    monkeypatch.setattr("sys.getallocatedblocks", lambda: blocks[0])

    def play():
        for _ in range(240):
            with collector.frame():
                pass

    play()
    gone, knot, blocks[0] = weakref.ref(knot), None, 3_400_000
    play()
    assert gone()
    blocks[0] = 3_600_000
    play()
    assert not gone()


def test_the_collector_is_left_as_it_was_found():
    with pytest.raises(ZeroDivisionError), FrameCollector().frame():
        raise ZeroDivisionError
    assert gc.isenabled()
    gc.disable()
    try:
        with FrameCollector().frame():
            pass
        assert not gc.isenabled()
    finally:
        gc.enable()
