"""When the next frame is due."""

_FASTEST = 500  # frames a second when the display sets the pace, in case its vsync doesn't
_LEAST_SLEEP = 0.0002  # seconds; with none at all, pyglet's loop would never get round to the keyboard


class Pacer:
    """Keeps to a grid of deadlines, so that oversleeping a little each frame does not lower the rate."""

    def __init__(self, frame_rate: float) -> None:
        self._period = 1 / (frame_rate or _FASTEST)
        self._deadline = float("-inf")

    def delay(self, now: float) -> float:
        """Seconds from the frame that starts `now` to the next. Missed frames are not made up."""
        self._deadline += self._period
        if self._deadline < now:
            self._deadline = now + self._period
        return max(self._deadline - now, _LEAST_SLEEP)
