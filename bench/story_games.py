"""Writes games whose verdict is known from their plan: a row of rooms, each with an errand that opens the next.

Each kind of errand is sound, unless a softlock is planted in it. The two forms differ by as little as they can.
"""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOMS_IN_CHAPTER = 25


def toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {toml(held)}" for key, held in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value)


@dataclass
class Room:
    """One map. Its east exit is locked until the flag `opens` is set."""

    number: int
    flags: dict[str, Any] = field(default_factory=dict)
    items: list[str] = field(default_factory=list)
    entities: list[dict[str, Any]] = field(default_factory=list)
    scenery: list[dict[str, Any]] = field(default_factory=list)
    lua: str = ""
    dialogue: str = ""
    has_pit: bool = False
    has_way_back: bool = True
    lock: str = ""

    @property
    def id(self) -> str:
        return f"room{self.number}"

    @property
    def opens(self) -> str:
        return self.flag("open")

    def flag(self, name: str, first: Any = False) -> str:
        self.flags[f"{name}{self.number}"] = first
        return f"{name}{self.number}"

    def item(self, name: str) -> str:
        self.items.append(f"{name}{self.number}")
        return self.items[-1]

    def add(self, name: str, kind: str, position: list[float], **keys: Any) -> None:
        self.entities.append({"id": name, "type": kind, "position": position, **keys})

    def wall(self, position: list[float], size: list[float], **keys: Any) -> None:
        self.scenery.append({"position": position, "size": size, **keys})

    def event(self, name: str, body: str) -> str:
        self.lua += f"function events.{name}{self.number}(caller)\n  {body}\nend\n"
        return f"{name}{self.number}"

    def thing(self, name: str, position: list[float], body: str, **keys: Any) -> None:
        self.add(name, "prop", position, interact={"kind": "cutscene", "event": self.event(name, body)}, **keys)

    def person(self, name: str, position: list[float], lines: str) -> None:
        self.dialogue += f"~ {name}\n{lines}\n=> END\n"
        talk = {"kind": "conversation", "file": f"dialogue/{self.id}.dialogue", "title": name}
        self.add(name, "npc", position, interact=talk)

    def lock_for(self, item: str) -> None:
        self.thing(
            "lock",
            [7, 0, 3],
            f'if not flags.{self.opens} and inventory.remove("{item}") then flags.{self.opens} = true end',
        )

    def closet(self, **door: Any) -> None:
        """Walls off the north-west corner, but for a doorway at [-7, 0, -6]."""
        self.wall([-10, 0, -6], [4, 4, 0.5])
        self.wall([-5, 0, -6], [2, 4, 0.5])
        self.wall([-4, 0, -8], [0.5, 4, 4.5])
        self.add("closet_door", "prop", [-7, 0, -6], size=[2, 4, 0.5], **door)


# Each errand furnishes a room, and may leave something in an earlier one. It returns the entity that is to blame.
Errand = Callable[[Room, Room, bool], str]


def wrong_door(room: Room, earlier: Room, is_planted: bool) -> str:
    key, rusted = room.item("key"), room.flag("rusted")
    earlier.add(key, "pickup", [-6 + room.number % 5 * 1.5, 0, 4.5], item=key)
    room.lock_for(key)
    use = "inventory.remove" if is_planted else "0 < inventory.count"
    room.thing("rusty_gate", [0, 0, -3], f'if not flags.{rusted} and {use}("{key}") then flags.{rusted} = true end')
    return "rusty_gate"


def pit(room: Room, _: Room, is_planted: bool) -> str:
    room.has_pit = True
    room.add("pit", "marker", [0, -3, -8])
    room.add("lever", "plate", [4, 0, 3], flag=room.opens)
    if not is_planted:
        room.add("spring", "spring", [0, -3, -8])
    return "pit"


def last_word(room: Room, _: Room, is_planted: bool) -> str:
    hurt = room.flag("hurt")
    sulks = f"if {hurt}\n\tKeeper: Go away.\n\t=> END\n" if is_planted else ""
    room.person(
        "keeper", [0, 0, -3], f"{sulks}Keeper: Well?\n- Never\n\tset {hurt} = true\n- Please\n\tset {room.opens} = true"
    )
    return "keeper"


def no_return(room: Room, earlier: Room, is_planted: bool) -> str:
    """The earlier room is the one just before."""
    rope = room.item("rope")
    earlier.add(rope, "pickup", [5, 0, -8], item=rope)
    earlier.lock += "" if is_planted else f' or not has("{rope}")'
    room.has_way_back = False
    room.lock_for(rope)
    return "east"


def spendthrift(room: Room, _: Room, is_planted: bool) -> str:
    coin, permit, sweet = room.item("coin"), room.item("permit"), room.item("sweet")
    room.add("purse", "pickup", [-3, 0, 3], item=coin, count=5, persist="save" if is_planted else "visit")
    wares = f'({{ {{ "{sweet}", 2 }}, {{ "{permit}", 5 }} }})[ui.choose({{ "Sweet", "Permit", "Leave" }})]'
    room.thing(
        "stall",
        [0, 0, -3],
        f'local it = {wares} if it and inventory.remove("{coin}", it[2]) then inventory.add(it[1]) end',
    )
    room.lock_for(permit)
    return "stall"


def flood(room: Room, earlier: Room, is_planted: bool) -> str:
    gem, flooded = room.item("gem"), room.flag("flooded")
    room.add("gem", "pickup", [3, 0, -8], item=gem, when=f"not {flooded}")
    earlier.thing(
        f"sluice{room.number}",
        [-8 + room.number % 5 * 4, 0, -0.5],
        f"flags.{flooded} = {'true' if is_planted else f'not flags.{flooded}'}",
        solid=False,
    )
    room.lock_for(gem)
    return f"sluice{room.number}"


def grudge(room: Room, _: Room, is_planted: bool) -> str:
    mood = f"state.mood{room.number}"
    room.thing("vase", [-3, 0, -3], f'{mood} = "cross"')
    forgives = "" if is_planted else f" else {mood} = nil"
    room.thing("owner", [3, 0, -3], f'if {mood} ~= "cross" then flags.{room.opens} = true{forgives} end')
    return "vase"


def cornered_block(room: Room, _: Room, is_planted: bool) -> str:
    room.add("block", "prop", [0, 0, -4], pushable=True, persist="save" if is_planted else "visit")
    room.add("scale", "plate", [3, 0, -4], flag=room.opens, hit_by=["block"])
    return "block"


def timed_door(room: Room, _: Room, is_planted: bool) -> str:
    ajar, seal = room.flag("ajar"), room.item("seal")
    room.closet(when=f"not {ajar}")
    room.add("timer", "plate", [-5, 0, -3], flag=ajar, reset_after=4)
    room.add("seal", "pickup", [-10.5, 0, -9], item=seal)
    room.lock_for(seal)
    if not is_planted:
        room.add("inner_timer", "plate", [-5.5, 0, -9], flag=ajar, reset_after=4)
    return "seal"


def gamble(room: Room, _: Room, is_planted: bool) -> str:
    once = " caller:remove()" if is_planted else ""
    room.thing("wheel", [0, 0, -3], f"if math.random(3) == 1 then flags.{room.opens} = true end{once}", persist="save")
    return "wheel"


def jail(room: Room, _: Room, is_planted: bool) -> str:
    room.closet()
    cell = "{ -8, 0, -8 }" if is_planted else "{ -8, 0, 0 }"
    caught = room.event("caught", f"party.leader():teleport({cell})")
    room.add("guard", "enemy", [0, 0, -5], behavior="guard", path=[[0, 0, 5], [0, 0, -5]], on_spot=caught)
    room.add("lever", "plate", [7, 0, 3], flag=room.opens)
    return "guard"


def forgetful_door(room: Room, _: Room, is_planted: bool) -> str:
    key = room.item("key")
    room.add("key", "pickup", [3, 0, 3], item=key)
    opens = room.event("unlock", f'if inventory.remove("{key}") then caller:remove() end')
    room.closet(interact={"kind": "cutscene", "event": opens}, persist="visit" if is_planted else "save")
    room.add("lever", "plate", [-9, 0, -8.5], flag=room.opens)
    return "west"


def combination(room: Room, _: Room, is_planted: bool) -> str:
    dials = [room.flag(name) for name in ("red", "green", "blue")]
    for place, dial in enumerate(dials):
        sticks = is_planted and place == 1
        room.thing(
            f"dial{place}", [-4 + 4 * place, 0, -4], f"flags.{dial} = {'true' if sticks else f'not flags.{dial}'}"
        )
    is_right = f"flags.{dials[0]} and not flags.{dials[1]} and flags.{dials[2]}"
    room.thing("safe", [6, 0, 3], f"if {is_right} then flags.{room.opens} = true end")
    return "dial1"


def overdone(room: Room, _: Room, is_planted: bool) -> str:
    turns = room.flag("turns", 0)
    room.thing("crank", [0, 0, -3], f"flags.{turns} = math.min(flags.{turns} + 1, 5)")
    room.thing(
        "gauge", [5, 0, 3], f"if flags.{turns} {'==' if is_planted else '>='} 3 then flags.{room.opens} = true end"
    )
    return "crank"


def fetch(room: Room, earlier: Room, _: bool) -> str:
    asked, parcel = room.flag("asked"), room.item("parcel")
    earlier.add(parcel, "pickup", [-6 + room.number % 5 * 3, 0, 1.5], item=parcel, when=asked)
    room.person(
        "clerk",
        [0, 0, -3],
        f'if has("{parcel}")\n\tset {room.opens} = true\nelse\n\tClerk: Fetch it.\n\tset {asked} = true',
    )
    return ""


TRAPS: dict[str, Errand] = {
    errand.__name__: errand
    for errand in (wrong_door, pit, last_word, no_return, spendthrift, flood, grudge, cornered_block, timed_door)
    + (gamble, jail, forgetful_door, combination, overdone)
}


def build_shell(room: Room, is_first: bool, is_last: bool) -> None:
    room.wall([0, -1, 0], [24, 1, 12])
    for x, width, depth in ((-7, 10, 0), (0, 4, 3 if room.has_pit else 0), (7, 10, 0)):
        room.wall([x, -4, -8], [width, 4 - depth, 4])
    room.wall([0, -4, -5.5], [4, 3, 1])
    for east, south, width, length in ((0, 6.5, 26, 1), (0, -10.5, 26, 1), (-12.5, -2, 1, 16), (12.5, -2, 1, 16)):
        room.wall([east, -4, south], [width, 16, length], visible=False)
    room.add("from_west", "spawn", [-9, 0, -2])
    room.add("from_east", "spawn", [9, 0, -2])
    if room.has_way_back and not is_first:
        room.add("west", "exit", [-11.5, 0, -2], size=[1, 3, 3], map=f"room{room.number - 1}", spawn="from_east")
    if not is_last:
        locked = f"not {room.opens}{room.lock}"
        room.add(
            "east",
            "exit",
            [11.5, 0, -2],
            size=[1, 3, 3],
            map=f"room{room.number + 1}",
            spawn="from_west",
            locked_when=locked,
        )


def add_pastimes(room: Room) -> None:
    """Nothing that matters hangs on these, but each doubles the states."""
    met = room.flag("met")
    room.person("gossip", [9, 0, -8], f"if {met}\n\tGossip: Again?\nelse\n\tGossip: Hello.\n\tset {met} = true")
    if room.number % 4 == 0:
        room.add("bell", "plate", [10.5, 0, 1.5], flag=room.flag("rung"))
    room.add("acorn", "pickup", [10.5, 0, 4.5], item="acorn")


def write_game(folder: Path, kinds: list[str], planted: set[int], seed: int = 0) -> set[tuple[str, str]]:
    """Gives room N + 1 the errand kinds[N]. Returns the map and the entity of each softlock that it has planted."""
    chance = random.Random(seed)
    rooms = [Room(number) for number in range(len(kinds) + 1)]
    rooms[0].add("lever", "plate", [4, 0, 3], flag=rooms[0].opens)
    culprits = set()
    first_in_reach = 0
    for room, kind in zip(rooms[1:], kinds):
        is_planted = room.number - 1 in planted
        earliest = room.number - 1 if kind == "no_return" else max(first_in_reach, room.number - 4)
        earlier = rooms[chance.randint(min(earliest, room.number - 1), room.number - 1)]
        culprit = {**TRAPS, "fetch": fetch}[kind](room, earlier, is_planted)
        first_in_reach = first_in_reach if room.has_way_back else room.number
        if is_planted:
            culprits.add(((earlier if kind in ("no_return", "flood") else room).id, culprit))

    files = {}
    for room in rooms:
        add_pastimes(room)
        build_shell(room, room is rooms[0], room is rooms[-1])
        lists = {"scenery": room.scenery, "entity": room.entities}
        files[f"maps/{room.id}.toml"] = "".join(
            f"{name} = [\n" + "".join(f"  {toml(it)},\n" for it in held) + "]\n" for name, held in lists.items()
        )
        files[f"dialogue/{room.id}.dialogue"] = room.dialogue
        files[f"scripts/{room.id}.lua"] = room.lua
    flags = "".join(f"{name} = {toml(first)}\n" for room in rooms for name, first in room.flags.items())
    items = "".join(f"{item} = {{}}\n" for item in ["acorn"] + [item for room in rooms for item in room.items])
    files["game.toml"] = f'start = {{ map = "room0" }}\ngoal = "{rooms[-1].opens}"\n[flags]\n{flags}[items]\n{items}'
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return culprits


def kinds_of_long_game(rooms: int, seed: int) -> list[str]:
    """Ends each chapter with a way that cannot be gone back. Half of the errands send the player to an earlier room."""
    chance = random.Random(seed)
    others = [kind for kind in TRAPS if kind != "no_return"]
    kinds: list[str] = []
    for number in range(1, rooms):
        follows_chapter = bool(kinds) and kinds[-1] == "no_return"
        pool = ["last_word"] if follows_chapter else chance.choice([["fetch", "wrong_door"], others])
        kinds.append("no_return" if number % ROOMS_IN_CHAPTER == 0 else chance.choice(pool))
    return kinds
