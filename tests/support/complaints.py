"""What a game's command line says is wrong."""

from contextlib import suppress

import stepladder as sl

PLAY, CHECK = ["--headless", "--ticks", "3"], ["check"]


def said(capsys, game, args=CHECK, **keywords):
    with suppress(SystemExit):
        sl.run(game, args=args, **keywords)
    return capsys.readouterr().err
