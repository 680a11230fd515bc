#!/usr/bin/env python3
"""Runs `diorama solve` on games whose verdict is known from their plan, and compares.

bench/solve.py kinds [KIND...]     each kind of errand, sound and with its softlock
bench/solve.py sizes [ROOMS...]    long games, sound and with softlocks in one room of 25, with time and memory
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from story_games import TRAPS, kinds_of_long_game, write_game

PROGRAM = Path(os.environ.get("DIORAMA_BUILD", Path(__file__).resolve().parents[1] / "build")) / "diorama"


def compare(name: str, kinds: list[str], planted: set[int]) -> bool:
    """Prints a row, and returns whether every softlock was found and none invented."""
    with tempfile.TemporaryDirectory() as folder:
        wanted = write_game(Path(folder), kinds, planted)
        flags = (
            (Path(folder) / "game.toml").read_text(encoding="utf-8").split("[flags]")[1].split("[items]")[0].count("=")
        )
        started = time.monotonic()
        with subprocess.Popen(
            [PROGRAM, "solve", folder, "--json"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as process:
            assert process.stdout is not None
            answer = json.load(process.stdout)
            usage = os.wait4(process.pid, 0)[2]
    found = {(it["map"], it["id"]) for it in answer["softlocks"]}
    # One fault may have several ways into it, which all lie in its room.
    invented = {it for it in found if it[0] not in {room for room, _ in wanted}}
    is_right = answer["verdict"] == ("softlock" if wanted else "finishable") and wanted <= found and not invented
    print(
        f"{name:16} {flags:4} flags  {answer['verdict']:10} found {len(wanted & found)} of {len(wanted)}, invented {len(invented)}"
        f"  {time.monotonic() - started:6.1f} s  {usage.ru_utime + usage.ru_stime:6.1f} CPU s  {usage.ru_maxrss // 1024} MB",
        flush=True,
    )
    if not is_right:
        print(
            f"  wanted {sorted(wanted)}\n  {answer['message']}",
            *(it["message"] for it in answer["softlocks"]),
            sep="\n  ",
        )
    return is_right


def main(arguments: list[str]) -> int:
    results = []
    if arguments[:1] == ["kinds"]:
        for kind in arguments[1:] or TRAPS:
            results += [compare(kind, ["fetch", kind, "last_word"], planted) for planted in (set[int](), {1})]
    elif arguments[:1] == ["sizes"]:
        for rooms in map(int, arguments[1:] or ["31", "62", "125", "250"]):
            kinds = kinds_of_long_game(rooms, seed=rooms)
            traps = [number for number, kind in enumerate(kinds) if kind in TRAPS]
            for planted in (set[int](), set(random.Random(rooms).sample(traps, max(1, rooms // 25)))):
                results.append(compare(f"{rooms} rooms", kinds, planted))
    else:
        print(__doc__)
        return 2
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
