"""`diorama new`."""

import json
import tomllib
import unittest

from harness import ShellTest, contents


class New(ShellTest):
    def test_the_game_checks_clean_and_passes_its_test(self) -> None:
        self.shell("diorama new deep/game")
        self.assertEqual(self.shell("diorama check deep/game"), "1 map checked: 0 errors, 0 warnings\n")
        self.assertIn("1 passed, 0 failed", self.shell("diorama test deep/game"))

    def test_the_rpg_checks_clean_and_passes_its_tests(self) -> None:
        self.shell("diorama new game --template rpg")
        self.assertEqual(self.shell("diorama check game"), "4 maps checked: 0 errors, 0 warnings\n")
        self.assertIn("4 passed, 0 failed", self.shell("diorama test game"))

    def test_each_starter_can_always_be_finished(self) -> None:
        for template, goal in [("garden", "thanked"), ("rpg", "hearth_lit")]:
            self.shell('diorama new "$1" --template "$1"', template)
            report = json.loads(self.shell('diorama solve "$1" --json --replays out 2>/dev/null', template))
            self.assertEqual(report["verdict"], "finishable")
            last = json.loads(self.shell('diorama run "$1" --input "$2"', template, report["replay"]))
            self.assertIs(last["flags"][goal], True)

    def test_an_unknown_template_is_refused(self) -> None:
        self.assertIn("rpg", self.shell("! diorama new game --template rgp"))
        self.assertEqual(contents(self.folder), {})

    def test_the_title_is_the_folders_name(self) -> None:
        awkward = 'Zoë\'s "half-hour" \\ $game'
        for name, title in [("my_first-game/", "My first game"), (awkward, awkward), ("caf\udce9", "My game")]:
            self.shell('diorama new "$1" && diorama run "$1"', name)
            self.assertEqual(tomllib.loads((self.folder / name / "game.toml").read_text("utf-8"))["title"], title)

    def test_hidden_files_are_kept(self) -> None:
        mine = self.write("here/.gitignore", "mine")
        self.shell("cd here && diorama new . && grep -q Here game.toml")
        self.assertEqual(mine.read_text(), "mine")

    def test_what_is_in_use_is_refused(self) -> None:
        self.write("notes/plan.txt", "mine")
        self.write("game/game.toml")
        before = contents(self.folder)
        self.assertIn("not empty", self.shell("diorama new notes", status=1))
        self.assertIn("--refresh", self.shell("diorama new game", status=1))
        self.assertIn("cannot write the folder", self.shell("diorama new notes/plan.txt", status=1))
        self.assertIn("not a game", self.shell("diorama new notes --refresh", status=1))
        self.shell("diorama new ''", status=2)
        self.assertEqual(contents(self.folder), before)

    def test_a_full_disk_leaves_nothing(self) -> None:
        self.assertIn("file too large", self.shell("trap '' XFSZ; ulimit -f 9; diorama new deep/game", status=1))
        self.assertEqual(contents(self.folder), {})

    def test_refreshing_replaces_only_our_files(self) -> None:
        self.shell("diorama new game")
        self.write("game/.luarc.json", "mine")
        self.write("game/.diorama/notes", "mine")
        expected = contents(self.folder)
        self.write("game/.diorama/map.schema.json", "old")
        self.shell("rm game/.taplo.toml && diorama new game --refresh")
        self.assertEqual(contents(self.folder), expected)

    def test_refreshing_writes_through_no_link(self) -> None:
        self.write("game/game.toml")
        self.write("elsewhere/diorama.lua", "mine")
        (self.folder / "game/.diorama").symlink_to("../elsewhere")
        before = contents(self.folder)
        self.assertIn("is a link", self.shell("diorama new game --refresh", status=1))
        self.assertEqual(contents(self.folder), before)


if __name__ == "__main__":
    unittest.main()
