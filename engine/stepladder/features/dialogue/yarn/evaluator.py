"""Evaluates expressions and conditions, and picks the most salient member of a group."""

import enum
from collections.abc import Callable, Sequence

from stepladder.content.files.validation import unknown_name
from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.features.dialogue.components import DialogueMemory, Value
from stepladder.features.dialogue.yarn.expressions import Call, Constant, EnumCase, Expression, Variable
from stepladder.features.dialogue.yarn.functions import BuiltIn
from stepladder.features.dialogue.yarn.program import Condition
from stepladder.features.dialogue.yarn.script import Script
from stepladder.features.dialogue.yarn.values import YarnError, apply_operator, expect, normalized

SALIENCIES = ("first", "best", "best_least_recently_seen", "random_best_least_recently_seen", "random")


def check_saliency(name: str) -> None:
    if name not in SALIENCIES:
        raise StepladderError(unknown_name("saliency", name, SALIENCIES))


class Evaluator:
    """Reads a conversation's memory, and calls its script's functions. `random` gives a number from 0 up to 1."""

    def __init__(
        self, script: Script, memory: DialogueMemory, random: Callable[[], float], world: World | None
    ) -> None:
        self._script = script
        self._program = script.program
        self._memory = memory
        self._random = random
        self._world = world

    def random(self) -> float:
        return self._random()

    def visits(self, node: str) -> int:
        return self._memory.visits.get(node, 0)

    def has_content(self, node: str) -> bool:
        return any(not each.condition or self.holds(each.condition) for each in self._program.by_title.get(node, ()))

    def holds(self, condition: Condition) -> bool:
        if condition.once and condition.key in self._memory.views:
            return condition.key in self._memory.once_bookmarks
        return all(expect("bool", self.value(test), "a condition") for test in condition.tests)

    def pick(self, conditions: Sequence[Condition]) -> int | None:
        """The index of the member of a group to run, or None if no condition holds."""
        saliency, views = self._memory.saliency, self._memory.views
        check_saliency(saliency)
        for index, each in enumerate(conditions):
            if each.key in self._memory.once_bookmarks:
                return index
        ranks = {
            index: (views.get(each.key, 0) if "seen" in saliency else 0, -each.complexity if "best" in saliency else 0)
            for index, each in enumerate(conditions)
            if self.holds(each)
        }
        lowest = min(ranks.values(), default=None)
        best = [index for index, rank in ranks.items() if rank == lowest]
        if len(best) > 1 and saliency.startswith("random"):
            return best[int(self.random() * len(best))]
        return best[0] if best else None

    def value(self, expression: Expression) -> Value:
        return self._value(expression, {})

    def _value(self, expression: Expression, smart: dict[str, Value]) -> Value:
        """`smart` holds the smart variables worked out so far, so that none is worked out twice."""
        if isinstance(expression, Constant):
            return expression.value
        if isinstance(expression, EnumCase):
            return self._program.enums[expression.enum][expression.case]
        if isinstance(expression, Variable):
            return self._variable(expression.name, smart)
        if isinstance(expression, Call):
            return self.call(expression, smart)
        symbol, left = expression.symbol, self._value(expression.operands[0], smart)
        if len(expression.operands) == 1:
            return not expect("bool", left, '"not"') if symbol == "not" else -expect("number", left, '"-"')
        if (symbol == "and" and left is False) or (symbol == "or" and left is True):
            return left
        return apply_operator(symbol, left, self._value(expression.operands[1], smart))

    def call(self, call: Call, smart: dict[str, Value], *, needs_result: bool = True) -> Value:
        function = self._script.function_of(call)
        arguments = [self._value(operand, smart) for operand in call.operands]
        if isinstance(function, BuiltIn):
            for kind, argument in zip(function.parameters, arguments, strict=True):
                if kind:
                    expect(kind, argument, f"{call.name}()")
            return normalized(function.run(self, *arguments))
        if function.takes_world and self._world is None:
            raise YarnError(f"{call.name}() takes the world, so call advance(world)")
        result = function.run(*[self._world] * function.takes_world, *arguments)
        result = result.value if isinstance(result, enum.Enum) else result
        if needs_result and not isinstance(result, Value):
            raise YarnError(f"{call.name}() returned {result!r}; it must return a number, a string or a bool")
        return normalized(result) if needs_result else False

    def _variable(self, name: str, smart: dict[str, Value]) -> Value:
        if formula := self._program.smart_variables.get(name):
            if name not in smart:
                smart[name] = self._value(formula, smart)
            return smart[name]
        value = self._memory.variables.get(name, self._program.initial_values.get(name))
        if value is None:
            raise YarnError(f"{name} has no value; give it one to start with, as in <<declare {name} = 0>>")
        return normalized(value)
