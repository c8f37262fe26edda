"""The `build` command: packages a game as a program or a web page. The steps are in `standalone/` and `web/`."""

from pathlib import Path
from typing import Annotated

import typer

from stepladder.core.errors import StepladderError

Target = Annotated[str, typer.Argument(metavar="GAME", help="A project's folder, a package or a script.")]
Output = Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help="Where to put the game's folder.")]
Name = Annotated[str | None, typer.Option(metavar="TEXT", help="The name of the program and of its folder.")]
Include = Annotated[list[Path] | None, typer.Option(metavar="PATH", help="Another file or folder to take along.")]
Icon = Annotated[
    Path | None, typer.Option(metavar="PICTURE", exists=True, dir_okay=False, help="For Windows or the web.")
]
Web = Annotated[bool, typer.Option("--web", help="Make a folder of static files for a browser, and a zip of it.")]
Serve = Annotated[bool, typer.Option("--serve", help="With --web, open the result in a browser.")]
Relay = Annotated[str | None, typer.Option(metavar="URL", help="With --web, the relay for playing online: wss://...")]
Runtime = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="With --web, put Python and the engine here, for games to share.")
]


def register(app: typer.Typer) -> None:
    @app.command()
    def build(
        target: Target = ".",
        output: Output = Path("dist"),
        name: Name = None,
        include: Include = None,
        icon: Icon = None,
        web: Web = False,
        serve: Serve = False,
        relay: Relay = None,
        runtime: Runtime = None,
    ) -> None:
        """Make a standalone folder of a game, which runs without Python, or with --web in a browser."""
        if web:
            _build_for_web(target, output, name, include or [], icon, relay, runtime, serving=serve)
            return
        if serve:
            raise StepladderError("--serve opens a web build, so it needs --web")
        if runtime is not None:
            raise StepladderError("--runtime is shared by web builds, so it needs --web")
        if relay is not None:
            raise StepladderError(
                '--relay is for --web; give a standalone game its relay with Lobby(relay="wss://...")'
            )
        from stepladder.cli.standalone.assemble import assemble

        program = assemble(target, output, name=name, include=include or [], icon=icon, report=typer.echo)
        size = sum(path.lstat().st_size for path in program.parent.rglob("*"))
        typer.echo(f"Built {program.parent} ({size / 1e6:.0f} MB). Share the whole folder; {program.name} starts it.")


def _build_for_web(
    target: str,
    output: Path,
    name: str | None,
    include: list[Path],
    icon: Path | None,
    relay: str | None,
    runtime: Path | None,
    *,
    serving: bool,
) -> None:
    from stepladder.cli.web.assemble import assemble
    from stepladder.cli.web.serve import serve
    from stepladder.net.addresses import relay_url

    relay = "" if relay is None else relay_url(relay)
    folder = assemble(
        target, output, name=name, include=include, icon=icon, report=typer.echo, relay=relay, runtime=runtime
    )
    if runtime is None:
        zipped = folder.with_name(f"{folder.name}.zip")
        typer.echo(f"Built {folder}, and {zipped} ({zipped.stat().st_size / 1e6:.0f} MB) for itch.io.")
    else:
        typer.echo(f"Built {folder}. It needs {runtime}, so upload both, and keep the way from one to the other.")
    if relay.startswith("ws:"):
        typer.echo("A host that serves HTTPS, as itch.io does, needs a relay at wss://.")
    if serving:
        serve(folder, typer.echo, with_relay=not relay, runtime=runtime)
    else:
        typer.echo("Put the folder on any web server, or add --serve to try it here.")
