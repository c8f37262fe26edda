import ast

import pytest
from engine_words import engine_words, player_facing_files

from stepladder.analysis.checks.translation import _wrong_entries
from stepladder.content.images.pixel_font import glyph_rows
from stepladder.runtime.translation.message import has_words
from stepladder.runtime.translation.translations import engine_catalogs

SHOWS_TEXT = ("text", "notify", "_tell", "Button", "Toggle", "Slider", "Label", "Menu")


@pytest.fixture(scope="module")
def words():
    return {(each.context, each.text) for each in engine_words()}


@pytest.mark.parametrize("language", ["de", "es"])
def test_the_engines_catalogs_have_its_words_and_no_others_in_letters_that_its_font_has(words, language):
    (catalog,) = engine_catalogs(language)
    assert set(catalog.forms) == words, f"bring {catalog.path.name} up to date"
    assert list(_wrong_entries(catalog)) == []
    assert "Model-translated" in catalog.path.read_text(encoding="utf-8")
    letters = {letter for forms in catalog.forms.values() for form in forms.values() for letter in form}
    assert [letter for letter in {*letters, *"Zoë⇧⌫"} if not glyph_rows(letter)] == []


def test_the_engine_shows_no_words_that_bypass_translation():
    found = []
    for file in (each for each in player_facing_files() if {"scenes", "shell", "saves"} & set(each.parts)):
        for call in (node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call)):
            name = getattr(call.func, "attr", getattr(call.func, "id", ""))
            if name in SHOWS_TEXT and call.args:
                raw = call.args if name in ("text", "_tell") else []  # widgets translate a plain literal themselves
                parts = getattr(call.args[0], "values", raw[:1])
                found += [(file.name, call.lineno) for p in parts if isinstance(p, ast.Constant) and has_words(p.value)]
    assert found == []
