"""Which language a player gets."""

import unittest

from harness import SMALL_MAP, ShellTest


class Language(ShellTest):
    def said(self, command: str) -> str:
        return self.shell(f"LANGUAGE=de:fr_CA LANG=de_DE.UTF-8 diorama {command} >/dev/null").strip()

    def test_the_desktop_chooses_for_a_new_player_but_never_for_a_replay(self) -> None:
        self.write("game/game.toml", "title = 'Moss'\nlanguages = ['en', 'fr']")
        self.write("game/maps/field.toml", SMALL_MAP)
        self.write(
            "game/scripts/a.lua",
            "function events.go() print(tr('summer')) game.quit() end\n"
            "on('map_changed', function() game.queue('go') end)",
        )
        self.write("game/locale/fr.po", 'msgid "summer"\nmsgstr "été"\n')
        self.write("walk.input", "5 right")
        self.assertEqual(self.said("play game --map field --record french.input"), "été")
        self.assertEqual(self.shell("LANGUAGE=en diorama run game --input french.input >/dev/null").strip(), "été")
        for command in ("play game --map field --lang en", "play game --input walk.input", "run game --ticks 5"):
            self.assertEqual(self.said(command), "summer")
        self.write("game/locale/fr.po", "broken")
        self.assertEqual(self.said("play game --map field"), "summer")


if __name__ == "__main__":
    unittest.main()
