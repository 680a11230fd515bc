"""The cliffs: a row of stacks that climbs eastwards out of the clouds. The way runs along z = 0."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from . import crags, kites, plants, props
from .crags import BLOSSOM, JUNIPER, LANE
from .kit import BEAM, CREAM, GOLD, RED, TEAL, WHITE, Kit, Point, Properties, Span, mix


class Ledge(NamedTuple):
    x: Span
    top: float
    #: How far north its turf reaches.
    back: float = -5


LEDGES = [
    Ledge((-20, 9), 0, -9),
    Ledge((18, 27.6), 0, -7),
    Ledge((27, 33), 3.5, -6),
    Ledge((35, 38.2), 2.5, -3),
    Ledge((39.4, 45), 6),
    Ledge((55.6, 59.6), 6, -3.6),
    Ledge((63.6, 82), 12, -9),
    Ledge((81.4, 91.1), 9.4, -6),
    Ledge((90.5, 96), 12.5),
    Ledge((109.3, 117), 15.3),
    Ledge((141, 147.6), 15.3),
    Ledge((147, 151), 16.3),
    Ledge((174, 181), 17.3),
    Ledge((198, 236), 34, -7),
]
BRIDGE: Span = (9, 18)
BRIDGE_SAG = 0.5
#: The middle, length and height of each rotten deck, for the poles that it hangs from.
DECKS = ((98.6, 2.8, 13.2), (102.6, 2.8, 13.9), (106.6, 2.8, 14.6), (162.5, 6, 16.8))
WHISTLE: Span = (117, 141)
CLOUD_LEVELS = ((-200, -7), (22, -7), (62, 0), (80, 3.5), (112, 8), (176, 10.5), (226, 21), (500, 21))
CLOUD_SHADE = 0xD8A8C8
CLOUD_LIGHT = 0xFFF8E8
#: As in the map's `sky`.
HORIZON = 0xFFE0C0
#: Each is a node, so that what is out of sight is not drawn.
STRETCH = 40

UNINKED: Properties = {"solid": False, "outline": False, "shadow": False}
FLUTTERING: Properties = {"solid": False, "outline": False, "sway": -0.16}

Maker = Callable[[Kit], None]


def _top_at(x: float) -> float:
    return max(ledge.top for ledge in LEDGES if ledge.x[0] <= x <= ledge.x[1])


def _cloud_level(x: float) -> float:
    """The clouds climb with the path, so that they are always in view beneath it."""
    (x0, y0), (x1, y1) = next(pair for pair in zip(CLOUD_LEVELS, CLOUD_LEVELS[1:]) if x <= pair[1][0])
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


def _put(kit: Kit, make: Maker, x: float, z: float, scale: float = 1, y: float | None = None, turn: float = 0) -> None:
    with kit.into(f"stretch_{int(x // STRETCH)}", {"solid": False}):
        with kit.at(x, _top_at(x) if y is None else y, z, turn, scale):
            make(kit)


def _plant(kit: Kit, make: Maker, x: float, z: float, scale: float = 1) -> None:
    """For leaves and petals, which ink would choke."""
    with kit.into(f"plants_{int(x // STRETCH)}", UNINKED), kit.at(x, _top_at(x), z, scale=scale):
        make(kit)


def _in_place(kit: Kit, x: float, make: Maker) -> None:
    """For what is built in the map's own coordinates."""
    with kit.into(f"stretch_{int(x // STRETCH)}", {"solid": False}):
        make(kit)


def _ground(kit: Kit) -> None:
    for x, top, back in LEDGES:
        _in_place(kit, x[0], partial(crags.ledge, x=x, top=top, back=back, drop=top - _cloud_level(x[0]) + 4))
        if x[1] - x[0] > 3.5:
            _in_place(kit, x[0], partial(crags.trail, x=(x[0] + 0.05, x[1] - 0.05), top=top))
    _in_place(kit, BRIDGE[0], partial(kites.rope_bridge, x=BRIDGE, y=0, sag=BRIDGE_SAG))


def _collision(kit: Kit) -> None:
    kit.open("collision", {"visible": False, "diggable": False})
    for x, top, _ in LEDGES:
        kit.box(x, (top - 7, top), (-LANE - 1, LANE + 1), WHITE)
    stops = [(BRIDGE[0] + (BRIDGE[1] - BRIDGE[0]) * i / 6, -4 * BRIDGE_SAG * i / 6 * (1 - i / 6)) for i in range(7)]
    for (x0, y0), (x1, y1) in zip(stops, stops[1:]):
        kit.face([(x0, y0, LANE + 1), (x1, y1, LANE + 1), (x1, y1, -LANE - 1), (x0, y0, -LANE - 1)], WHITE)


def _undergrowth(kit: Kit) -> None:
    for (west, east), top, back in LEDGES:
        for i in range(round((east - west) * 1.1)):
            x = kit.random.uniform(west + 0.7, east - 0.7)
            z = kit.random.uniform(1.6, 2.7) if i % 2 else kit.random.uniform(max(back + 0.8, -4.5), -1.6)
            if _top_at(x) != top or not -12 < x < 226:
                continue
            if i % 5 == 0:
                petals = kit.random.choice((0xF8709C, 0xFFF6E4, 0xB080E8))
                _plant(kit, partial(plants.flowers, count=3, color=petals), x, z)
            else:
                _plant(kit, crags.dry_grass, x, z)


def _dressing(kit: Kit) -> None:
    for x, z, scale in ((-6.5, -4.2, 1.2), (29, -4.4, 0.9), (78.4, -5.6, 1.15), (175.2, -3.8, 0.9), (214.4, -5.6, 1.1)):
        _put(kit, partial(crags.bent_tree, foliage=BLOSSOM), x, z, scale)
    for x, z, scale in ((4.6, -6.4, 1), (20, -5, 1), (41, -3.8, 0.8), (92, -3.8, 0.9), (142, -4, 0.9), (220, -4, 1)):
        _put(kit, crags.bent_tree, x, z, scale)
    for x in (-3.4, 7.6, 23, 31.6, 44, 65, 80.8, 87.6, 95, 110.6, 146, 150, 180, 199.4, 211, 217):
        _plant(kit, crags.agave, x, -2.9, kit.random.uniform(0.9, 1.3))
    for x in (-7, 2.4, 21.4, 67.4, 79, 113, 204, 215.4):
        _plant(kit, crags.agave, x, 2.65, 0.7)
    for x, z, scale in ((-1, -4.6, 1.6), (0.3, -4, 0.8), (25.4, -4, 1.7), (65.4, -5, 1.8), (84, -4, 1.5), (89, -4, 1)):
        _put(kit, crags.boulder, x, z, scale)
    for x, z in ((2.2, -3.2), (94, -3), (112, -3.2), (148.4, -3), (203, -3.4), (203.9, -3.9)):
        _put(kit, crags.cairn, x, z, 1.15)
    for x in (6.6, 21.6, 32, 43.2, 64.6, 94.8, 115, 144.6, 179.2, 216.6):
        _put(kit, props.lantern_post, x, -2.7, 0.9)
    for x in (-5, 1, 6.4, 19.6, 24, 30, 41, 57, 65.6, 70, 77.4, 93, 111.4, 115, 143, 149, 176, 201, 206, 212, 217):
        _put(kit, crags.creeper, x, crags.front(x) + 0.25, y=_top_at(x) - 0.1)
    for x in (3.6, 43.2, 73.6, 145, 209):
        _put(kit, crags.fossil, x, crags.front(x) + 0.16, 0.8, y=_top_at(x) - 1.05)
    for y, z in ((11.9, -1.6), (11.9, 1.4), (9.6, 0), (8.4, -2.4)):
        _put(kit, crags.creeper, 63.4, z, 1.2, y=y, turn=-90)
    _flag_lines(kit)


def _flag_lines(kit: Kit) -> None:
    #: Each pole's x, z and height.
    lines: list[list[tuple[float, float, float]]] = [
        [(-3, -3.4, 4.4), (8, -3.8, 4.8), (19, -3.6, 4.4)],
        [(73.4, -5.2, 3.2), (81.2, -3.4, 4), (91.2, -3.2, 3.6)],
        [(200.4, -4, 3.4), (206.6, -3.2, 3.2)],
        [(209.4, -3.2, 3.2), (218.4, -2.9, 4)],
    ]
    for ends in (pair for poles in lines for pair in zip(poles, poles[1:])):
        tops: list[Point] = [(x, _top_at(x) + height - 0.3, z) for x, z, height in ends]
        with kit.into(f"flags_{tops[0][0]:.0f}", FLUTTERING):
            kites.flags(kit, tops[0], tops[1])
    for x, z, height in (pole for poles in lines for pole in poles):
        _put(kit, partial(kites.pole, height=height), x, z)


def _scaffolds(kit: Kit) -> None:
    """What is left standing when the rotten decks fall."""
    spans = [((x - length / 2, x + length / 2), top) for x, length, top in DECKS]
    spans += [((x - 0.2, x + 8.2), 15.3) for x in range(int(WHISTLE[0]), int(WHISTLE[1]), 8)]
    z = -LANE - 0.3
    with kit.into("scaffolds", {"solid": False}):
        for (west, east), top in spans:
            shares_pole = WHISTLE[0] < west < WHISTLE[1]
            for x in (west + 0.2, east - 0.2)[shares_pole:]:
                with kit.at(x, top - 12, z):
                    kites.pole(kit, 14.4 if east - west > 3 else 13.2, 0.18)
            kit.beam((west + 0.2, top - 0.9, z), (east - 0.2, top - 3.4, z), 0.11, BEAM, capped=False)
            kit.beam((west + 0.2, top - 3.4, z), (east - 0.2, top - 0.9, z), 0.1, BEAM, capped=False)
            if east - west > 3:
                with kit.into(f"flags_at_{top}", FLUTTERING):
                    kites.flags(kit, (west + 0.2, top + 2.15, z), (east - 0.2, top + 2.15, z), 0.5)
            else:
                kites.rope(kit, (west + 0.2, top + 0.9, z), (east - 0.2, top + 0.9, z), 0.3)


def _homestead(kit: Kit) -> None:
    _put(kit, kites.hut, 71, -5.6)
    _put(kit, props.barrel, 67.6, -3.6, 0.9)
    _put(kit, props.bench, 75.8, -3.2)
    for x, colors in ((74.2, (TEAL, CREAM)), (66.6, (GOLD, RED))):
        _put(kit, partial(kites.diamond, colors=colors), x, -3.9, 0.7, y=12.8)
    _put(kit, kites.bell_frame, 208, -2.9)
    kites.wind_wheel(kit, "hut_wheel", (71, 18.2, -5.4), 1.3)
    for index, x in enumerate((59, 113.6, 116.2, 141.8)):
        _put(kit, partial(kites.pole, height=2.2, width=0.08), x, -3)
        kites.wind_wheel(kit, f"pinwheel_{index}", (x, _top_at(x) + 2.2, -2.85), 0.6)


def _kites(kit: Kit) -> None:
    pegs: list[tuple[Point, Span]] = [
        ((7, 0, -8), (5, 5.6)),
        ((22, 2, -20), (4, 6.5)),
        ((32, 3.5, -5), (4, 5)),
        ((47.6, 9, -15), (4, 4)),
        ((58, 8, -32), (4, 8)),
        ((81, 12, -8), (5, 5.4)),
        ((95, 12.5, -4.5), (5.4, 5.6)),
        ((103, 17, -16), (5, 4)),
        ((150, 16.3, -4.6), (5, 4.6)),
        ((161, 20.4, -15), (5, 4)),
        ((181, 19, -16), (5, 8)),
        ((193, 33, -26), (4, 7)),
        ((209, 34, -6.4), (3.4, 5.6)),
        ((214, 33, -22), (4, 7.4)),
    ]
    for index, (peg, reach) in enumerate(pegs):
        kites.fly(kit, f"kite_{index}", peg, reach)
        with kit.at(*reach, 0, scale=1 - peg[2] / 50):
            kites.diamond(kit, (kites.SILKS[index * 2 % 6], CREAM if index % 2 else GOLD))
    kites.fly(kit, "great_moth", (198, 34, -13), (4.6, 5.4))
    with kit.into("moth_silk", UNINKED, "great_moth"), kit.at(4.6, 5.4, 0, scale=2):
        kites.moth(kit)


def _far_rocks(kit: Kit) -> None:
    #: x, z, the height of the top, and the radius.
    near: list[tuple[float, float, float, float]]
    near = [(-12, -13, 8, 5), (-3, -15, 5.4, 3.6), (22, -20, 2, 2.6), (28, -12, 7.4, 2.8), (49, -15, 9, 3)]
    near += [(58, -32, 8, 3.4), (65, -14, 17, 3.6), (77, -17, 15.4, 3), (102, -16, 17, 3), (112, -11, 20, 2.8)]
    near += [(146, -13, 20.6, 3), (160, -15, 20.4, 3.2), (181, -16, 19, 2.6), (193, -26, 33, 3.4), (197, -13, 34, 2.6)]
    near += [(214, -22, 33, 2.8), (226, -15, 39, 3.4), (200, 3.6, 21.5, 2.4), (207, 4, 25.5, 2)]
    for index, (x, z, top, radius) in enumerate(near):
        _put(kit, partial(crags.butte, radius=radius, drop=top - _cloud_level(x) + 3), x, z, y=top)
        _put(kit, partial(crags.far_tree, foliage=JUNIPER if index % 3 else BLOSSOM), x - 1.2, z, y=top)
    with kit.into("waterfalls", {**UNINKED, "flow": [0, -0.6]}):
        for x, z, top, radius in (near[4], near[8], near[11]):
            with kit.at(x + 0.5, top, z + radius * 1.03):
                crags.waterfall(kit, 1.5, top - _cloud_level(x))
    for x, z, crown, half in ((13, -34, 6, 9), (129, -13, 22, 11)):
        _put(kit, partial(crags.arch, half=half, height=crown - _cloud_level(x) + 3, thickness=1.9), x, z, y=crown)
    with kit.into("far_rocks", UNINKED):
        for x in range(-60, 280, 19):
            drop = kit.random.uniform(13, 24)
            with kit.at(x + kit.random.uniform(-5, 5), _cloud_level(x) + drop - 6, kit.random.uniform(-95, -55)):
                crags.butte(kit, kit.random.uniform(3, 7), drop, 6)


def _hazy(color: int, z: float) -> int:
    return mix(color, HORIZON, (-z - 6) / 105)


def clouds(kit: Kit) -> None:
    """They glow, so that no shadow dirties them. The map's fog then passes them by, and is painted on instead."""
    kit.open("clouds", {**UNINKED, "glow": True})
    for (x0, y0), (x1, y1) in zip(CLOUD_LEVELS, CLOUD_LEVELS[1:]):
        for south, north in ((20, -6), (-6, -111)):
            corners: list[Point] = [(x0, y0, south), (x1, y1, south), (x1, y1, north), (x0, y0, north)]
            with kit.at(0, -0.5, 0):
                kit.face(corners, [_hazy(CLOUD_SHADE, z) for _, _, z in corners], smooth=True)
    for z, half, height in ((2, 5, 1.7), (-5, 6, 2.1), (-13, 7.5, 2.4), (-24, 10, 2.6), (-42, 14, 3.4), (-70, 22, 5)):
        x = -18 + z * 0.9
        while x < 232 - z * 0.9:
            with kit.at(x, _cloud_level(x), z + kit.random.uniform(-2, 2) * (z < 0)):
                colors = (_hazy(CLOUD_SHADE, z), _hazy(CLOUD_LIGHT, z))
                crags.cloud_bank(kit, half, height * kit.random.uniform(0.8, 1.2), colors)
            x += half * kit.random.uniform(1.3, 1.8)
    # The great jump passes these.
    for spot in ((187, 24, -7), (192, 30, -16), (196, 24, -5), (184, 33, -22), (189, 38, -12)):
        with kit.at(*spot):
            crags.cloud_bank(kit, 3.6, 1, (CLOUD_SHADE, CLOUD_LIGHT))
    for x in range(-50, 300, 50):
        with kit.at(x, _cloud_level(x) + kit.random.uniform(20, 30), -100):
            crags.cloud_bank(kit, kit.random.uniform(9, 15), 2.4, (0xF8D0C4, CLOUD_LIGHT))


def build(kit: Kit) -> None:
    for part in (_ground, _undergrowth, _dressing, _scaffolds, _homestead, _kites, _far_rocks, _collision):
        part(kit)


MODELS: dict[str, Maker] = {
    "cliffs": build,
    "cliffs_clouds": clouds,
    "cliffs_raft": partial(kites.kite_raft, silk=RED),
    "cliffs_lift": partial(kites.kite_raft, silk=0x38A8A0),
    "cliffs_step": partial(kites.rotten_deck, length=2.8),
    "cliffs_perch": partial(kites.rotten_deck, length=6),
    "cliffs_span": partial(kites.rotten_deck, length=8),
    "cliffs_bell": kites.bell,
}
