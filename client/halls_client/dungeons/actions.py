"""The keys and gamepad buttons of the Hundred Dungeons."""

from halls_client.ui import Action

UP = Action("dungeons.up", "Walk up", "W", "Up", is_quiet=True, pad="Up")
LEFT = Action("dungeons.left", "Walk left", "A", "Left", is_quiet=True, pad="Left")
DOWN = Action("dungeons.down", "Walk down", "S", "Down", is_quiet=True, pad="Down")
RIGHT = Action("dungeons.right", "Walk right", "D", "Right", is_quiet=True, pad="Right")
MOVES = (UP, LEFT, DOWN, RIGHT)

SWORD = Action("dungeons.sword", "Sword", "J", is_quiet=True, pad="A")
SWORD_TOO = Action("dungeons.sword-too", "Sword, second key", "Space", is_quiet=True)
TOOL = Action("dungeons.tool", "Tool", "K", is_quiet=True, pad="X")
PREVIOUS_TOOL = Action("dungeons.previous-tool", "Previous tool", "Q", is_quiet=True, pad="LB")
NEXT_TOOL = Action("dungeons.next-tool", "Next tool", "E", is_quiet=True, pad="RB")
TOOLS = tuple(
    Action(f"dungeons.tool-{place}", f"Tool {place}", key, is_quiet=True)
    for place, key in enumerate("1234567890-", 1)
)
"""One for each weapon after the sword."""
POTION = Action("dungeons.potion", "Potion", "F", is_quiet=True, pad="Y")
MAP = Action("dungeons.map", "Map", "M", pad="View")
INVENTORY = Action("dungeons.inventory", "Inventory", "I", pad="B")
HINT = Action("dungeons.hint", "Hint", "H", pad="LT")
RESET_ROCKS = Action("dungeons.reset-rocks", "Put the rocks back", "R", pad="RT")

DEBUG = Action("dungeons.debug", "Debug overlay", "F1")
SKIP = Action("dungeons.skip", "Next room", "F2")
INVINCIBLE = Action("dungeons.invincible", "Invincible", "F3")
SPAWN = Action("dungeons.spawn", "Spawn an enemy", "F4")
CONSOLE = Action("dungeons.console", "Console", "F5", is_beside_typing=True)
PRACTICE = (DEBUG, SKIP, INVINCIBLE, SPAWN, CONSOLE)

ACTIONS = (
    *MOVES,
    SWORD,
    SWORD_TOO,
    TOOL,
    PREVIOUS_TOOL,
    NEXT_TOOL,
    POTION,
    MAP,
    INVENTORY,
    HINT,
    RESET_ROCKS,
    *TOOLS,
    *PRACTICE,
)
