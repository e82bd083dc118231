"""The tours of Lexicon Duel: a first run from the Library to the Lich, and its contests."""

from typing import ClassVar

from halls_client.lexicon.hall import LEXICON_HALL
from halls_client.screens.races.lobby import LobbyScreen
from halls_client.screens.result import ResultScreen
from halls_client.screens.run import RunScreen
from halls_client.screens.watching.run_viewer import RunViewer
from halls_client.screens.ways import show_races, watch_run
from halls_shared.codes import seed_code
from halls_shared.contract import Skill
from halls_shared.lexicon import inputs
from halls_shared.lexicon.game import LEXICON
from halls_shared.lexicon.inputs import Verb
from halls_shared.lexicon.rules.enemies import advance_phase, announce
from halls_shared.lexicon.state import Stage, Status
from tests.support.lexicon import CONTENT, Lexicon
from tests.support.playing import play_out
from tests.support.racing import Contender
from tests.support.spelling import SEED, Spelling
from tests.support.walk import BOTS, EXTREME_NAMES, Walk


class _LexiconWalk(Walk):
    driver = Spelling

    def shortcut(self, leg):
        return getattr(self, f"_{leg}")()

    def _finish(self, skill=Skill.EXPERT):
        self.window.play_until(lambda state: state.ending, skill)
        self.window.wait_for(ResultScreen)
        self.window.advance(2.5)


class LexiconTour(_LexiconWalk):
    SHORTCUTS: ClassVar = {"first_duel": ("lexicon-home", "lexicon-duel", "lexicon-deck", "lexicon-reward")}

    def legs(self):
        return self._first_duel, self._to_the_lich, self._library, self._practice, self._set_pieces

    def _first_duel(self):
        window = self.window
        self.sign_up("W" * 19 + "L" if self.extreme else "Aldric")
        window.hover("Lexicon Duel")
        window.advance(0.6)
        yield "lexicon-hub"
        self.click("Lexicon Duel")
        yield "lexicon-home"
        window.begin()
        yield "lexicon-lessons"
        self.click("Got it")
        window.screen = window.top
        yield "lexicon-map-first"
        self.click(window.find(inputs.take_path(1)))
        yield "lexicon-duel-first"
        window.type("crzé")
        window.advance(0.4)
        yield "lexicon-duel-gap"
        window.press("Delete")
        window.type("clang")
        yield "lexicon-duel"
        window.press("F3")
        window.advance(0.4)
        yield "lexicon-deck"
        self.escape()
        self.click("redraw")
        yield "lexicon-redraw"
        self.escape()
        window.press("Enter")
        window.advance(0.56)
        yield "lexicon-duel-hit"
        window.play_until(lambda state: state.won)
        yield "lexicon-reward"

    def _to_the_lich(self):
        window = self.window
        self.click(window.find(("own", 2)))
        yield "lexicon-reward-upgrade"
        window.play_until(lambda state: state.won == 2 and state.stage is Stage.MAP)
        yield "lexicon-map"
        window.play_until(lambda state: state.duel and self._has_rare_word())
        window.spell_bots_word()
        yield "lexicon-duel-later"
        window.press("Enter")
        window.advance(0.8)
        yield "lexicon-rare-letter"
        self._finish()
        yield "lexicon-result-won"

    def _has_rare_word(self):
        move = self.window.bots_move()
        letters = self.window.letters_of(move).upper() if move[0] == Verb.WORD else ""
        return (
            set(letters)
            & set(CONTENT.deck.celebrated)
            & {tile.letter for tile in self.window.state.duel.hand}
        )

    def _library(self):
        window = self.window
        if self.extreme:
            window.write_progress(
                LEXICON.name, opened=6, ascension=6, wins=10**12, runs=10**12, longest_word="WORMWOODS"
            )
        window.give(LEXICON.name, "ink", 10**15 if self.extreme else 100)
        self.click("Library")
        yield "lexicon-home-levels"
        self.click("Records")
        yield "lexicon-home-records"
        self.click("Tile sets", "slate", wait_s=1.2)
        yield "lexicon-home-tiles"
        self.click("Ghost duels")
        yield "lexicon-home-ghosts"

    def _practice(self):
        window = self.window
        window.begin("practice", seed=seed_code(SEED))
        window.screen.act(inputs.take_path(1))
        window.type("lag")
        window.press("Enter")
        window.settle()
        yield "lexicon-practice"
        self._finish(Skill.IDLE)
        yield "lexicon-result-lost"

    def _set_pieces(self):
        """Each enemy, with hands that no seed is sure to deal."""
        window = self.window
        modifiers = tuple(row.id for row in CONTENT.modifiers if self.extreme and row.hand >= 0)
        hand = "QUARTZ2" + "VW" * self.extreme
        for enemy in CONTENT.enemies[1:]:
            lexicon = Lexicon(modifiers=modifiers).against(enemy.id, 4 * enemy.health)
            announce(lexicon.holding(hand, U="might", A="venom", R="ward", T="hex").run)
            window.set_down(lexicon)
            window.type("quartz2")
            yield f"lexicon-{enemy.id}"
        lexicon.duel.foe.health = lexicon.duel.foe.max_health // 5
        lexicon.duel.foe.statuses |= {
            Status.BLOCK: 15,
            Status.BLEED: 2,
            Status.WEAKNESS: 1,
            Status.STRENGTH: 2,
        }
        lexicon.hero.statuses |= dict.fromkeys(Status, 12 if self.extreme else 1)
        advance_phase(lexicon.run)
        announce(lexicon.run)
        window.set_down(lexicon)
        window.type("quartz2")
        yield "lexicon-last-phase"


class LexiconContestsTour(_LexiconWalk):
    SHORTCUTS: ClassVar = {"replay": ("lexicon-watch-duel",)}

    def __init__(self, testbed, size, *, extreme, brief):
        super().__init__(testbed, size, extreme=extreme, brief=brief)
        self.window.stage.settings.seen_cards.append(LEXICON.name)
        self.sign_up("M" * 19 + "L" if extreme else "Mirelle")
        names = EXTREME_NAMES[:3] if extreme else BOTS[:1] if brief else BOTS[:3]
        self._rivals = [Contender(testbed, name, is_bot=True) for name in names]

    def legs(self):
        return self._ghost_duel, self._ghost_race, self._live_race, self._replay

    def _ghost_duel(self):
        window, testbed, rival = self.window, self.testbed, self._rivals[0].session
        play_out(testbed, testbed.wait(rival.start_run(LEXICON.name, "run")), Skill.CASUAL)
        window.app.enter(LEXICON_HALL)
        self.click("Ghost duels", "Choose a rival")
        yield "lexicon-rivals"
        self.click(window.find(("rival", rival.welcome.name)))
        self.entered_run()
        window.spell_bots_word(Skill.IDLE)
        window.press("Enter")
        window.advance(1.5)
        yield "lexicon-ghost-word"
        window.settle()
        window.spell_bots_word()
        yield "lexicon-ghost-duel"
        self._finish()
        yield "lexicon-ghost-result"

    def _ghost_race(self):
        window, testbed, rival = self.window, self.testbed, self._rivals[0].session
        code = testbed.create_challenge(LEXICON, "ghost")
        ghost = play_out(testbed, testbed.wait(rival.enter_challenge(code)), Skill.IDLE)
        window.app.play(testbed.wait(window.session.enter_challenge(code, ghost=ghost.run_id)))
        window.advance(0.4)
        self.entered_run()
        window.play_until(lambda state: len(state.words) == 2, Skill.CASUAL)
        yield "lexicon-ghost-race"
        self._finish()
        yield "lexicon-challenge-result"
        self.click("standings", wait_s=1)
        yield "lexicon-standings"

    def _live_race(self):
        window, (host, *guests) = self.window, self._rivals
        modifiers = tuple(row.id for row in CONTENT.modifiers if self.extreme and row.hand >= 0)
        code = host.open(LEXICON.name, 30, modifiers=modifiers)
        for guest in guests:
            guest.join(code).ready()
        show_races(window.app, code)
        window.wait_for(LobbyScreen)
        yield "lexicon-lobby"
        host.ready()
        self.click("ready")
        window.wait_for(RunScreen)
        run = self.entered_run()
        for number, rival in enumerate(self._rivals):
            rival.play(12 - 4 * number, Skill.CASUAL)
        for stage in (Stage.REWARD, Stage.MAP, Stage.DUEL):
            window.play_until(lambda state, stage=stage: state.stage is stage)
            yield f"lexicon-race-{stage}"
        self.testbed.wait(window.session.abandon(run))
        for rival in self._rivals:
            rival.give_up()
        window.wait_for("Final places")
        window.advance(1)
        yield "lexicon-podium"

    def _replay(self):
        window, testbed = self.window, self.testbed
        run = testbed.wait(window.session.start_run(LEXICON.name, "practice", seed=seed_code(SEED)))
        testbed.play(run, Skill.CASUAL, 12)
        testbed.wait(window.session.abandon(run))
        window.app.go_to_hub()
        watch_run(window.top, run.run_id)
        viewer = window.wait_for(RunViewer)
        yield "lexicon-watch-map"
        director = viewer.view.director
        window.advance_until(lambda: director.bout and director.bout.words and director.bout.draft.is_valid)
        yield "lexicon-watch-duel"
        moves = [viewer.playback.move_at(step)[0] for step in range(12)]
        viewer.playback.seek(next(step for step, verb in enumerate(moves) if verb >= Verb.TAKE))
        window.advance(0.5)
        yield "lexicon-watch-reward"
        window.press("End")
        window.advance(0.5)
        yield "lexicon-watch-end"
