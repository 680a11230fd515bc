"""`diorama solve`, on small games whose verdict is known. Every replay is played again by `diorama run`."""

import json
import sys
import unittest
import xml.etree.ElementTree
from collections.abc import Sequence
from typing import Any

from harness import SOURCE, ShellTest

sys.path.insert(0, str(SOURCE / "bench"))
import story_games  # noqa: E402

Table = dict[str, Any]

WALLS = [(0, 6.5, 26, 1), (0, -6.5, 26, 1), (-12.5, 0, 1, 12), (12.5, 0, 1, 12)]
FLOOR = {"position": [0, -1, 0], "size": [24, 1, 12]}
WIN = "flags.won = true"


def box(position: list[float], size: list[float], **keys: Any) -> Table:
    return {"position": position, "size": size, **keys}


def entity(name: str, kind: str, x: float, z: float = 0, y: float = 0, **keys: Any) -> Table:
    return {"id": name, "type": kind, "position": [x, y, z], **keys}


def thing(name: str, x: float, z: float = 0, y: float = 0, **keys: Any) -> Table:
    """Runs the event of its name when it is used."""
    return entity(name, "prop", x, z, y, interact={"kind": "cutscene", "event": name}, **keys)


def person(name: str, x: float, z: float = 0, **keys: Any) -> Table:
    return entity(name, "npc", x, z, interact={"kind": "conversation", "file": "talk.dialogue", "title": name}, **keys)


def exit_to(name: str, x: float, **keys: Any) -> Table:
    return entity(f"to_{name}", "exit", x, size=[1, 3, 12], map=name, **keys)


def barrier(x: float, **keys: Any) -> Table:
    return box([x, 0, 0], [0.5, 8, 12], **keys)


class Solve(ShellTest):
    def room(self, name: str, *entities: Table, scenery: Sequence[Table] = (FLOOR,), keys: str = "") -> None:
        """Writes a map of 24 by 12 metres with a fence round it, and a spawn in the west."""
        walls = [box([x, -6, z], [width, 20, depth], visible=False) for x, z, width, depth in WALLS]
        lists = {"scenery": [*scenery, *walls], "entity": [entity("start", "spawn", -9), *entities]}
        text = "".join(
            f"{key} = [\n" + "".join(f"{story_games.toml(it)},\n" for it in held) + "]\n" for key, held in lists.items()
        )
        self.write(f"game/maps/{name}.toml", text + keys)

    def game(self, flags: str = "", keys: str = "", lua: str = "", dialogue: str = "", **events: str) -> None:
        declared = "".join(f"{flag if '=' in flag else flag + ' = false'}\n" for flag in ["won", *flags.split()])
        self.write(
            "game/game.toml",
            f"start = {{ map = 'hall' }}\ngoal = 'won'\nitems = {{ key = {{}}, coin = {{}} }}\n{keys}\n[flags]\n{declared}",
        )
        self.write(
            "game/scripts/all.lua",
            lua + "".join(f"\nfunction events.{name}(self) {body} end" for name, body in events.items()),
        )
        self.write("game/talk.dialogue", dialogue)

    def end_of(self, replay: str) -> Any:
        return json.loads(self.shell('diorama run game --input "$1" 2>/dev/null', replay))

    def solve(self, verdict: str, options: str = "", culprits: Sequence[str | None] = (), goal: str = "won") -> Any:
        status = 0 if verdict == "finishable" else 1
        answer = json.loads(
            self.shell(f"diorama solve game --json --replays out --seconds 120 {options} 2>errors", status=status)
        )
        self.assertEqual(answer["verdict"], verdict, answer)
        self.assertEqual([it["id"] for it in answer["softlocks"]], list(culprits), answer)
        if verdict in ("finishable", "softlock") and "vouched" not in (self.folder / "game/game.toml").read_text():
            self.assertIsNotNone(answer["replay"])
        if answer["replay"]:
            self.assertTrue(self.end_of(answer["replay"])["flags"][goal])
        for softlock in answer["softlocks"]:
            softlock["end"] = self.end_of(softlock["replay"])
            self.assertFalse(softlock["end"]["flags"][goal])
        return answer

    def test_finds_each_planted_softlock_and_none_in_its_sound_twin(self) -> None:
        for kind in story_games.TRAPS:
            for planted in (set[int](), {0}):
                with self.subTest(kind=kind, planted=planted):
                    self.shell("rm -rf game")
                    culprits = story_games.write_game(self.folder / "game", [kind], planted)
                    answer = self.solve(
                        "softlock" if planted else "finishable", culprits=[it for _, it in culprits], goal="open1"
                    )
                    self.assertEqual({(it["map"], it["id"]) for it in answer["softlocks"]}, culprits)

    def test_one_chance_in_a_long_game_is_taken(self) -> None:
        kinds = ["spendthrift", "combination"] * 6 + ["gamble", "last_word"]
        story_games.write_game(self.folder / "game", kinds, {12})
        self.solve("softlock", culprits=["wheel"], goal="open14")

    def test_a_timed_door_can_shut_on_a_player_who_only_looks_round(self) -> None:
        self.game("ajar", bell=WIN, mural="")
        self.room(
            "hall",
            entity("timer", "plate", 2, flag="ajar", reset_after=4),
            thing("mural", 9),
            thing("bell", -5, 3),
            scenery=[FLOOR, barrier(5, when="not ajar")],
        )
        softlock = self.solve("softlock", culprits=["mural"])["softlocks"][0]
        self.assertGreater(softlock["end"]["player"]["position"][0], 5)
        self.assertFalse(softlock["end"]["flags"]["ajar"])

    def wrong_door(self, *more: Table) -> None:
        unlock = 'if not flags.%s and inventory.remove("key") then flags.%s = true end'
        self.game(
            "rusted open", rusty_gate=unlock % ("rusted", "rusted"), tower_door=unlock % ("open", "open"), bell=WIN
        )
        self.room(
            "hall",
            entity("key", "pickup", -5, 3, item="key"),
            thing("rusty_gate", -5, -4),
            thing("tower_door", 3),
            thing("bell", 9),
            *more,
            scenery=[FLOOR, barrier(5, when="not open")],
        )

    def test_says_what_happened_in_the_authors_words(self) -> None:
        self.wrong_door()
        softlock = self.solve("softlock", culprits=["rusty_gate"])["softlocks"][0]
        self.assertEqual(
            softlock["message"], 'After "key" is used on "rusty_gate" in "hall", nothing opens "tower_door".'
        )
        self.assertEqual((softlock["end"]["flags"]["rusted"], softlock["end"]["inventory"]), (True, {}))
        self.assertIn("maps/hall.toml:12:", (self.folder / "errors").read_text())

    def test_forty_things_that_do_not_matter_hide_nothing(self) -> None:
        coins = [
            entity(f"coin{n}", "pickup", -11 + n % 10 * 1.4, 4.2 + n // 10 * 0.4, item="coin", size=[0.3] * 3)
            for n in range(40)
        ]
        self.wrong_door(*coins)
        self.solve("softlock", culprits=["rusty_gate"])

    def test_the_answer_is_the_same_on_one_core(self) -> None:
        self.wrong_door()
        self.shell(
            "diorama solve game --json --replays a >a.json; taskset -c 0 diorama solve game --json --replays b >b.json".replace(
                ";", " || true;"
            )
            + " || true"
        )
        self.shell("diff -r a b && diff a.json <(sed 's|\"b/|\"a/|g' b.json)")

    def test_draws_what_unlocks_what_with_names_as_text(self) -> None:
        self.wrong_door()
        self.shell(
            'sed -i \'s/id = "tower_door"/id = "<door\\&>"/\' game/maps/hall.toml; diorama solve game --graph story.svg',
            status=1,
        )
        drawing = xml.etree.ElementTree.parse(self.folder / "story.svg")
        self.assertLessEqual({"<door&>", "gives open", "gives key", "bell"}, {it.text for it in drawing.iter()})
        # The start, the key, the door and the bell are one chain.
        self.assertEqual(len([it for it in drawing.iter() if "marker-end" in it.attrib]), 3)

    def test_without_shows_what_cannot_be_skipped(self) -> None:
        self.game(
            "open",
            keys="party = ['pip']\ncharacters.pip.abilities = ['strike']",
            bell=WIN,
            door='flags.open = flags.open or inventory.count("key") > 0',
        )
        hedge = [entity(f"grass{z}", "grass", 7, z - 5.5, size=[1, 4, 1]) for z in range(12)]
        self.room(
            "hall",
            entity("key", "pickup", -5, 3, item="key"),
            entity("coin", "pickup", -6, item="coin"),
            thing("door", 1),
            thing("bell", 10),
            *hedge,
            scenery=[FLOOR, barrier(3, when="not open")],
        )
        for needed in ("key", "open", "strike"):
            self.solve("unfinishable", f"--without {needed}")
        self.assertEqual(self.end_of(self.solve("finishable", "--without coin")["replay"])["inventory"], {"key": 1})
        self.assertIn('did you mean "key"?', self.shell("diorama solve game --without kye", status=2))

    def test_lists_what_no_play_uses(self) -> None:
        self.game("asked", bell=WIN, dialogue="~ owl\nOwl: Who?\n- Me\n- You\n\tset asked = true\n")
        self.room(
            "hall",
            thing("bell", 0),
            person("owl", -4, 4),
            entity("gift", "pickup", -4, -4, item="coin", when="asked"),
            entity("chest", "pickup", 9, item="coin"),
            scenery=[FLOOR, barrier(5)],
        )
        self.room("tower", entity("crown", "pickup", 0, item="coin"))
        self.assertEqual(
            self.solve("finishable")["missed"], [{"map": "hall", "id": "chest"}, {"map": "tower", "id": "crown"}]
        )

    def test_takes_another_goal_and_a_save(self) -> None:
        self.wrong_door(entity("lamp", "marker", -9, -2, interact={"kind": "save"}))
        self.solve("finishable", "--goal 'rusted or won'", goal="rusted")
        self.write("game/tests/spoil.lua", 'walk_to("key") talk("rusty_gate") talk("lamp")')
        self.shell("diorama test game --replays tests && diorama run game --input tests/spoil.input --saves saves")
        self.solve("unfinishable", "--load 1 --saves saves")
        self.assertIn('did you mean "won"?', self.shell("diorama solve game --goal wonn", status=2))
        self.assertIn("has no goal", self.shell("sed -i /^goal/d game/game.toml; diorama solve game", status=1))

    def test_a_limit_makes_the_verdict_unknown(self) -> None:
        self.wrong_door()
        self.assertIn("--seconds", json.loads(self.shell("diorama solve game --json --seconds 0", status=1))["message"])

    def test_a_minigame_is_unknown_until_a_playtest_vouches_for_it(self) -> None:
        drum = 'for beat = 1, 200 do if input.pressed("jump") and beat == 77 then flags.won = true end wait() end'
        self.game(drum=drum)
        self.room("hall", thing("drum", -7.5))
        self.assertIn('"drum"', self.solve("unknown")["message"])
        self.game(keys="vouched = ['drum']", drum=drum)
        self.write("game/tests/drum.lua", 'press("interact") wait(74 / 60) press("jump") read_on() expect(flag("won"))')
        self.assertIn('the playtest "drum" shows what a player can do', self.solve("finishable")["assumed"])

    def test_earns_coins_again_and_again_in_battles(self) -> None:
        self.game(
            lua='function battle.handler() return "lost" end function battle.auto() state.gold = (state.gold or 0) + 3 return "won" end',
            toll=f"if (state.gold or 0) >= 100 then {WIN} end",
        )
        self.room(
            "hall", entity("rat", "enemy", 0, 3, encounter={"rats": 1}), thing("toll", 0, -4), exit_to("yard", 11.5)
        )
        self.room("yard", exit_to("hall", -11.5))
        self.assertIn("every battle is won", self.solve("finishable")["assumed"])

    def test_a_count_that_only_grows_ends_the_search(self) -> None:
        self.game("pets=0", cat="flags.pets = flags.pets + 1", door=f"if flags.pets < 0 then {WIN} end")
        self.room("hall", thing("cat", 0, 3), thing("door", 0, -4))
        self.solve("unfinishable")

    def test_a_kits_shop_can_ruin_the_player(self) -> None:
        kit = "kits = ['rpg']\nrpg = { coins = 5, items = { key.price = 5, coin.price = 2 }, shops.stall.items = ['coin', 'key'] }"
        self.game(keys=kit, door=f'if inventory.remove("key") then {WIN} end')
        self.room(
            "hall", entity("stall", "npc", 0, 3, interact={"kind": "shop", "shop": "stall"}), thing("door", 0, -4)
        )
        self.solve("softlock", culprits=["stall"])

    def test_sees_a_scripts_locals(self) -> None:
        self.game(
            lua='local rung = ""\nlocal function ring(it) rung = ("bab"):sub(1, #rung + 1) == rung .. it and rung .. it or "" flags.won = rung == "bab" end',
            a='ring("a")',
            b='ring("b")',
        )
        self.room("hall", thing("a", 0, 3), thing("b", 0, -4))
        self.solve("finishable")

    def test_enters_a_code_and_hears_every_topic(self) -> None:
        hub = (
            "~ sage\nSage: Ask.\n"
            + "".join(f"- About {it} [if not {it}]\n\tset {it} = true\n\t=> sage\n" for it in "abcd")
            + "- Go\n"
        )
        code = f'local code = "" for _ = 1, 3 do code = code .. ui.choose({{ "X", "Y", "Z" }}) end if code == "312" and flags.a and flags.d then {WIN} end'
        self.game("a b c d", dialogue=hub, safe=code)
        self.room("hall", person("sage", 0, 3), thing("safe", 0, -4))
        self.solve("finishable")

    def test_two_choices_that_are_fatal_only_together(self) -> None:
        refuses = (
            "~ %s\nif %s_done\n\t=> END\nset %s_done = true\nFriend: Help?\n- Yes\n\tset helped = true\n- No\n=> END\n"
        )
        self.game(
            "ann_done bob_done helped",
            dialogue=refuses % (("ann",) * 3) + refuses % (("bob",) * 3),
            bell=f"if flags.helped then {WIN} end",
        )
        self.room("hall", person("ann", 0, 3), person("bob", 0, -4), thing("bell", 6))
        self.solve("softlock", culprits=["bob"])

    def test_an_answer_in_the_opening_and_who_leads(self) -> None:
        self.game(
            "brave",
            keys="party = ['pip', 'bram']\ncharacters = { pip = {}, bram = {} }",
            opening='flags.brave = ui.choose({ "No", "Yes" }) == 2',
            bell=f'if flags.brave and party.leader().character == "bram" then {WIN} wait(1) game.to_title() end',
        )
        self.room("hall", thing("bell", 6), keys="on_enter = 'opening'")
        self.assertIn('answers "No"', self.solve("softlock", culprits=[None])["softlocks"][0]["message"])

    def test_a_scene_that_never_ends_is_a_softlock(self) -> None:
        self.game(bell=WIN, trap="while true do wait() end")
        self.room("hall", thing("bell", 6), thing("trap", 0, 4))
        self.assertIn("control never comes back", self.solve("softlock", culprits=["trap"])["softlocks"][0]["message"])

    def pit(self, *entities: Table) -> None:
        floors = [box([-4, -4, 0], [16, 4, 12]), box([8, -5, 0], [8, 1, 12])]
        self.room(
            "hall", thing("bell", -4, 4), entity("coin", "pickup", 6, y=-4, item="coin"), *entities, scenery=floors
        )

    def test_a_hazard_or_a_menu_leads_out_of_a_pit(self) -> None:
        self.game(bell=WIN)
        self.pit()
        self.assertLess(self.solve("softlock", culprits=["coin"])["softlocks"][0]["end"]["player"]["position"][1], -3)
        self.pit(entity("spikes", "hazard", 11, y=-4))
        self.solve("finishable")
        self.pit()
        self.game(
            bell=WIN,
            lua='on("menu", function() ui.add_menu_entry("Go home", "home") end)',
            home='party.leader():teleport("start")',
        )
        self.solve("finishable")

    def test_gets_past_a_guard_and_rides_a_platform(self) -> None:
        self.game(bell=WIN, caught='party.leader():teleport("start")')
        guard = entity(
            "guard", "enemy", -3, -5, behavior="guard", vision=4, path=[[-3, 0, 5], [-3, 0, -5]], on_spot="caught"
        )
        raft = entity("raft", "platform", 2, y=-0.3, size=[2, 0.3, 3], path=[[8, -0.3, 0]], pause=1)
        self.room(
            "hall",
            guard,
            raft,
            thing("bell", 11),
            entity("water", "hazard", 5, y=-4, size=[12, 2, 12]),
            scenery=[box([-5.5, -1, 0], [13, 1, 12]), box([10.5, -1, 0], [3, 1, 12])],
        )
        log = self.end_of(self.solve("finishable")["replay"])["log"]
        self.assertEqual([it for it in log if it["kind"] in ("spotted", "respawn")], [])

    def test_a_guard_who_cannot_be_passed_is_unknown(self) -> None:
        self.game(bell=WIN, caught='party.leader():teleport("start")')
        self.room("hall", entity("guard", "enemy", 4, behavior="guard", range=9, on_spot="caught"), thing("bell", 6, 2))
        self.assertIn('"bell"', self.solve("unknown")["message"])

    def test_a_trigger_that_turns_the_party_back_is_a_wall(self) -> None:
        self.game(bell=WIN, halt='if inventory.count("key") == 0 then party.leader():walk_to({ -3, 0, 0 }) end')
        self.room(
            "hall",
            entity("halt", "trigger", 0, size=[0.5, 6, 12], event="halt"),
            thing("bell", 9),
            entity("key", "pickup", -9, 4, item="key"),
        )
        self.solve("finishable")
        self.solve("unfinishable", "--without key")

    def test_follows_what_scripts_spawn_move_and_push(self) -> None:
        self.game(
            "dreamt",
            bell=WIN,
            porter="self:tween({ position = { 4, 9, 0 } }, 0.5)",
            well='map.spawn({ type = "prop", position = { 0, 0, 4 }, interact = { kind = "cutscene", event = "bed" } }) self:remove()',
            bed='map.push("dream")',
            alarm="flags.dreamt = true map.pop()",
        )
        self.room("hall", thing("well", -4, -4), thing("porter", 4, size=[1, 5, 12]), thing("bell", 9, when="dreamt"))
        self.room("dream", thing("alarm", 0))
        self.solve("finishable")

    def test_uses_a_games_own_ability_and_a_thrown_one(self) -> None:
        self.game(
            "lit hit",
            keys="party = ['pip']\ncharacters.pip.abilities = ['spark', 'throw']",
            bell=f"if flags.lit and flags.hit then {WIN} end",
            lua="function abilities.spark() for _, it in ipairs(map.nearby('player', 2)) do it:hit() end end",
        )
        self.room(
            "hall",
            entity("torch", "switch", 0, 4, flag="lit", hit_by=["spark"]),
            entity("target", "switch", 10, flag="hit"),
            thing("bell", 0, -4),
            entity("moat", "hazard", 8, size=[7, 0.3, 12]),
        )
        self.assertEqual(self.solve("finishable")["missed"], [])

    def test_a_bridge_that_crumbles_for_good(self) -> None:
        self.game(bell=WIN)
        bridge = entity("bridge", "platform", 2, y=-0.3, size=[8, 0.3, 3], crumble_after=2, persist="save")
        self.room(
            "hall",
            bridge,
            thing("bell", -6, 4),
            entity("rest", "checkpoint", 9, size=[6, 2, 12]),
            scenery=[box([-7, -1, 0], [10, 1, 12]), box([9, -1, 0], [6, 1, 12])],
        )
        self.solve("softlock", culprits=["bridge"])

    def test_both_starters_can_be_finished(self) -> None:
        for template in ("garden", "rpg"):
            self.assertIn("finishable", self.shell('diorama new "$1" --template "$1" && diorama solve "$1"', template))


if __name__ == "__main__":
    unittest.main()
