"""Whose saves are whose, and what may replace them, under `diorama play`."""

import json
import unittest
from pathlib import Path

from harness import SMALL_MAP, ShellTest

SAVES_AND_QUITS = """
function events.probe() game.save() game.save("auto") game.quit() end
on("map_changed", function() game.queue("probe") end)
on("loaded", function() print("loaded") game.queue("probe") end)
"""


class Saves(ShellTest):
    def saves(self) -> dict[str, object]:
        """The flags of each, by its path."""
        top = Path(self.environment["HOME"]) / ".local/share/diorama"
        return {
            str(path.relative_to(top)): json.loads(path.read_text())["game"]["flags"] for path in top.rglob("*.json")
        }

    def write_game(self, settings: str) -> None:
        self.write("game/game.toml", settings + "\nflags.chapter = 0")
        self.write("game/maps/field.toml", SMALL_MAP)
        self.write("game/scripts/probe.lua", SAVES_AND_QUITS)

    def test_new_games_of_one_name_have_their_own_saves_whatever_their_titles(self) -> None:
        self.shell("diorama new mine/moss && diorama new yours/moss")
        self.write("mine/moss/scripts/probe.lua", SAVES_AND_QUITS)
        self.shell("diorama play mine/moss --map garden")
        self.assertIn("no such save", self.shell("diorama play yours/moss --load 1", status=1))
        self.assertIn(
            "loaded",
            self.shell(
                "sed -i s/Moss/Quest/ mine/moss/game.toml && mv mine moved &&" "diorama play moved/moss --load 1"
            ),
        )

    def test_a_game_with_no_id_keeps_its_saves_under_a_new_title(self) -> None:
        self.write_game("title = 'Moss'")
        self.shell("diorama play game --map field")
        self.write_game("title = 'Moss Quest'")
        self.assertIn("loaded", self.shell("diorama play game --load 1"))
        self.assertCountEqual(self.saves(), ["moss/1.json", "moss/auto.json"])

        self.shell("mv game/maps/field.toml game/maps/other.toml && sed -i s/Moss/Fern/ game/game.toml")
        self.assertIn("no such save", self.shell("diorama play game --load 1", status=1))

    def test_skipping_ahead_replaces_no_save(self) -> None:
        self.write_game("id = 'it'")
        self.shell("diorama play game --map field --flag chapter=9")
        for options in (
            "--map field",
            "--spawn start",
            "--load 1 --flag chapter=1",
            "--map field --dev --saves $HOME/.local/share/diorama/it",
        ):
            self.shell(f"diorama play game {options}")
        self.assertEqual(
            self.saves(),
            {
                f"it/{slot}.json": {"chapter": chapter}
                for slot, chapter in [(1, 9), ("auto", 9), (2, 0), (3, 0), (4, 1), (5, 0)]
            },
        )

    def test_a_recording_saves_to_the_slot_that_the_play_did(self) -> None:
        self.write_game("id = 'it'")
        played = self.shell("diorama play game --map field && diorama play game --map field --record second.input")
        self.assertIn('"kind":"save","id":"2"', played)
        self.assertEqual(self.shell("diorama run game --input second.input"), played)


if __name__ == "__main__":
    unittest.main()
