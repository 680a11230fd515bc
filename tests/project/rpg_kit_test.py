"""The RPG kit: its playtests in tests/kits/rpg, and its rules on small games that are written here."""

import json
import random
import unittest
from collections.abc import Sequence
from typing import Any

from harness import SMALL_MAP, SOURCE, ShellTest

SAMPLE = SOURCE / "examples/lantern-hollow"
TUSKER = '{ enemies = ["tusker"], rules = "tusker" }'
GAME = """
kits = ["rpg"]
party = ["pip"]
flags = { met = false, acorns = 0 }
characters = { pip = {}, bram = {} }
items = { berry = {}, ring = {}, sword = {}, axe = {} }
"""
PIP = "[rpg.fighters.pip]\nhealth = 10\nenergy = 5\nattack = 2\n"
GEAR = """
[rpg.items]
berry = { heal = 5 }
ring = { slot = "badge", attack = 1, health = 5 }
sword = { slot = "hand", attack = 2 }
axe = { slot = "hand", attack = 3 }
"""
SAME = """
function same(actual, expected)
  if actual ~= expected then error(("expected %s, but got %s"):format(expected, actual), 2) end
end
function auto(skill, ...) return battle.auto({ enemies = { ... } }, { skill = skill }) end
"""


def random_tables(dice: random.Random) -> str:
    """Fighters, moves, statuses and an item with every kind of key mixed at random."""

    def pick(**options: Sequence[object]) -> str:
        return "{ " + ", ".join(f"{key} = {json.dumps(dice.choice(them))}" for key, them in options.items()) + " }"

    targets, maybe, moves = ["enemy", "enemies", "ally", "allies", "self"], [False, True], ["a", "b", "c", "d"]
    lines = ["[rpg]", "items.berry = " + pick(heal=[0, 4], damage=[0, 2], target=targets, revives=maybe, status="st")]
    for name in "st":
        lines.append(f"statuses.{name} = " + pick(damage=[-1, 0, 2], attack=[-1, 2], skips=maybe, turns=[1, 2]))
    for name in moves:
        lines.append(
            f"moves.{name} = "
            + pick(
                power=[-1, 0, 3],
                cost=[0, 2],
                target=targets,
                hits=[1, 2],
                revives=maybe,
                status="st",
                chance=[0, 0.5],
                timing=["press", "hold", "mash", "sequence", "none"],
                approach=["leap", "rush", "stay"],
            )
        )
    for name in "pip", "bram", "rat", "bat":
        lines.append(
            f"fighters.{name} = "
            + pick(
                health=[1, 4, 9], energy=[0, 5], attack=[1, 3], defense=[0, 1], speed=[0, 1], moves=[moves], xp=[0, 30]
            )
        )
    return "\n".join(lines)


class RpgKit(ShellTest):
    def make(self, tables: str, script: str = "") -> None:
        self.write("game/game.toml", GAME + tables)
        self.write("game/maps/main.toml", SMALL_MAP)
        self.write("game/scripts/a.lua", SAME)
        self.write("game/scripts/main.lua", script)

    def check(self, tables: str, body: str, options: str = "", hook: str = "map_changed", script: str = "") -> None:
        """Runs Lua that holds its own assertions, and makes sure that it ran to its end."""
        self.make(tables, f'on("{hook}", function()\n{body}\nprint("ran to its end") end)\n{script}')
        self.assertIn("ran to its end", self.shell(f"diorama run game --ticks 2 {options}"))

    def fight(self, encounter: str, options: str = "") -> Any:
        return json.loads(self.shell(f'diorama fight game --encounter "$1" --json --runs 200 {options}', encounter))

    def test_the_playtests_pass(self) -> None:
        self.assertIn(" 0 failed", self.shell('diorama test "$1"', SOURCE / "tests/kits/rpg"))

    def test_a_blow_is_attack_and_power_less_defense_and_never_under_0(self) -> None:
        self.check(
            "",
            """
            for _ = 1, 500 do
              local attack, power, defense = math.random(0, 5), math.random(-2, 5), math.random(0, 9)
              local timed, blocked = math.random(0, 1), math.random(0, 1)
              same(rpg.rules.damage({}, { attacker = { attack = attack }, target = { defense = defense },
                                          move = { power = power }, timed = timed == 1, blocked = blocked == 1 }),
                   math.max(0, attack + power - defense + timed - blocked))
            end""",
        )

    def test_skill_decides_presses_and_blocks_and_wounds_last(self) -> None:
        self.check(
            PIP + "[rpg.fighters.rat]\nhealth = 6\nattack = 2",
            """
            local result, figures = auto(0, "rat")
            same(result, "won") same(figures.turns, 3) same(figures.health_left, 6)
            result, figures = auto(1, "rat")
            same(figures.turns, 2) same(rpg.fighter("pip").health, 5)""",
        )

    def test_elements_statuses_and_speed(self) -> None:
        self.check(
            PIP
            + """moves = ["zap"]
            [rpg]
            elements.spark = {}
            statuses = { venom = { damage = 2, turns = 2 }, sleep = { skips = true, turns = 9, ends_when_hit = true } }
            moves.zap = { element = "spark", timing = "none" }
            moves.sting = { harmless = true, status = "venom" }
            [rpg.fighters.eel]
            health = 8
            attack = 0
            weak = ["spark"]
            [rpg.fighters.wasp]
            health = 6
            energy = 1
            speed = 1
            immune = ["sleep"]
            [rpg.fighters.bear]
            health = 4
            attack = 3
            speed = 1""",
            """
            same(select(2, auto(0, "eel")).turns, 2)
            same(select(2, auto(0, "wasp")).health_left, 6)
            rpg.heal_all()
            same(select(2, auto(0, "bear")).health_left, 7)""",
            script="""
            function rpg.enemies.wasp(fight) return fight.round == 1 and "sting" end
            function rpg.rules.begin(fight)
              local enemy = fight.enemies[1]
              if enemy.id ~= "eel" then same(fight:afflict(enemy, "sleep"), enemy.id == "bear") end
            end""",
        )

    def test_a_given_result_only_grants_what_follows_from_it(self) -> None:
        self.check(
            PIP + "[rpg.fighters.ogre]\nattack = 99\nxp = 60\ncoins = 3\n"
            "drops = [{ item = 'berry', count = 2 }, { item = 'ring', chance = 0 }]",
            """
            rpg.hurt("pip", 1)
            same(battle.auto({ enemies = { "ogre" } }, { result = "fled" }), "fled")
            same(rpg.coins(), 0) same(rpg.fighter("pip").health, 9)
            same(battle.auto({ enemies = { "ogre" } }, { result = "won" }), "won")
            local pip = rpg.fighter("pip")
            same(rpg.coins(), 3) same(inventory.count("berry"), 2) same(inventory.count("ring"), 0)
            same(pip.xp, 60) same(pip.level, 3) same(pip.health, 14)""",
        )

    def test_items_coins_and_quests(self) -> None:
        self.check(
            PIP + GEAR + "[rpg.quests.nuts]\nstarts = 'met'\ndone = 'acorns >= 3'",
            """
            rpg.add_coins(5) same(rpg.pay(6), false) same(rpg.pay(2), true) same(rpg.coins(), 3)
            rpg.add_coins(-9) same(rpg.coins(), 0)
            rpg.hurt("pip", 3) same(rpg.use("berry", "pip"), false)
            inventory.add("berry", 2) same(rpg.use("berry", "pip"), true) same(rpg.use("berry", "pip"), false)
            same(rpg.fighter("pip").health, 10) same(inventory.count("berry"), 1)
            same(rpg.fighter("bram").max_health, 10)
            same(rpg.quest("nuts"), nil) flags.met = true
            same(rpg.quest("nuts"), "active") flags.acorns = 3
            same(rpg.quest("nuts"), "done")""",
        )

    def test_what_is_worn_counts_once_and_only_while_it_is_held(self) -> None:
        self.check(
            PIP + GEAR,
            """
            same(rpg.equip("ring", "pip"), false)
            inventory.add("ring") inventory.add("sword") inventory.add("axe")
            rpg.equip("ring", "pip") rpg.equip("ring", "pip") same(rpg.fighter("pip").attack, 3)
            rpg.equip("sword", "pip") rpg.equip("axe", "pip") same(rpg.fighter("pip").attack, 6)
            rpg.equip("ring", "bram") same(rpg.fighter("pip").attack, 5) same(rpg.fighter("bram").attack, 2)
            inventory.remove("axe") same(rpg.fighter("pip").attack, 2)""",
        )

    def test_an_item_can_serve_as_the_coins_and_conditions_see_them(self) -> None:
        self.check(
            "[rpg]\ncoins = 4\ncurrency = 'berry'",
            """
            inventory.add("berry") same(rpg.pay(2), true) same(inventory.count("berry"), 3)
            same(game.holds("rpg.coins() == 3"), true)""",
        )

    def test_a_save_follows_a_version_that_adds_removes_and_rebalances(self) -> None:
        self.check(
            PIP + GEAR,
            """
            inventory.add("ring") inventory.add("axe") rpg.equip("ring", "pip") rpg.equip("axe", "pip")
            rpg.add_xp("pip", 25) rpg.add_coins(7) rpg.hurt("pip", 2) rpg.hurt("bram", 2)
            game.save("1")""",
            "--saves saves",
        )
        self.check(
            "[rpg]\ncoins = 99\nlevel_xp = 5\nitems.axe = { slot = 'hand', attack = 9 }\n"
            "fighters.pip = { health = 4, energy = 3, attack = 1 }",
            """
            local pip = rpg.fighter("pip")
            same(rpg.coins(), 7) same(pip.level, 3) same(pip.health, 8) same(pip.max_health, 8) same(pip.energy, 5)
            same(pip.attack, 10) same(#pip.worn, 1) same(rpg.fighter("bram").health, 8)""",
            "--saves saves --load 1",
            "loaded",
        )

    def test_a_save_of_the_sample_from_before_it_had_the_kit_plays_on(self) -> None:
        self.shell('cp -r "$1" saves', SOURCE / "tests/fixtures/save-1-lantern-hollow")
        self.write("play.input", "20 down\n120 right\n" + "1 interact\n9\n" * 150)
        shown = self.shell('diorama run "$1" --saves saves --load 1 --input play.input', SAMPLE)
        state = json.loads(shown)
        self.assertEqual((state["map"], state["inventory"]), ("keep_stage", {"acorn": 6, "berry": 1}))
        fight = 'diorama fight "$1" --saves saves --load 1 --runs 50 --json --encounter "$2"'
        self.assertGreater(json.loads(self.shell(fight, SAMPLE, TUSKER))["won"], 40)

    def test_each_rule_is_replaced_alone(self) -> None:
        self.make(
            PIP + "[rpg.fighters.ogre]\nhealth = 99\nattack = 20",
            """
            rpg.rule_sets.mighty = { damage = function() return 99 end }
            rpg.rule_sets.alone = { order = function(fight) return fight.heroes end }
            rpg.rule_sets.idle = { enemy_choice = function() return false end }
            rpg.rule_sets.padded = { damage = function() return 0 end }""",
        )
        self.assertEqual(self.fight('{ enemies = ["ogre"] }')["lost"], 200)
        for rules, result in ("mighty", "won"), ("alone", "won"), ("idle", "won"), ("padded", "fled"):
            self.assertEqual(self.fight(f'{{ enemies = ["ogre"], rules = "{rules}" }}')[result], 200, rules)

    def test_more_skill_wins_more(self) -> None:
        self.make(PIP + "[rpg.fighters.rat]\nhealth = 11\nattack = 3")
        clumsy, fair, deft = (self.fight('{ enemies = ["rat"] }', f"--skill {it}")["won"] for it in (0.2, 0.5, 0.8))
        self.assertTrue(clumsy < fair < deft, (clumsy, fair, deft))

    def test_the_stage_ends_where_the_settled_battle_does(self) -> None:
        self.make(
            PIP + "moves = []\n[rpg]\nauto_timing = true\nfighters.rat = { health = 10, attack = 3, xp = 3 }",
            """
            on("map_changed", function(id) if id == "main" then game.queue("compare") end end)
            function events.compare()
              auto(1, "rat")
              local settled = rpg.fighter("pip").health
              rpg.heal_all()
              same(battle.start({ enemies = { "rat" } }), "won")
              print("health", settled, rpg.fighter("pip").health)
            end""",
        )
        self.write("play.input", "1 interact\n9\n" * 200)
        self.assertRegex(self.shell("diorama run game --input play.input"), r"health\s+4\s+4")

    def test_the_stage_is_the_encounters_or_the_maps_or_the_games(self) -> None:
        for name in "abcd":
            self.write(f"game/maps/stage_{name}.toml", SMALL_MAP)
        for stage, map_keys, encounter_keys in (
            ("a", "", ""),
            ("b", "data.stage = 'stage_b'", ""),
            ("c", "rpg.stage = 'stage_c'", ""),
            ("d", "rpg.stage = 'stage_c'", ", stage = 'stage_d'"),
        ):
            self.make("[rpg]\nstage = 'stage_a'\nfighters.rat = {}")
            self.write("game/maps/main.toml", map_keys + SMALL_MAP)
            encounter = f"{{ enemies = ['rat']{encounter_keys} }}"
            shown = self.shell('diorama run game --ticks 60 --encounter "$1"', encounter)
            self.assertEqual(json.loads(shown)["map"], f"stage_{stage}")

    def test_a_hero_speaks_through_the_stand_in_and_not_the_hidden_leader(self) -> None:
        self.make(
            "[rpg.fighters.rat]",
            """
            function rpg.rules.begin() ui.message(("Stand back! "):rep(20), { speaker = "pip" }) end""",
        )
        self.shell("sed -i 's/pip = {}/pip = { sprite = \"pip.toml\" }/' game/game.toml")
        self.write("game/pip.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>')
        self.write("game/pip.toml", 'image = "pip.svg"\nclips = { idle = [0], talk = [0] }')
        state = json.loads(self.shell("""diorama run game --ticks 70 --encounter '{ enemies = ["rat"] }'"""))
        self.assertNotEqual(state["player"]["clip"], "talk")
        self.assertIn('"talk"', json.dumps(state["entities"]))

    def test_random_games_fight_to_an_end_under_random_presses(self) -> None:
        for seed in range(6):
            self.make(
                random_tables(random.Random(seed)),
                """
                function rpg.rules.draw(fight)
                  for _, it in ipairs(fight:everyone()) do
                    assert(it.health >= 0 and it.health <= it.max_health and it.energy >= 0)
                    assert(it.statuses[1] or it.attack == it.entry.attack)
                  end
                end""",
            )
            keys = random.Random(seed).choices(["interact", "jump", "down", "down", "cancel", "menu"], k=1500)
            self.write("play.input", "".join(f"1 {key}\n3\n" for key in keys))
            encounter = '{ enemies = ["rat", "bat", "rat"], can_flee = false }'
            party = "--party pip,bram --item berry=3"
            shown = self.shell(f'diorama run game --input play.input {party} --encounter "$1"', encounter)
            self.assertIn('"id":"menu_select"', shown)
            counts = self.fight(encounter, party)
            self.assertEqual(counts["won"] + counts["lost"] + counts["fled"], 200)

    def test_a_slip_is_an_error_at_its_own_line(self) -> None:
        for call, cause in (
            ('rpg.hurt("pipp", 1)', 'did you mean "pip"?'),
            ('rpg.hurt("pip", 0.5)', "a whole number"),
            ("rpg.add_coins()", "a whole number"),
            ('rpg.use("bery", "pip")', 'did you mean "berry"?'),
            ('rpg.quest("nuts")', '[rpg.quests] has no "nuts"'),
        ):
            self.make(PIP + GEAR, f'on("map_changed", function()\n{call} end)')
            self.assertRegex(self.shell("diorama run game --ticks 1", status=1), "scripts/main.lua:2: error: .*")
            self.assertIn(cause, self.shell("diorama run game --ticks 1", status=1))
        self.make(PIP + 'moves = ["bonc"]\n[rpg.moves.bonk]')
        self.assertRegex(self.shell("diorama check game", status=1), 'game.toml:11:.*did you mean "bonk"')


if __name__ == "__main__":
    unittest.main()
