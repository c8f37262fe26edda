"""The soft step: each substep integrates speeds, solves with soft constraints, integrates places, and relaxes."""

from math import pi
from typing import Final

from stepladder.features.rigid.contact import IMPACT_SPEED, Contact
from stepladder.features.rigid.link import Link
from stepladder.features.rigid.solver_body import Softness, SolverBody

MAX_TURN: Final = pi / 4.0
"""Radians that a body with corners may turn in one tick. Its contacts are found for one angle."""

# The frequencies are shares of the rate of substeps. From 0.225, which is sqrt(2) radians a substep, warm starting
# feeds a slow vibration faster than the softness drains it, and a pyramid or a long chain never comes to rest.
_CONTACT_FREQUENCY: Final = 0.2
_CONTACT_DAMPING: Final = 3.0
_JOINT_FREQUENCY: Final = 0.22
_JOINT_DAMPING: Final = 2.0


def contact_omega(substep: float) -> float:
    """The radians a second at which a contact would vibrate."""
    return 2.0 * pi * _CONTACT_FREQUENCY / substep


def joint_softness(substep: float) -> Softness:
    return Softness(_JOINT_FREQUENCY / substep, _JOINT_DAMPING, substep)


def solve(
    bodies: list[SolverBody],
    movers: list[SolverBody],
    contacts: list[Contact],
    links: list[Link],
    seconds: float,
    substeps: int,
) -> None:
    """`movers` keep their speeds."""
    substep = seconds / substeps
    rate, soft = substeps / seconds, Softness(_CONTACT_FREQUENCY / substep, _CONTACT_DAMPING, substep)
    for _ in range(substeps):
        for body in bodies:
            body.accelerate(substep)
        for link in links:
            link.warm_start()
        for contact in contacts:
            contact.warm_start()
        for link in links:
            link.solve(rate, False)
        for contact in contacts:
            contact.solve(rate, soft)
        for body in bodies:
            body.advance(substep)
        for body in movers:
            body.advance(substep)
        for link in links:
            link.update()
            link.solve(rate, True)
        for contact in contacts:
            contact.solve(rate, None)
    for contact in contacts:
        contact.finish(rate)
    for contact in contacts:
        if (contact.bounce > 0.0 and contact.speed > IMPACT_SPEED) or contact.launch > 0.0:
            contact.rebound()
