"""Tooltips, made from the real numbers."""

from halls_shared.dungeons.schema.weapons import Weapon
from halls_shared.dungeons.units import QUARTERS
from halls_shared.wording import counted, seconds

_FRACTIONS = ("", "¼", "½", "¾")


def hearts(quarters: int) -> str:
    """Such as `3¼`."""
    whole, part = divmod(quarters, QUARTERS)
    return f"{whole if whole or not part else ''}{_FRACTIONS[part]}"


def _tiles(tenths: int) -> str:
    return counted(1, "tile") if tenths == 10 else f"{tenths / 10:g} tiles"


def weapon_facts(weapon: Weapon) -> list[tuple[str, str]]:
    """Each as a label and a figure."""
    facts = (
        (True, "Damage", str(weapon.damage)),
        (True, "Ready in", seconds(weapon.cooldown_ms)),
        (not weapon.fuse_ms, "Reach", _tiles(weapon.reach)),
        (weapon.radius >= 5, "Radius", _tiles(weapon.radius)),
        (weapon.fuse_ms, "Fuse", seconds(weapon.fuse_ms)),
        (weapon.knock, "Knocks back", _tiles(weapon.knock)),
        (weapon.stun_ms, "Stuns for", seconds(weapon.stun_ms)),
        (weapon.freeze_ms, "Freezes for", seconds(weapon.freeze_ms)),
        (weapon.ammo, "Uses", str(weapon.ammo)),
    )
    return [(label, figure) for applies, label, figure in facts if applies]
