"""Two Talkers and a Yarn script: get the password from the miner, or bribe the guard. E talks."""

import stepladder as sl
from stepladder.dialogue import Dialogue, DialogueCommand
from stepladder.steps import despawn, tween

LEVEL = """
    ...............#####
    ...............#####
    ...............#####
    ......o........#####
    ...............D....
    .@.M...o..o..G.D..E.
    ####################
"""


def gems(world: sl.World) -> int:
    return world.resource(sl.Score).points


class Gate(sl.System):
    """Carries out <<open_gate>>, and makes the conversation wait until the gate has risen."""

    def process(self, tick: sl.Tick) -> None:
        world, dialogue = tick.world, tick.world.resource(Dialogue)
        for command in tick.events(DialogueCommand):
            if command.name == "open_gate":
                dialogue.pause()
                for bar, _ in world.query(sl.Solid, sl.Shape):
                    world.add(bar, sl.Sequencer([tween({"Position.y": 32}, 1, relative=True), despawn()]))
        if tick.events(sl.SequenceFinished):
            dialogue.resume()


game = sl.Game(
    "Dialogue",
    assets="dialogue_assets",
    levels=[LEVEL],
    legend={"M": "Miner", "G": "Guard", "D": "Gate"},
    systems=[Gate()],
    dialogue_functions={"gems": gems},
)

if __name__ == "__main__":
    sl.run(game)
