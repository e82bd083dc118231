"""The names of the drawings that the client has for the Delve. Content may name no others.

`scripts/build_atlas.py` writes the list.
"""

from importlib.resources import files

ART = frozenset(files("halls_shared.delve.schema").joinpath("art.txt").read_text("utf-8").split())
