"""The tour of the Delve's late game: callings, the Vault, ascending, challenges and the other dungeons."""

from itertools import count
from typing import ClassVar
from unittest.mock import patch

from halls_client.screens.result import ResultScreen
from halls_client.screens.watching.opening import watch
from halls_client.screens.watching.run_viewer import RunViewer
from halls_shared.contract import Skill
from halls_shared.delve import inputs
from halls_shared.delve.modes import ABYSS, DAILY_ABYSS, DESCENT, WEEKLY_BOSS
from halls_shared.delve.rules.rooms import event_in
from halls_shared.delve.rules.verbs import why_not
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.deeds import Bank, Remember, Temper
from halls_shared.delve.state import SLOTS
from halls_shared.delve.state import Stage as Phase
from tests.support.delve import CONTENT
from tests.support.delve_accounts import install, late_account, order
from tests.support.delving import Delving
from tests.support.walk import BOTS, Walk

FLOORS = CONTENT.balance.floors
SOUGHT = (FLOORS.vault, "memory-fragment", "cold-anvil")
SEED = 11
MAGE, KNIGHT = 2, 0


def outfitted(trials=(), mutators=()):
    """A late account that has planned its next descent, and heeded two rumours."""
    progress = late_account()
    order(progress, "wear-best")
    for row in CONTENT.upgrades:
        if row.category == "Exploration" or row.id in ("mastery", "salvager"):
            progress.upgrades[row.id] = row.max_level
    progress.upgrades["portal-lore"], progress.lore = 1, progress.lore[:4]
    progress.plan.gear[-3:] = [None] * 3
    progress.supplies = dict.fromkeys(CONTENT.consumable, 3)
    progress.plan.supplies = dict(progress.supplies)
    progress.plan.trials, progress.plan.mutators = list(trials), list(mutators)
    progress.town.rumours = [row.id for row in CONTENT.town.tavern.rumours[:2]]
    return progress


def curious_move(run, bot_move):
    """The bot's, except that it follows stories, uses the Vault, keeps spares and ascends when it can."""
    state = run.state
    if state.stage is Phase.PATHS:
        rests = state.floor >= CONTENT.balance.prestige.floor
        likings = [
            3 * (path == run.sequel_path)
            + 2 * (event_in(run, room) in SOUGHT)
            + (room.kind in (FloorKind.EVENT, FloorKind.MYSTERY))
            + 9 * (rests and room.kind is FloorKind.REST)
            for path, room in enumerate(run.paths)
        ]
        return inputs.take_path(likings.index(max(likings))) if any(likings) else bot_move
    if state.stage is Phase.EVENT:
        for index, choice in enumerate(CONTENT.event[state.event].choices):
            is_sought = any(isinstance(deed, Bank | Remember | Temper) for deed in choice.deeds)
            if is_sought and not why_not(run, inputs.choose(index)):
                return inputs.choose(index)
    spare = inputs.stow() if bot_move == inputs.salvage() else None
    wishes = {Phase.VAULT: inputs.bank(len(SLOTS)), Phase.LOOT: spare}
    wish = wishes.get(state.stage)
    return wish if wish and not why_not(run, wish) else bot_move


class DepthsTour(Walk):
    driver = Delving
    SHORTCUTS: ClassVar = {"gate": ("depths-second-class", "depths-sheet-uncalled")}

    def __init__(self, testbed, size, *, extreme, brief):
        super().__init__(testbed, size, extreme=extreme, brief=brief)
        self.window.stage.settings.seen_cards.append("delve")
        self._seen, self._seeds = set(), count(SEED)

    def legs(self):
        return self._gate, self._descent, self._challenges, self._dungeons, self._rift, self._spectating

    def shortcut(self, leg):
        return getattr(self, f"_{leg}")()

    @property
    def _run(self):
        return self.window.screen.sight.run

    def _set_out(self, progress, mode=DESCENT, **options):
        """Each run takes the next seed, since one that the account has seen would not pay."""
        install(self.testbed, self.window.session, progress)
        with patch("secrets.randbits", return_value=next(self._seeds)):
            self.window.begin(mode.name, **options)

    def _act(self, move):
        self.window.screen.act(move)
        self.window.settle()

    def _once(self, name, wait_s=1.2):
        if name not in self._seen:
            self._seen.add(name)
            self.window.advance(wait_s)
            yield f"depths-{name}"

    def _dialog(self, key, name):
        self.window.press(key)
        yield from self._once(name, 0.4)
        self.escape()

    def _pointing(self, target, name):
        self.window.tab_to(target)
        yield from self._once(name)
        self.window.stage.keyboard_in_use = False

    def _play(self, is_done, sights=lambda: ()):
        window, simulation = self.window, self.window.run.simulation
        while not (simulation.is_over or is_done()):
            self._act(curious_move(self._run, simulation.rules.bot(simulation.state, Skill.EXPERT)))
            if window.screen.director.awaits_reader:
                told = [widget.key for widget in window.top.widgets if str(widget.key).startswith("told-")]
                yield from self._once(told[0]) if told else ()
                window.press("Space")
                window.settle()
            if not simulation.is_over:
                yield from sights()

    def _result(self, name):
        self.window.wait_for(ResultScreen)
        yield from self._once(f"result-{name}", 3)

    def _gate(self):
        self._set_out(outfitted(mutators=[row.id for row in CONTENT.modifiers[-2:]]))
        yield from self._once("class", 0.4)
        self._act(inputs.pick_class(MAGE))
        yield from self._once("second-class", 0.4)
        yield from self._dialog("N", "sheet-uncalled")

    def _descent(self):
        window = self.window
        yield from self._play(lambda: not why_not(self._run, inputs.ascend()), self._halls_sights)
        yield from self._once("campfire")
        yield from self._dialog("N", "sheet")
        yield from self._dialog("B", "pack")
        yield from self._dialog("F", "flee")
        self.click("Ascend")
        yield "depths-ascend"
        self.click("Ascend", wait_s=0.8)
        yield "depths-ascending"
        yield from self._result("ascended")
        yield from self._replay(Phase.PICK, Phase.VAULT)
        window.app.go_to_hub()

    def _halls_sights(self):
        run, state = self._run, self.window.state
        if state.stage is Phase.PICK:
            yield from self._once(f"{state.picks[0]}-{len(state.hero.talents)}")
        elif state.stage is Phase.VAULT and "vault" not in self._seen:
            yield from self._once("vault")
            self.click("vault-0")
            yield "depths-vault-question"
            self.escape()
        elif state.stage is Phase.LOOT and (item := state.drops[0]).rarity > 2:
            kind = "set" if item.base in CONTENT.set_of else CONTENT.rarities[item.rarity].id
            yield from self._once(f"loot-{kind}")
        elif state.stage is Phase.PATHS and run.sequel_path is not None:
            yield from self._once("sequel")
        elif state.event == FLOORS.portal and "portal" not in self._seen:
            self.click("event-0")
            yield from self._once("portal", 0)
            self.escape()
        elif len(state.enemies) == 3 and len(state.hero.talents) == 3:
            yield from self._once("crowded-fight")

    def _replay(self, *phases, name="watch"):
        self.click("watch")
        playback = self.window.wait_for(RunViewer).playback
        self.window.press("Space")
        playback.prepare()
        playback.seek(playback.last // 4)
        wanted = set(phases)
        while wanted and playback.step() is not None:
            if (phase := playback.simulation.state.stage) in wanted:
                wanted.remove(phase)
                step = playback.simulation.steps
                playback.seek(0)
                playback.seek(step)
                yield from self._once(f"{name}-{phase}")

    def _challenges(self):
        window = self.window
        self._set_out(outfitted(trials=list(CONTENT.trial)))
        self._act(inputs.pick_class(KNIGHT))
        yield from self._play(lambda: window.state.floor > 1 and window.state.enemies)
        yield from self._pointing("Attack", "hold")
        yield from self._pointing(("influence", 2), "challenge")
        window.advance(CONTENT.trial["speedrun"].floor_seconds - window.state.floor_seconds + 1)
        yield from self._once("overtime", 1)
        yield from self._dialog("Escape", "pause")
        window.advance_until(lambda: window.run.simulation.is_over, 600)
        yield from self._result("died")
        yield from self._replay(Phase.FIGHT, name="watch-speedrun")

    def _dungeons(self):
        window = self.window
        for dungeon in (row for row in CONTENT.dungeons if row.keys):
            self._set_out(outfitted(), choices={"dungeon": dungeon.id})
            yield from self._play(lambda: window.state.floor >= 3 and window.state.stage is Phase.PATHS)
            window.tab_to("paths-0")
            window.press("Tab")
            yield from self._once(dungeon.id)
            yield from self._play(lambda: window.state.enemies)
            for enemy in window.state.enemies[:1]:
                window.advance(2)
                yield from self._pointing(f"plate-{enemy.id}", f"{dungeon.id}-fight")
            yield from self._play(lambda: False)
            yield from self._result(dungeon.id)

    def _rift(self):
        window = self.window
        self._set_out(outfitted(), ABYSS)
        yield from self._play(lambda: window.state.floor > 12, self._abyss_sights)
        yield from self._dialog("F", "abyss-flee")
        self._act(inputs.flee())
        yield from self._result("abyss")
        for mode in (DAILY_ABYSS, WEEKLY_BOSS):
            listed = self.testbed.wait(window.session.challenges())
            code = next(board.code for board in listed if board.mode == mode.name)
            window.app.play(self.testbed.wait(window.session.enter_challenge(code)))
            window.advance(0.4)
            self.entered_run()
            yield from self._play(lambda: window.state.round > 1)
            yield from self._once(mode.name, 2)
            yield from self._play(lambda: window.state.floor > 6)
            if not window.state.ending:
                self._act(inputs.flee())
            yield from self._result(mode.name)

    def _abyss_sights(self):
        state = self.window.state
        if state.drops and any(CONTENT.affix[name].is_abyssal for name in state.drops[0].affixes):
            yield from self._once("loot-abyssal")

    def _spectating(self):
        window, testbed = self.window, self.testbed
        runner = testbed.player(BOTS[0], is_bot=True)
        install(testbed, runner, outfitted(trials=["speedrun"]))
        run = testbed.wait(runner.start_run("delve", DESCENT.name))
        testbed.play(run, Skill.EXPERT, 3)
        watch(window.top, run.run_id)
        playback = window.wait_for(RunViewer).playback
        for second in range(12):
            run.play(inputs.tick())
            if second % 3 == 2:
                run.play(run.simulation.rules.bot(run.simulation.state, Skill.EXPERT))
            window.advance(1)
        window.advance_until(lambda: playback.simulation.steps == run.simulation.steps, limit_seconds=5)
        yield "depths-spectating"
        runner.close()
