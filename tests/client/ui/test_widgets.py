"""Each widget does its job by mouse and by keyboard."""

import pytest

from halls_client.settings import Notation
from halls_client.ui import (
    Bar,
    Button,
    Counter,
    Fit,
    Label,
    Picker,
    Row,
    ScrollList,
    Slider,
    Spacer,
    Tabs,
    TextField,
    Toggle,
)
from tests.support.pages import nothing, show_page

pytestmark = pytest.mark.window

SIZES = {1: "Small", 2: "Medium", 3: "Large"}


def labels(count):
    return [Label(f"Row {number}") for number in range(count)]


def test_a_row_shares_spare_room_and_squeezes_its_widest_text_first(driver):
    roomy = Row(Label("a", width=100), Spacer(), Label("b", width=50))
    cramped = Row(Label("Name " * 30), Label("Score"), Button("Go", nothing, width=80))
    show_page(driver, lambda: [roomy, cramped])
    assert roomy.children[2].rect.x == 450
    assert cramped.children[2].rect.right == pytest.approx(500)
    assert [fault[:15] for fault in driver.audit()] == ["truncated: 'Nam"]


def test_wrapped_text_pushes_down_what_follows_even_as_it_changes(driver):
    words = ["Short"]
    show_page(driver, lambda: [Row(Label(lambda: " ".join(words), fit=Fit.WRAP, grow=1)), Label("After")])
    before = driver.find("After").rect.y
    words += ["longer"] * 30
    driver.advance()
    assert driver.find("After").rect.y > before + 40
    assert driver.audit() == []


def test_markup_is_shown_as_typed(driver):
    show_page(driver, lambda: [Label("{bold True}<b>%s{}")])
    assert driver.texts() == ["{bold True}<b>%s{}"]


def test_a_disabled_button_says_why_shakes_and_does_nothing(driver):
    calls = []
    show_page(driver, lambda: [Button("Buy", lambda: calls.append(1), disabled="Too dear.")])
    driver.hover("Buy")
    driver.advance(0.4)
    assert driver.sees("Too dear.")
    still = driver.screenshot().crop(box=(90, 100, 510, 140))
    driver.click("Buy")
    assert driver.screenshot().crop(box=(90, 100, 510, 140)) != still
    assert (calls, driver.audio.played[-1]) == ([], "refuse")


def test_a_press_that_slides_off_a_button_is_no_click(driver):
    calls = []
    show_page(driver, lambda: [Button("Buy", lambda: calls.append(1))])
    driver.drag("Buy", (900, 600))
    assert calls == []
    driver.drag("Buy", "Buy")
    assert calls == [1]


def test_bars_and_counters_travel_from_their_old_values_and_land_exactly(driver):
    amounts = [0]
    driver.stage.settings.notation = Notation.SCIENTIFIC
    page = show_page(driver, lambda: [Bar(amounts[-1], 10**18, key="bar"), Counter(amounts[-1], key="count")])
    amounts.append(10**18 - 1)
    page.refresh()
    driver.advance(0.1)
    assert 0 < driver.find("bar").shown < 1
    assert 0 < driver.find("count").shown < amounts[-1]
    driver.advance(1)
    assert (driver.find("bar").shown, driver.find("count").shown) == (1, amounts[-1])
    assert driver.texts() == ["9.99e17"]


@pytest.mark.parametrize(
    ("make", "start", "use", "end"),
    [
        (Toggle, False, lambda driver: driver.click("it"), True),
        (Toggle, True, lambda driver: driver.press("Space"), False),
        (Slider, 0.5, lambda driver: driver.press("Right", "Right"), 0.6),
        (Slider, 0.5, lambda driver: driver.drag("it", (1200, 600)), 1),
        (lambda *rest, key: Picker(SIZES, *rest, key=key), 1, lambda driver: driver.press("Left"), 3),
        (lambda *rest, key: Picker(SIZES, *rest, key=key), 1, lambda driver: driver.click("it"), 2),
        (lambda *rest, key: Tabs(SIZES, *rest), 1, lambda driver: driver.click("Large"), 3),
        (lambda *rest, key: Tabs(SIZES, *rest), 1, lambda driver: driver.press("Right", "Enter"), 2),
    ],
)
def test_a_choice_reports_its_new_value(driver, make, start, use, end):
    values = [start]
    show_page(driver, lambda: [make(values[-1], values.append, key="it")])
    use(driver)
    assert values[-1] == end


@pytest.mark.parametrize(
    "scroll",
    [
        lambda driver: driver.scroll((200, 150), -50),
        lambda driver: driver.drag((495, 110), (495, 400)),
        lambda driver: driver.press("End"),
        lambda driver: driver.press(*["Down"] * 20),
    ],
    ids=["wheel", "bar", "end", "arrows"],
)
def test_a_list_scrolls_to_its_end_and_stays_there_through_a_rebuild(driver, scroll):
    page = show_page(driver, lambda: [ScrollList(labels(30), height=120)])
    assert not driver.sees("Row 29")
    scroll(driver)
    page.refresh()
    driver.advance(1)
    assert driver.texts()[-1] == "Row 29"
    assert not driver.sees("Row 0")


def test_the_focus_scrolls_a_list_and_hidden_rows_take_no_clicks(driver):
    calls = []
    show_page(
        driver,
        lambda: [ScrollList([Button(f"Row {n}", lambda n=n: calls.append(n)) for n in range(9)], height=120)],
    )
    driver.click(driver.find("Row 5").rect.center)
    driver.press(*["Down"] * 8)
    driver.advance(1)
    assert driver.sees("Row 8")
    driver.click(driver.find("Row 8").canvas_rect.center)
    assert calls == [8]


def test_a_log_follows_its_end_until_the_player_scrolls_back(driver):
    counts = [20]
    page = show_page(driver, lambda: [ScrollList(labels(counts[-1]), height=120, follow=True)])
    for count, steps, follows in ((25, 0, True), (30, 3, False)):
        driver.scroll((200, 150), steps)
        counts.append(count)
        page.refresh()
        driver.advance(1)
        assert driver.sees(f"Row {count - 1}") is follows


@pytest.mark.parametrize(
    ("state", "texts"),
    [
        ({"empty": "No ghosts."}, ["No ghosts."]),
        ({"loading": True}, ["Loading…"]),
        ({"error": "No answer.", "on_retry": nothing}, ["No answer.", "Try again"]),
    ],
)
def test_a_list_without_rows_says_why(driver, state, texts):
    show_page(driver, lambda: [ScrollList([], height=200, **state)])
    assert driver.texts() == texts


def test_a_field_edits_at_its_caret(driver):
    submitted = []
    field = TextField(on_submit=lambda: submitted.append(field.text))
    show_page(driver, lambda: [field])
    driver.type("Zoë!x")
    driver.press("Backspace", "Home", "Delete", "C", "End", "Space")
    driver.press("Left", "Left", shift=True)
    driver.type("?")
    driver.press("Enter")
    assert submitted == ["coë?"]


def test_a_paste_replaces_the_selection_and_drops_line_breaks(driver):
    field = TextField("old")
    show_page(driver, lambda: [field])
    driver.press("A", command=True)
    driver.paste(" halls://\r\nhost\n")
    assert field.text == "halls://host"


def test_the_mouse_alone_selects_and_pastes(driver):
    field = TextField("old", key="it")
    show_page(driver, lambda: [field])
    driver.clipboard = "new"
    driver.drag((102, 120), (400, 120))
    driver.click("it", secondary=True)
    assert field.text == "new"


def test_a_full_field_says_so(driver):
    field = TextField(max_length=4)
    show_page(driver, lambda: [field])
    driver.paste("abcdefgh")
    assert field.text == "abcd"
    assert driver.sees("4 characters at most")


def test_a_password_is_neither_shown_nor_copied(driver):
    field = TextField("hush", password=True)
    show_page(driver, lambda: [field])
    driver.press("A", "C", command=True)
    assert (driver.texts(), driver.clipboard) == (["••••"], "")
