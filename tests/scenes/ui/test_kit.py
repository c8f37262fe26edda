import random

import pytest

from stepladder import Button, Menu, Scene, Slider, StepladderError, Theme, Toggle, ui


class Canvas:
    """Records what is drawn. Every character is 6 pixels wide."""

    def __init__(self, width=320, height=180):
        self.width, self.height = width, height
        self.texts, self.rects, self.sprites, self.panels = {}, [], [], []

    def measure(self, text, *, scale=1.0, **_):
        return 6 * scale * len(text), 12 * scale

    def text(self, text, x, y, **_):
        self.texts[text] = (x, y)

    def rect(self, *area_and_color):
        self.rects.append(area_and_color)

    def sprite(self, image, x, y, **_):
        self.sprites.append((image, x, y))

    def panel(self, *image_and_area, **_):
        self.panels.append(image_and_area)


def drawn(widget, *anchor, size=(320, 180)):
    canvas = Canvas(*size)
    ui.draw(canvas, widget, *anchor)
    return canvas


@pytest.mark.parametrize(
    ("anchor", "corner"),
    [("top_left", (4, 164)), ("top", (154, 164)), ("center", (154, 84)), ("bottom_right", (304, 4))],
)
def test_an_anchor_places_a_widget_and_the_ui_grows_with_the_resolution(anchor, corner):
    assert drawn("ab", anchor).texts == {"ab": corner}
    assert drawn("ab", anchor, size=(640, 360)).texts == {"ab": (2 * corner[0], 2 * corner[1])}


def test_rows_columns_and_grids_nest():
    widget = ui.Column([ui.Row(["a", "bb"], gap=4), ui.Grid(["c", "ddd", "e"], 2, gap=0)], gap=1)
    assert drawn(widget).texts == {"a": (4, 164), "bb": (14, 164), "c": (10, 151), "ddd": (22, 151), "e": (10, 139)}


@pytest.mark.parametrize(("value", "filled"), [(-1, []), (0, []), (0.01, [1]), (50, [20]), (99.9, [39]), (500, [40])])
def test_a_bar_looks_empty_or_full_only_when_it_is(value, filled):
    rects = drawn(ui.Bar(value, 100, width=42, color=(1, 2, 3))).rects
    assert [width for _, _, width, _, color in rects if color == (1, 2, 3)] == filled


def test_a_hud_has_its_stages_images_and_theme(open_stage):
    class Hud(Scene):
        def draw(self, canvas):
            ui.draw(canvas, ui.Panel(ui.Image("stock/pickup")), "bottom_left")
            ui.draw(canvas, ui.Panel("a", image="scroll", padding=1), "bottom_left")

    open_stage(Hud(), theme=Theme(panel_image="frame")).draw(canvas := Canvas())
    assert canvas.sprites == [("stock/pickup", 16, 16)]
    assert canvas.panels == [("frame", 4, 4, 24, 24), ("scroll", 4, 4, 8, 14)]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: drawn("a", "topleft"), 'did you mean "top_left"'),
        (lambda: ui.Row(ui.Label("a")), r"Row\(\[first, second\]\)"),
        (lambda: ui.Row([["a"]]), "not a widget"),
        (lambda: ui.Grid([], 0), "from 1 up"),
        (lambda: ui.Choice("Size", 1, [], print), "no options"),
        (lambda: ui.TextField("Age", 3, print), "holds text"),
    ],
)
def test_a_mistake_is_named(make, message):
    with pytest.raises(StepladderError, match=message):
        make()


def bag(log, letters="abcdefg"):
    """a b c
    d e f
    g
    Use Back"""
    slots = [ui.Slot(each, lambda each=each: log.append(each), label=each) for each in letters]
    return Menu("Bag", [ui.Grid(slots, 3), ui.Row([Button("Use", print), Button("Back", print)])])


@pytest.mark.parametrize("prefix", ["", "pad:dpad_", "pad:lstick_"])
@pytest.mark.parametrize(
    ("moves", "reached"),
    [
        ("right down", "e"),
        ("left", "c"),
        ("right right down down", "g"),
        ("down down down right", "Back"),
        ("down down down up", "g"),
        ("up", "Use"),
        ("down down right", "g"),
    ],
)
def test_the_focus_moves_through_a_grid_with_no_window(open_stage, prefix, moves, reached):
    stage = open_stage(bag([]))
    stage.tap(*(prefix + move for move in moves.split()))
    assert stage.top.selected_item().label == reached


def test_the_focus_stays_in_its_column_and_skips_what_is_disabled(open_stage):
    left = ui.Column([Button("1", print), Button("2", print, enabled=False), Button("3", print)])
    stage = open_stage(Menu("", [ui.Label("Pick"), ui.Row([left, ui.Column([Button(x, print) for x in "ab"])])]))
    seen = []
    for move in ("down", "right", "up", "left", "tab"):
        stage.tap(move)
        seen.append(stage.top.selected_item().label)
    assert seen == ["3", "b", "a", "1", "3"]


@pytest.mark.parametrize("is_drawn", [False, True])
def test_the_mouse_picks_a_slot_whether_or_not_the_menu_was_drawn(open_stage, is_drawn):
    stage = open_stage(bag(log := []))
    if is_drawn:
        stage.draw(Canvas(640, 360))
    stage.move_mouse(*stage.top.center_of("f"))
    stage.tap("mouse:left")
    assert log == ["f"]


def test_a_tall_grid_scrolls_to_the_focus(open_stage):
    stage = open_stage(Menu("Bag", [ui.Grid([ui.Slot(str(number)) for number in range(60)], 3)]))
    for number in range(0, 60, 3):
        stage.draw(canvas := Canvas())
        assert str(number) in canvas.texts
        assert all(0 <= y <= 168 for _, y in canvas.texts.values())
        stage.tap("down")


def test_a_row_is_cut_short_only_on_a_screen_too_narrow_for_it(open_stage):
    stage = open_stage(Menu("", [Button(1, print, detail="2026-01-01 12:00   0:10:00")]))
    stage.draw(wide := Canvas())
    stage.draw(narrow := Canvas(100, 90))
    assert list(wide.texts) == ["1", "2026-01-01 12:00   0:10:00"] and list(narrow.texts) == ["1", "2026-01-0…"]


def test_a_choice_cycles_by_keys_and_by_its_arrows(open_stage):
    stage = open_stage(Menu("", [ui.Choice("Size", 1, {1: "Small", 2: "Medium", 3: "Large"}, (log := []).append)]))
    stage.tap("left", "right", "enter")
    stage.draw(canvas := Canvas())
    x, y = canvas.texts["Medium"]
    for offset in (-24, 24):
        stage.move_mouse(x + offset, y)
        stage.tap("mouse:left")
    assert log == [3, 1, 2, 1, 2]


class Form(Menu):
    def __init__(self, name="", **options):
        super().__init__("New game")
        self.name, self.options, self.submitted = name, options, []

    def items(self):
        change = lambda text: setattr(self, "name", text)  # noqa: E731
        field = ui.TextField("Name", self.name, change, on_submit=self.submitted.append, **self.options)
        return [field, Button("Start", print)]


def test_a_text_field_takes_the_keys_that_would_steer_the_menu(open_stage):
    stage = open_stage()
    stage.push(form := Form())
    stage.tap("backspace")
    for key, text in (("w", "w"), ("s", "s"), ("space", " "), ("e", "ë")):
        stage.press(key)
        stage.type_text(text)
        stage.frames(40)
        stage.release(key)
    stage.tap("enter")
    assert form.submitted == ["ws ë"]
    stage.tap("down")
    stage.type_text("x")
    assert form.name == "ws ë" and not stage.takes_text


def test_the_cursor_edits_in_the_middle_and_a_held_key_repeats(open_stage):
    stage = open_stage(form := Form("Zoq\N{COMBINING DIAERESIS} O'Neil"))
    stage.tap("home", "right", "right", "delete")
    stage.type_text("ë")
    stage.tap("end", "left")
    stage.paste("-2\n")
    assert form.name == "Zoë O'Nei-2l"
    stage.press("backspace")
    stage.frames(120)
    assert form.name == "l"


def test_a_text_field_keeps_to_its_length_and_its_characters(open_stage):
    stage = open_stage(form := Form(max_length=4, allowed="0123456789"))
    stage.paste("1a2b" * 10_000)
    assert form.name == "1212"


def test_a_click_places_the_cursor_and_moving_the_mouse_does_not_interrupt(open_stage):
    stage = open_stage(form := Form("abcd"))
    stage.draw(canvas := Canvas())
    x, y = canvas.texts["abcd"]
    stage.move_mouse(x + 13, y)
    stage.tap("mouse:left")
    stage.move_mouse(*form.center_of("Start"))
    stage.type_text("-")
    assert form.name == "ab-cd"


def test_long_text_scrolls_with_the_cursor(open_stage):
    stage = open_stage(Form("0123456789abcdefghij"))
    for key, shown in (("end", "56789abcdefghij"), ("home", "0123456789abcde")):
        stage.tap(key)
        stage.draw(canvas := Canvas())
        assert shown in canvas.texts


def test_a_pad_enters_a_name_on_the_screen_keyboard(open_stage):
    stage = open_stage(form := Form())
    stage.tap("pad:a", "pad:a", "pad:dpad_down", "pad:a", "pad:a", "pad:x", "pad:y")
    stage.tap(*["pad:dpad_down"] * 3, "pad:dpad_right", "pad:a", "pad:dpad_down", "pad:a", "pad:start")
    assert form.submitted == ["Ak â"] and stage.top is form


def test_rebinding_says_what_it_took_and_can_add_a_second_key(open_stage):
    stage = open_stage()
    stage.tap("escape")
    stage.choose("Options", "Controls", "Jump")
    stage.tap("a")
    assert stage.notices == ("A was taken from Left, which now has ←.",)
    stage.choose("A new key", "Jump")
    stage.tap("left")
    assert stage.notices[1] == "← was taken from Left, which now has nothing."
    stage.tap("escape")
    assert open_stage().bindings.inputs("jump", "keyboard") == ("a", "left")


def test_random_input_on_random_layouts_never_crashes(open_stage):
    chance = random.Random(1)

    def widget(depth):
        children = [widget(depth - 1) for _ in range(chance.randrange(4))] if depth else []
        leaves = [ui.Slot(), "word", Toggle("T", True, str), Slider("", 0.5, str), ui.TextField("F", "ab", str)]
        nested = [ui.Row(children), ui.Column(children), ui.Grid(children, 2), ui.Panel(ui.Row(children))]
        return chance.choice(nested if depth else [*leaves, ui.Choice("C", 0, range(3), str)])

    keys = ["up", "down", "left", "right", "enter", "tab", "pad:a", "pad:b", "backspace", "mouse:left", "mouse:left"]
    stage = open_stage(Menu())
    for _ in range(40):
        stage.replace(Menu("M", [widget(chance.randrange(3)) for _ in range(3)]), everything=True)
        for _ in range(15):
            stage.move_mouse(chance.uniform(0, 320), chance.uniform(0, 180))
            stage.tap(chance.choice(keys))
            stage.type_text("é")
            if chance.random() < 0.3:
                stage.draw(Canvas(*chance.choice([(320, 180), (64, 64)])))
            item = stage.top.selected_item()
            assert item is None or item.enabled
