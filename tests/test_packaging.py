"""The wheel holds the whole product, and the one-line commands set themselves up."""

import os
import runpy
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import urlopen

import pytest

from support.servers import REPOSITORY, mathgames_serve

PACKAGES = {
    "mathgames": "mathgames",
    "mathgames_widgets": "widgets/mathgames_widgets",
    "mathgames_lessons": "lessons",
}
NOT_SOURCE = shutil.ignore_patterns("__pycache__", ".*")


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    """A copy of the source, with a folder that no list could know of."""
    tree = tmp_path_factory.mktemp("tree")
    for folder in PACKAGES.values():
        shutil.copytree(REPOSITORY / folder, tree / folder, ignore=NOT_SOURCE)
    for file in REPOSITORY.iterdir():
        if file.name in {"pyproject.toml", "LICENSE", "README.md"}:
            shutil.copy(file, tree)
    (tree / "mathgames/fifth_game/data").mkdir(parents=True)
    (tree / "mathgames/fifth_game/__init__.py").touch()
    (tree / "mathgames/fifth_game/data/cards.unusual").touch()
    return tree


@pytest.fixture(scope="module")
def wheel(tree):
    # This builds the wheel from the source archive, so it checks both.
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", tree], check=True)
    with zipfile.ZipFile(next(tree.glob("dist/*.whl"))) as archive:
        yield archive


@pytest.mark.slow
def test_the_wheel_holds_exactly_the_files_of_the_tree(tree, wheel):
    expected = {
        f"{package}/{file.relative_to(tree / folder).as_posix()}"
        for package, folder in PACKAGES.items()
        for file in (tree / folder).rglob("*")
        if file.is_file()
    }
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected
    assert "mathgames/fifth_game/data/cards.unusual" in expected


@pytest.mark.slow
def test_the_wheel_serves_its_own_lessons_from_another_folder(wheel, tmp_path):
    wheel.extractall(tmp_path)
    front_page = tmp_path / "mathgames_lessons/index.ipynb"
    front_page.rename(front_page.with_name("only_in_the_wheel.ipynb"))
    with (
        mathgames_serve(env={"PYTHONPATH": str(tmp_path)}) as server,
        urlopen(server.lesson_url("only_in_the_wheel")) as response,
    ):
        page = response.read().decode()
    assert "prime_monopoly.ipynb" in page


class Launcher:
    """binder/run.py in a scratch folder, recording what it would install and start."""

    def __init__(self, root, monkeypatch):
        (root / "binder").mkdir()
        (root / "pyproject.toml").write_text("first")
        shutil.copy(REPOSITORY / "binder/run.py", root / "binder")
        self.main = runpy.run_path(str(root / "binder/run.py"))["main"]
        self.main.__globals__.update(succeeds=self._succeeds, hand_over=lambda *args: args)
        self.root, self.monkeypatch = root, monkeypatch
        self.installs, self.online = [], True
        monkeypatch.chdir(root / "binder")

    def _succeeds(self, *command, quiet=False):
        (self.root / ".venv").mkdir(exist_ok=True)
        if "install" in command:
            self.installs.append(command[-1].removeprefix(str(self.root.resolve())))
            return self.online
        return True

    def __call__(self, *arguments):
        self.monkeypatch.setattr(sys, "argv", ["run.py", *arguments])
        return self.main()


@pytest.fixture
def launch(tmp_path, monkeypatch):
    return Launcher(tmp_path, monkeypatch)


def test_the_launcher_passes_arguments_on(launch):
    assert launch("serve", "--port", "9") == ("-m", "mathgames_widgets", "serve", "--port", "9")
    assert launch("test", "-k", "dice") == ("-m", "pytest", "-k", "dice")
    assert Path.cwd().samefile(launch.root)


def test_the_launcher_installs_only_when_something_is_missing(launch):
    for command in ("serve", "serve", "test", "test", "serve"):
        launch(command)
    assert launch.installs == ["", "[test]"]
    (launch.root / "pyproject.toml").write_text("second")
    launch("serve")
    assert launch.installs == ["", "[test]", ""]


def test_a_failed_install_is_explained_and_tried_again(launch):
    launch.online = False
    with pytest.raises(SystemExit, match="Check the internet"):
        launch("serve")
    launch.online = True
    launch("serve")
    assert launch.installs == ["", ""]


def test_an_old_python_is_told_which_it_needs(launch, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 6))
        with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
            launch("serve")
    assert launch.installs == []


@pytest.mark.skipif(os.name == "nt", reason="postBuild runs only in Binder's Linux image")
def test_binders_build_step_puts_the_settings_where_jupyter_looks(tmp_path):
    shutil.copytree(REPOSITORY / "binder", tmp_path / "binder")
    env = {**os.environ, "HOME": str(tmp_path)}
    subprocess.run(["bash", "binder/postBuild"], cwd=tmp_path, env=env, check=True)
    assert "configure_jupyter" in (tmp_path / ".jupyter/jupyter_server_config.py").read_text()
