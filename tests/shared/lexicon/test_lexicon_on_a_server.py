"""Lexicon Duel through a real server: what lasts, and duels between accounts."""

from halls_shared.contract import Skill


def finished(testbed, session, mode="run", **options):
    run = testbed.wait(session.start_run("lexicon", mode, **options))
    while not run.simulation.is_over:
        testbed.play(run, Skill.EXPERT, 1)
    testbed.until(lambda: run.result)
    return run


def test_wins_best_words_and_the_next_level_survive_a_restart(testbed):
    run = finished(testbed, testbed.player("Ada"))
    testbed.restart_server()
    progress = testbed.player("Ada", device="another").progress("lexicon")
    best = max(run.simulation.state.words, key=lambda entry: entry.damage)
    assert (progress.wins, progress.ascension, progress.best_words[0].word) == (1, 1, best.word)
    assert testbed.faults() == []


def test_a_duel_has_the_other_players_words_pays_nothing_and_takes_their_seed_out_of_ranked_play(testbed):
    ada, bob = testbed.player("Ada"), testbed.player("Bob")
    theirs, duel = finished(testbed, ada), finished(testbed, bob, "duel", opponent="ada")
    assert duel.simulation.state.ghost_words[0].word == theirs.simulation.state.words[0].word
    assert bob.progress("lexicon").runs == 0
    for session, meets_ada in ((bob, False), (testbed.player("Cyd"), True)):
        match = testbed.wait(session.start_match("lexicon"))
        assert (match.simulation.header.seed == theirs.simulation.header.seed) == meets_ada
