"""Which Damage touched which Health of another team. A crowd of one team is never tested against itself."""

from typing import Any, Final, TypeAlias

from stepladder.components.attachment import Attached
from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.rules import Player
from stepladder.core.columns import sparse_columns
from stepladder.core.world import World
from stepladder.features.combat.components import Damage, Health, Projectile
from stepladder.features.combat.teams import ENEMY, team_of_attack, team_of_health
from stepladder.systems.physics.touches import Colliders, Touch, add_touches

_Teams: TypeAlias = dict[str, list[int]]  # each team's rows in a query's columns
_NOBODY: Final[set[object]] = set()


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
        if 3 * (len(attacking.get(team, ())) + len(defending.get(team, ()))) < _count(attacking) + _count(defending):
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
    entities: list[object] = victims[0]
    positions: list[object] = victims[1]
    healths: list[Health] = victims[3]
    mortal = _holders(world, Health)
    allied = (mortal & _holders(world, Player)) | (mortal & _holders(world, Attached))
    allied |= mortal & _holders(world, Projectile)
    teams: _Teams = {}
    last: object = None
    rows: list[int] = []
    for row, position in enumerate(positions):
        if position is not None:
            team: object = healths[row].team
            if not team:
                team = team_of_health(world, victims[0][row], healths[row]) if entities[row] in allied else ENEMY
            if team is not last:
                last, rows = team, _rows_of(teams, str(team))
            rows.append(row)
    return teams


def _teams_of_sources(world: World, sources: Any, victims: list[object], defending: _Teams) -> _Teams:
    """Most have a Health too, whose team is known already."""
    entities: list[object] = sources[0]
    positions: list[object] = sources[1]
    damages: list[Damage] = sources[3]
    mortal, usual = _holders(world, Health), _largest(defending, defending)
    unusual = {victims[row]: team for team, members in defending.items() if team != usual for row in members}
    teams: _Teams = {}
    last: object = None
    rows: list[int] = []
    for row, position in enumerate(positions):
        if position is not None and damages[row].enabled:
            team: object = damages[row].team
            if not team:
                entity = entities[row]
                team = unusual.get(entity, usual) if entity in mortal else team_of_attack(world, sources[0][row])
            if team is not last:
                last, rows = team, _rows_of(teams, str(team))
            rows.append(row)
    return teams


def _holders(world: World, kind: type) -> set[object]:
    entities_by_class: dict[type, Any] = world.store.entities_by_class
    holders: set[object] = entities_by_class.get(kind, _NOBODY)
    return holders


def _rows_of(teams: _Teams, team: str) -> list[int]:
    rows = teams.get(team)
    if rows is None:
        rows = teams[team] = []
    return rows


def _largest(attacking: _Teams, defending: _Teams) -> str:
    largest, most = "", 0
    for team in (*attacking, *defending):
        size = len(attacking.get(team, ())) + len(defending.get(team, ()))
        if size > most:
            largest, most = team, size
    return largest


def _count(teams: _Teams) -> int:
    return sum([len(rows) for rows in teams.values()])


def _merged(columns: Any, teams: _Teams) -> Colliders:
    merged: list[int] = []
    for rows in teams.values():
        merged += rows
    return Colliders(columns, merged)


def _grouped(columns: Any, teams: _Teams) -> Colliders:
    colliders = _merged(columns, teams)
    colliders.groups = {row: team for team, rows in teams.items() for row in rows}
    return colliders
