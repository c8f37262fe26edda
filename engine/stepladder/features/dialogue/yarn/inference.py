"""Works out variables' types from their declarations and uses, to give them initial values and to resolve `.Case`."""

from graphlib import CycleError, TopologicalSorter

from stepladder.content.files.error_list import ErrorList
from stepladder.content.files.validation import unknown_name
from stepladder.features.dialogue.yarn.compiler import reporting
from stepladder.features.dialogue.yarn.expressions import Call, Constant, EnumCase, Expression, Variable, walk
from stepladder.features.dialogue.yarn.functions import RESULT_TYPES
from stepladder.features.dialogue.yarn.program import Assign, Declaration, Program
from stepladder.features.dialogue.yarn.values import LOGICAL, ORDERING, ZERO_OF, YarnError, type_of


def resolve_variables(program: Program, errors: ErrorList) -> None:
    """Fill in the program's initial values, its smart variables, and the enum of each `.Case`."""
    types = _Types(program)
    for name, declaration in program.declarations.items():
        with errors.collecting(), reporting(declaration.place):
            types.declare(name, declaration)
    known = -1
    while known < len(types.of_variable):
        known = len(types.of_variable)
        for _, expression, used_as in program.uses:
            types.infer_use(expression, used_as)
    for place, expression, used_as in program.uses:
        with errors.collecting(), reporting(place):
            types.check_use(expression, used_as)
    errors.raise_if_any()
    program.types = types.of_variable
    for name, kind in types.of_variable.items():
        program.initial_values[name] = ZERO_OF[kind] if kind in ZERO_OF else next(iter(program.enums[kind].values()), 0)
    for name, declaration in program.declarations.items():
        match declaration.value:
            case Constant(value):
                program.initial_values[name] = value
            case EnumCase(enum, case):
                program.initial_values[name] = program.enums[enum][case]
            case formula:
                program.smart_variables[name] = formula
                program.initial_values.pop(name, None)
    _check_smart_variables(program, errors)


def _check_smart_variables(program: Program, errors: ErrorList) -> None:
    for node in program.nodes.values():
        for each in node.instructions:
            if isinstance(each, Assign) and each.variable in program.smart_variables:
                cause = f"{each.variable} can't be set: it is a smart variable, which is declared with a formula"
                errors.add(each.place.error(cause))
    reads = {
        name: [part.name for part in walk(formula) if isinstance(part, Variable)]
        for name, formula in program.smart_variables.items()
    }
    try:
        TopologicalSorter(reads).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        errors.add(program.declarations[loop[0]].place.error(f"{loop[0]} depends on itself: {' uses '.join(loop)}"))


class _Types:
    """A type is "bool", "number", "string", an enum's name, or "" while it is unknown."""

    def __init__(self, program: Program) -> None:
        self.of_variable: dict[str, str] = {}
        self._enums = program.enums

    def declare(self, name: str, declaration: Declaration) -> None:
        stated = declaration.type_name
        kind = stated if stated in self._enums else stated.lower()
        if kind and kind not in self._enums and kind not in ZERO_OF:
            raise YarnError(unknown_name("type", stated, [*ZERO_OF, *self._enums]))
        if isinstance(declaration.value, Constant | EnumCase):
            kind = kind or self._infer(declaration.value, "")
        if kind:
            self.of_variable[name] = kind

    def infer_use(self, expression: Expression, used_as: str) -> tuple[str, str]:
        """Learn what one use shows, and return the type that is wanted there and the type that is found."""
        wanted = self.of_variable.get(used_as, "") if used_as.startswith("$") else used_as
        found = self._infer(expression, wanted)
        if found and used_as.startswith("$"):
            self.of_variable.setdefault(used_as, found)
        return wanted, found

    def check_use(self, expression: Expression, used_as: str) -> None:
        for part in walk(expression):
            if isinstance(part, EnumCase):
                self._check_case(part)
        wanted, found = self.infer_use(expression, used_as)
        both_enums = wanted in self._enums and found in self._enums
        if wanted and found and (wanted != found if both_enums else self._raw(wanted) != self._raw(found)):
            if used_as.startswith("$"):
                raise YarnError(f"{used_as} is a {wanted}, so it can't be given a {found}")
            raise YarnError(f"a {wanted} is needed here, and this is a {found}")

    def _raw(self, kind: str) -> str:
        return type_of(next(iter(self._enums[kind].values()), 0)) if kind in self._enums else kind

    def _check_case(self, part: EnumCase) -> None:
        if not part.enum:
            owners = [f"{name}.{part.case}" for name, cases in self._enums.items() if part.case in cases]
            if owners:
                raise YarnError(f".{part.case} is ambiguous; write {' or '.join(owners)}")
            raise YarnError(unknown_name("case", part.case, [case for each in self._enums.values() for case in each]))
        if part.enum not in self._enums:
            raise YarnError(unknown_name("enum", part.enum, self._enums))
        if part.case not in self._enums[part.enum]:
            raise YarnError(unknown_name("case", part.case, self._enums[part.enum]))

    def _infer(self, expression: Expression, wanted: str) -> str:
        """Return an expression's type. A variable of unknown type takes the one that is `wanted`."""
        if isinstance(expression, Constant):
            return type_of(expression.value)
        if isinstance(expression, Variable):
            name = expression.name
            return self.of_variable.setdefault(name, wanted) if wanted else self.of_variable.get(name, "")
        if isinstance(expression, EnumCase):
            owners = [name for name, cases in self._enums.items() if expression.case in cases]
            if not expression.enum and (wanted in owners or len(owners) == 1):
                expression.enum = wanted if wanted in owners else owners[0]
            return expression.enum if expression.enum in self._enums else ""
        if isinstance(expression, Call):
            result = RESULT_TYPES.get(expression.name, "")
            numeric = result == "number" and expression.name not in ("number", "visited_count")
            for operand in expression.operands:
                self._infer(operand, "number" if numeric else "")
            return result
        symbol, operands = expression.symbol, expression.operands
        if symbol in ("==", "!=", "+"):
            left = self._infer(operands[0], "")
            shared = self._infer(operands[1], left)
            shared = left or shared or (wanted if symbol == "+" else "")
            if shared and not left:
                self._infer(operands[0], shared)
            return self._raw(shared) if symbol == "+" else "bool"
        shared = "bool" if symbol in (*LOGICAL, "not") else "number"
        for operand in operands:
            self._infer(operand, shared)
        return "bool" if symbol in ORDERING else shared
