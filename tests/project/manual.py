"""Follows a page of the manual as a reader would: writes its files, runs its commands, and compares what they print."""

import re

from harness import BUILD, ShellTest

# tools/test-web builds it, and then runs the tests that need it.
HAS_WEB_PLAYER = (BUILD.parent / "build-web/player/engine.wasm").exists()


class ManualTest(ShellTest):
    """The game is `my-game`. The first line of each listing names the file that it goes in."""

    def follow(self, text: str) -> None:
        printed = ""
        for language, block in re.findall(r"^```(\w*)\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
            if language == "sh":
                printed = self.run_commands(block)
            elif language == "text":
                for piece in re.split("[\n…]", block):
                    self.assertIn(piece.strip(), printed)
            else:
                self.edit(*block.split("\n", 1))

    def run_commands(self, block: str) -> str:
        return self.shell(block)

    def edit(self, comment: str, text: str) -> None:
        heading = re.fullmatch(r"\S+ (?:(add to.*) )?(\S+\.\w+)(?: -->)?", comment)
        assert heading, f"a block does not name its file: {comment}"
        path = self.folder / "my-game" / heading[2]
        before = path.read_text("utf-8") if heading[1] else ""
        match heading[1]:
            case None:
                text = f"{comment}\n{text}"
            case "add to":
                text = before + text
            case "add to the top of":
                text += before
            case "add to [flags] in":
                text = before.replace("[flags]\n", "[flags]\n" + text)
            case "add to the lists in":
                lines = iter(text.splitlines())
                text = re.sub(r"^]$", lambda _: next(lines) + "\n]", before, flags=re.MULTILINE)
            case _:
                self.fail(f"a block says to do something unknown: {comment}")
        path.write_text(text, "utf-8")
