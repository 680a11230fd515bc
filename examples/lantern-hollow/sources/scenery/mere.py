"""The mere at dusk, from Odda's shore in the west to the fort's in the east. The water's surface is y = 0."""

import math
from collections.abc import Callable
from functools import partial

from . import crags, kites, marsh, plants, props, wharf
from .kit import WHITE, Kit, Point, Span, Surface, mix

WATER = Surface("water", "mere/ripples", 9, opacity=0.6)
MOSS = Surface("moss", "mere/moss", 4)
BANK = 1.0
DECK = 0.35
PORCH = 2.45
WEST_BANK: Span = (-26, 15)
EAST_BANK: Span = (108, 150)
WHARF_X: Span = (15, 39)
JETTY_X: Span = (100, 108)
WALK_Z: Span = (-2.6, 2.6)
HOUSE: Point = (22.4, 0, WALK_Z[0])
BOATHOUSE: Point = (43, 0, -7.6)
DUSK = 0xB888B8
DARK_PINE: plants.Foliage = (0x242C58, 0x48688C)

Maker = Callable[[Kit], None]


def _put(kit: Kit, make: Maker, x: float, y: float, z: float, scale: float = 1, turn: float = 0) -> None:
    with kit.at(x, y, z, turn, scale):
        make(kit)


def _bank(kit: Kit, x: Span, back: float) -> None:
    count = round((x[1] - x[0]) / 1.6)
    front = [(x[0] + (x[1] - x[0]) * i / count, 3.3 + kit.random.uniform(-0.3, 0.4)) for i in range(count + 1)]
    rim = [*front, (x[1], -3), (x[1] - 3, back), (x[0] + 3, back), (x[0], -3)]
    kit.face([(px, BANK, pz) for px, pz in rim], WHITE, MOSS)
    for (ax, az), (bx, bz) in zip(rim, rim[1:] + rim[:1]):
        lip: list[Point] = [(ax, BANK - 0.25, az + 0.15), (bx, BANK - 0.25, bz + 0.15)]
        kit.face([*lip, (bx, BANK, bz), (ax, BANK, az)], 0xD0D0E0, MOSS)
        kit.face([(ax, 0, az + 0.3), (bx, 0, bz + 0.3), *lip[::-1]], [0x686090] * 2 + [0xB8A8D0] * 2, "stone")


def _flagstones(kit: Kit, x: Span) -> None:
    for i in range(round((x[1] - x[0]) / 0.75)):
        at = x[0] + 0.6 + i * 0.75
        with kit.at(at, BANK + 0.02, 0.3 * math.sin(at * 0.5) + (0.5 if i % 2 else -0.5), kit.random.uniform(0, 90)):
            kit.disc(kit.random.uniform(0.5, 0.62), 0.45, kit.vary(0xC8B8C8, 0.2), sides=6)


def _west_shore(kit: Kit) -> None:
    x: float
    z: float
    kit.open("west_shore", {"solid": False})
    _bank(kit, WEST_BANK, -11)
    _put(kit, marsh.willow, 7.6, BANK, -6, 0.95)
    _put(kit, marsh.willow, -8, BANK, -8, 0.8)
    for x, z, scale in ((-3, -9, 1), (0.4, -10, 0.8), (-13, -6, 1.1)):
        _put(kit, partial(plants.pine, foliage=DARK_PINE), x, BANK, z, scale)
    for x in (-5.4, -1, 1.2, 3.4, 12.6):
        _put(kit, partial(plants.bush, foliage=(0x484888, 0xB890D8)), x, BANK, -3.8 - x % 1.3, 1.1)
    for x, z in ((4.6, -5), (10.6, -4.4), (-2.4, -3)):
        _put(kit, marsh.glow_caps, x, BANK, z)
    _put(kit, props.lantern_post, 0, BANK, -2.9, 0.9)
    _put(kit, props.lantern_post, 13.8, BANK, -2.9, 0.9)
    _put(kit, props.bench, 6, BANK, -3.3)
    wharf.net(kit, (0.9, 4.1), (BANK + 0.4, BANK + 2.3), -6.2)
    _put(kit, partial(wharf.rowing_boat, paint=0xE07850), 4, 0, 4.6, 0.85, 6)
    _put(kit, partial(wharf.pile, height=1.2), 2.2, 0, 4.2)
    props.garland(kit, (0, BANK + 2.8, -2.9), (7.4, BANK + 3.3, -4.4), 0.6)
    props.garland(kit, (7.8, BANK + 3.3, -4.4), (13.8, BANK + 2.8, -2.9), 0.5)
    props.garland(kit, (13.8, BANK + 2.8, -2.9), (19.6, PORCH + 2.7, -3.9), 0.4)


def _homestead(kit: Kit) -> None:
    kit.open("homestead")
    wharf.deck(kit, WHARF_X, DECK, WALK_Z)
    _put(kit, partial(wharf.stilt_house, floor=PORCH), *HOUSE)
    # The gutter that drips on the wharf.
    kit.beam((25.2, PORCH + 2.4, -4.2), (27, PORCH + 1.9, 1), 0.18, 0x88A878)
    wharf.fish_line(kit, (27.6, 31.6), 3.3, -3.4)
    wharf.deck(kit, (27.8, 31.4), DECK + 0.5, (-5.6, -3.7))
    _put(kit, props.crate, 28.7, DECK + 0.5, -4.7, 0.8, 15)
    _put(kit, props.barrel, 30.4, DECK + 0.5, -4.6, 0.8)
    _put(kit, partial(wharf.rowing_boat, paint=0x48A8A8), 30.4, 0, 3.7, 0.85, -4)
    _put(kit, wharf.winch, 34, 0, -2.85)
    kites.rope(kit, (34, 3.8, -2.85), (BOATHOUSE[0], 6.2, BOATHOUSE[2] + 0.4), 0.3, 0.08)
    _put(kit, wharf.boathouse, *BOATHOUSE)
    _put(kit, props.lantern_post, 38.4, DECK, -2.8, 0.9)


def _island(kit: Kit, radius: float) -> None:
    profile = [(radius, 0), (radius * 0.85, 0.5), (radius * 0.5, 0.85), (0, 1)]
    kit.lathe(profile, WHITE, 9, MOSS, smooth=True, rough=0.08)


def _islands(kit: Kit) -> None:
    x: float
    z: float
    kit.open("islands")
    for x, z, scale in ((58, -17, 0.8), (76, -14, 1.15), (33, -26, 0.8), (95, -22, 0.8)):
        _put(kit, partial(_island, radius=4.4), x, 0, z, scale)
        _put(kit, marsh.willow, x, 0.6, z, scale)
    for i in range(9):
        x, y, z = 72.4 + i * 0.9, 4.2 - 0.7 * (i * 5 % 3), -11.2 - abs(i - 4) * 0.4
        _put(kit, marsh.paper_lantern, x, y, z, 1.2)
        kit.panel((x - 0.02, x + 0.02), (y - 0.1, 6), z, wharf.PILE)


def _east_shore(kit: Kit) -> None:
    x: float
    z: float
    kit.open("east_shore", {"solid": False})
    for step in (1, 2):
        kit.box((106.4 + 0.55 * step, 108.1), (DECK, DECK + 0.22 * step), WALK_Z, wharf.BOARDS, "planks")
    _bank(kit, EAST_BANK, -13)
    for x, z, scale in ((112, -8, 1), (115, -11, 1.2), (123, -9, 1.1), (126, -5, 1.2), (129, -8, 1.3), (132, -4, 1.2)):
        _put(kit, partial(plants.pine, foliage=DARK_PINE), x, BANK, z, scale)
    for x in (110, 116.4, 118, 124.4):
        _put(kit, partial(plants.bush, foliage=(0x303868, 0x7888C0)), x, BANK, -3.8 - x % 1.1, 1.1)
    for x, z in ((113.6, -3.2), (119, -4.6), (123, -3.2), (115, 2.9)):
        _put(kit, marsh.glow_caps, x, BANK, z)
    for x, y in ((100.6, DECK), (109, BANK), (121.6, BANK)):
        _put(kit, props.lantern_post, x, y, -2.8, 0.9)
    props.garland(kit, (100.6, DECK + 2.7, -2.8), (109, BANK + 2.7, -2.8), 0.6)


def _ridge(kit: Kit, z: float, height: Callable[[float], float], step: float, colors: tuple[int, int]) -> None:
    xs = [z + step * i for i in range(round((120 - 2 * z) / step))]
    for a, b in zip(xs, xs[1:]):
        corners: list[Point] = [(a, 0, z), (b, 0, z), (b, height(b), z), (a, height(a), z)]
        kit.face(corners, [colors[0]] * 2 + [colors[1]] * 2, smooth=True)


def _treetops(x: float) -> float:
    return 1.4 + math.sin(x * 0.11) + 1.1 * abs(math.sin(x * 0.62 + math.sin(x * 0.3))) + 0.5 * abs(math.sin(x * 0.23))


def _fort(kit: Kit) -> None:
    stone = 0x4C4478
    kit.lathe([(15, 0), (9, 3.6), (5.5, 5.6), (0, 5.8)], [0x6C5C98, stone, stone, stone], 9, rough=0.08)
    kit.box((-4.4, 4.4), (5, 7.6), (-1, 2), stone)
    for x, radius, top in ((-4.4, 1.1, 8.8), (4.4, 1.1, 8.8), (0.6, 1.6, 11.6)):
        with kit.at(x, 0, 1.5):
            kit.lathe([(radius, 4), (radius, top), (radius * 1.3, top), (radius * 1.3, top + 0.6)], stone, 6)
            kit.panel((-0.22, 0.22), (top - 1.4, top - 0.6), radius, WHITE, "glow")
            kit.lathe([(radius * 0.6, top + 0.6), (0, top + 2.2)], WHITE, 5, "glow" if top > 10 else "paint")


def _distance(kit: Kit) -> None:
    kit.open("distance", {"shadow": False, "outline": False})
    _ridge(kit, -100, lambda x: 6 + 3.4 * math.sin(x * 0.07 + 1) + 1.5 * math.sin(x * 0.19), 4, (0xF0B8B8, DUSK))
    _ridge(kit, -62, _treetops, 0.7, (0x9878B0, 0x60589C))
    with kit.into("sun", {"glow": True, "shadow": False, "outline": False}), kit.at(52, 8, -104, tip=90):
        kit.lathe([(7.5, 0), (0, 0)], [0xFFE0A0, 0xFFF8D8], 32, smooth=True)
    with kit.into("dusk_clouds", {"glow": True, "shadow": False, "outline": False}):
        for x, y, half in ((-40, 19, 16), (4, 24, 13), (36, 13.5, 10), (72, 20, 17), (118, 25, 13), (170, 18, 18)):
            with kit.at(x, y, -101):
                crags.cloud_bank(kit, half, 1.9, (0xFFC4A4, 0xC088B8))
    _put(kit, _fort, 126, 0, -50, 1.1)
    for i in range(16):
        with kit.at(112 + i * 3.1, 0, -44 + i * 1.5 + i * 7 % 5):
            kit.lathe([(9, 0), (5, 0.8), (0, 1)], 0x505888, 7, smooth=True)
            kit.lathe([(1.3, 0.8), (0.5, 2.6), (0.9, 2.6), (0, 4.4 + i % 3 * 0.5)], 0x404880, 5, smooth=True)


def standing(kit: Kit) -> None:
    """All that the water reflects: the map shows it twice, once upside down."""
    for part in (_homestead, _islands, _distance):
        part(kit)
    kit.open("jetty")
    wharf.deck(kit, JETTY_X, DECK, WALK_Z)


def _water(kit: Kit) -> None:
    kit.open("water", {"solid": False, "shadow": False, "outline": False, "flow": [0.012, 0.008]})
    bands = ((30, 0x106880), (5, 0x2090A8), (-5, 0x4888C8), (-16, 0xB890E0), (-32, 0xFFC0B8), (-104, 0xFFF0C0))
    for (south, near), (north, far) in zip(bands, bands[1:]):
        corners: list[Point] = [(-110, 0, south), (240, 0, south), (240, 0, north), (-110, 0, north)]
        kit.face(corners, [near, near, far, far], WATER, smooth=True)


def _sky_below(kit: Kit) -> None:
    """What the water shows where it reflects nothing else."""
    kit.open("sky_below", {"solid": False, "glow": True, "shadow": False, "outline": False})
    bands = ((10, 0x186C80), (-30, 0x38849C), (-70, 0xA080C0), (-130, 0xFFB99C))
    for (south, near), (north, far) in zip(bands, bands[1:]):
        corners: list[Point] = [(-150, -16, south), (280, -16, south), (280, -16, north), (-150, -16, north)]
        kit.face(corners, [near, near, far, far], smooth=True)
    with kit.into("glints", {"solid": False, "glow": True, "shadow": False, "outline": False}):
        for _ in range(150):
            z = 6 - 66 * kit.random.random() ** 1.5
            with kit.at(kit.random.uniform(z, 130 - z), 0.015, z, scale=1 - z / 14):
                kit.disc(kit.random.uniform(0.3, 0.9), 0.05, mix(0x90D8E0, 0xFFD8B8, -z / 12), sides=4)


def _greenery(kit: Kit) -> None:
    kit.open("lilies", {"solid": False, "shadow": False, "outline": False})
    rafts = [(x + kit.random.uniform(-2, 2), kit.random.uniform(4.6, 5.8)) for x in range(-8, 134, 6)]
    rafts += [(46, -4.6), (53, -5.6), (62, -4), (57, 3.8), (79, 2.6), (92, -3.4), (42, 3.4), (96, -5)]
    rafts += [(x + kit.random.uniform(-2, 2), kit.random.uniform(-11, -8.4)) for x in (17, 30, 35, *range(50, 106, 5))]
    for x, z in rafts:
        for i in range(4):
            turn, size = kit.random.uniform(0, 360), kit.random.uniform(0.6, 1.2)
            with kit.at(x + i * 0.8 - 1, 0.004 * i, z + kit.random.uniform(-0.8, 0.8), turn, size):
                marsh.lily_pad(kit)
                if i == 1 and kit.random.random() < 0.5:
                    marsh.lotus(kit)
    kit.open("reeds", {"solid": False, "sway": 0.12, "outline": False})
    for x in (-7, -6, 2, 3, 11, 14.6, 109, 110, 118, 125, 126):
        _put(kit, marsh.reeds, x, 0, 4.2, 0.8)
    for x in (15.8, 17, 27, 28.4, 32, 36.4, 37.6, 102, 104, 106.6):
        _put(kit, marsh.reeds, x, 0, -4.6 - x % 1.7)
    for x in range(47, 101, 2):
        _put(kit, marsh.reeds, x + kit.random.uniform(-0.6, 0.6), 0, -7.8 - x % 3 * 0.4, kit.random.uniform(0.7, 1.1))
    for x in (45, 46, 56, 57, 68, 79, 80, 91, 99):
        _put(kit, marsh.reeds, x, 0, 6 + x % 2 * 0.4, 0.7)
    kit.open("verges", {"solid": False, "outline": False, "shadow": False})
    for x in (WEST_BANK[0] + 16, EAST_BANK[0]):
        _flagstones(kit, (x, x + 24.4))
        for i in range(12):
            flowers = partial(plants.flowers, count=3, color=(0xC8A0F8, 0xFFF6E4, 0x88C8F8)[i % 3])
            _put(kit, flowers, x + 1 + i * 2 + kit.random.uniform(-0.6, 0.6), BANK, 2.4 if i % 2 else -2.4)
        with kit.into("sedge", {"solid": False, "outline": False, "shadow": False, "sway": 0.05}):
            for i in range(16):
                spot = (x + 1 + i * 1.5, BANK, kit.random.uniform(1.6, 2.9) if i % 3 else kit.random.uniform(-5, -2))
                _put(kit, partial(marsh.reeds, count=5), *spot, 0.3)


def _collision(kit: Kit) -> None:
    kit.open("collision", {"visible": False, "diggable": False})
    for x in (WEST_BANK, EAST_BANK):
        kit.box(x, (-1, BANK), (-4, 4), WHITE)
    for x in (WHARF_X, JETTY_X):
        kit.box(x, (-1, DECK), WALK_Z, WHITE)
    north, south = WALK_Z
    kit.face([(106.5, DECK, south), (108, BANK, south), (108, BANK, north), (106.5, DECK, north)], WHITE)
    kit.box((HOUSE[0] - 3.6, HOUSE[0] + 3.6), (-1, PORCH), (HOUSE[2] - 1.6, HOUSE[2]), WHITE)
    kit.box((HOUSE[0] - 3.6, HOUSE[0] + 3.6), (-1, 12), (HOUSE[2] - 6, HOUSE[2] - 1.6), WHITE)
    for x in ((-8, WEST_BANK[1]), (EAST_BANK[0], 130)):
        for z in (WALK_Z[0] - 1, WALK_Z[1]):
            kit.box(x, (0, 12), (z, z + 1), WHITE)
    for end in (-9, 129):
        kit.box((end, end + 1), (0, 12), (-4, 4), WHITE)


def _lamps(kit: Kit) -> None:
    """Here and not beside their lanterns, which the reflection would repeat."""
    posts: list[Point] = [(0.6, 3.2, -2.8), (14.4, 3.2, -2.8), (39, 2.5, -2.7), (101.2, 2.5, -2.7), (109.6, 3.2, -2.7)]
    posts += [(122.2, 3.2, -2.7), (22.45, 4.7, -3.6), (39.9, 2.9, -7.2), (46.1, 2.9, -7.2)]
    for index, spot in enumerate(posts):
        kit.mark(f"lamp_{index}", spot, {"type": "light", "color": "#ffb868", "intensity": 1.4, "halo": 1.1})


def level(kit: Kit) -> None:
    for part in (_water, _sky_below, _west_shore, _east_shore, _greenery, _lamps, _collision):
        part(kit)


MODELS: dict[str, Maker] = {
    "mere": level,
    "mere_standing": standing,
    "mere_scales": wharf.scales,
    "mere_gate": wharf.sluice_gate,
    "mere_log": partial(marsh.drift_log, length=5),
    "mere_whirlpool": marsh.whirlpool,
    "mere_buoy": marsh.buoy,
    "mere_buoy_alight": marsh.buoy_alight,
    "mere_lanterns": marsh.sky_lanterns,
}
