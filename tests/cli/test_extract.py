"""`extract` and what `check` says of translations, on a game in a folder of its own."""

import runpy
import sys

import polib
import pytest

FILES = {
    "main.py": """
import stepladder as sl
from stepladder import tr as _, ui

class Title(sl.Menu):
    def __init__(self):
        super().__init__("Deep cave", text="Mind your head")

    def items(self):
        # Translators: money
        gems = _("{n} gem", "{n} gems", n=2)
        size = ui.Choice("Size", 1, {1: "Small"}, print)
        return [sl.Button("Quit", print), ui.Row([gems, "♥"]), ui.Label("Al", translate=False), size]

class Bag(sl.Menu):
    text = "Heavy"

bag = Bag("Backpack")
game = sl.Game("Cave", assets="assets", levels=["@S\\n##"], legend={"S": "Sign"}, translated_keys=["name"])
sl.run(game)
""",
    "assets/prefabs.toml": '[Sign]\nText = { text = "Keep out" }\nTalker = { prompt = "Read" }\n',
    "assets/items.toml": '[sword]\nname = "Old sword"\nimage = "sword"\n[ink]\nname = "#fff8ea"\n',
    "assets/dialogue/a.yarn": "title: Start\n---\nAda: Hi, {1 + 1}!\n-> Yes #line:a\n-> Yes #line:b\n===\n",
    "assets/bonus/game.toml": "",
    "assets/bonus/items.toml": '[cake]\nname = "Of another game, with a catalog of its own"\n',
    ".venv/other.py": 'tr("Not ours")',
}
MESSAGES = {
    *("Deep cave", "Mind your head", "{n} gem", "Size", "Small", "Backpack", "Heavy"),
    *("Keep out", "Read", "Old sword", "Ada: Hi, {0}!", "Yes"),
}


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["main.py", *args])
        status = 0
        try:
            runpy.run_path(str(tmp_path / "main.py"), run_name="__main__")
        except SystemExit as exit_:
            status = exit_.code
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def german(command, tmp_path):
    """A complete translation, in which each text is its source."""
    assert command("extract", "de")[0] == 0
    file = polib.pofile(str(tmp_path / "assets/locale/de.po"))
    for entry in file:
        entry.msgstr, entry.msgstr_plural = entry.msgid, dict.fromkeys(entry.msgstr_plural, entry.msgid)
    file.save()
    return file


def test_messages_come_from_code_data_and_dialogue(german, command, tmp_path):
    assert {entry.msgid for entry in german} == MESSAGES
    gems = german.find("{n} gem")
    assert (gems.msgid_plural, gems.comment, gems.occurrences) == ("{n} gems", "money", [("main.py", "11")])
    assert [entry.msgctxt for entry in german if entry.msgid == "Yes"] == ["line:a", "line:b"]
    assert command("check") == (0, "Read 1 level: no problems, no warnings.\n")


def test_a_language_that_the_engine_lacks_gets_the_engines_words_and_its_plural_forms(command, tmp_path):
    command("extract", "pl")
    file = polib.pofile(str(tmp_path / "assets/locale/pl.po"))
    assert file.find("Paused") is not None and len(file.find("{n} gem").msgstr_plural) == 3
    status, output = command("check")
    assert status == 0 and '"Deep cave" has no translation' in output and "more messages" in output


def test_extracting_again_changes_nothing_and_rewording_loses_nothing(german, command, tmp_path):
    path, code = tmp_path / "assets/locale/de.po", tmp_path / "main.py"
    before = path.read_text(encoding="utf-8")
    command("extract")
    assert path.read_text(encoding="utf-8") == before
    code.write_text(FILES["main.py"].replace("your head", "your heads"), encoding="utf-8")
    command("extract")
    reworded = polib.pofile(str(path)).find("Mind your heads")
    assert reworded.fuzzy and reworded.msgstr == "Mind your head"
    code.write_text(FILES["main.py"], encoding="utf-8")
    command("extract")
    assert polib.pofile(str(path)).find("Mind your head").translated()


@pytest.mark.parametrize(
    ("source", "translation", "status", "message"),
    [
        ("Ada: Hi, {0}!", "Ada: Hallo!", 1, "lacks {0}"),
        ("Keep out", "Weg, {name}", 1, "has {name}, which the source has not"),
        ("Ada: Hi, {0}!", "Ada： {0}", 0, "the speaker is lost"),
        ("Ada: Hi, {0}!", "Ada: [b]{0}", 0, "[b] is never closed"),
        ("Read", "", 0, '"Read" has no translation'),
    ],
)
def test_check_reports_what_is_missing_or_wrong(german, command, source, translation, status, message):
    german.find(source).msgstr = translation
    german.save()
    result, output = command("check")
    assert result == status and message in output and "de.po" in output


def test_text_that_is_formatted_before_tr_is_reported(german, command, tmp_path):
    (tmp_path / "hud.py").write_text('\ntr(f"Score {score}")')
    assert "hud.py: line 2: this text changes" in command("check")[1]


def test_an_error_leaves_every_file_as_it_was(german, command, tmp_path):
    (tmp_path / "assets/locale/fr.po").write_text("not a catalog")
    status, output = command("extract", "es")
    assert status == 2 and "fr.po: line 1" in output and not (tmp_path / "assets/locale/es.po").exists()
    assert command("extract", "../x")[0] == 2


def in_use(tmp_path):
    return {entry.msgid for entry in polib.pofile(str(tmp_path / "assets/locale/de.po")).translated_entries()}


def test_a_translation_that_was_added_by_hand_stays_in_use(command, german, tmp_path):
    german.append(polib.POEntry(msgid="Rope", msgstr="Seil"))
    german.save()
    assert command("extract")[0] == 0
    assert "Rope" in in_use(tmp_path)


@pytest.mark.parametrize(
    ("new", "kept"),
    [("Bag(BACK_PACK)", True), ("Bag(lambda: sl.tr(thing))", True), ("Bag(title)", False)],
)
def test_a_text_that_moves_out_of_sight_stays_in_use(command, german, tmp_path, new, kept):
    (tmp_path / "main.py").write_text(FILES["main.py"].replace('Bag("Backpack")', f"lambda: {new}"), encoding="utf-8")
    assert command("extract")[0] == 0
    assert ("Backpack" in in_use(tmp_path)) == kept


def test_a_module_that_cannot_be_parsed_stops_it(command, german, tmp_path):
    (tmp_path / "shop.py").write_text("def (")
    status, said = command("extract", "fr")
    assert status == 2 and "shop.py: line 1" in said
    assert not (tmp_path / "assets/locale/fr.po").exists()


def test_it_writes_through_a_link_and_leaves_another_tools_template(command, tmp_path):
    copy, folder = tmp_path / "de.po", tmp_path / "assets/locale"
    folder.mkdir()
    for file in (copy, folder / "messages.pot"):
        file.write_text('msgid "Rope"\nmsgstr ""\n')
    try:
        (folder / "de.po").symlink_to(copy)
    except OSError:
        pytest.skip("links can't be made here")
    assert "messages.pot was not made by extract" in command("extract")[1]
    assert (folder / "de.po").is_symlink() and "Backpack" in copy.read_text("utf-8")
    assert (folder / "messages.pot").read_text() == 'msgid "Rope"\nmsgstr ""\n'
