"""`halls`, but it keeps writing the text that it draws, and where, to $HALLS_SEEN, and makes no sounds."""

import json
import os
from pathlib import Path

from halls_client.audio.cache import SoundCache
from halls_client.cli import main
from halls_client.ui.stage import Stage

SEEN = Path(os.environ["HALLS_SEEN"])
paint = Stage.paint


def paint_and_tell(stage, viewport):
    paint(stage, viewport)
    painter, count = stage.painter, len(stage.painter.batches)
    painter.transcript = lines = []
    with painter.layer():  # Or this pass would join the frame's last batch, and be seen.
        stage.top.paint(painter)
        stage.toasts.draw(painter)
    painter.transcript = None
    del painter.batches[count:]
    draft = SEEN.with_suffix(".new")
    draft.write_text(json.dumps([] if stage.fading else [(line.text, line.rect.center) for line in lines]))
    draft.replace(SEEN)


Stage.paint = paint_and_tell
SoundCache.fill_in_background = lambda cache: None
main(prog_name="halls")
