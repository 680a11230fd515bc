#!/usr/bin/env python3
"""Goes over every limit, and prints how long the program takes to refuse, in how much memory, and what it says.

    bench/limits.py [--program build/diorama] [WORD...]

Words choose the cases whose names have them. The exit status is 1 if a case is not refused with its limit named, takes
over a second of processor time, or does not fit in 2 GB of address space.
"""

import argparse
import base64
import json
import multiprocessing
import os
import resource
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

MEGABYTE = 1 << 20
MOST_SECONDS = 1.0
PATIENCE_SECONDS = 15
SPAWN = "[[entity]]\nid = 'start'\ntype = 'spawn'\n"
FLOOR = "[[scenery]]\nposition = [0, -1, 0]\nsize = [9, 1, 9]\n"
MAP = "maps/a.toml"
LOAD = ("run", ".", "--ticks=1", "--saves=.", "--load=1")

# A number stands for a file of that many zeros, and a path for a link.
Files = dict[str, str | bytes | int | Path]


@dataclass
class Case:
    name: str
    says: str
    files: Callable[[], Files]
    command: tuple[str, ...] = ("run", ".", "--ticks", "1")


def numbered(pattern: str, count: int) -> str:
    return "".join(pattern.replace("#", str(number)) for number in range(count))


def png(side: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(b"")) + chunk(b"IEND")


def data_uri(data: bytes) -> str:
    return "data:;base64," + base64.b64encode(data).decode()


def vectors(count: int, **more: object) -> dict[str, object]:
    return {"type": "VEC3", "componentType": 5126, "count": count, **more}


def model(placements: int = 1, **members: object) -> Files:
    """A map with a model of one triangle, in which `members` are replaced."""
    triangle = struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0)
    gltf = {
        "asset": {"version": "2.0"},
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{}],
        "accessors": [vectors(3, bufferView=0)],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": data_uri(triangle)}],
    }
    return {MAP: "[[scenery]]\nmodel = 'a.gltf'\n" * placements + SPAWN, "a.gltf": json.dumps(gltf | members)}


def instanced(attribute: str, count: int) -> Files:
    node = {"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {attribute: 1}}}}
    return model(nodes=[node], accessors=[vectors(3, bufferView=0), vectors(count)])


def animated(keys: int, channels: int = 1, morph_targets: int = 0) -> Files:
    """One of 3,000 vertices, each of which every morph target shifts."""
    points = struct.pack("<9f", 1, 0, 0, 0, 1, 0, 0, 0, 1) * 1000
    primitive = {"attributes": {"POSITION": 0}, "targets": [{"POSITION": 0}] * morph_targets}
    path, kind = ("weights", "SCALAR") if morph_targets else ("translation", "VEC3")
    times = vectors(keys, bufferView=1, type="SCALAR")
    values = vectors(keys * max(morph_targets, 1), bufferView=1, type=kind)
    channel = {"sampler": 0, "target": {"node": 0, "path": path}}
    return model(
        meshes=[{"primitives": [primitive]}],
        accessors=[vectors(3000, bufferView=0), times, values],
        bufferViews=[{"buffer": 0, "byteLength": len(points)}, {"buffer": 1, "byteLength": 64 * MEGABYTE}],
        buffers=[{"byteLength": len(points), "uri": data_uri(points)}, {"byteLength": 64 * MEGABYTE, "uri": "zeros"}],
        animations=[{"samplers": [{"input": 1, "output": 2}], "channels": [channel]}] * channels,
    ) | {"zeros": 64 * MEGABYTE}


def sky(name: str, image: str | bytes | Path) -> Files:
    return {MAP: f"sky = '{name}'\n" + SPAWN, name: image}


def too_long(name: str) -> Case:
    return Case(f"17 MB {name}", "16 MB", lambda: {name: 17 * MEGABYTE})


def sizes() -> Iterator[Case]:
    yield from map(too_long, ("game.toml", MAP, "scripts/a.lua", "locale/en.po"))
    yield Case("17 MB dialogue", "16 MB", lambda: {"a.dialogue": 17 * MEGABYTE}, ("talk", "a.dialogue"))
    yield Case("17 MB input", "16 MB", lambda: {"a": 17 * MEGABYTE}, ("run", ".", "--input", "a"))
    yield Case("17 MB save", "16 MB", lambda: {"1.json": 17 * MEGABYTE}, LOAD)
    yield Case("513 MB model", "512 MB", lambda: model() | {"a.gltf": 513 * MEGABYTE})
    yield Case("huge PNG", "16384", lambda: sky("a.png", png(60_000)))
    yield Case("huge JPEG", "16384", lambda: sky("a.jpg", b"\xff\xd8\xff\xc0\0\x0b\x08\xea\x60\xea\x60\1\1\x11\0"))
    yield Case("huge SVG", "16384", lambda: sky("a.svg", "<svg viewBox='0 0 1e9 1e9'/>"))
    yield Case("link to outside", "leaves the game folder", lambda: sky("a.png", Path("../outside")))
    yield Case("path to outside", "leaves the game folder", lambda: {MAP: "sky = '../outside'\n" + SPAWN})


def maps() -> Iterator[Case]:
    guard = "[[entity]]\nid = 'e#'\ntype = 'npc'\nposition = [#.5, 0, 1.5]\ndata.a = 1\ndata.b = 2\n"
    box = "[[scenery]]\nposition = [#.5, 0, 1.5]\nsize = [1.5, 1.5, 1.5]\n"
    yield Case("100,001 entities", "100,000", lambda: {MAP: numbered(guard, 100_001)})
    yield Case("100,001 inline entities", "100,000", lambda: {MAP: f"entity = [{numbered('{id=#},', 100_001)}]"})
    yield Case("100,001 boxes", "100,000", lambda: {MAP: numbered(box, 100_001) + SPAWN})
    party = f"party = [{numbered(repr('c#') + ',', 65)}]\n" + numbered("[characters.c#]\n", 65)
    yield Case("chain of 65", "64", lambda: {"game.toml": party})
    yield Case("far position", "100,000", lambda: {MAP: SPAWN + "position = [1e6, 0, 0]"})
    yield Case("NaN position", "finite", lambda: {MAP: SPAWN + "position = [nan, 0, 0]"})
    yield Case("TOML lists nested", "200", lambda: {MAP: "data = " + "[" * 1_000_000})
    yield Case("TOML keys nested", "200", lambda: {MAP: "data" + ".a" * 1_000_000 + " = 1"})
    yield Case("TOML tables nested", "200", lambda: {MAP: f"[data{'.a' * 150}]\na{'.a' * 150} = 1\n" + SPAWN})
    yield Case("condition nested", "200", lambda: {MAP: SPAWN + f"when = '{'(' * 15 * MEGABYTE}'"})
    yield Case("8 million dots", "million values", lambda: {MAP: "data = [" + f"{{{'a.' * 150}a=1}}," * 53_000 + "]"})
    yield Case("8 million values", "million values", lambda: {MAP: f"data = [{'1,' * 8_000_000}]"})
    users = numbered("[[entity]]\nid = 'e#'\ntemplate = 't'\n", 10_000)
    big = f"[templates.t]\ntype = 'marker'\ndata = [{'1,' * 10_000}]"
    yield Case("template blow-up", "million values", lambda: {"game.toml": big, MAP: users})
    placed = "[[prefab]]\nfile = 'p%d.toml'\n"
    chain: Files = {f"p{depth}.toml": placed % (depth + 1) for depth in range(40)}
    yield Case("prefabs nested", "32", lambda: chain | {"p40.toml": "", MAP: placed % 0 + SPAWN})
    doubling: Files = {f"p{depth}.toml": placed % (depth + 1) * 2 for depth in range(30)}
    yield Case("prefab blow-up", "limit of", lambda: doubling | {"p30.toml": FLOOR, MAP: placed % 0})
    tiles = f"[[tiles]]\nlegend.a = {{}}\nrows = [{(repr('a' * 3000) + ',') * 3000}]\n"
    yield Case("9 million tiles", "limit of", lambda: {MAP: tiles + SPAWN})
    lost = "[[entity]]\nid = 'e#'\ntype = 'spawn'\nwalk_to = 'nowhere#'\n"
    yield Case("50,000 faults", "500 errors", lambda: {MAP: numbered(lost, 50_000)})


def models() -> Iterator[Case]:
    texture = {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}
    images = [{"uri": data_uri(png(60_000))}]
    yield Case("glTF huge image", "16384", lambda: model(materials=[texture], textures=[{"source": 0}], images=images))
    yield Case("glTF huge buffer", "512 MB", lambda: model(buffers=[{"byteLength": 4_000_000_000, "uri": "a.gltf"}]))
    yield Case("glTF huge accessor", "10 million", lambda: model(accessors=[vectors(2_000_000_000, bufferView=0)]))
    sparse = {"count": 1, "indices": {"bufferView": 0, "componentType": 5125}, "values": {"bufferView": 0}}
    yield Case("glTF sparse accessor", "million", lambda: model(accessors=[vectors(29_999_997, sparse=sparse)]))
    yield Case("glTF instanced triangles", "10 million", lambda: instanced("SCALE", 20_000_000))
    yield Case("glTF instances", "1 million", lambda: instanced("_ID", 9_000_000))
    yield Case("glTF 2 million nodes", "500000", lambda: model(nodes=[{}] * 2_000_000))
    yield Case("glTF node cycle", "cycle", lambda: model(nodes=[{"children": [1]}, {"children": [0]}]))
    doubling = [{"children": [node + 1, node + 1]} for node in range(60)]
    yield Case("glTF shared children", "tree", lambda: model(nodes=[*doubling, {"mesh": 0}]))
    yield Case("glTF nodes nested", "200", lambda: model(nodes=[*({"children": [n + 1]} for n in range(9999)), {}]))
    yield Case("glTF JSON nested", "200", lambda: model() | {"a.gltf": '{"extras":' + "[" * 1_000_000})
    markers = [{"name": f"e{node}", "extras": {"type": "marker"}} for node in range(1000)]
    yield Case("glTF entities placed often", "100,000", lambda: model(1000, nodes=markers))
    points = [{"name": f"p{node}"} for node in range(20_000)]
    yield Case("glTF points placed often", "million values", lambda: model(20_000, nodes=points))
    yield Case("glTF animation keys", "10000000", lambda: animated(1000, channels=10_001))
    yield Case("glTF morph shifts", "2 million", lambda: animated(1, morph_targets=700))
    yield Case("glTF far node", "100000", lambda: model(nodes=[{"translation": [1e6, 0, 0]}]))


def talk(name: str, says: str, text: str) -> Case:
    return Case("dialogue " + name, says, lambda: {"a.dialogue": text}, ("talk", "a.dialogue"))


def texts() -> Iterator[Case]:
    yield talk("endless jump", "for ever", "~ a\n=> b\n~ b\n=> a")
    yield talk("endless import", "200", 'import "a.dialogue" as a\n~ start\n=>< a/start')
    yield talk("endless lines", "for ever", "~ a\nHello.\n=> a")
    yield talk("endless count", "for ever", "set n = 0\nwhile true\n\tset n += 1")
    yield talk("endless work", "for ever", f"set s = '{'a' * 60_000}'\nwhile true\n\tset t = s.to_upper()")
    yield talk("endless sum", "for ever", f"while [{'1,' * 2000}]\n\tset n = 1")
    yield talk("growing value", "65536", "set s = 'a'\nwhile true\n\tset s += s")
    yield talk("value blow-up", "16 MB", f"set s = '{'a' * 60_000}'\nset t = [{'s,' * 30_000}]")
    yield talk("many imports", "1000", numbered('import "a.dialogue" as a#\n', 50_000))
    yield talk("branches nested", "200", "".join("\t" * depth + "if true\n" for depth in range(3000)))
    yield talk("markup nested", "200", "[if true]" * 900)
    yield talk("open brackets", "2000", '[if "]"' * 9000)
    yield talk("expression nested", "200", "{{" + "(" * 9000 + "1" + ")" * 9000 + "}}")
    yield Case("save nested", "200", lambda: {"1.json": "[" * 9_000_000}, LOAD)
    yield Case("input of faults", "500 errors", lambda: {"a": "1 " + "x " * 8_000_000}, ("run", ".", "--input", "a"))


def script(name: str, says: str, source: str) -> Case:
    return Case("Lua " + name, says, lambda: {"scripts/a.lua": source})


def loop(name: str, body: str) -> Case:
    """`s` and `t` are the same megabyte of text, and `list` has 100,000 numbers."""
    start = "local s, t, list = ('a'):rep(1 << 20), ('a'):rep(1 << 20), {} for i = 1, 1e5 do list[i] = i + 0.5 end\n"
    return script(name, "50 million", f"{start}local function deep() return 1 + deep() end\nwhile true do {body} end")


def scripts() -> Iterator[Case]:
    yield loop("empty loop", "")
    yield loop("caught overflows", "pcall(deep)")
    yield loop("handled overflows", "xpcall(deep, deep)")
    yield loop("caught errors", "pcall(error)")
    yield loop("coroutines", "coroutine.wrap(deep)")
    yield loop("garbage", "local _ = {}")
    yield loop("tostring", "tostring(0.1)")
    yield loop("joined numbers", "local _ = list[1] .. list[2]")
    yield loop("==", "local _ = s == t")
    yield loop("<", "local _ = s < t")
    yield loop("...", "(function(...) while true do select('#', ...) end end)(table.unpack(list))")
    yield loop("pairs", "pairs(list)")
    yield loop("string.rep", "local _ = ('a'):rep(1e8)")
    yield loop("string.upper", "s:upper()")
    yield loop("string.find", "s:find('a*a*a*a*b')")
    yield loop("string.find plain", "s:find(t:sub(1e5) .. 'b', 1, true)")
    yield loop("string.gsub", "s:gsub('.', '%0%0')")
    yield loop("string.format", "string.format('%99.99f', 1e308)")
    yield loop("table.concat", "table.concat(list)")
    yield loop("table.sort", "table.sort(list)")
    yield loop("table.sort texts", "for i = 1, #list do list[i] = i % 2 == 0 and s or t end table.sort(list)")
    yield loop("table.move", "table.move(list, 1, 4e7, 1)")
    chain = "for i = 1, 1900 do list = setmetatable({}, { __index = list }) end "
    yield loop("table.move inherited", chain + "table.move(list, 1, 4e7, 1, {})")
    yield loop("table.unpack", "table.unpack(list)")
    yield loop("utf8.len", "utf8.len(s)")
    yield loop("utf8.codepoint", "utf8.codepoint(s, 1, 1e5)")
    yield loop("load", "load(('list = 1 '):rep(1e4))")
    yield loop("load jumps", "load('return ' .. ('s or '):rep(1e6) .. 's')")
    yield script("long jumps", "compile", "return " + "s or " * 1_000_000 + "s")
    yield script("long text", "256 MB", "local s = ('a'):rep(1 << 40)")
    yield script("doubled text", "256 MB", "local s = 'a' while true do s = s .. s end")
    yield script("many texts", "256 MB", "local t = {} while true do t[#t + 1] = ('a'):rep(1e4) end")
    yield script("many tables", "256 MB", "local t = {} while true do t[#t + 1] = {} end")
    yield script("source nested", "200", "local t = " + "{" * 100_000)
    yield script("table nested", "200", "local t = {} for i = 1, 1e5 do t = { t } end flags.a = t")


def event(name: str, says: str, body: str) -> Case:
    """The body runs as the map begins, and may wait."""
    source = f"function events.go() {body} end\non('map_changed', function() game.queue('go') end)"
    return Case("Lua " + name, says, lambda: {"scripts/a.lua": source}, ("run", ".", "--ticks", "2"))


def drawing(name: str, says: str, body: str) -> Case:
    return script(name, says, f"on('draw', function() {body} end)")


def requests() -> Iterator[Case]:
    yield event("10,001 spawned", "10,000", "while true do map.spawn({ type = 'marker' }) end")
    yield event("10,001 rays", "10,000", "while true do map.raycast({ 0, 9, 0 }, { 0, -9, 0 }) end")
    yield drawing("10,001 boxes", "10,000", "while true do draw.box(0, 0, 9, 9) end")
    yield drawing("10,001 parts", "10,000", "local g = {} for i = 1, 1e5 do g[i] = { text = i } end draw.group(g)")
    yield drawing("groups nested", "32", "local g = {} g[1] = g draw.group(g)")
    yield drawing("long drawn text", "4096", "draw.text(('a'):rep(4097), 0, 0)")
    items = "local t = {} for i = 1, %d do t[i] = ('a'):rep(%d) end "
    yield event("10,001 items", "10,000", items % (10_001, 1) + "ui.list(t)")
    yield event("long item", "4096", items % (1, 4097) + "ui.list(t)")
    yield event("long items", "4 MB", items % (2000, 4000) + "ui.list(t)")
    yield event("33 tabs", "32", items % (33, 1) + "ui.list({ 'a' }, { tabs = t })")
    nested = "local function open() ui.list({ { text = 'a', run = open } }) end on('map_changed', function() "
    yield Case(
        "Lua 17 open lists",
        "16",
        lambda: {"scripts/a.lua": nested + "game.queue('go') end) events.go = open", "a": "3\n1 interact\n" * 20},
        ("run", ".", "--input", "a"),
    )
    pushes = "function events.go() for i = 1, 9 do map.push('b') end end"
    yield Case(
        "Lua 9 pushed maps",
        "limit of 8",
        lambda: {"scripts/a.lua": pushes, MAP: "on_enter = 'go'\n" + FLOOR + SPAWN, "maps/b.toml": FLOOR + SPAWN},
        ("run", ".", "--map", "a", "--ticks", "900"),
    )
    yield Case("21 actions", "20", lambda: {"game.toml": numbered("[actions.a#]\nkeys = []\n", 21)})


def write(folder: Path, files: Files) -> None:
    for name, content in ({"game.toml": "flags.a = 0", MAP: SPAWN} | files).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            path.symlink_to(content)
        elif isinstance(content, int):
            path.touch()
            os.truncate(path, content)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)


def confine() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (2048 * MEGABYTE, 2048 * MEGABYTE))
    resource.setrlimit(resource.RLIMIT_CPU, (PATIENCE_SECONDS, PATIENCE_SECONDS))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def passes(program: Path, case: Case) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        game = Path(scratch, "game")
        # Elsewhere, since the program's peak memory would count what this process had held.
        writer = multiprocessing.get_context("fork").Process(target=lambda: write(game, case.files()))
        writer.start()
        writer.join()
        Path(scratch, "outside").write_bytes(png(1))
        with Path(scratch, "messages").open("w+", errors="replace") as messages:
            process = subprocess.Popen(
                [program, *case.command], cwd=game, stdout=subprocess.DEVNULL, stderr=messages, preexec_fn=confine
            )
            _, status, usage = os.wait4(process.pid, 0)
            messages.seek(0)
            lines = messages.read(MEGABYTE).splitlines()
    seconds = usage.ru_utime + usage.ru_stime
    named = [line for line in lines if case.says in line.partition("error: ")[2]]
    is_good = os.waitstatus_to_exitcode(status) == 1 and bool(named) and seconds <= MOST_SECONDS
    said = next(iter(named + lines), f"nothing; exit status {os.waitstatus_to_exitcode(status)}")
    print(f"{'' if is_good else 'FAIL':4} {case.name:28} {seconds:7.2f} {usage.ru_maxrss // 1024:5}  {said[:150]}")
    sys.stdout.flush()
    return is_good


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--program", type=Path, default=Path(__file__).parent.parent / "build/diorama")
    parser.add_argument("words", nargs="*")
    options = parser.parse_args()
    cases = [case for group in (sizes, maps, models, texts, scripts, requests) for case in group()]
    chosen = [case for case in cases if not options.words or any(word in case.name for word in options.words)]
    print(f"{'':4} {'case':28} {'seconds':>7} {'MB':>5}  message")
    good = sum(passes(options.program.resolve(), case) for case in chosen)
    print(f"{good} of {len(chosen)} were refused by name within {MOST_SECONDS:g} s")
    return 0 if chosen and good == len(chosen) else 1


if __name__ == "__main__":
    sys.exit(main())
