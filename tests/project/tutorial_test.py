"""Follows docs/tutorial.md: writes its files, runs its commands, and compares what they print."""

import re
import unittest

from harness import SOURCE, ShellTest


class Tutorial(ShellTest):
    def test_it_leads_to_a_packed_game(self) -> None:
        self.moment = self.write("moment.input", "3")
        page = (SOURCE / "docs/tutorial.md").read_text("utf-8")
        printed = ""
        for language, block in re.findall(r"^```(\w*)\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
            if language == "sh":
                printed = self.run_commands(block)
            elif language == "text":
                for piece in re.split("[\n…]", block):
                    self.assertIn(piece.strip(), printed)
            else:
                self.edit(*block.split("\n", 1))
        self.assertIn("for-friends/game/maps/orchard.toml", self.shell("tar -tf my-game.tar.gz"))

    def run_commands(self, block: str) -> str:
        # Nobody is here to close a window.
        block = re.sub(r"^(diorama play .*|\.\./.*)$", r'\1 --input "$1"', block, flags=re.MULTILINE)
        return self.shell(f"test ! -d my-game || cd my-game\n{block}", self.moment)

    def edit(self, comment: str, text: str) -> None:
        heading = re.fullmatch(r"\S+ (add to |add to the lists in )?(\S+)( -->)?", comment)
        assert heading, f"a block does not name its file: {comment}"
        path = self.folder / "my-game" / heading[2]
        if heading[1] == "add to ":
            text = path.read_text("utf-8") + text
        elif heading[1]:
            lines = iter(text.splitlines())
            text = re.sub(r"^]$", lambda _: next(lines) + "\n]", path.read_text("utf-8"), flags=re.MULTILINE)
        else:
            text = f"{comment}\n{text}"
        path.write_text(text, "utf-8")


if __name__ == "__main__":
    unittest.main()
