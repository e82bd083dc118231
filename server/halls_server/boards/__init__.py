"""Shared seeds and their standings: challenges, dailies, weeklies and live races."""
