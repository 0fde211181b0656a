"""How run.py sets up. The environments are real, but a recorder stands in for `pip install`."""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

import run
from grundy_lab.course import ROOT


@pytest.fixture
def pip(tmp_path, monkeypatch):
    root, real_run = tmp_path / "École курс", subprocess.run
    root.mkdir()
    for name in ("requirements.txt", "constraints.txt", "pyproject.toml"):
        (root / name).write_text("first")
    python = str(root / Path(run.PYTHON).relative_to(run.ROOT))
    for name, value in {"ROOT": root, "VENV": root / ".venv", "PYTHON": python}.items():
        monkeypatch.setattr(run, name, value)
    recorder = SimpleNamespace(calls=[], complaint="", effect=lambda: None)

    def fake_run(command, **options):
        if "pip" not in command:
            return real_run(command, **options)
        if "install" in command:
            assert "--quiet" in command
            recorder.calls.append(command[command.index("install") + 1 :])
            recorder.effect()
        failed = "install" in command and bool(recorder.complaint)
        return subprocess.CompletedProcess(command, int(failed), stderr=recorder.complaint)

    monkeypatch.setattr(subprocess, "run", fake_run)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    return recorder


def start():
    run.prepare()
    run.install("requirements.txt")


def change_python():
    config = run.VENV / "pyvenv.cfg"
    config.write_bytes(re.sub(rb"= 3\.\d+", b"= 3.9", config.read_bytes()))


def test_only_a_first_start_or_new_versions_install(pip):
    start()
    start()
    assert pip.calls == [["--only-binary=:all:", "-r", "requirements.txt"]]
    (run.ROOT / "constraints.txt").write_text("second")
    start()
    assert len(pip.calls) == 2


@pytest.mark.parametrize("damage", [change_python, lambda: os.remove(run.PYTHON)])
def test_it_sets_up_again_when_python_has_changed(pip, damage):
    start()
    damage()
    start()
    assert len(pip.calls) == 2
    assert run.works("-c", "pass")


def test_an_environment_of_the_users_own_is_kept(pip):
    venv.create(run.VENV, symlinks=os.name != "nt")
    (run.VENV / "mine").touch()
    change_python()
    with pytest.raises(SystemExit, match="did not make it"):
        start()
    venv.create(run.VENV, symlinks=os.name != "nt")
    start()
    change_python()  # by now it holds our stamps, but it is still not ours
    with pytest.raises(SystemExit, match="did not make it"):
        start()
    assert (run.VENV / "mine").exists()


def test_a_new_environment_has_a_pip_command(pip, monkeypatch):
    def works(*arguments):
        return "pip" not in arguments and really(*arguments)

    really = run.works
    monkeypatch.setattr(run, "works", works)
    start()
    assert shutil.which("pip", path=Path(run.PYTHON).parent)


def test_the_clone_is_found_from_a_folder_with_any_name(pip):
    def link():
        (packages,) = run.VENV.glob("**/site-packages")
        (packages / "_grundy_lab.pth").write_text(str(run.ROOT), encoding="utf-8")

    pip.effect = link
    (run.ROOT / "only_here.py").touch()
    start()
    assert next(run.VENV.glob("**/*.pth")).read_bytes().isascii()
    assert run.works("-I", "-c", "import only_here")


def test_an_interrupted_install_is_redone(pip):
    def interrupt():
        raise KeyboardInterrupt

    pip.effect = interrupt
    os.environ["PIP_USER"] = "1"
    with pytest.raises(SystemExit, match="run this again"):
        run.main(["lab"])
    assert os.environ["PIP_USER"] == "0"
    pip.effect = lambda: None
    start()
    assert "--ignore-installed" in pip.calls[1]


@pytest.mark.parametrize(
    ("complaint", "cause", "retry"),
    [
        ("ERROR: No matching distribution found for numpy", "no ready-made package", False),
        ("WARNING: Retrying ...\nERROR: No matching distribution", "cannot get online", True),
        ("Retrying ... [SSL: CERTIFICATE_VERIFY_FAILED]", "does not trust", False),
        ("OSError: [Errno 28] No space left on device", "disk is full", True),
        ("HINT: ... does not have Windows Long Path support enabled", "too long", False),
        ("something new", "gives the cause above", False),
    ],
)
def test_a_failed_install_names_its_cause(pip, complaint, cause, retry):
    pip.complaint = complaint
    with pytest.raises(SystemExit, match=cause) as failure:
        start()
    assert complaint in str(failure.value)
    assert ("again" in str(failure.value)) == retry


@pytest.mark.parametrize("minor", range(11, 18))
def test_tested_pythons_get_one_version_of_each_and_newer_ones_a_free_choice(minor):
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    held = [pin.name for pin in pins if pin.marker.evaluate({"python_version": f"3.{minor}"})]
    assert sorted(held) == (sorted({pin.name for pin in pins}) if minor <= 15 else [])


def test_an_unknown_job_lists_the_jobs():
    done = subprocess.run([sys.executable, run.__file__, "labs"], capture_output=True, timeout=60)
    assert done.returncode == 2
    assert all(f"python run.py {job}".encode() in done.stdout for job in run.JOBS)
