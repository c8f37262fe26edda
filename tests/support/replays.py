"""Plays replays without looking at their checksums."""


def played(replay, game):
    """The Playthrough after the replay's last tick."""
    run = replay.start(game)
    for actions in replay.inputs():
        run.step(actions)
    return run
