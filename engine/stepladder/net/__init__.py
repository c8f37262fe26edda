"""Rollback netplay: the lobby, a match's session, and the events that say who is in it.

- Prediction: another player is assumed to keep holding the same keys, for up to 8 ticks. Past that, the game waits.
- Input delay: a press takes effect 2 ticks later, or up to 12 if it would otherwise reach someone too late, unless
  `--input-delay` fixes it. Between two guests, input goes through the host and takes twice as long.
- Redundancy: every packet repeats all input that is not acknowledged, so nothing is asked for again.
- Time sync: the machine that is ahead slows down, by up to a fifth.
- Rounding: a stick's value is rounded down to 1/4096 and the pointer to a quarter of a pixel, on every machine alike.

`--ticks N` ends a match on confirmed tick N, for everyone. If all are `--headless`, and none gives that, it lasts 3
seconds. `STEPLADDER_NET_SEEDS=20 python make.py test tests/net tests/cli/test_online.py` makes the tests' matches
10,000 ticks long.
"""

from stepladder.components.players import PlayerJoined, PlayerLeft
from stepladder.net.driver import session_of
from stepladder.net.lobby import Lobby, can_play_online
from stepladder.net.session import Session

__all__ = ["Lobby", "PlayerJoined", "PlayerLeft", "Session", "can_play_online", "session_of"]
