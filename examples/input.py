"""Two players on one keyboard or a pad each, an action of the game's own, and the mouse in the world.

Player 1 has WASD and Space; player 2 has the arrows. Click to drop a coin. Esc opens the options, to rebind.
"""

import esper

import stepladder as sl

ARENA = """
    ....................
    .......------.......
    ....................
    ...@............2...
    ####################
"""


class DropCoins(esper.Processor):
    def process(self, tick: sl.Tick) -> None:
        if tick.actions.pressed("drop_coin"):
            sl.spawn_prefab(tick.world, "Pickup", *tick.actions.pointer)


game = sl.Game(
    "Two Players",
    levels=[ARENA],
    systems=[DropCoins()],
    legend={"2": "Second"},
    prefabs={"Second": {"extends": "Player", "Controls": {"player": 2}, "Sprite": {"tint": "lightgreen"}}},
    bindings={"drop_coin": ["mouse:left"], "p2.left": ["left"], "p2.right": ["right"], "p2.jump": ["up"]},
)

if __name__ == "__main__":
    sl.run(game)
