"""A real JupyterLab, started by our launcher on localhost with settings of its own."""

import json
import os
import re
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil


def wait_for(find):
    deadline = time.monotonic() + 90
    while not (found := find()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.2)
    return found


@contextmanager
def jupyterlab(home, folder, options=(), config=None, plain=False):
    """Give the server's address and its token. All that it prints goes to `server.log`."""
    token = secrets.token_hex()
    env = os.environ | {f"JUPYTER_{k}_DIR": str(home / k) for k in ("CONFIG", "DATA", "RUNTIME")}
    env |= {"HOME": str(home), "JUPYTER_TOKEN": token}
    launcher = ["jupyterlab", folder] if plain else ["gamelib", "lessons", folder, "--"]
    command = [sys.executable, "-m", *launcher, *options]
    command += [] if config and "browser" in config.get("ServerApp", {}) else ["--no-browser"]
    command += ["--allow-root", "--ip=127.0.0.1", "--expose-app-in-browser"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command += ["--LabApp.extension_manager=readonly"]
    (home / "CONFIG").mkdir()
    (home / "CONFIG/jupyter_server_config.json").write_text(json.dumps(config or {}))
    log = home / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            command, env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )

    def address():
        assert server.poll() is None, log.read_bytes()
        written = any((home / "RUNTIME").glob("jpserver-*.json"))
        return written and re.search(rb"http://127.0.0.1:\d+", log.read_bytes())

    try:
        yield wait_for(address)[0].decode(), token
    finally:
        # On Windows an environment's Python is a launcher, and the server is its child.
        for process in (
            [*psutil.Process(server.pid).children(), server] if server.poll() is None else []
        ):
            process.terminate()
        server.wait(60)
