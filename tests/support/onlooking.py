"""Watching a run with no viewer."""


def catch_up(spectator):
    """Plays all that has come so far, and gives the playback's fault, if any."""
    playback = spectator.playback
    playback.seek(playback.last)
    playback.prepare()
    return playback.fault
