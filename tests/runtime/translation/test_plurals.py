import gettext
from decimal import Decimal

import pytest
from babel import Locale
from babel.localedata import locale_identifiers

import stepladder as sl
from stepladder.core.translation import localize
from stepladder.runtime.translation.plurals import ordinal_category, plural_category, plurals_of

WHOLE = (*range(125), 800, 1000, 1001, 21000, 10**5, 10**6, 2 * 10**6)
FRACTIONS = ("0.1", "0.5", "0.01", "0.04", "0.11", "1.1", "1.2", "1.5", "2.3", "2.21", "10.1", "11.12", "-1.5")


def test_every_language_has_the_plurals_and_ordinals_that_babel_gives_it():
    tried = set()
    for code in set(locale_identifiers()) - {"root"}:
        locale, plurals = Locale.parse(code), plurals_of(code)
        ours = (plurals, *(rule(code, n) for rule in (plural_category, ordinal_category) for n in (0, 1, 2, 3, 1.5)))
        if (kind := (repr(locale.plural_form), repr(locale.ordinal_form), ours)) in tried and "_" in code:
            continue
        numbers, fractions = (WHOLE, FRACTIONS) if kind not in tried else (WHOLE[:12], ())
        tried.add(kind)
        form_of = gettext.c2py(plurals.rule)
        for n in numbers:
            expected = (locale.plural_form(n), locale.plural_form(n), locale.ordinal_form(n))
            found = (plural_category(code, n), plurals.categories[form_of(n)], ordinal_category(code, n))
            assert found == expected, (code, n)
        for text in fractions:
            assert plural_category(code, float(text)) == locale.plural_form(Decimal(text)), (code, text)
    assert len(tried) > 50


def staged(folder, **catalogs):
    (folder / "locale").mkdir()
    for code, text in catalogs.items():
        (folder / "locale" / f"{code}.po").write_text(text, encoding="utf-8")
    return sl.Stage(sl.Game("Gems", assets=folder))


def gems(*forms):
    return 'msgid "{n} gem"\nmsgid_plural "{n} gems"\n' + "".join(f'msgstr[{n}] "{x}"\n' for n, x in enumerate(forms))


@pytest.mark.parametrize(
    ("code", "forms", "expected"),
    [
        ("lt", ("one", "few", "other"), {1: "one", 2: "few", 10: "other", 21: "one"}),
        ("fr", ("one", "many", "other"), {0: "one", 1.5: "one", 2.5: "other", 10**6: "many"}),
        ("fr", ("one", "other"), {0: "one", 2: "other", 10**6: "other"}),
        ("ru", ("one", "few", "many"), {1.5: "few", 5: "many"}),
    ],
)
def test_a_catalog_with_no_header_follows_its_language(tmp_path, code, forms, expected):
    with staged(tmp_path, **{code: gems(*forms)}) as stage:
        stage.language = code
        assert {n: sl.tr("{n} gem", "{n} gems", n=n) for n in expected} == expected


def test_either_script_of_serbian_can_be_chosen(tmp_path):
    words = {"sr": "Пећина", "sr@latin": "Pećina"}
    with staged(tmp_path, **{code: f'msgid "Cave"\nmsgstr "{word}"' for code, word in words.items()}) as stage:
        assert stage.languages == ("en", *words)
        for stage.language, word in words.items():
            assert sl.tr("Cave") == word


@pytest.mark.parametrize("separator", "\u2028\u2029\x85\x0b\x0c\x1c")
def test_only_a_line_feed_ends_a_line_of_a_catalog(tmp_path, separator):
    with staged(tmp_path, de=f'# a{separator}b\nmsgid "Rope"\nmsgstr "Langes{separator}Seil"') as stage:
        stage.language = "de"
        assert sl.tr("Rope") == f"Langes{separator}Seil"


def test_a_text_that_an_earlier_process_filled_in_is_translated(tmp_path):
    catalog = gems("ein Juwel", "{n} Juwelen") + '\nmsgid "{who} took {t:.1f} s"\nmsgstr "{t:.1f} s für {who}"'
    with staged(tmp_path, de=catalog) as stage:
        stage.language = "de"
        texts = ("7031 gems", "Ada took 2.5 s", "Ada gave up")
        assert [localize(text) for text in texts] == ["7031 Juwelen", "2.5 s für Ada", "Ada gave up"]
