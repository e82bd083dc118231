"""The practice console: what was said, over a line to type in."""

from halls_client.dungeons import actions
from halls_client.dungeons.hud import top_bar
from halls_client.dungeons.hud.commands import Commands
from halls_client.ui import (
    TOP,
    WIDTH,
    Button,
    Fit,
    KeyPress,
    Label,
    Panel,
    Row,
    Screen,
    ScrollList,
    Stage,
    TextField,
    Widget,
    theme,
)

_RECALLS = {"Up": 1, "Down": -1}


class _Prompt(TextField):
    def on_key(self, key: KeyPress) -> bool:
        return not self.stage.keys.matches(actions.CONSOLE, key.name) and super().on_key(key)


class Console(Screen):
    modal = True
    dimming = 0.25

    def __init__(self, stage: Stage, commands: Commands) -> None:
        super().__init__(stage)
        self._commands, self._recalled = commands, 0
        self._prompt = _Prompt(
            placeholder="spawnEnemy(slime)", on_submit=self._submit, grow=1, autofocus=True
        )

    def build(self) -> Widget:
        lines = [Label(text, theme.SMALL, color=color, fit=Fit.WRAP) for text, color in self._commands.lines]
        close = Button("Close", self.back, hotkey=actions.CONSOLE, size=15, sound=None)
        panel = Panel(
            ScrollList(lines, gap=2, follow=True, height=230),
            Row(self._prompt, Button("Run", self._submit, size=15), close),
            skin="ui/tooltip",
            accent=theme.BRASS,
            padding=12,
            width=810,
        )
        return panel.at(WIDTH / 2, top_bar.HEIGHT + 8, TOP)

    def on_key(self, key: KeyPress) -> bool:
        if key.name not in _RECALLS:
            return False
        history = self._commands.history
        self._recalled = max(0, min(len(history), self._recalled + _RECALLS[key.name]))
        self._prompt.text = history[-self._recalled] if self._recalled else ""
        return True

    def on_pointer(self, x: float, y: float, *, secondary: bool) -> None:
        if not self.stage.fading:
            self.back()

    def _submit(self) -> None:
        self._commands.enter(self._prompt.text)
        self._prompt.text, self._recalled = "", 0
        self.focus.set(self._prompt)
