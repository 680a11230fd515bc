"""Follows docs/tutorial.md from an empty folder to a packed game."""

import re
import unittest

from harness import SOURCE
from manual import HAS_WEB_PLAYER, ManualTest


class Tutorial(ManualTest):
    def test_it_leads_to_a_packed_game(self) -> None:
        self.moment = self.write("moment.input", "3")
        self.follow((SOURCE / "docs/tutorial.md").read_text("utf-8"))
        self.assertIn("game/maps/orchard.toml", self.shell("tar -tf my-game.tar.gz"))
        self.assertEqual((self.folder / "my-game.html").exists(), HAS_WEB_PLAYER)

    def run_commands(self, block: str) -> str:
        if "--target html" in block and not HAS_WEB_PLAYER:
            return ""
        # Nobody is here to close a window.
        block = re.sub(r"^(diorama play .*)$", r'\1 --input "$1"', block, flags=re.MULTILINE)
        return self.shell(f"test ! -d my-game || cd my-game\n{block}", self.moment)


if __name__ == "__main__":
    unittest.main()
