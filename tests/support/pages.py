"""A screen made from functions, for testing the UI kit."""

from halls_client.ui import Column, Screen


class Page(Screen):
    """Shows the widgets that `parts` returns, in a column."""

    def __init__(self, stage, parts=tuple, paint=None):
        super().__init__(stage)
        self.parts, self._paint = parts, paint

    def build(self):
        return Column(*self.parts(), width=400).at(100, 100)

    def draw_behind(self, painter):
        if self._paint:
            self._paint(painter)


def show_page(driver, parts=tuple, paint=None):
    return driver.show(Page(driver.stage, parts, paint))


def nothing(*_):
    pass
