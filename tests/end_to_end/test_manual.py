"""The manual's recipes, run as they are written."""

import os
import re
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

from tests.support.processes import json_of, output_of

ROOT = Path(__file__).parents[2]


def block(page, language, holding):
    blocks = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    [found] = [text for text in blocks if holding in text]
    return found


def test_the_readmes_recipe_for_a_machine_with_no_screen(tmp_path):
    environment = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    shell = subprocess.Popen(
        ["bash", "-e", "-c", block("README.md", "sh", "mktemp")],
        cwd=ROOT,
        env=environment | {"TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    )
    try:
        output = output_of(shell)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGKILL)
    assert all(words in output for words in ("Lantern (bot)", "Cobweb (bot)", "Verified: Floor"))


def test_the_example_bot_enters_a_challenge(processes):
    (processes.folder / "my_bot.py").write_text(block("docs/bots.md", "python", "connect("))
    _, invite = processes.serve("--unpaced")
    code = processes.challenge("--seed", "moss")
    printed = output_of(processes.start("my_bot", invite, code))
    [row] = json_of(processes.halls("standings", invite, code, "--json"))["standings"]
    assert (printed, row["name"], row["bot"]) == (f"{row['headline']}, rank 1\n", "My bot", True)
