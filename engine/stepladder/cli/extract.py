"""The `extract` command: gathers a game's messages into a template, and into each language's .po file."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stepladder.analysis.extract.game_messages import engine_messages, game_messages, usage_test
from stepladder.analysis.extract.messages import UnreadableSource
from stepladder.cli.options import warn
from stepladder.content.files.paths import locate
from stepladder.content.saves import write_atomically
from stepladder.core.errors import ContentError, StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.translation.languages import language_code
from stepladder.runtime.translation.plurals import is_known, plurals_of
from stepladder.runtime.translation.po_file import Catalog, key_of, read_po
from stepladder.runtime.translation.translations import FOLDER, Translations, is_english, po_files

if TYPE_CHECKING:
    import polib

TEMPLATE = "messages.pot"

Languages = Annotated[
    list[str] | None, typer.Argument(metavar="[LANGUAGE]...", help="Languages to add, such as de or pt_BR.")
]


def register(app: typer.Typer, game: Game) -> None:
    @app.command()
    def extract(languages: Languages = None) -> None:
        """Gather the game's text for translators, and update its .po files."""
        for path, file in _updated_files(game, languages or []).items():
            path.parent.mkdir(exist_ok=True)
            write_atomically(path, str(file).encode())
            entries = [entry for entry in file if not entry.obsolete]
            left = "" if path.name == TEMPLATE else f", {sum(not each.translated() for each in entries)} to translate"
            typer.echo(f"{path}: {len(entries)} message{'s' * (len(entries) != 1)}{left}")


def _updated_files(game: Game, added: list[str]) -> dict[Path, "polib.POFile"]:
    """Work out every file before any is written, so that an error leaves them all as they were."""
    from stepladder.analysis.extract.update import is_own_template, new_file, update

    if game.folder is None:
        raise StepladderError('translations are kept among the assets; give the game some: Game(..., assets="assets")')
    folder, root = locate(FOLDER, game.assets.roots[0]), game.folder.parent
    existing = po_files(game.folder)
    existing.pop("", None)
    for written in added:
        if not language_code(written) or "." in written:
            raise StepladderError(f'"{written}" is not a language code, such as de, ja or pt_BR')
        existing.setdefault(language_code(written), [])
    messages, mistakes = game_messages(game)
    for mistake in mistakes:
        if isinstance(mistake, UnreadableSource):
            raise ContentError(mistake.file, mistake.place, f"{mistake.cause}; mend it, and run extract again")
        warn(str(mistake))
    engine, may_be_used = engine_messages(), usage_test(game)
    files, template = {}, folder / TEMPLATE
    if template.exists() and template.stat().st_size and not is_own_template(read_po(template)):
        warn(f"{template} was not made by extract, so it is left alone; move it to get a new one")
    else:
        files[template] = new_file(game.title)
        update(files[template], [*messages, *engine], root, 2, may_be_used)
    for code, paths in existing.items():
        if len(paths) > 1:
            raise StepladderError(f"{paths[0]} and {paths[1]} are for one language; merge them, as msgcat does")
        file = read_po(paths[0]) if paths else new_file(game.title, code)
        if not (paths or is_known(code)):
            warn(f'"{code}" is given the plural forms of English; set Plural-Forms in its file if they differ')
        # What the engine or a shared folder has translated is listed only where the game's file has its own wording.
        stock = {key for catalog in Translations(code, *game.shared_folders).catalogs for key in catalog.forms}
        stock |= {key_of(each.context, each.text) for each in engine if is_english(code)}
        stock -= {key_of(entry.msgctxt, entry.msgid) for entry in file if not entry.obsolete}
        wanted = [each for each in (*messages, *engine) if key_of(each.context, each.text) not in stock]
        form_count = Catalog(paths[0], code).form_count if paths else len(plurals_of(code).categories)
        update(file, wanted, root, form_count, may_be_used)
        files[paths[0] if paths else folder / f"{code}.po"] = file
    return files
