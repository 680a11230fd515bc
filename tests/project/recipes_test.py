"""Adds each recipe of docs/recipes.md to a new game, from the page's own text, and plays the result."""

import unittest
import zipfile

from harness import SOURCE
from manual import HAS_WEB_PLAYER, ManualTest

SECTIONS = (SOURCE / "docs/recipes.md").read_text("utf-8").split("\n## ")[1:]
RECIPES = dict(section.split("\n", 1) for section in SECTIONS)

PLAYTESTS = {
    "A locked chest": """
        expect_text(talk("chest"), "locked")
        walk_to("key")
        expect_text(talk("chest"), "turns")
        expect_equal({ count("key"), count("gem") }, { 0, 1 })
        expect(not state().entities.chest)
    """,
    "A shop": """
        talk("baker")
        choose("Buy")
        choose("Bun")
        choose("Bun")
        press("interact") -- Two coins do not buy a third.
        expect_equal(count("bun"), 2)
    """,
    "A timed door": """
        expect(state().entities.timed_door)
        walk_to({ 5, 0, 4 })
        hold("right", 1.2)
        expect(state().player.position[1] > 11, "the leader is through")
        wait(3)
        hold("left", 1)
        expect(state().player.position[1] > 10, "the door has shut")
    """,
    "A cutscene": """
        hold("left", 0.5)
        expect_text(read_on(), "Olive: Mind the pond!")
        expect(state().entities.olive.position[1] < 0, "Olive has come over")
        hold("left", 1)
        hold("right", 1)
        expect_equal(logged("event"), { "greeting" })
    """,
    "A boss with phases": """
        walk_to({ 8, 0, 0 })
        hold("right", 1)
        local was_cross = false
        while #state().locks > 0 do
          was_cross = was_cross or (state().dialogue or {}).text == "Now I am cross."
          press("interact")
          wait(0.2)
        end
        expect(was_cross)
        expect(not state().entities.king_slug)
    """,
    "A minigame": """
        expect_text(talk("pump"), "trickle")
        press("interact")
        for _ = 1, 12 do
          press("jump")
          if state().dialogue then break end
        end
        expect_text(read_on(), "full")
    """,
}


class Recipes(ManualTest):
    def cook(self, name: str) -> None:
        self.shell("rm -rf my-game && diorama new my-game")
        self.follow(RECIPES[name])
        self.assertIn("0 errors, 0 warnings", self.shell("diorama check my-game"))

    def test_every_recipe_is_tested(self) -> None:
        self.assertCountEqual(RECIPES, [*PLAYTESTS, "A HUD", "Publishing on itch.io"])

    def test_each_recipe_plays_as_it_says(self) -> None:
        for name, playtest in PLAYTESTS.items():
            with self.subTest(name):
                self.cook(name)
                self.write("my-game/tests/recipe.lua", playtest)
                self.assertIn("1 passed, 0 failed", self.shell("diorama test my-game recipe"))

    def test_the_hud_is_drawn(self) -> None:
        self.cook("A HUD")
        self.shell("diorama run my-game --ticks 2 --screenshot with.png")
        self.shell("rm my-game/scripts/hud.lua && diorama run my-game --ticks 2 --screenshot without.png")
        self.assertNotEqual((self.folder / "with.png").read_bytes(), (self.folder / "without.png").read_bytes())

    @unittest.skipUnless(HAS_WEB_PLAYER, "the web player is not built")
    def test_the_archive_for_itch_has_its_page_at_the_top(self) -> None:
        self.cook("Publishing on itch.io")
        with zipfile.ZipFile(self.folder / "my-game.zip") as archive:
            self.assertIn("index.html", archive.namelist())


if __name__ == "__main__":
    unittest.main()
