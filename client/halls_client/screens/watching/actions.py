"""The viewer's keys."""

from halls_client.ui import Action

PAUSE = Action("watch.pause", "Pause or play", "Space")
STEP_BACK = Action("watch.step-back", "Step back", ",")
STEP = Action("watch.step", "Step forward", ".")
START = Action("watch.start", "Go to the start", "Home")
END = Action("watch.end", "Go to the end, or live", "End")
EXPORT = Action("watch.export", "Export", "E")

ACTIONS = (PAUSE, STEP_BACK, STEP, START, END, EXPORT)
