"""A game's languages: reading its .po files, choosing among them, and gathering its messages.

Worlds and widgets hold untranslated text, which is translated as it is drawn. `core/translation.py` has `tr`, which
translates nothing during a tick or while a world is built, but remembers its recent results, so that they can be
translated when they are drawn. This package reads and chooses catalogs, with the plural rules that
`tools/make_cldr_table.py` takes from Babel, and `analysis/extract/` updates them. A word that the engine shows needs an
entry in each file in `stock/locale/`, and a test checks that.
"""
