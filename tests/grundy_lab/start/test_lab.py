"""Lesson 0 opens, whatever the student's own Jupyter settings say."""

import json
import os
import shutil
import sys
import sysconfig
from pathlib import Path
from unittest.mock import MagicMock
from urllib.request import ProxyHandler, Request, build_opener, url2pathname

import pytest
from ipywidgets import IntSlider
from nbformat.v4 import new_code_cell, new_notebook, new_output

from gamelib import widgets
from grundy_lab.cells import LIVE
from grundy_lab.start import lab
from tests.server import jupyterlab, wait_for


def get(url, token, **options):
    request = Request(url, headers={"Authorization": f"token {token}"}, **options)
    try:
        return build_opener(ProxyHandler({})).open(request, timeout=30)
    except OSError as error:
        if hasattr(error, "code"):
            raise


@pytest.mark.parametrize("setting", ["folder above", "folder elsewhere", "configuration"])
def test_the_first_lesson_opens(setting, tmp_path):
    other = tmp_path / "other"
    other.mkdir()
    options = {
        "folder above": [f"--notebook-dir={tmp_path}"],
        "folder elsewhere": ["--notebook-dir", other],
    }
    places = {"root_dir": str(other), "preferred_dir": str(other)}
    config = {"ServerApp": places | {"default_url": "/lab"}, "FileContentsManager": places}
    config = config if setting == "configuration" else {}
    with jupyterlab(tmp_path, tmp_path / "mes leçons", options.get(setting, []), config) as server:
        address, token = server
        path = wait_for(lambda: get(address, token)).url.partition("/lab/tree/")[2].rstrip("?")
        lesson = json.load(get(f"{address}/api/contents/{path}", token))
    assert lesson["content"]["cells"][0]["source"].startswith("# 0. Start here")
    assert lesson["path"].startswith("mes leçons/") == (setting == "folder above")


def test_commands_in_a_cell_are_the_courses(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", os.defpath)
    monkeypatch.setenv("HOME", str(tmp_path))
    server = MagicMock(browser_open_file="open.html")
    monkeypatch.setattr("jupyterlab.labapp.LabApp.initialize_server", lambda _: server)
    lab.open_lab(tmp_path, [])
    assert Path(shutil.which("grundy-lab")).parent == Path(sysconfig.get_path("scripts"))


linux = pytest.mark.skipif(sys.platform != "linux", reason="snaps are found only on Linux")


@linux
def test_the_browser_gets_a_private_file_and_no_token(tmp_path):
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/opened\n')
    browser.chmod(0o700)
    config = {"ServerApp": {"browser": f"{browser} %s", "use_redirect_file": False}}
    with jupyterlab(tmp_path, tmp_path / "lessons", config=config) as (_, token):
        opened = wait_for(lambda: (f := tmp_path / "opened").exists() and f.read_text().strip())
        redirect = Path(url2pathname(opened.removeprefix("file:")))
        assert token not in opened and token in redirect.read_text()
        assert redirect.parent.stat().st_mode & 0o077 == 0
    assert not redirect.parent.exists()


@linux
@pytest.mark.parametrize(
    ("environment", "place"),
    [
        ("home/grundy-lab/.venv", "home/grundy-lab/.venv"),
        ("home/.local/venv", "home"),
        ("home/lessons/.venv", "home"),
        ("opt/venv", "home"),
    ],
)
def test_a_snap_can_read_that_file(environment, place, tmp_path, monkeypatch):
    for folder in (environment, "home"):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / environment))
    with lab._readable_by_any_browser(Path("/run/open.html"), tmp_path / "home/lessons") as path:
        assert path == tmp_path / place / "grundy-lab-redirect/open.html"


def sign(model, **_):
    model["content"]["metadata"]["signed"] = True


@pytest.mark.parametrize("plain", [False, True], ids=["our launcher", "plain jupyter lab"])
def test_saving_unlinks_only_our_widgets_and_keeps_the_servers_own_hook(plain, tmp_path):
    shown = [widgets.play_grid(), widgets.live_fold(), IntSlider()]
    bundles = [widget._repr_mimebundle_() for widget in shown]
    outputs = [new_output("display_data", b[0] if isinstance(b, tuple) else b) for b in bundles]
    notebook = new_notebook(cells=[new_code_cell(outputs=outputs)])
    body = json.dumps({"type": "notebook", "content": notebook}).encode()
    (folder := tmp_path / "lessons").mkdir()
    config = {"FileContentsManager": {"pre_save_hook": f"{__name__}.sign"}}
    with jupyterlab(tmp_path, folder, config=config, plain=plain) as (address, token):
        wait_for(lambda: get(f"{address}/api/contents/a.ipynb", token, data=body, method="PUT"))
    saved = json.loads((folder / "a.ipynb").read_bytes())
    assert [LIVE in o["data"] for o in saved["cells"][0]["outputs"]] == [False, False, True]
    assert saved["metadata"]["signed"]
