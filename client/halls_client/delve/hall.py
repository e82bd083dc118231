"""The Delve as the rest of the window knows it. Its screens are imported when first shown."""

from halls_client.cosmetics.skins import dressed
from halls_client.delve import actions
from halls_client.delve.epilogue import epilogue
from halls_client.delve.goals import next_goal
from halls_client.delve.town.sequels import sequel
from halls_client.hall import Emblem, FreshStart, Glance, Hall, Lesson, Market, Purse, late
from halls_client.net.session import Session
from halls_client.ui import theme
from halls_shared.amounts import PERMILLE
from halls_shared.contract import Award, Command, Mark
from halls_shared.delve.account.departure import why_not_enter
from halls_shared.delve.account.prestige import CONFIRMATION
from halls_shared.delve.account.wallet import GOLD
from halls_shared.delve.game import DELVE
from halls_shared.delve.marks import read_mark
from halls_shared.delve.modes import DAILY_ABYSS, WEEKLY_BOSS
from halls_shared.delve.progress import DelveProgress
from halls_shared.delve.state import Ending
from halls_shared.delve.views.absence import Absence, away_note
from halls_shared.delve.views.homecoming import award_emblem, holding_emblem

LESSONS = (
    Lesson(
        "delve/floor/mystery",
        "Pick a door on each floor",
        "Fights, events, shops and campfires lie on the way down to each boss.",
        actions.CHOICES[:3],
    ),
    Lesson(
        "delve/skill/attack",
        "Each attack plays one round",
        "Nothing moves until you do. Click an enemy to aim at it, and again to strike.",
        (actions.ATTACK, actions.TARGET),
    ),
    Lesson(
        "delve/intent/heavy",
        "Enemies show their next move",
        "Answer a heavy blow with a skill. Free skills and potions leave you your attack.",
        actions.SKILLS[:3],
    ),
    Lesson(
        "icon/gold",
        "Bring gold home",
        "Dying loses much of it, fleeing a little, and a portal adds to it. Spend it in town.",
        (actions.FLEE,),
    ),
    Lesson(
        "icon/auto",
        "Or let it play itself",
        "Auto-play fights and explores, but uses no skills. Point at anything to learn what it does.",
        (actions.AUTO,),
    ),
)


def _market() -> Market:
    from halls_client.delve.wares import MARKET

    return MARKET


def _glance(session: Session) -> Glance:
    content, progress = session.content(DELVE.name), session.progress(DELVE.name)
    rules, deepest = DelveProgress(content), progress.records.deepest_floor
    hero = content.hero_class.get(progress.hero.kind if progress.hero else "", content.classes[0])
    per_hour = rules.gold_per_hour(progress) * (PERMILLE + session.idle_bonus(DELVE.name)) // PERMILLE
    return Glance(
        f"Deepest floor {deepest:,}" if deepest else "Start here",
        next_goal(content, progress),
        Purse(GOLD, progress.gold, per_hour, away_note(content, progress)),
        dressed(hero.art, session.persona.look.skin),
        dressed(hero.portrait, session.persona.look.skin),
    )


def _award(session: Session, award: Award) -> Emblem:
    return Emblem(*award_emblem(session.content(DELVE.name), award))


def _racer_figure(session: Session, mark: Mark) -> str | None:
    hero_class = read_mark(mark, session.content(DELVE.name)).hero_class
    return hero_class.art if hero_class else None


def _why_not_duel(session: Session) -> str:
    return DelveProgress(session.content(DELVE.name)).why_not_duel(session.progress(DELVE.name))


def _why_not_enter(session: Session, mode: str) -> str:
    if mode not in (DAILY_ABYSS.name, WEEKLY_BOSS.name):
        return ""
    content = session.content(DELVE.name)
    return why_not_enter(
        content, session.progress(DELVE.name), content.dungeon[content.balance.dungeons.abyss]
    )


def _away_reports(session: Session) -> list[Emblem]:
    away_ms, earned = session.welcome.away_ms, session.welcome.earned.get(DELVE.name, {})
    absence = Absence(session.content(DELVE.name), session.progress(DELVE.name), away_ms, earned)
    return [Emblem(name, art, note=note) for name, art, note in absence.reports()]


DELVE_HALL = Hall(
    game=DELVE,
    door="hub/door/delve",
    color=theme.FIRE,
    icon="delve/floor/combat",
    home_name="Town",
    home_screen=late("halls_client.delve.town.square:Square"),
    run_screen=late("halls_client.delve.run_screen:DelveScreen"),
    view=late("halls_client.delve.watch:DelveView"),
    actions=actions.ACTIONS,
    lessons=LESSONS,
    glance=_glance,
    holding=lambda session, holding: Emblem(*holding_emblem(session.content(DELVE.name), holding)),
    award=_award,
    epilogue=epilogue,
    racer_figure=_racer_figure,
    why_not_duel=_why_not_duel,
    why_not_enter=_why_not_enter,
    sequel=sequel,
    away_reports=_away_reports,
    endings={Ending.EXTRACTED: "Took a portal", Ending.WON: "Won the duel"},
    market=_market,
    fresh_start=FreshStart(
        Command("start-afresh", CONFIRMATION),
        "This erases every currency, upgrade and item, the town, your prestige and perks, and all your "
        "Legacies, lore, achievements and records. Your listings at the trading post lapse.",
        "Your scores, replays and rating stay, and so do the other games.",
    ),
)
