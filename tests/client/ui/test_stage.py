"""Screens, dialogs, toasts, tooltips and the focus, as a player meets them."""

from random import Random

import pytest

from halls_client.settings import SettingsFile
from halls_client.ui import (
    BOTTOM_RIGHT,
    CANVAS,
    Action,
    Button,
    Card,
    Dialog,
    IconTile,
    Label,
    Picker,
    Row,
    Screen,
    ScrollList,
    Slider,
    Spacer,
    Stack,
    Tabs,
    TextField,
    Toggle,
    confirm,
    grid,
    rebind_button,
    tip,
)
from tests.support.pages import Page, nothing, show_page
from tests.support.window import Driver

pytestmark = pytest.mark.window

RENAME, QUAFF = Action("test.rename", "Rename", "R"), Action("test.quaff", "Quaff", "Q")


def buttons(*names):
    return [Button(name, nothing, key=name) for name in names]


def focused(driver):
    return driver.stage.top.focus.widget.key


def test_screens_cross_fade_and_escape_goes_back(driver):
    first = show_page(driver, paint=lambda painter: painter.fill(CANVAS, (200, 0, 0)))
    driver.stage.push(Page(driver.stage, paint=lambda painter: painter.fill(CANVAS, (0, 200, 0))))
    driver.advance(0.07)
    red, green, _ = driver.screenshot().getpixel((5, 5))
    assert red > 40
    assert green > 40
    driver.advance(1)
    assert driver.screenshot().getpixel((5, 5)) == (0, 200, 0)
    driver.press("Escape")
    assert driver.stage.screens == [first]


def test_a_screen_that_has_left_is_not_asked_to_paint_again(driver):
    painted = []
    show_page(driver, paint=painted.append)
    painted.clear()
    driver.stage.reset(Page(driver.stage))
    driver.advance()
    assert driver.stage.fading
    assert painted == []


@pytest.mark.parametrize(("keys", "done"), [(["Enter"], []), (["Escape"], []), (["Right", "Enter"], [1])])
def test_what_cannot_be_undone_needs_a_deliberate_yes(driver, keys, done):
    page, calls = show_page(driver), []
    confirm(driver.stage, "Delete?", "It is gone for good.", "Delete", lambda: calls.append(1))
    driver.press(*keys)
    assert (calls, driver.stage.top) == (done, page)


def test_a_dialog_shields_the_screen_beneath(driver):
    calls = []
    show_page(driver, lambda: [Button("Under", lambda: calls.append(1), hotkey=QUAFF)])
    spot = driver.find("Under").rect.center
    driver.show(Dialog(driver.stage, "Over"))
    driver.press("Q")
    driver.click(spot)
    assert calls == []
    assert len(driver.stage.screens) == 1


def test_a_hotkeys_letter_is_not_typed_into_the_field_that_it_opens(driver):
    field = TextField()
    dialog = Dialog(driver.stage, "Name", lambda _: [field])
    show_page(driver, lambda: [Button("Rename", lambda: driver.stage.push(dialog), hotkey=RENAME)])
    driver.press("R", "A")
    assert field.text == "a"


def test_rebinding_by_the_prompt_swaps_a_used_key_and_is_saved(driver, tmp_path):
    driver.stage.keys.declare([RENAME, QUAFF])
    show_page(driver, lambda: [rebind_button(driver.stage, RENAME)])
    driver.click(RENAME.id)
    driver.press("Tab", "Q")
    driver.advance(1)
    assert driver.sees("Tab is kept for the menus.")
    assert driver.sees("Quaff is now on R.")
    assert SettingsFile(tmp_path / "settings.json").values.keys == {RENAME.id: "Q", QUAFF.id: "R"}


def test_damaged_settings_are_reported_on_screen(tmp_path):
    (tmp_path / "settings.json").write_text("{")
    driver = Driver(tmp_path / "settings.json")
    show_page(driver)
    assert driver.sees("settings.json.damaged-1")


def test_toasts_wait_their_turn_do_not_repeat_and_go_away(driver):
    show_page(driver)
    for name in "AABCDE":
        driver.stage.toast(name)
    driver.advance(1)
    assert driver.texts() == list("ABCD")
    driver.advance(4)
    assert driver.texts() == ["E"]
    driver.advance(4)
    assert driver.texts() == []


@pytest.mark.parametrize("reach", [Driver.hover, Driver.tab_to])
def test_a_tooltip_comes_by_mouse_or_keyboard_and_stays_on_the_canvas(driver, reach):
    page = Page(driver.stage)
    page.build = lambda: Label("Luck", tooltip=tip("Fortune", "Better loot. " * 20)).at(
        1280, 720, BOTTOM_RIGHT
    )
    driver.show(page)
    reach(driver, "Luck")
    assert not driver.sees("Fortune")
    driver.advance(0.4)
    assert driver.sees("Fortune")
    assert driver.audit() == []


def test_arrows_move_the_focus_by_place_and_tab_by_order(driver):
    show_page(driver, lambda: [grid(buttons(*"abcdef"), 3)])
    path = []
    for key in ("Down", "Right", "Right", "Right", "Up", "Tab"):
        driver.press(key)
        path.append(focused(driver))
    driver.press("Tab", shift=True)
    assert [*path, focused(driver)] == list("deffcdc")


def test_down_does_not_skip_a_row_whose_control_is_off_to_one_side(driver):
    show_page(driver, lambda: [Row(*buttons("a")), Row(Spacer(), *buttons("b")), Row(*buttons("c"))])
    driver.press("Down")
    assert focused(driver) == "b"


def test_a_held_arrow_repeats_until_released(driver):
    show_page(driver, lambda: buttons(*"abcdefghijkl"))
    driver.key_down("Down")
    driver.advance(0.3)
    assert focused(driver) == "b"
    driver.advance(0.3)
    driver.key_up("Down")
    reached = focused(driver)
    driver.advance(1)
    assert "b" < focused(driver) == reached < "l"


def test_the_focus_follows_its_widget_through_a_rebuild_or_else_stays_near(driver):
    names = list("abc")
    page = show_page(driver, lambda: buttons(*names))
    driver.tab_to("b")
    for change, expected in (("xyabc", "b"), ("xyac", "c")):
        names[:] = change
        page.refresh()
        driver.advance()
        assert focused(driver) == expected


def test_the_focus_ring_shows_for_the_keyboard_only(driver):
    show_page(driver, lambda: buttons("a"))

    def ringed():
        return (0, 255, 255) in {color for _, color in driver.screenshot().getcolors(10**6)}

    assert not ringed()
    driver.press("Tab")
    assert ringed()


@pytest.mark.parametrize(("speed", "done"), [(1, []), (2, [1])])
def test_animation_speed_hurries_tweens(driver, speed, done):
    driver.stage.settings.animation_speed = speed
    calls = []
    show_page(driver).tweens.after(1, lambda: calls.append(1))
    driver.advance(0.6)
    assert calls == done


@pytest.mark.parametrize("reduced", [False, True])
def test_the_screen_shakes_unless_motion_is_reduced(driver, reduced):
    driver.stage.settings.reduced_motion = reduced
    show_page(driver, lambda: buttons("a"))
    still = driver.screenshot()
    driver.stage.shake(12)
    driver.advance()
    assert (driver.screenshot() == still) is reduced


def test_random_input_leaves_one_focus_and_a_screen(driver):
    stage, field, random = driver.stage, TextField(max_length=12), Random(7)
    stage.keys.declare([RENAME, QUAFF])

    def parts():
        ask = Button("Ask", lambda: confirm(stage, "Sure?", "Quite sure?", "Yes", nothing), hotkey=QUAFF)
        rows = [
            Card(Label(f"Row {n}"), on_click=nothing, tooltip="A row") for n in range(random.randrange(9))
        ]
        return [
            Row(ask, IconTile("icon/gold", nothing, disabled="No"), Toggle(True, nothing)),
            Row(Picker({1: "One", 2: "Two"}, 1, nothing), rebind_button(stage, RENAME)),
            *(
                Tabs({1: "One", 2: "Two"}, 1, nothing),
                Slider(0.5, nothing),
                field,
                ScrollList(rows, height=120),
            ),
        ]

    def spot():
        return random.uniform(80, 800), random.uniform(80, 520)

    keys = ["Tab", "Enter", "Space", "Escape", "Up", "Down", "Left", "Right", "Backspace", "End", "Q", "R"]
    moves = [
        lambda: driver.click(spot(), secondary=random.random() < 0.2),
        lambda: driver.drag(spot(), spot()),
        lambda: driver.scroll(spot(), random.uniform(-3, 3)),
        lambda: driver.press(random.choice(keys), shift=random.random() < 0.2),
        lambda: driver.paste("名\n\x00 é"),
    ]
    page = show_page(driver, parts)
    for _ in range(1500):
        random.choice(moves)()
        assert stage.screens[0] is page
        assert sum(widget.focused for widget in stage.top.widgets) == 1


class Counting(Screen):
    builds, is_busy = 0, False

    def build(self):
        self.builds += 1
        return Stack()

    def update(self, dt):
        if self.is_busy:
            self.stage.spare.spend()


@pytest.mark.parametrize(("is_busy", "frames"), [(False, 1), (True, 4)])
def test_a_postponed_rebuild_takes_the_first_spare_frame_and_never_waits_long(driver, is_busy, frames):
    driver.show(screen := Counting(driver.stage))
    screen.builds, screen.is_busy, waited = 0, is_busy, 0
    screen.refresh()
    while not screen.builds and waited < 10:
        screen.postpone_rebuild()
        driver.stage.update(1 / 60)
        waited += 1
    assert waited == frames
