"""What to call one cosmetic of each slot."""

from halls_shared.community.cosmetics import Slot

SLOT_NAMES = {
    Slot.SKIN: "Hero skin",
    Slot.THEME: "Theme",
    Slot.DEATH: "Death effect",
    Slot.LOOT: "Loot sparkle",
    Slot.STONE: "Gravestone",
    Slot.TITLE: "Title",
}
