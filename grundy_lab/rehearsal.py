"""The process that `trial.py` starts. It logs what becomes of each step of each page."""

import faulthandler
import json
import sys
from pathlib import Path

from grundy_lab.marking import respond

SECONDS = 20  # as in site/web/python.js
IN_A_BROWSER = {*sys.stdlib_module_names, "gamelib", "numpy", "tqdm"}


class OnlyWhatABrowserHas:
    def find_spec(self, name: str, *_: object) -> None:
        if name.partition(".")[0] not in IN_A_BROWSER:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def log(place: str, result: str) -> None:
    with Path("log").open("a", encoding="utf-8") as file:
        print(json.dumps([place, result]), file=file)


if __name__ == "__main__":
    sys.meta_path.insert(0, OnlyWhatABrowserHas())
    Path("log").touch()
    for steps in json.load(sys.stdin):
        for number, step in enumerate(steps, start=1):
            # This is the last word on the step if it ends the process, or the clock does.
            log(step["place"], f"○ Not marked.\nit did not finish in {SECONDS} seconds")
            faulthandler.dump_traceback_later(SECONDS, exit=True)
            cells = [each | {"answer": each.get("starter")} for each in steps[:number]]
            try:
                reply = respond(json.dumps({"cells": cells, "mark": "name" in step}))
            except BaseException as error:
                log(step["place"], f"○ Not marked.\n{type(error).__name__}: {error}")
                break
            log(step["place"], json.loads(reply).get("verdict", ""))
