"""Effects by event, and music that cross-fades as the hero crosses the room. The sounds are Arcade's."""

import esper

import stepladder as sl

ROOM = """
    ....o.....o.....o...
    ....................
    ..@...o...o...o.....
    ####################
"""


class Soundtrack(esper.Processor):
    def process(self, tick: sl.Tick) -> None:
        if tick.actions.pressed("jump"):
            tick.emit(sl.PlaySound(":resources:sounds/jump1", volume=0.6, variation=0.08))
        for _, (_, position) in tick.world.query(sl.Player, sl.Position):
            piece = "1918" if position.x < 160 else "funkyrobot"
            tick.emit(sl.PlayMusic(f":resources:music/{piece}", fade=2.0))  # asking again changes nothing


game = sl.Game("Sound", levels=[ROOM], systems=[Soundtrack()], sounds={"Collected": ":resources:sounds/coin1"})

if __name__ == "__main__":
    sl.run(game)
