"""Unions of dataclasses in the files that people write."""

from dataclasses import dataclass, field

import pytest

from stepladder import ContentError, Game
from stepladder.content.codec.decode import from_data


@dataclass
class Sword:
    power: int = 1
    reach: float = 8.0


@dataclass
class Shield:
    power: int = 1
    armour: int = 0


@dataclass
class Hands:
    held: Sword | Shield | None = field(default_factory=lambda: Sword(power=5))
    spare: list[Sword] | list[Shield] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)


@pytest.mark.parametrize(
    ("data", "hands"),
    [
        ({"held": {"armour": 2}}, Hands(Shield(1, 2))),
        ({"held": {"reach": 3}}, Hands(Sword(5, 3.0))),
        ({"held": {"$type": "Shield", "power": 2}}, Hands(Shield(2))),
        ({"held": Shield(3)}, Hands(Shield(3))),
        ({"spare": [{"armour": 2}]}, Hands(spare=[Shield(1, 2)])),
        ({"spare": [{"$type": "Shield"}]}, Hands(spare=[Shield()])),
        ({"spare": []}, Hands()),
        ({"notes": {"$type": "Sword"}}, Hands(notes={"$type": "Sword"})),
    ],
)
def test_a_table_becomes_the_one_class_that_it_fits_or_names(data, hands):
    assert from_data(Hands, data) == hands


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"held": {"power": 2}}, 'held: this fits both Sword and Shield; say which, as in "$type" = "Shield"'),
        ({"spare": [{"power": 2}]}, "spare: these items fit more than one class"),
        ({"held": {"armor": 2}}, 'as Shield, unknown field "armor"; did you mean "armour"?'),
        ({"held": {"armour": "x"}}, 'held.armour: expected a whole number, found "x"'),
        ({"held": {"$type": "Sheild"}}, 'held: unknown class "Sheild"; did you mean "Shield"?'),
    ],
)
def test_a_table_that_fits_two_classes_or_none_is_refused_with_the_fix(data, message):
    with pytest.raises(ContentError) as caught:
        from_data(Hands, data)
    assert message in str(caught.value)


def knight(folder, held):
    (folder / "prefabs.toml").write_text(f"[Knight]\nHands = {{ held = {held} }}\n")
    return Game("Keep", assets=folder, levels=["@K\n##"], legend={"K": "Knight"}, components=[Hands])


@pytest.mark.parametrize("held", ["{ armour = 0, power = 2 }", '{ "$type" = "Shield", power = 2 }'])
def test_a_prefab_can_fill_a_union(tmp_path, held):
    game = knight(tmp_path, held)
    with game.load(game.levels[0]) as world:
        assert [hands.held for _, (hands,) in world.query(Hands)] == [Shield(2)]


def test_an_ambiguous_prefab_names_its_file_and_its_field(tmp_path):
    with pytest.raises(ContentError, match=r"prefabs\.toml: .*Hands\.held: this fits both Sword and Shield"):
        knight(tmp_path, "{ power = 2 }").load("@K\n##")
