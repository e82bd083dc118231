"""What reaches the real window's pixels, and what its events do."""

import pytest
from PIL import ImageChops, ImageStat

from halls_client.ui import Action, Button, Clickable, Drawing, Label, Rect, ScrollList, sheet, theme
from tests.support.pages import nothing, show_page

pytestmark = pytest.mark.window

MARKER = (255, 0, 255)
WALK = Action("test.walk", "Walk", "W", arrow="Up")


def marker(**options):
    return Drawing(lambda painter, rect: painter.fill(rect, MARKER), **options)


def marker_box(picture):
    red, green, blue = picture.split()
    purest = ImageChops.darker(ImageChops.darker(red, blue), ImageChops.invert(green))
    return purest.point(lambda level: 255 * (level == 255)).getbbox()


@pytest.mark.parametrize("dense", [False, True], ids=["larger window", "denser display"])
@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_a_widgets_drawn_centre_hits_it(driver, monkeypatch, scale, dense):
    clicks, pixels = [], (round(1280 * scale), round(800 * scale))
    driver.resize(*pixels)
    units = 1 / scale if dense else 1
    monkeypatch.setattr(driver.window.native, "get_framebuffer_size", lambda: pixels)
    monkeypatch.setattr(driver.window.native, "get_size", lambda: (pixels[0] * units, pixels[1] * units))
    show_page(driver, lambda: [Clickable(marker(), lambda: clicks.append(1), width=8, height=8)])
    left, top, right, bottom = marker_box(driver.screenshot())
    assert (left, top, right - left) == (100 * scale, 140 * scale, 8 * scale)
    position = ((left + right) / 2 * units, (pixels[1] - (top + bottom) / 2) * units)
    driver.send("on_mouse_press", *position, 1, 0)
    driver.send("on_mouse_release", *position, 1, 0)
    assert clicks == [1]


def test_deactivation_alone_releases_keys_and_the_mouse(driver):
    clicks = []
    show_page(driver, lambda: [Button("Go", lambda: clicks.append(1))])
    driver.key_down("W")
    position = driver.hover("Go")
    driver.send("on_mouse_press", *position, 1, 0)
    assert driver.stage.keyboard.held(WALK)
    driver.send("on_deactivate")
    assert not driver.stage.keyboard.held(WALK)
    driver.send("on_mouse_release", *position, 1, 0)
    assert clicks == []


@pytest.mark.parametrize(("event", "frames"), [("on_activate", 16), ("on_deactivate", 2), ("on_hide", 0)])
def test_ticks_go_on_when_little_or_nothing_is_drawn(driver, event, frames):
    drawn, ticks = [], []
    show_page(driver, paint=drawn.append)
    drawn.clear()
    driver.stage.on_tick.append(ticks.append)
    driver.send(event)
    for _ in range(16):
        driver.window.tick(1 / 32)
    assert (len(drawn), len(ticks)) == (frames, 16)


def test_shift_tab_as_x11_reports_it_moves_the_focus_back(driver):
    show_page(driver, lambda: [Button(name, nothing) for name in "abc"])
    driver.send("on_key_press", 23 << 32, 1)
    assert driver.find("c").focused


def test_f11_switches_to_fullscreen_once_it_is_released(driver, monkeypatch):
    switches = []
    monkeypatch.setattr(driver.window.native, "set_fullscreen", switches.append)
    show_page(driver)
    driver.key_down("F11")
    driver.window.tick(0.01)
    assert switches == []
    driver.key_up("F11")
    driver.window.tick(0.01)
    assert switches == [True]


def test_escape_on_the_last_screen_does_not_close_the_window(driver):
    show_page(driver)
    driver.press("Escape")
    assert not driver.has_quit
    assert not driver.window.native.has_exit


def test_what_is_painted_later_lies_on_top_whether_text_or_drawing(driver):
    def paint(painter):
        painter.text("Hidden", 50, 25, theme.BODY)
        painter.sprite("icon/gold", 50, 25, scale=0.5)
        painter.fill(Rect(0, 0, 200, 50), MARKER)
        painter.text("Shown", 150, 25, theme.BODY)

    show_page(driver, paint=paint)
    picture = driver.screenshot()
    assert picture.crop((0, 0, 100, 50)).getcolors() == [(5000, MARKER)]
    assert len(picture.crop((100, 0, 200, 50)).getcolors()) > 10


@pytest.mark.parametrize(
    ("look", "expected"),
    [
        ({"tint": (0, 200, 0)}, (0, 200, 0)),
        ({"tint": (0, 200, 0), "opacity": 0.5}, (50, 100, 0)),
        ({"tint": (0, 200, 0), "glow": True}, (100, 200, 0)),
        ({"tint": (0, 200, 0), "flash": 1}, (255, 255, 255)),
    ],
)
def test_a_sprite_is_tinted_faded_added_or_flashed(driver, look, expected):
    def paint(painter):
        painter.fill(Rect(0, 0, 100, 100), (100, 0, 0))
        painter.sprite("ui/disc", 50, 50, **look)

    show_page(driver, paint=paint)
    assert driver.screenshot().getpixel((50, 50)) == pytest.approx(expected, abs=2)


@pytest.mark.parametrize(("look", "transpose"), [({"flip": True}, 0), ({"angle": 90}, 4)])
def test_a_sprite_is_mirrored_or_turned_clockwise_about_its_anchor(driver, look, transpose):
    def paint(painter):
        painter.sprite("icon/attack", 50, 50)
        painter.sprite("icon/attack", 150, 50, **look)

    show_page(driver, paint=paint)
    picture = driver.screenshot()
    plain, changed = picture.crop((0, 0, 100, 100)), picture.crop((100, 0, 200, 100))
    assert max(ImageStat.Stat(ImageChops.difference(plain.transpose(transpose), changed)).mean) < 0.2
    assert max(ImageStat.Stat(ImageChops.difference(plain, changed)).mean) > 2


def test_a_list_clips_its_rows(driver):
    show_page(driver, lambda: [ScrollList([marker(height=500)], height=100)])
    assert marker_box(driver.screenshot())[3] == 200


def test_a_full_sheet_is_refilled_without_harm_to_the_frame(driver, monkeypatch):
    monkeypatch.setattr(sheet, "SHEET_PIXELS", 256)
    words = ["Steady"]
    show_page(driver, lambda: [Label(lambda: words[-1], theme.TITLE)])
    before = driver.screenshot()
    for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ":
        words.append(f"Filler{letter}")
        driver.advance()
    words.append("Steady")
    driver.advance()
    assert ImageChops.difference(before, driver.screenshot()).getbbox() is None


def test_the_audit_finds_each_kind_of_fault(driver):
    def paint(painter):
        painter.text("Beyond the edge", 1270, 20, theme.BODY)
        painter.text("One", 600, 20, theme.BODY)
        painter.text("Other", 605, 24, theme.BODY)
        with painter.layer(clip=Rect(700, 0, 20, 50)):
            painter.text("Sliced", 710, 20, theme.BODY)

    show_page(
        driver, lambda: [Label("Far too long to fit", width=40), Button("Wide", nothing, width=500)], paint
    )
    kinds = {fault.partition(":")[0] for fault in driver.audit()}
    assert kinds == {"off the canvas", "overlapping", "clipped", "truncated", "outside its container"}
