"""`from_data` and `Table` check values in one place, so they agree on the result and on the wording."""

from pathlib import Path

import pytest

from stepladder.content.codec.decode import from_data
from stepladder.content.readers.table import Table
from stepladder.core.errors import ContentError

GETTERS = {int: Table.integer, float: Table.number, bool: Table.flag, str: Table.text}


@pytest.mark.parametrize(
    ("kind", "data", "value"),
    [(int, "12", 12), (int, "2.0", 2), (float, " 1.5", 1.5), (float, 3, 3.0), (bool, "1", True), (str, 7, "7")],
)
def test_both_accept_the_same_values(kind, data, value):
    for found in (GETTERS[kind](Table({"x": data}, Path("a")), "x"), from_data(kind, data, from_text=True)):
        assert (found, type(found)) == (value, kind)


@pytest.mark.parametrize(
    ("kind", "data", "cause"),
    [
        (int, 1.5, "expected a whole number, found 1.5"),
        (float, "left", 'expected a number, found "left"'),
        (float, "nan", 'expected a number, found "nan"'),
        (float, True, "expected a number, found true"),
        (bool, 2, "expected true or false, found 2"),
        (str, [1, 2], "expected text, found a list of 2"),
    ],
)
def test_both_word_an_error_the_same_way(kind, data, cause):
    with pytest.raises(ContentError) as converted:
        from_data(kind, data, from_text=True)
    with pytest.raises(ContentError) as got:
        GETTERS[kind](Table({"x": data}, Path("a")), "x")
    assert (converted.value.cause, got.value.cause) == (cause, f'"x": {cause}')
