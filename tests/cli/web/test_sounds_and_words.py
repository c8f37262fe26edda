"""A web build's count of files, and the page's own messages."""

import re

from stepladder.cli.web.assemble import PAGE
from stepladder.cli.web.bundle import Bundle
from stepladder.cli.web.page_words import words_by_language
from stepladder.cli.web.sounds import file_count_warning, pack_effects
from stepladder.shell.web.page_messages import page_messages


def bundle_of(count, streamed):
    downloads = {f"sounds/{n}.ogg": b"%d," % n * 300 for n in range(count)}
    sounds = {f"/game/{url}": {"url": url, "streamed": n < streamed} for n, url in enumerate(downloads)}
    return Bundle(downloads=downloads, sounds=sounds)


def test_many_effects_share_a_few_files_and_keep_their_bytes():
    bundle, before = bundle_of(1500, streamed=3), bundle_of(1500, streamed=3)
    pack_effects(bundle)
    assert len(bundle.downloads) == 5 and not file_count_warning(bundle.downloads)
    for path, sound in bundle.sounds.items():
        assert ("range" in sound) != sound["streamed"]
        content = bundle.downloads[sound["url"]][slice(*sound.get("range", [None]))]
        assert content == before.downloads[before.sounds[path]["url"]]


def test_a_build_that_itch_would_refuse_says_why():
    bundle = bundle_of(1200, streamed=1100)
    pack_effects(bundle)
    assert re.search(r"1,101 files, and itch.io takes 1,000 .* streamed", file_count_warning(bundle.downloads))


def test_every_message_of_the_page_is_listed_and_translated():
    source = "\n".join(file.read_text(encoding="utf-8") for file in PAGE.iterdir())
    assert set(re.findall(r'(?:\btr\(|data-text=|data-label=|REFUSED = )"([^"]+)"', source)) == set(page_messages())
    assert not re.findall(r"(?:showNotice|new Error)\([\"`].*", source)
    assert set(words_by_language(["en", "de"], [])["de"]) == set(page_messages())


def test_a_games_own_catalog_translates_the_page(tmp_path):
    (tmp_path / "locale").mkdir()
    (tmp_path / "locale/fr.po").write_text('msgid "Play again"\nmsgstr "Rejouer"\n')
    assert words_by_language(["en", "fr"], [tmp_path]) == {"en": {}, "fr": {"Play again": "Rejouer"}}
