"""A gamepad for tests: pyglet's own controller and manager, over a device whose controls the test sets."""

BUTTONS = {
    "A": "a",
    "B": "b",
    "X": "x",
    "Y": "y",
    "LB": "leftshoulder",
    "RB": "rightshoulder",
    "View": "back",
    "Start": "start",
    "Guide": "guide",
    "Up": "dpup",
    "Down": "dpdown",
    "Left": "dpleft",
    "Right": "dpright",
}
TRIGGERS = {"LT": "lefttrigger", "RT": "righttrigger"}
AXES = ("leftx", "lefty", "rightx", "righty")
FULL = 1000


class Pad:
    def __init__(self, driver, *, open_error=None):
        from pyglet.input import base
        from pyglet.input.controller import Relation

        from halls_client.ui.controllers import Controllers

        buttons = {name: base.Button(name) for name in BUTTONS.values()}
        axes = {name: base.AbsoluteAxis(name, -FULL, FULL) for name in AXES}
        axes |= {name: base.AbsoluteAxis(name, 0, FULL) for name in TRIGGERS.values()}
        self._driver, self._controls = driver, buttons | axes

        class Device(base.Device):
            def get_controls(self):
                return [*buttons.values(), *axes.values()]

            def open(self, window=None, exclusive=False):
                if open_error:
                    raise open_error
                super().open(window, exclusive)

        class Manager(base.ControllerManager):
            def get_controllers(self):
                return []

        mapping = {name: Relation("button", index) for index, name in enumerate(buttons)}
        mapping |= {name: Relation("axis", index) for index, name in enumerate(axes)}
        self.controller = base.Controller(Device(None, "Test pad"), mapping | {"name": "Test pad"})
        self._manager = Manager()
        self._controllers = Controllers(driver.stage, self._manager)
        self.plug()

    def plug(self):
        self._manager.dispatch_event("on_connect", self.controller)

    def unplug(self):
        self._manager.dispatch_event("on_disconnect", self.controller)

    def hold(self, name, amount=1):
        """A trigger may be pulled part of the way."""
        if name in TRIGGERS:
            self._controls[TRIGGERS[name]].value = round(amount * FULL)
        else:
            self._controls[BUTTONS[name]].value = bool(amount)

    def press(self, *names):
        for name in names:
            self.hold(name)
            self.hold(name, 0)
            self._driver.advance()

    def tilt(self, x, y, stick="left"):
        """As the hardware has it, with y running down."""
        self._controls[f"{stick}x"].value = round(x * FULL)
        self._controls[f"{stick}y"].value = round(y * FULL)

    def choose(self, name):
        """Walks the focus to a widget by the d-pad alone, and presses A on it."""
        driver = self._driver
        goal, focus = driver.find(name).identity, driver.stage.top.focus
        start, routes = focus.widget, {focus.widget: ()}
        for widget in (reached := [start]):
            for way, step in {"Up": (0, -1), "Down": (0, 1), "Left": (-1, 0), "Right": (1, 0)}.items():
                focus.set(widget, reveal=False)
                focus.move(*step)
                if focus.widget not in routes:
                    routes[focus.widget] = (*routes[widget], way)
                    reached.append(focus.widget)
        focus.set(start)
        route = next((route for widget, route in routes.items() if widget.identity == goal), None)
        assert route is not None, f"The d-pad never reaches {name!r}."
        self.press(*route)
        assert focus.widget.identity == goal, f"{route} led elsewhere than to {name!r}."
        self.press("A")
        driver.advance(0.4)
