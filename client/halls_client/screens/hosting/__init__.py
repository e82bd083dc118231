"""Hosting the own world for friends."""
