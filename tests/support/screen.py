"""A virtual X screen for each test process, so that window tests never meet a real mouse or each other."""

import os
import shutil
import subprocess
from ctypes.util import find_library
from functools import cache


@cache
def what_is_lacking():
    programs = [program for program in ("Xvfb", "xdotool") if shutil.which(program) is None]
    return " and ".join(programs + ([] if find_library("GL") else ["Mesa's libGL"]))


def start_virtual_screen():
    """Sets DISPLAY, and returns the function that stops the screen."""
    if what_is_lacking():
        return lambda: None
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2560x1440x24", "-nolisten", "tcp", "-noreset"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"

    def stop():
        server.terminate()
        server.communicate()

    return stop
