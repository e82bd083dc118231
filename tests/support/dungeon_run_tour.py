"""The tour of a run in the Hundred Dungeons: its HUD, and all that can be laid over it."""

from typing import ClassVar

from halls_client.dungeons.hud.death import DeathScreen
from halls_client.dungeons.hud.weapon_card import NewWeapon
from halls_shared.dungeons.game import DUNGEONS
from halls_shared.dungeons.layout import Prize, Trial
from tests.support.adventuring import Adventuring
from tests.support.pad import Pad
from tests.support.walk import Walk


class DungeonRunTour(Walk):
    driver = Adventuring
    SHORTCUTS: ClassVar = {
        "explore": ("dungeon-room", "dungeon-map", "dungeon-inventory"),
        "practice": ("dungeon-new-weapon", "dungeon-console"),
        "death": ("dungeon-death",),
    }

    def legs(self):
        return self._arrive, self._explore, self._practice, self._death, self._boss, self._race

    def shortcut(self, leg):
        self._sign_up()
        return getattr(self, f"_{leg}")()

    def _sign_up(self):
        self.sign_up("Z" * 20 if self.extreme else "Adventurer 6")
        self.window.stage.settings.seen_cards.append(DUNGEONS.name)

    def _press(self, key):
        self.window.press(key)
        self.window.advance(0.4)

    def _arrive(self):
        self._sign_up()
        self.window.begin(place="1")
        yield "dungeon-entrance"

    def _explore(self):
        window = self.window
        self.window.practise(100 if self.extreme else 38)
        if not self.brief:
            window.play_until(lambda state: len(state.seen) > 5)
            window.visit(
                lambda room: (
                    room.trial is Trial.AMBUSH
                    and len(room.foes) > 2
                    and room.index not in window.state.solved
                )
            )
            window.fly_until(lambda state: len(state.scene.foes) > 1 and state.hero.sword_at > state.tick)
        yield "dungeon-room"
        self._press("H")
        self._press("M")
        yield "dungeon-map"
        self._press("M")
        self._press("I")
        yield "dungeon-inventory"
        self._press("I")
        window.visit(lambda room: room.trial is Trial.ROCKS and room.index not in window.state.solved)
        self._press("H")
        yield "dungeon-hint"

    def _practice(self):
        window = self.window
        self.window.practise(5)
        window.visit(lambda room: room.prize is Prize.WEAPON)
        window.press("F2")
        window.wait_for(NewWeapon)
        window.advance(0.5)
        yield "dungeon-new-weapon"
        self.click("Onward")
        window.press("F3", "F4", "F1")
        window.advance(0.6)
        yield "dungeon-debug"
        self._press("F1")
        self._press("F5")
        for line in (
            "help",
            "spawnEnemy(dragon)",
            "giveWeapon('Yew Bow')",
            *["W" * 200, "dumpState"] * self.extreme,
        ):
            window.type(line)
            self._press("Enter")
        yield "dungeon-console"
        self.escape()

    def _death(self):
        self.window.practise(1)
        self.window.fall()
        self.window.wait_for(DeathScreen)
        self.window.advance(0.5)
        yield "dungeon-death"

    def _boss(self):
        window, pad = self.window, Pad(self.window)
        self.window.practise(100 if self.extreme else 38)
        room = window.visit(lambda room: room.trial is Trial.BOSS)
        health = window.bound.boss.health
        pad.press("RB")
        window.fly_until(
            lambda state: state.scene.room == room.index and window.bound.boss.health < health * 0.7
        )
        yield "dungeon-boss-gamepad"
        pad.press("B")
        window.advance(0.4)
        yield "dungeon-inventory-gamepad"
        pad.press("B")

    def _race(self):
        window = self.window
        window.app.go_to_hub()
        window.race_ghost(600, modifiers=("glass-heart", "crowded"))
        window.press("J")
        window.advance(0.5)
        window.fly_until(lambda state: state.tick > 200)
        yield "dungeon-ghost-race"
