"""Animations for checkpoints, springs and exits when they are activated."""

from stepladder import Animation, CheckpointReached, LevelCompleted, Light, Player, Pose, Sprung, System, Tick


class ActivationAnimationSystem(System):
    """Lights a checkpoint for good, bounces a spring, and has the hero cheer at the exit."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for reached in tick.events(CheckpointReached):
            world.get(reached.checkpoint, Light).intensity = 1.0
        for sprung in tick.events(Sprung):
            if animation := world.find(sprung.by, Animation):
                animation.clip = "bounce"
                animation.restart()
        if tick.events(LevelCompleted):
            for _, (_, pose) in world.query(Player, Pose):
                pose.override = "cheer"
