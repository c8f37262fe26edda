"""The `relay` command: a server through which browsers, and players behind routers, reach each other."""

import asyncio
import contextlib
from typing import Annotated

import typer

from stepladder.core.errors import StepladderError

LOOPBACK = "127.0.0.1"

Listen = Annotated[
    str, typer.Option(metavar="[ADDRESS:]PORT", help="Where to listen. With no ADDRESS, only this machine can connect.")
]
Rooms = Annotated[int, typer.Option(min=1, metavar="N", help="The most matches at once.")]
PerAddress = Annotated[
    int, typer.Option(min=0, metavar="N", help="The most connections from one IP address. Behind a proxy, leave it 0.")
]


def register(app: typer.Typer) -> None:
    @app.command()
    def relay(listen: Listen = "8765", rooms: Rooms = 200, per_address: PerAddress = 0) -> None:
        """Pass packets between the players of online matches, over WebSocket."""
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(_serve(listen, rooms, per_address))


async def _serve(listen: str, rooms: int, per_address: int) -> None:
    from stepladder.net.addresses import format_address, parse_address
    from stepladder.net.relay_client import NEEDS_EXTRA

    try:
        from stepladder.net.relay_server import Limits, Relay
    except ModuleNotFoundError:
        raise StepladderError(NEEDS_EXTRA) from None
    address, port = parse_address(listen, LOOPBACK)
    try:
        server = await Relay(Limits(rooms=rooms, per_address=per_address)).serve(address, port)
    except OSError as error:
        raise StepladderError(f"{format_address(address, port)} can't be used: {error.strerror}") from None
    async with server:
        typer.echo(f"The relay is at ws://{format_address(address, next(iter(server.sockets)).getsockname()[1])}")
        await server.serve_forever()
