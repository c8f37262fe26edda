"""Which Damage touched which Health of another team. A crowd of one team is never tested against itself."""

from typing import Any, Final, TypeAlias, final

from stepladder.components.attachment import Attached
from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.rules import Player
from stepladder.core.columns import holders_of, sparse_columns
from stepladder.core.world import World
from stepladder.features.combat.components import Damage, Health, Projectile
from stepladder.features.combat.teams import ENEMY, team_of_attack, team_of_health
from stepladder.systems.physics.touches import Colliders, Run, Touch, add_touches, count_of

_Teams: TypeAlias = dict[str, list[Run]]  # each team's rows in a query's columns
_NO_TEAM: Final[object] = ""


def hostile_touches(world: World) -> list[Touch]:
    """Each touch between an enabled Damage and a Health that is not of its team, in order of time."""
    touches: list[Touch] = []
    sources: Any = sparse_columns(world, Position, Collider, Damage)
    if not sources[0]:
        return touches
    victims: Any = sparse_columns(world, Position, Collider, Health)
    defending = _teams_of_victims(world, victims)
    attacking = _teams_of_sources(world, sources, victims[0], defending)
    while attacking and defending:
        team = _largest(attacking, defending)
        everyone = sum([count_of(runs) for runs in (*attacking.values(), *defending.values())])
        if 3 * _size_of(team, attacking, defending) < everyone:  # many small teams are quicker all at once
            add_touches(world, _grouped(sources, attacking), _grouped(victims, defending), touches)
            break
        own_sources, own_victims = attacking.pop(team, []), defending.pop(team, [])
        if own_sources:
            add_touches(world, Colliders(sources, own_sources), _merged(victims, defending), touches)
        if own_victims:
            add_touches(world, _merged(sources, attacking), Colliders(victims, own_victims), touches)
    touches.sort()
    return touches


def _teams_of_victims(world: World, victims: Any) -> _Teams:
    entities: list[Any] = victims[0]
    positions: list[object] = victims[1]
    healths: list[Health] = victims[3]
    mortal = holders_of(world, Health)
    allied: set[Any] = set()  # those whose team may not be ENEMY, though they name none
    for kind in (Player, Attached, Projectile):
        allied |= mortal & holders_of(world, kind)
    sorter, any_allied = _Sorter(), bool(allied)
    for row in range(len(positions)):
        if positions[row] is not None:
            team: object = healths[row].team
            if team is _NO_TEAM or not team:
                is_allied = any_allied and entities[row] in allied
                team = team_of_health(world, entities[row], healths[row]) if is_allied else ENEMY
            if team is not sorter.team:
                sorter.begin(team, row)
    return sorter.finish(len(positions))


def _teams_of_sources(world: World, sources: Any, victims: list[Any], defending: _Teams) -> _Teams:
    """Most have a Health too, whose team is known already."""
    entities: list[Any] = sources[0]
    positions: list[object] = sources[1]
    damages: list[Damage] = sources[3]
    usual = _largest(defending, defending)
    unusual: dict[object, object] = {}
    for name, runs in defending.items():
        for start, end in runs if name != usual else ():
            for row in range(start, end):
                unusual[victims[row]] = name
    for entity, _ in world.query(Damage, without=(Health,)):
        unusual[entity] = None
    sorter = _Sorter()
    for row in range(len(positions)):
        if positions[row] is not None:
            damage = damages[row]
            team: object = damage.team
            if not damage.enabled:
                team = None
            elif team is _NO_TEAM or not team:
                team = unusual.get(entities[row], usual)
                if team is None:
                    team = team_of_attack(world, entities[row])
            if team is not sorter.team:
                sorter.begin(team, row)
    return sorter.finish(len(positions))


@final
class _Sorter:
    """Cuts rows into runs of one team. A team of None is left out."""

    __slots__ = ("_start", "_teams", "team")

    def __init__(self) -> None:
        self.team: object = None
        self._start = 0
        self._teams: _Teams = {}

    def begin(self, team: object, row: int) -> None:
        if team != self.team:
            if self.team is not None:
                self._teams.setdefault(str(self.team), []).append((self._start, row))
            self._start = row
        self.team = team

    def finish(self, end: int) -> _Teams:
        self.begin(None, end)
        return self._teams


def _largest(attacking: _Teams, defending: _Teams) -> str:
    largest, most = "", 0
    for team in {**attacking, **defending}:
        size = _size_of(team, attacking, defending)
        if size > most:
            largest, most = team, size
    return largest


def _size_of(team: str, attacking: _Teams, defending: _Teams) -> int:
    return count_of(attacking.get(team, [])) + count_of(defending.get(team, []))


def _merged(columns: Any, teams: _Teams) -> Colliders:
    return Colliders(columns, [run for runs in teams.values() for run in runs])


def _grouped(columns: Any, teams: _Teams) -> Colliders:
    colliders = _merged(columns, teams)
    colliders.groups = {row: team for team, runs in teams.items() for start, end in runs for row in range(start, end)}
    return colliders
