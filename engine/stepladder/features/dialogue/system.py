"""DialogueSystem: runs a world's conversation from the tick's input."""

import math
from collections.abc import Callable

from stepladder.components.control import Controls
from stepladder.components.intent import Intent
from stepladder.components.rules import Died, Protect
from stepladder.core.errors import ContentError
from stepladder.core.schedule import System
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.features.dialogue.components import (
    INTERACT,
    ContinueDialogue,
    Dialogue,
    DialogueCommand,
    DialogueEnded,
    DialogueMemory,
    DialogueStarted,
    SelectOption,
    ShownLine,
    Talker,
)
from stepladder.features.dialogue.reach import within_reach
from stepladder.features.dialogue.yarn.conversation import Conversation
from stepladder.features.dialogue.yarn.script import Script
from stepladder.features.dialogue.yarn.steps import Choices, Command, Line, Option

MAX_COMMANDS_IN_A_ROW = 600  # each takes a tick
_EPSILON = 1e-9  # seconds


class DialogueSystem(System):
    """Starts conversations with Talkers, runs them, and keeps the heroes still meanwhile.

    A Game with .yarn files has one already. The script is held here, so the world's state only names its places.
    """

    phase = "input"

    def __init__(self, script: Script | Callable[[], Script]) -> None:
        self._script = script

    @property
    def script(self) -> Script:
        """The script that it was given, or that the function which it was given reads."""
        return self._script() if callable(self._script) else self._script

    def add_resources(self, world: World) -> None:
        """Give a world its Dialogue and DialogueMemory, if it has none, and the script's variables values.

        :meta private:
        """
        if world.find_resource(Dialogue) is None:
            world.set_resource(Dialogue())
        Conversation(self.script, memory=world.find_resource(DialogueMemory) or world.set_resource(DialogueMemory()))

    def shown(self, world: World) -> tuple[Line | None, tuple[Option, ...]]:
        """The line and the options that a world's dialogue box shows now."""
        dialogue = world.find_resource(Dialogue) or Dialogue()
        options = tuple(Option(self.script.line_of(option), option.available) for option in dialogue.options)
        return self.script.line_of(dialogue.line) if dialogue.line else None, options

    def process(self, tick: Tick) -> None:
        world = tick.world
        if not (world.find_resource(Dialogue) and world.find_resource(DialogueMemory)):
            self.add_resources(world)
        dialogue = world.resource(Dialogue)
        if not dialogue.active:
            _approach_talkers(tick, dialogue)
        if dialogue.active:
            dialogue.ignores_jump = True
            self._run(tick, dialogue)
        if dialogue.ignores_jump:
            _hold_heroes(world, dialogue)

    def _run(self, tick: Tick, dialogue: Dialogue) -> None:
        if any(event.player == dialogue.listener for event in tick.events(Died)):
            dialogue.stop()
        if not self.script.program.has_places(dialogue.cursor):  # as in a snapshot from a world with another script
            dialogue.stop()
        if dialogue.stale and not self._offer_again(tick, dialogue):
            return
        dialogue.line_age += tick.dt
        dialogue.wait_left = max(dialogue.wait_left - tick.dt, 0.0)
        if dialogue.pauses or dialogue.wait_left > _EPSILON:
            dialogue.commands_in_a_row = 0
            if not (dialogue.reading or dialogue.options):
                dialogue.line = None
            return
        if (dialogue.reading or dialogue.options) and not _read_input(tick, dialogue):
            return
        talk = Conversation(self.script, memory=tick.world.resource(DialogueMemory))
        talk.cursor = dialogue.cursor
        if answered := bool(dialogue.options):
            talk.choose(dialogue.selected)
        if dialogue.cursor.start:
            tick.emit(DialogueStarted(dialogue.cursor.start, dialogue.talker, dialogue.listener))
        dialogue.reading, dialogue.options = False, ()
        self._show_next(tick, dialogue, talk, answered=answered)

    def _show_next(self, tick: Tick, dialogue: Dialogue, talk: Conversation, *, answered: bool) -> None:
        """The last line stays on show through commands, so the box doesn't flicker, and above its own options."""
        speakers = dialogue.talker, dialogue.listener
        first = talk.advance(tick.world)
        step = talk.advance(tick.world) if isinstance(first, Line) and talk.options_are_next() else first
        if talk.cursor is not dialogue.cursor:  # one of the game's functions called start() or stop()
            if isinstance(step, Command) and step.words[0] != "wait":  # a `once` block counts it as done
                tick.emit(DialogueCommand(step.words[0], step.words[1:], *speakers))
            return
        if isinstance(first, Line):
            dialogue.line, dialogue.line_age, dialogue.reading = ShownLine(first.id, first.values), 0.0, True
        elif answered and isinstance(step, Choices):
            dialogue.line = None
        if isinstance(step, Choices):
            _offer(dialogue, talk, step)
        if dialogue.reading or dialogue.options:
            dialogue.commands_in_a_row = 0
        elif step is not None:
            dialogue.commands_in_a_row += 1
            if dialogue.commands_in_a_row > MAX_COMMANDS_IN_A_ROW:
                raise self._error(dialogue, f"endless loop: {MAX_COMMANDS_IN_A_ROW} commands ran with no line or wait")
            if isinstance(step, Command):
                self._command(tick, dialogue, step)
        else:
            tick.emit(DialogueEnded(dialogue.talker, dialogue.listener))
            dialogue.stop()
            dialogue.active, dialogue.talker, dialogue.listener = False, 0, 0

    def _command(self, tick: Tick, dialogue: Dialogue, command: Command) -> None:
        name, *arguments = command.words
        if name != "wait":
            tick.emit(DialogueCommand(name, tuple(arguments), dialogue.talker, dialogue.listener))
            return
        try:
            (seconds,) = map(float, arguments)
        except ValueError:
            seconds = math.nan
        if not 0 <= seconds < math.inf:
            raise self._error(dialogue, f"<<{command.text}>> needs a number of seconds, as in <<wait 0.5>>")
        dialogue.wait_left = seconds

    def _offer_again(self, tick: Tick, dialogue: Dialogue) -> bool:
        """Work out a patched script's options. Returns whether the highlighted one can still be chosen."""
        talk = Conversation(self.script, memory=tick.world.resource(DialogueMemory))
        talk.cursor, selected = dialogue.cursor, dialogue.selected
        talk.cursor.stack[-1].index -= 1
        talk.cursor.choosing, dialogue.stale, dialogue.options = False, False, ()
        self._show_next(tick, dialogue, talk, answered=False)
        if is_kept := 0 <= selected < len(dialogue.options) and dialogue.options[selected].available:
            dialogue.selected = selected
        return is_kept

    def _error(self, dialogue: Dialogue, cause: str) -> ContentError:
        frame = dialogue.cursor.stack[-1]
        return self.script.program.nodes[frame.node].instructions[frame.index - 1].place.error(cause)


def _offer(dialogue: Dialogue, talk: Conversation, choices: Choices) -> None:
    """Show options, or pass over them if none is available."""
    available = [option.available for option in choices.options]
    if any(available):
        dialogue.options = tuple(ShownLine(each.line.id, each.line.values, each.available) for each in choices.options)
        dialogue.selected, dialogue.reading = available.index(True), False
    else:
        talk.choose(None)


def _approach_talkers(tick: Tick, dialogue: Dialogue) -> None:
    """Find the nearest Talker within a hero's reach, and start talking if the hero asks or the Talker is automatic."""
    world = tick.world
    pairs = within_reach(world)
    automatic = [entity for _, entity, _, _ in pairs if world.get(entity, Talker).automatic]
    dialogue.nearby = next((entity for _, entity, _, _ in pairs if entity not in automatic), 0)
    dialogue.within_reach = tuple(entity for entity in dialogue.within_reach if entity in automatic)
    for _, entity, hero, player in pairs:
        if entity not in dialogue.within_reach if entity in automatic else tick.actions.pressed(INTERACT, player):
            dialogue.within_reach += (entity,) if entity in automatic else ()
            dialogue.start(world.get(entity, Talker).node, entity, hero)
            return


def _read_input(tick: Tick, dialogue: Dialogue) -> bool:
    """Move the highlight among the options. Returns whether the player asked to go on."""
    controls = tick.world.find(dialogue.listener, Controls)
    player, actions = controls.player if controls else 1, tick.actions
    available = [index for index, option in enumerate(dialogue.options) if option.available]
    if available:
        move = actions.pressed("down", player) - actions.pressed("up", player)
        here = available.index(dialogue.selected) if dialogue.selected in available else 0
        dialogue.selected = available[(here + move) % len(available)]
        for event in tick.events(SelectOption):
            if event.index not in available:
                return False
            dialogue.selected = event.index
    return actions.pressed(INTERACT, player) or actions.pressed("jump", player) or bool(tick.events(ContinueDialogue))


def _hold_heroes(world: World, dialogue: Dialogue) -> None:
    """Keep the heroes still and safe, and afterwards cancel the jump that is still held from closing the box."""
    intents = {hero: intent for hero, (controls, intent) in world.query(Controls, Intent) if controls.enabled}
    dialogue.ignores_jump = dialogue.active or any(intent.jump for intent in intents.values())
    for hero, intent in intents.items():
        intent.jump = False
        if dialogue.active:
            intent.move_x, intent.move_y, intent.dash = 0.0, 0.0, False
            world.emit(Protect(hero))
