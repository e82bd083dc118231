"""`halls`, but it keeps writing the text that it draws, and where, to $HALLS_SEEN, and makes no sounds.

Mesa would take every core to rasterise frames that no test reads, so only some are rasterised.
"""

import json
import os
from itertools import count
from pathlib import Path

from halls_client.audio.cache import SoundCache
from halls_client.cli import main
from halls_client.ui import window
from halls_client.ui.stage import Stage

SEEN = Path(os.environ["HALLS_SEEN"])
TICK_SECONDS = 1 / 15
FRAMES_PER_RENDER = 10
paint = Stage.paint


def paint_and_tell(stage, viewport):
    paint(stage, viewport)
    painter, shown = stage.painter, len(stage.painter.batches)
    painter.transcript = lines = []
    with painter.layer():  # Or this pass would join the frame's last batch, and be seen.
        stage.top.paint(painter)
        stage.toasts.draw(painter)
    painter.transcript = None
    del painter.batches[shown:]
    draft = SEEN.with_suffix(".new")
    draft.write_text(json.dumps([] if stage.fading else [(line.text, line.rect.center) for line in lines]))
    draft.replace(SEEN)


def now_and_then(method):
    frames = count()
    return lambda *arguments: None if next(frames) % FRAMES_PER_RENDER else method(*arguments)


Stage.paint = paint_and_tell
window.TICK_SECONDS = TICK_SECONDS
window.Renderer.render = now_and_then(window.Renderer.render)
window._Native.flip = now_and_then(window._Native.flip)
SoundCache.fill_in_background = lambda cache: None
main(prog_name="halls")
