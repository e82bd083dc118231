"""Holds a database to the record of what clients were told."""

from collections import Counter

from halls_protocol.inputs import count_inputs, unpack_inputs
from halls_server.checking import check_world
from halls_server.content import HostedContent
from halls_server.store import progress, records, runs
from halls_server.store.database import Transaction
from halls_server.world import World
from havoc.record import Effect, Record
from havoc.story import Story
from tests.support.sprint import AWAY_CAP_MS, HOUR_MS, SPRINT

_STORED_EFFECTS = {
    "purchases": "SELECT account_id, game FROM ledger WHERE reason = 'command' AND change < 0",
    "donations": "SELECT account_id, -change FROM ledger WHERE reason = 'donation'",
    "listings": "SELECT seller_id, price FROM listings",
    "trades": "SELECT buyer_id, id FROM listings WHERE status = 'sold'",
    "listings taken back": "SELECT seller_id, id FROM listings WHERE status = 'returned'",
    "lines of chat": "SELECT account_id, text FROM chat",
    "challenges made": "SELECT creator_id, name FROM challenges WHERE creator_id IS NOT NULL "
    "AND id NOT IN (SELECT challenge_id FROM races)",
    "races opened": "SELECT creator_id, length_ms FROM races JOIN challenges ON id = challenge_id",
    "guilds founded": "SELECT account_id, name FROM members JOIN guilds ON guilds.id = guild_id "
    "WHERE role = 'leader'",
}
_ALSO_UNASKED = "listings taken back"
"""They expire too."""


def audit(story: Story, world: World, record: Record, wiped: frozenset[Effect]) -> None:
    """`wiped` is what the host may have removed."""
    content = world.content()
    with world.existing_database() as database, database.transaction(read_only=True) as tx:
        for run_id, digests in record.digests.items():
            _check_inputs(story, tx, content, run_id, digests)
        _check_results(story, tx, record)
        _check_commands(story, tx, record, wiped)
        _check_idle_income(story, tx, content, record)
        for fault in check_world(tx, content).faults:
            story.require(False, "the ledger balances and every run verifies", fault)


def spot_check(story: Story, tx: Transaction, record: Record) -> None:
    """As if the power failed now. The server's memory would hide a loss, and the next fold would mend it."""
    for (run_id,) in tx.rows("SELECT id FROM runs WHERE slot IS NOT NULL"):
        saved, told = runs.saved(tx, run_id), next(reversed(record.digests.get(run_id, {})), 0)
        stored = count_inputs(saved.folded.repeats) + count_inputs(saved.tail)
        detail = f"run {run_id} was acknowledged up to step {told}, and the disk has {stored}"
        story.require(stored >= told, "no acknowledged input is lost", detail)


def _check_inputs(
    story: Story, tx: Transaction, content: HostedContent, run_id: int, digests: dict[int, bytes]
) -> None:
    found = {}
    if (run := runs.get(tx, run_id)) is not None:
        saved = runs.saved(tx, run_id)
        repeats = records.whole(tx, run_id).repeats if run.result else [*saved.folded.repeats, *saved.tail]
        simulation = content.library.simulation(run.terms.header)
        found[0] = simulation.digest()
        for move in unpack_inputs(repeats):
            simulation.step(move)
            if simulation.steps in digests:
                found[simulation.steps] = simulation.digest()
    lost = [steps for steps, digest in digests.items() if found.get(steps) != digest]
    story.require(not lost, "no acknowledged input is lost", f"run {run_id} is not as told at steps {lost}")


def _check_results(story: Story, tx: Transaction, record: Record) -> None:
    for run_id, result in record.results.items():
        run = runs.get(tx, run_id)
        story.require(run and run.result == result, "no result is lost", f"run {run_id} had {result}")
        paid = tx.rows("SELECT holding, change FROM ledger WHERE reason = 'run' AND run_id = ?", run_id)
        detail = f"run {run_id} was to pay {result.paid}, and paid {paid}"
        story.require(sorted(paid) == sorted(result.paid.items()), "a run is paid once", detail)
        if run is not None and result.rank is not None:
            sql = "SELECT 1 FROM entries WHERE challenge_id = ? AND account_id = ? AND score >= ?"
            entry = tx.row(sql, run.terms.challenge_id, run.terms.account_id, result.score)
            story.require(entry, "no result is lost", f"run {run_id} was ranked, and is on no board")
    matches = tx.value("SELECT count(*) FROM runs WHERE is_rated AND result IS NOT NULL")
    sql = "SELECT coalesce(sum(wins + losses + draws), 0) FROM"
    verdicts = tx.value(f"{sql} ratings") + tx.value(f"{sql} season_ranks")
    story.require(verdicts == 2 * matches, "a match is rated once", f"{matches} left {verdicts} verdicts")


def _check_commands(story: Story, tx: Transaction, record: Record, wiped: frozenset[Effect]) -> None:
    stored: Counter[Effect] = Counter(
        (account_id, kind, mark) for kind, sql in _STORED_EFFECTS.items() for account_id, mark in tx.rows(sql)
    )
    certain, possible = record.effects()
    for effect in certain - stored:
        detail = f"{effect} was done {certain[effect]} times, and is stored {stored[effect]} times"
        story.require(effect in wiped, "no acknowledged command is lost", detail)
    for effect in stored - possible:
        detail = f"{effect} was done at most {possible[effect]} times, and is stored {stored[effect]} times"
        story.require(effect[1] == _ALSO_UNASKED, "no command is applied twice, or though refused", detail)
    given = sum(-change for (change,) in tx.rows("SELECT change FROM ledger WHERE reason = 'donation'"))
    held = tx.value("SELECT coalesce(sum(treasury), 0) FROM guilds")
    story.require(given == held, "no acknowledged command is lost", f"guilds hold {held} of {given} given")


def _check_idle_income(story: Story, tx: Transaction, content: HostedContent, record: Record) -> None:
    """No moment pays twice in any game. Sprint's rate is fixed, so there the amounts are held to it too."""
    per_hour = content.present(SPRINT.name).balance.coins_per_hour
    per_ms = per_hour * (1000 + record.highest_bonus_permille) / 1000 / HOUR_MS
    created_ms = dict(tx.rows("SELECT id, created_ms FROM accounts"))
    paid_until_ms: dict[tuple[int, str, str], int] = {}
    sql = "SELECT account_id, game, holding, change, at_ms FROM ledger WHERE reason = 'idle' ORDER BY id"
    for account_id, game, holding, change, at_ms in tx.rows(sql):
        key = (account_id, game, holding)
        new_ms = at_ms - paid_until_ms.get(key, created_ms[account_id])
        detail = f"{key} was paid {change} for {new_ms} ms"
        story.require(change > 0, "idle income is never negative", detail)
        is_earned = game != SPRINT.name or change <= min(new_ms, AWAY_CAP_MS) * per_ms + 1
        story.require(new_ms > 0 and is_earned, "idle income is paid once", detail)
        paid_until_ms[key] = at_ms
    for (account_id, game), told in record.progress.items():
        if game == SPRINT.name:
            rules, document = content.progress_rules[game], progress.get(tx, account_id, game)
            is_settled = document and rules.load(document).settled_ms >= rules.load(told.document).settled_ms
            story.require(is_settled, "idle income is paid once", f"account {account_id} is due some again")
