import gettext

import pytest

from stepladder.runtime.translation.languages import best_language, language_code, language_name
from stepladder.runtime.translation.plurals import plural_category, plurals_of
from stepladder.shell.system_language import system_languages


@pytest.mark.parametrize(
    ("written", "code"),
    [("pt-br", "pt_BR"), ("de_DE.UTF-8@euro", "de_DE"), ("zh-hant-tw", "zh_Hant_TW"), ("C", ""), ("german", "")],
)
def test_a_code_is_read_in_any_spelling(written, code):
    assert language_code(written) == code


@pytest.mark.parametrize(
    ("wanted", "best"),
    [
        ("fr de-AT", "de"),
        ("pt_PT", "pt_BR"),
        ("zh-Hant-HK", "zh_TW"),
        ("zh", "zh_CN"),
        ("en_GB de", "en"),
        ("fi", None),
    ],
)
def test_the_nearest_language_is_chosen(wanted, best):
    assert best_language(wanted.split(), ["en", "de", "pt_BR", "zh_TW", "zh_CN"]) == best


@pytest.mark.parametrize(
    ("wanted", "best"),
    [("sr_RS.UTF-8@latin", "sr@latin"), ("sr-Latn-RS", "sr@latin"), ("sr_RS", "sr"), ("ca_ES@valencia", "ca@valencia")],
)
def test_a_modifier_names_another_script_or_form_of_a_language(wanted, best):
    assert best_language([wanted], ["sr@latin", "sr", "ca", "ca@valencia"]) == best


def test_each_language_has_its_own_name():
    names = [language_name(code) for code in ("lt", "pt_BR", "sr", "sr@latin", "ca@valencia", "zh_TW", "qqq")]
    assert names == ["Lietuvių", "Português (BR)", "Српски", "Srpski", "Català (valencia)", "繁體中文", "qqq"]


def test_plural_categories_follow_the_language():
    assert [plural_category("ru", n) for n in (1, 2, 5, 11, 21, 1.5)] == ["one", "few", "many", "many", "one", "other"]
    assert [plural_category(code, 0) for code in ("fr", "de", "ja")] == ["one", "other", "other"]
    for code in ("pl", "cs", "ro", "hr"):
        assert set(map(gettext.c2py(plurals_of(code).rule), range(30))) == {0, 1, 2}


def test_the_environment_names_the_systems_languages(monkeypatch):
    for name, value in {"LANGUAGE": "ca:es", "LC_ALL": "", "LC_MESSAGES": "fr_FR.UTF-8", "LANG": "de"}.items():
        monkeypatch.setenv(name, value)
    assert system_languages()[:3] == ("ca", "es", "fr_FR.UTF-8")
