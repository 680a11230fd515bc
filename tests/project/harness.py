"""What the end-to-end tests share: a shell in a temporary folder, with the built program and no display."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DIORAMA_BUILD", SOURCE / "build"))
SMALL_MAP = """
scenery = [{ position = [0, -1, 0], size = [3, 1, 3] }]
entity = [{ id = "start", type = "spawn" }, { id = "pit", type = "hazard", position = [0, -9, 0], size = [99, 4, 99] }]
"""


def contents(folder: Path) -> dict[str, bytes]:
    """Everything under a folder, by its path from there."""
    return {str(path.relative_to(folder)): path.read_bytes() if path.is_file() else b"" for path in folder.rglob("*")}


class ShellTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.environment = {
            "PATH": f"{BUILD}:{os.environ['PATH']}",
            "HOME": self.enterContext(tempfile.TemporaryDirectory()),
            "LC_ALL": "C.UTF-8",
            "SDL_VIDEODRIVER": "offscreen",
            "SDL_AUDIODRIVER": "dummy",
        }

    def write(self, name: str, text: str = "") -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def shell(self, command: str, *arguments: str | Path, status: int = 0) -> str:
        """Returns all that the command printed. The arguments are $1 and so on."""
        done = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", command, "bash", *arguments],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self.assertEqual(done.returncode, status, f"{command}\n{done.stdout}")
        return done.stdout
