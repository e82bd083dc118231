"""The figures on the stage: where they stand, and bringing them to the true state."""

from halls_client.cosmetics.titles import titled
from halls_client.delve.theatre.plates import draw_intent, draw_plate
from halls_client.delve.theatre.puppet import GROUND, Puppet
from halls_client.ui import WIDTH, Painter, Rect, Stage, theme
from halls_shared.community.cosmetics import Look
from halls_shared.delve.schema.entries import Intent
from halls_shared.delve.state import HERO_ID
from halls_shared.delve.views.fighters import EnemyView, HeroView, Note

BETWEEN_BARS = Rect(0, 72, WIDTH, 486)
HERO_FIGHTING_X = 290
HERO_WATCHING_X = 190
SPOTS = ((930,), (840, 1090), (690, 915, 1140))
"""By how many places the fight has filled so far, so that nobody shuffles along when a neighbour falls."""
SERVANT_SPOTS = (600, 805)
ALLY_BEHIND = 118
ALLY_SCALE = 0.8
BOSS_ALONE_X = 960
BOSS_ATTENDED_X = 1085


class Troupe:
    def __init__(
        self,
        stage: Stage,
        phase_marks: tuple[float, ...],
        opponent_name: str,
        look: Look,
        opponent_look: Look,
    ) -> None:
        self._stage, self._phase_marks = stage, phase_marks
        self._opponent_name = titled(opponent_name, opponent_look.title)
        self._look, self._opponent_look = look, opponent_look
        self.ally: Puppet | None = None
        """A rival who has joined forces, and stands behind the hero."""
        self.puppets: dict[int, Puppet] = {}
        self._hero_x: float = HERO_WATCHING_X
        self._places_filled = 0

    @property
    def enemies(self) -> list[Puppet]:
        return [puppet for puppet in self.puppets.values() if puppet.place is not None]

    def place_hero(self, x: float) -> None:
        self._hero_x = x
        if HERO_ID in self.puppets:
            self.puppets[HERO_ID].goal_x = x

    def clear(self) -> None:
        self.puppets, self.ally, self._places_filled = {}, None, 0

    def clear_enemies(self) -> None:
        self.puppets = {key: puppet for key, puppet in self.puppets.items() if key == HERO_ID}
        self._places_filled = 0

    def add_enemy(self, enemy_id: int, name: str, art: str, place: int, health: int) -> Puppet:
        puppet = self.puppets[enemy_id] = Puppet(self._stage, name, art, health, place=place)
        if puppet.is_ghost:
            puppet.name, puppet.look = self._opponent_name, self._opponent_look
        self._places_filled = max(self._places_filled, 0 if puppet.is_boss else place + 1)
        has_boss = any(enemy.is_boss for enemy in self.enemies)
        spots = SERVANT_SPOTS if has_boss else SPOTS[self._places_filled - 1]
        for enemy in self.enemies:
            boss_x = BOSS_ATTENDED_X if self._places_filled else BOSS_ALONE_X
            enemy.goal_x = boss_x if enemy.is_boss else spots[enemy.place or 0]
        puppet.x = puppet.goal_x
        return puppet

    def show_hero(self, hero: HeroView) -> None:
        if HERO_ID not in self.puppets:
            puppet = self.puppets[HERO_ID] = Puppet(self._stage, hero.name, hero.art, hero.health)
            puppet.x = puppet.goal_x = self._hero_x
            puppet.look = self._look
        self.puppets[HERO_ID].name, self.puppets[HERO_ID].art = hero.name, hero.art
        _match(self.puppets[HERO_ID], hero)
        self._show_ally(hero.ally)

    def _show_ally(self, ally: Note | None) -> None:
        if ally and (self.ally is None or self.ally.is_gone or self.ally.art != ally.art):
            self.ally = Puppet(self._stage, ally.name, ally.art, 1)
            self.ally.look = self._opponent_look
            self.ally.is_ghost, self.ally.scale, self.ally.x = True, ALLY_SCALE, self._hero_x - ALLY_BEHIND
        elif self.ally and not ally:
            self.ally.is_gone = True

    def show_enemies(self, enemies: list[EnemyView]) -> None:
        standing = {enemy.id for enemy in enemies}
        for key, puppet in self.puppets.items():
            puppet.is_gone = puppet.is_gone or key not in (HERO_ID, *standing)
        for enemy in enemies:
            if enemy.id not in self.puppets:
                self.add_enemy(enemy.id, enemy.name, enemy.art, enemy.place, enemy.health)
            dress(self.puppets[enemy.id], enemy)
            _match(self.puppets[enemy.id], enemy)

    def update(self, dt: float) -> None:
        for puppet in self.puppets.values():
            puppet.update(dt)
        if self.ally:
            self.ally.goal_x = self._hero_x - ALLY_BEHIND
            self.ally.update(dt)

    def draw(self, painter: Painter, target_id: int, *, with_plates: bool) -> None:
        living = [puppet for puppet in self.puppets.values() if not puppet.is_gone]
        planning = [(p, p.enemy) for p in living if p.enemy and not p.has_acted]
        if any(enemy.is_boss and enemy.intent.kind is Intent.HEAVY for _, enemy in planning):
            painter.stretch(
                "fx/vignette", BETWEEN_BARS, tint=theme.RED, opacity=0.7 + 0.25 * self._stage.sway(0.8)
            )
        target = self.puppets.get(target_id)
        if target and target.enemy and not target.is_gone:
            scale = (1.6 if target.is_boss else 1) * (1 + 0.03 * self._stage.sway(1.2))
            painter.sprite("fx/target", target.x, GROUND - 4, scale=scale, tint=theme.GOLD)
        if self.ally:
            self.ally.draw(painter)
        for puppet in reversed(self.puppets.values()):
            puppet.draw(painter)
        for puppet in living if with_plates else ():
            draw_plate(painter, self._stage, puppet, self._phase_marks)
        for puppet, enemy in planning:
            draw_intent(painter, self._stage, puppet, enemy)


def dress(puppet: Puppet, enemy: EnemyView) -> None:
    """Gives it the figure, the size and glow of its rank, and its intent."""
    puppet.enemy, puppet.art, puppet.has_acted = enemy, enemy.art, False
    if enemy.is_summoned and puppet.height > 200:
        puppet.scale = 0.7
    puppet.aura = theme.RED if enemy.phase > 1 else theme.ARCANE if enemy.elite else None


def _match(puppet: Puppet, view: HeroView | EnemyView) -> None:
    puppet.health, puppet.max_health, puppet.shield = view.health, view.max_health, view.shield
    puppet.statuses, puppet.is_gone = list(view.statuses), puppet.is_gone or not view.health
