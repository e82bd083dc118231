"""One suite that every game's run rules pass, with no exemptions."""

import dataclasses
import random
from functools import cache
from itertools import islice

import msgspec
import pytest

from halls_shared.contract import MAX_INPUT_LENGTH, Event, Refused, Skill
from halls_shared.library import Library
from halls_shared.modes import Opponent
from halls_shared.outcome import SCORE_BITS
from halls_shared.registry import GAMES
from tests.support.games import ALL_GAMES, LIBRARY, challenge_run
from tests.support.sprint import SPRINT, SprintRun

every_game = pytest.mark.parametrize("game", ALL_GAMES, ids=lambda game: game.name)
ODD_NUMBERS = (-(2**31), -1, 255, 2**31 - 1)


def random_input(run, dice):
    """The bot's input, a near miss of it, or noise."""
    move = run.rules.bot(run.state, dice.choice(list(Skill)))
    kind = dice.randrange(10)
    if kind < 4:
        return move
    if kind < 7:
        changed = dice.randrange(len(move))
        number = dice.choice(ODD_NUMBERS) if dice.random() < 0.2 else dice.randrange(9)
        return (*move[:changed], number, *move[changed + 1 :])
    length = dice.choice((0, 1, 1, 2, 2, 2, 3, 3, MAX_INPUT_LENGTH))
    return tuple(dice.randrange(-1, 14) if place == 0 else dice.randrange(-1, 5) for place in range(length))


def random_play(run, dice, tries):
    """Yields each legal input once applied, and checks that a refused one changes nothing."""
    for _ in range(tries):
        if run.is_over:
            return
        move, before = random_input(run, dice), run.snapshot()
        try:
            events = run.step(move)
        except Refused as refusal:
            assert str(refusal).endswith((".", "!")), "a refusal is a sentence"
            assert run.snapshot() == before, f"the refused input {move} changed the state"
        else:
            assert all(isinstance(event, Event) for event in events)
            yield move


def check_rewind(library, header, tries=600):
    """Plays each step again from the snapshot before it, on rules that have seen no other step."""
    run = library.simulation(header)
    before = run.snapshot()
    for move in random_play(run, random.Random(header.seed), tries):
        rewound = library.simulation(header)
        rewound.restore(before, run.steps - 1)
        rewound.step(move)
        assert rewound.digest() == run.digest(), f"step {run.steps} differs after a rewind"
        before = run.snapshot()


@cache
def played_out(game_name, seed, skill):
    """A bot's finished run and its inputs. The longest take half a second, so tests share them."""
    run = challenge_run(next(game for game in ALL_GAMES if game.name == game_name), seed)
    return run, list(run.play_bot(skill))


def floats_in(value):
    if isinstance(value, dict):
        return floats_in(list(value.values()))
    if isinstance(value, list | tuple):
        return [found for inner in value for found in floats_in(inner)]
    return [value] if isinstance(value, float) else []


def check_promises(header, tries=1500):
    run, elapsed_ms = LIBRARY.simulation(header), 0
    for _ in random_play(run, random.Random(header.seed), tries):
        assert run.elapsed_ms >= elapsed_ms
        elapsed_ms = run.elapsed_ms
        assert 0 <= run.outcome.score < 2**SCORE_BITS
        assert bool(run.outcome.ending) == run.is_over
        assert 0 <= run.rules.mark(run.state).health_permille <= 1000
    assert run.steps > 0
    assert isinstance(run.rules.ghost(run.state), bytes)
    assert floats_in(msgspec.to_builtins(run.state)) == []


def modifier_ids(game):
    return tuple(row.id for row in game.modifiers(challenge_run(game, 0).content))


def modified(game, modifiers, seed=5):
    return msgspec.structs.replace(LIBRARY.challenge_header(game, seed), modifiers=modifiers)


def ghost_header(game, mode, seed):
    """As a server makes it, for an account and an opponent who have each finished one run."""
    plain = LIBRARY.challenge_header(game, seed)
    paying = next(mode for mode in game.modes if mode.pays)
    own = LIBRARY.simulation(msgspec.structs.replace(plain, mode=paying.name))
    list(own.play_bot(Skill.IDLE))
    rules = LIBRARY.progress_rules(game, plain.pack)
    rules.reward(progress := rules.new(0), own.outcome)
    other = played_out(game.name, seed + 1, Skill.CASUAL)[0]
    loadout, ghost = rules.begin(progress, mode, {}).loadout, other.rules.ghost(other.state)
    assert ghost
    return msgspec.structs.replace(plain, mode=mode.name, loadout=loadout, ghost=ghost)


@every_game
@pytest.mark.parametrize("seed", range(12))
def test_random_play_keeps_every_promise(game, seed):
    check_promises(LIBRARY.challenge_header(game, seed))


@pytest.mark.parametrize(
    ("game", "modifiers"),
    [
        pytest.param(game, modifiers, id=f"{game.name}-{'+'.join(modifiers)}")
        for game in ALL_GAMES
        for modifiers in dict.fromkeys([*zip(modifier_ids(game)), modifier_ids(game)])
    ],
)
def test_each_modifier_alone_and_all_together_keep_every_promise(game, modifiers):
    check_promises(modified(game, modifiers))
    check_rewind(LIBRARY, modified(game, modifiers), 200)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_five_or_more_modifiers_each_change_the_course_of_a_seed_in_any_order(game):
    def course(modifiers):
        run = LIBRARY.simulation(modified(game, modifiers))
        moves = islice(run.play_bot(Skill.EXPERT), 1200 if game.ticks_per_second else 100)
        return tuple(run.digest() for _ in moves)

    names = modifier_ids(game)
    assert len(names) >= 5
    assert len({course(modifiers) for modifiers in [(), *zip(names)]}) == 1 + len(names)
    assert course(names) == course(names[::-1])


@every_game
def test_an_unknown_modifier_is_refused(game):
    with pytest.raises(Refused, match="modifier"):
        LIBRARY.simulation(modified(game, ("god-mode",)))


@pytest.mark.parametrize(
    ("game", "mode"),
    [
        pytest.param(game, mode, id=f"{game.name}-{mode.name}")
        for game in ALL_GAMES
        for mode in game.modes
        if mode.opponent is not Opponent.NOBODY
    ],
)
@pytest.mark.parametrize("seed", range(4))
def test_random_play_against_a_ghost_keeps_every_promise(game, mode, seed):
    header = ghost_header(game, mode, seed)
    check_promises(header)
    check_rewind(LIBRARY, header, 200)


@every_game
@pytest.mark.parametrize("seed", range(4))
def test_a_replay_of_the_legal_inputs_matches_at_every_step_and_after_seeking(game, seed):
    dice, run = random.Random(seed), challenge_run(game, seed)
    record = [(move, run.snapshot()) for move in random_play(run, dice, 1000)]
    replay = challenge_run(game, seed)
    for move, snapshot in record:
        replay.step(move)
        assert replay.snapshot() == snapshot
    for index in (dice.randrange(len(record)) for _ in range(5)):
        replay.restore(record[index][1], index + 1)
        for move, _ in record[index + 1 :]:
            replay.step(move)
        assert replay.digest() == run.digest()


@every_game
@pytest.mark.parametrize("seed", range(4))
def test_a_snapshot_holds_the_whole_state(game, seed):
    check_rewind(LIBRARY, LIBRARY.challenge_header(game, seed))


def test_the_rewind_check_catches_state_kept_outside_the_snapshot():
    class Forgetful(SprintRun):
        calls = 0

        def step(self, state, move):
            events = super().step(state, move)
            self.calls += 1
            state.dodged += self.calls
            return events

    broken = dataclasses.replace(SPRINT, run_rules=Forgetful)
    with pytest.raises(AssertionError, match="differs after a rewind"):
        check_rewind(Library([broken]), LIBRARY.challenge_header(SPRINT, 1))


@every_game
@pytest.mark.parametrize("skill", Skill)
def test_a_bot_ends_its_run_and_plays_on_alike_after_a_resume(game, skill):
    run, moves = played_out(game.name, 7, skill)
    assert run.outcome.ending
    with pytest.raises(Refused):
        run.step(moves[-1])

    first_half, resumed = challenge_run(game, 7), challenge_run(game, 7)
    played = list(islice(first_half.play_bot(skill), len(moves) // 2))
    resumed.restore(first_half.snapshot(), first_half.steps)
    assert played + list(resumed.play_bot(skill)) == moves


@every_game
def test_better_bots_score_more(game):
    def total(skill):
        return sum(played_out(game.name, seed, skill)[0].outcome.score for seed in range(8))

    assert total(Skill.IDLE) < total(Skill.CASUAL) < total(Skill.EXPERT)


@every_game
def test_the_digest_leaves_out_the_mode(game):
    header = LIBRARY.challenge_header(game, 3)
    runs = [LIBRARY.simulation(msgspec.structs.replace(header, mode=mode.name)) for mode in game.modes]
    assert len({run.digest() for run in runs}) == 1


@every_game
@pytest.mark.parametrize("loadout", [b"", b"\xc1\xc1", b"\x93\x01\x02\x03"])
def test_an_unreadable_loadout_is_refused(game, loadout):
    with pytest.raises(Refused):
        LIBRARY.simulation(msgspec.structs.replace(LIBRARY.challenge_header(game, 3), loadout=loadout))


@every_game
def test_rules_from_a_later_release_are_refused(game):
    header = msgspec.structs.replace(LIBRARY.challenge_header(game, 3), rules=game.rules_version + 1)
    with pytest.raises(Refused, match="update Halls of Ruin"):
        LIBRARY.simulation(header)
