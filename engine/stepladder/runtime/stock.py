"""The game behind the `stepladder` command: the stock hero, in whatever level it is given."""

from stepladder.runtime.game import Game

PLAYGROUND = r"""
    ........................................
    ........................................
    ..........................|....o.o.o....
    ..............o.o....o....|...........E.
    ............H######.......|..###########
    .......o....H.......---...|........#####
    ............H.............|........#####
    .....-----..H......o.o.............#####
    .@..........H...../###\.......o..o.#####
    ########################^^##############
    ########################################
"""


def stock_game() -> Game:
    """It warns of what it doesn't know in a level, and goes on."""
    return Game("Stepladder", levels=[PLAYGROUND], strict=False)
