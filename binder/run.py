"""Set mathgames up in this folder, then run it. Needs only Python 3.11 or newer.

python binder/run.py serve     open the lessons; any other mathgames command works too
python binder/run.py test      run all the tests; more arguments go to pytest
python binder/run.py lab       open the lessons in JupyterLab

The first run installs into .venv, and needs the internet. Later runs do not.
"""

# Old Pythons must be able to parse this file, to be told that they are too old.
import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "mathgames-installed.txt"


def succeeds(*command: object, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.call([str(part) for part in command], stdout=output, stderr=output) == 0
    except OSError:
        return False


def make_environment() -> None:
    """Make .venv, unless there is one that works and has pip."""
    if succeeds(PYTHON, "-m", "pip", "--version", quiet=True):
        return
    if succeeds(PYTHON, "-m", "ensurepip", quiet=True):  # uv makes its environments without pip
        return
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(
            f"Could not make a Python environment in {VENV}. Check that you may write there. "
            "On Debian or Ubuntu, first run: sudo apt install python3-venv"
        )


def set_up(extras: str) -> None:
    """Install the project with `extras`, unless this pyproject.toml is installed here already."""
    # The install points at this folder, so a folder that has moved needs it again.
    state = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    installed = STAMP.read_text() if STAMP.exists() else ""
    if installed.startswith(state + extras) and succeeds(PYTHON, "-c", "", quiet=True):
        return
    print("Setting up mathgames. This happens once, and takes a few minutes.", flush=True)
    make_environment()
    pip = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check")
    if not succeeds(*pip, "--editable", f"{ROOT}{extras}"):
        sys.exit("The set-up did not finish: see above. Check the internet, then run this again.")
    STAMP.write_text(state + extras)


def hand_over(*arguments: str) -> int:
    """Become the environment's Python, so that Ctrl-C and the exit status are its own."""
    os.environ["PATH"] = str(PYTHON.parent) + os.pathsep + os.environ.get("PATH", "")
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows sends Ctrl-C to the child as well
    return subprocess.call(command)


def main() -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(
            f"mathgames needs Python {OLDEST_PYTHON[0]}.{OLDEST_PYTHON[1]} or newer, and this is "
            f"{sys.version.split()[0]}. Get one from https://www.python.org/downloads/"
        )
    if len(sys.argv) == 1 or sys.argv[1] in {"-h", "--help"}:
        print(__doc__)
        return 0
    command, *rest = sys.argv[1:]
    set_up("[test]" if command == "test" else "")
    if command == "test":
        os.chdir(ROOT)
        return hand_over("-m", "pytest", *rest)
    if command == "lab":
        os.chdir(ROOT / "lessons")
        return hand_over("-m", "jupyterlab", *rest)
    return hand_over("-m", "mathgames_widgets", command, *rest)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to finish setting up.")
