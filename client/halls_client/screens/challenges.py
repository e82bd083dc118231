"""Moved to `contests.challenges`."""

from halls_client.screens.contests.challenges import ChallengesScreen

__all__ = ["ChallengesScreen"]
