import pytest

from stepladder.shell.pacing import Pacer


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_oversleeping_on_every_frame_does_not_lower_the_frame_rate(rate):
    pacer, now = Pacer(rate), 100.0
    for _ in range(rate * 10):
        now += pacer.delay(now) + 0.002
    assert now == pytest.approx(110, abs=0.01)


def test_after_a_stall_no_burst_of_frames_follows():
    pacer = Pacer(60)
    pacer.delay(0.0)
    assert pacer.delay(2.0) == pytest.approx(1 / 60)


def test_even_an_uncapped_or_late_frame_leaves_time_for_events():
    pacer = Pacer(0)
    assert all(pacer.delay(frame * 0.002) > 0 for frame in (0, 2, 3, 4, 50))
