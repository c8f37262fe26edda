import pytest

import stepladder as sl
from stepladder import tr, ui
from stepladder.core.translation import localize
from stepladder.features.dialogue.yarn.steps import make_line

GERMAN = """
msgid "Hello, {name}!"
msgstr "Hallo, {name}!"

msgid "{n} gem"
msgid_plural "{n} gems"
msgstr[0] "ein Juwel"
msgstr[1] "{n} Juwelen"

msgctxt "door"
msgid "Open"
msgstr "Öffnen"

msgid "Poison"
msgstr "Gift"

msgid "Gift"
msgstr "Geschenk"

msgid "Quit"
msgstr "Schluss"

#, fuzzy
msgid "Unsure"
msgstr "Unsicher"

msgid "Bye, {name}"
msgstr "Tschüss, {nmae} {name.__class__}"
"""


@pytest.fixture
def write(tmp_path):
    def write_(name, text, encoding="utf-8"):
        file = tmp_path / "assets" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode(encoding))

    return write_


@pytest.fixture
def german(open_stage, write):
    write("locale/de.po", GERMAN)
    stage = open_stage()
    stage.language = "de"
    return stage


def test_tr_has_values_plurals_and_contexts(german):
    assert tr("Hello, {name}!", name="{n} Zoë") == "Hallo, {n} Zoë!"
    assert [tr("{n} gem", "{n} gems", n=n) for n in (0, 1, 1.5)] == ["0 Juwelen", "ein Juwel", "1.5 Juwelen"]
    assert (tr("Open", context="door"), tr("Open")) == ("Öffnen", "Open")
    assert tr("{n} cat {{}}", "{n:02} cats {{}}", n=2) == "02 cats {}"


def test_a_fuzzy_or_broken_translation_gives_the_source(german):
    assert (tr("Unsure"), tr("Bye, {name}", name="Al")) == ("Unsure", "Bye, Al")


@pytest.mark.parametrize("call", [lambda: tr(3), lambda: tr("a", "b"), lambda: tr("Hi {name}", nmae=1)])
def test_a_wrong_call_shows_the_right_one(call):
    with pytest.raises(sl.StepladderError, match="="):
        call()


def test_menus_are_drawn_in_the_language_and_the_games_wording_wins(german):
    german.tap("escape")
    assert {"Pause", "Weiter", "Schluss"} <= german.record_frame().texts.keys()
    assert german.top.items()[0].label == "Resume" and german.label("jump") == "Leertaste"


def test_text_is_translated_once_and_a_players_own_not_at_all(german):
    poison = tr("Poison")
    assert (localize(poison), localize("Gift")) == ("Gift", "Geschenk")
    german.push(sl.Menu("", [ui.Label("Quit", translate=False), ui.TextField("", "Poison", print)]))
    assert {"Quit", "Poison"} <= german.record_frame().texts.keys()


def test_an_open_menu_follows_a_change_of_language(german):
    german.push(sl.Menu(tr("Hello, {name}!", name="Al")))
    german.language = "en"
    assert "Hello, Al!" in german.record_frame().texts


def test_the_language_follows_the_system_until_the_player_chooses(open_stage, write):
    write("locale/de.po", GERMAN)
    stage = open_stage()
    assert stage.language == "en"
    stage.system_languages = ("fr_FR", "de_AT.UTF-8")
    assert stage.language == "de"
    stage.tap("escape")
    stage.choose("Options", "Language", "Back")
    again = open_stage()
    again.system_languages = ("de",)
    assert again.language == "en"


def test_a_game_without_translations_stays_in_its_own_language(open_stage):
    stage = open_stage(sl.OptionsMenu())
    stage.system_languages = ("de",)
    assert "Options" in stage.record_frame().texts and "Language" not in stage.record_frame().texts
    with pytest.raises(sl.StepladderError, match="language"):
        stage.language = "de"
    assert "Opciones" in open_stage(sl.OptionsMenu(), language="es").record_frame().texts


@pytest.mark.parametrize(
    ("name", "encoding", "line_end"),
    [("de.po", "utf-8-sig", "\r\n"), ("DE.PO", "utf-16", "\r"), ("de/LC_MESSAGES/game.po", "utf-8", "\n")],
)
def test_a_file_is_read_however_it_was_saved(open_stage, write, name, encoding, line_end):
    write(f"locale/{name}", GERMAN.replace("\n", line_end), encoding)
    open_stage().language = "de"
    assert tr("Open", context="door") == "Öffnen"


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('msgid "a"\nmsgstr "b\n', "line 2"),
        ('msgstr "b"\nmsgstr "b"\n', "line 1"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=exit(1);\\n"\n', "Plural-Forms"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n;\\n"\n', "Plural-Forms"),
    ],
)
def test_a_broken_file_is_reported_and_the_game_goes_on(open_stage, write, text, place):
    write("locale/de.po", text)
    stage = open_stage()
    stage.language = "de"
    assert tr("Back") == "Zurück"
    assert f"de.po: {place}: " in stage.notices[0]


def test_the_language_never_changes_a_checksum(open_stage, write, tmp_path):
    class Counting(sl.System):
        def process(self, tick):
            for _, (text,) in tick.world.query(sl.Text):
                text.text = tr("{n} gem", "{n} gems", n=tick.number)

    def setup(world):
        world.spawn(sl.Position(), sl.Text(), sl.Sprite(tr("Poison")))

    write("locale/de.po", GERMAN)
    checksums = set()
    for language in ("en", "de"):
        stage = open_stage(sl.Menu(), systems=[Counting()], setup=setup)
        stage.language = language
        stage.replace(sl.PlayScene())
        stage.frames(5)
        checksums.add(stage.top.playthrough.checksum())
    ((_, (text,)),) = stage.top.world.query(sl.Text)
    assert len(checksums) == 1
    assert text.text.endswith(" gems") and localize(text.text).endswith(" Juwelen")


def test_a_line_of_dialogue_gets_its_languages_plural_forms(open_stage, write):
    source = 'Miner: {0} [plural value={0} one="gem" other="gems"/]'
    russian = 'Шахтёр: {0} [plural value={0} one="камень" few="камня" many="камней"/]'
    write("locale/ru.po", 'msgid "{}"\nmsgstr "{}"\n'.format(*(each.replace('"', '\\"') for each in (source, russian))))
    open_stage().language = "ru"
    lines = [sl.DialogueBox().localize(make_line("a", source, (count,), ())) for count in (21, 3, 5)]
    assert [line.full_text for line in lines] == ["Шахтёр: 21 камень", "Шахтёр: 3 камня", "Шахтёр: 5 камней"]


def test_a_conversation_is_drawn_in_the_language_with_the_same_checksum(open_stage, write):
    write("dialogue/a.yarn", "title: Start\n---\nQuit\n-> Poison\n-> Gift\n===\n")
    write("locale/de.po", GERMAN)
    seen = {}
    for language in ("en", "de"):
        talker = {"Npc": [sl.Collider(16, 16), sl.Talker("Start", automatic=True)]}
        stage = open_stage(levels=["@N\n##"], legend={"N": "Npc"}, prefabs=talker)
        stage.language = language
        stage.frames(60)
        seen[stage.top.playthrough.checksum(), language] = stage.record_frame().texts.keys()
    assert len({checksum for checksum, _ in seen}) == 1
    assert {"Schluss", "Gift", "Geschenk"} <= list(seen.values())[1]
