"""The meadow, laid out to be seen from every side: a field west of the brook, and the mill's field east of it."""

from collections.abc import Callable

from . import greenery, meadow_land, meadow_mill, plants, props
from .greenery import FLAT, Plant, card, drift
from .kit import BEAM, CREAM, WHITE, WOOD, Kit, Span
from .meadow_land import BROOK_X, KNOLL, KNOLL_HEIGHT, PLAY_X, PLAY_Z, is_turf, on_ground
from .plants import GREEN, LIME

FAR_BANK = BROOK_X + 2.6
GATE: Span = (31.0, 3.0)
#: Where Sprout is caught, within a ring of stones that opens to the north.
DELL: Span = (12.0, 12.2)
#: The x and z of each middle, then its radii.
DRIFTS: dict[Plant, list[tuple[float, float, float, float]]] = {
    Plant.POPPIES: [
        *((-21, 6, 5, 2.4), (-17, -5.5, 2.6, 3), (-27, -4.5, 2, 2), (-20, -20, 8, 2.6), (-20, 20, 8, 2.6)),
        *((3, -2, 3, 2), (18, -1.5, 6, 2.2), (24, 8, 4.5, 2.2), (16, -11, 2, 3)),
    ],
    Plant.BUTTERCUPS: [(-27, 5, 2.2, 2.4), (-19, -2, 3, 1.2), (-1, 8, 3.4, 2.6), (9, -1.2, 3.4, 1.6), (27, -3, 2.4, 3)],
    Plant.DAISIES: [
        *((-15, 5, 1.6, 3), (-24, -8.5, 3.4, 1.6)),
        *((-3, -7, 2.2, 2.6), (8, 7, 2.6, 1.6), (17, 7, 2.4, 1.6), (5, -12.5, 3, 2), (*DELL, 1.6, 1.6)),
    ],
}


def _put(kit: Kit, make: Callable[[Kit], None], x: float, z: float, turn: float = 0, girth: float = 0) -> None:
    """With a `girth`, a plain post of that radius collides in its place."""
    with kit.at(*on_ground(x, z), turn):
        with kit.trim():
            make(kit)
        if girth:
            with kit.into("bounds", {"visible": False}):
                kit.lathe([(girth, -0.5), (girth, 3.5), (0, 4 + 2 * girth)], WHITE, 6)


def _wall(kit: Kit, x: Span, z: Span, top: float = 20) -> None:
    with kit.into("bounds", {"visible": False}):
        kit.box(x, (-3, top), z, WHITE)


def _rails(kit: Kit, posts: range, z: float) -> None:
    for x in posts:
        kit.beam((x, 0, z), (x + kit.random.uniform(-0.06, 0.06), 1.15, z), 0.18, kit.vary(CREAM))
    for y in (0.45, 0.9):
        kit.beam((posts[0], y, z), (posts[-1], y, z), 0.11, CREAM)


def _hedges(kit: Kit) -> None:
    kit.open("hedges", {"solid": False})
    (west, east), (north, south) = PLAY_X, PLAY_Z
    for z in (north - 0.7, south + 0.7):
        greenery.hedge(kit, (FAR_BANK + 1, 0, z), (GATE[0], 0, z))
    for z in PLAY_Z:
        _rails(kit, range(int(west), int(BROOK_X) - 2, 2), z)
    for x, gap in ((west - 0.6, 0.0), (FAR_BANK + 0.8, 0.0), (GATE[0], GATE[1])):
        greenery.hedge(kit, (x, 0, north), (x, 0, gap - 3.2))
        greenery.hedge(kit, (x, 0, gap + 3.2), (x, 0, south))
    for z in (GATE[1] - 2.9, GATE[1] + 2.9):
        _rails(kit, range(int(GATE[0]) + 1, int(east) + 8, 2), z)
        _wall(kit, (GATE[0], east), (z - 0.2, z + 0.2))
    _wall(kit, (west - 1, west), PLAY_Z)
    _wall(kit, (east, east + 1), PLAY_Z)
    for z in (north - 1, south):
        _wall(kit, (west - 1, east + 1), (z, z + 1))
    for across, gap in (((FAR_BANK - 0.3, FAR_BANK + 1.6), 0.0), ((GATE[0] - 0.8, GATE[0] + 0.8), GATE[1])):
        _wall(kit, across, (north, gap - 1.7))
        _wall(kit, across, (gap + 1.7, south))


def _mill(kit: Kit) -> None:
    kit.open("mill", {"see_through": True, "blocks_camera": False})
    _put(kit, meadow_mill.mill, *KNOLL, -90, 2.9)
    meadow_mill.sails(kit, (KNOLL[0] - 3, KNOLL_HEIGHT + meadow_mill.HUB, KNOLL[1]))


def _farm(kit: Kit) -> None:
    kit.open("farm", {"blocks_camera": False})
    _put(kit, lambda k: meadow_mill.arch(k, 2.15, 4.2), FAR_BANK + 0.5, 0)
    _put(kit, lambda k: meadow_mill.arch(k, 2.15, 5.2), *GATE)
    with kit.into("flour_scale", {"see_through": True}):
        _put(kit, meadow_mill.scale, 4.4, 5.4, 215, 0.9)
    _put(kit, meadow_mill.cart, -22, -5.4, 25, 1.3)
    _put(kit, meadow_mill.scarecrow, -19, 9.5, 235, 0.3)
    for x, z in ((-26, -11.5), (-22.4, -13), (26, 12)):
        _put(kit, meadow_mill.haystack, x, z, 0, 1.45)
    for x, z in ((-2.5, 13.5), (-0.6, 14), (1.3, 13.6)):
        _put(kit, meadow_mill.beehive, x, z, 180, 0.6)
    for x, z in ((8.6, -10.4), (9.2, -11), (13.6, -6)):
        _put(kit, meadow_mill.sack, x, z)
    for x, z, turn in ((-18.5, -2.4, -90), (-5, -2.4, -90), (17, 0, -90), (23, 6, 90)):
        _put(kit, props.lantern_post, x, z, turn, 0.25)
    # A stack to climb, and one that takes the spring.
    stacks = ((-16.5, -12, 1), (-15, -14, 2), (25.5, -12, 4), (27.5, -11.4, 2), (25.9, -14, 3))
    for x, z, count in stacks:
        for level in range(count):
            with kit.at(x, level, z, level % 2 * 90), kit.trim():
                meadow_mill.bale(kit)
        _wall(kit, (x - 1, x + 1), (z - 1, z + 1), count)


def _dell(kit: Kit) -> None:
    x, z = DELL
    kit.open("dell", {"solid": False})
    stones = ((-2.9, -1.6, 1.9), (-3, 0.2, 1.5), (-2.8, 2, 2.2), (2.9, -1.6, 1.7), (3, 0.3, 2.1), (2.8, 2.2, 1.6))
    for dx, dz, size in stones:
        with kit.at(x + dx, 0, z + dz, dz * 70, size):
            plants.rock(kit)
    for dx, dz in ((-1.5, 1.5), (-1.1, 2.1), (1.4, 1.8), (1.6, -0.4)):
        with kit.at(x + dx, 0, z + dz, scale=1.5):
            plants.toadstool(kit)
    with kit.at(x, 0, z + 0.8):
        kit.lathe([(0.85, 0), (0.62, 0.3), (0.6, 1), (0, 1)], [BEAM, WOOD, WOOD, CREAM], 8)
    _wall(kit, (x - 0.55, x + 0.55), (z + 0.25, z + 1.35), 1)
    for side in (-1, 1):
        _wall(kit, (x + side * 2.8 - 0.8, x + side * 2.8 + 0.8), (z - 2.6, PLAY_Z[1]))


def _trees(kit: Kit) -> None:
    spots = ((-26, 11.5, LIME), (-2, -12.5, greenery.BLOSSOM), (20, 13.5, GREEN), (19.5, -14.5, LIME))
    for index, (x, z, foliage) in enumerate(spots):
        kit.open(f"tree_{index}", {"see_through": True, "sway": 0.12})
        with kit.at(*on_ground(x, z), x * 20, 1.25), kit.trim():
            greenery.trunk(kit)
            greenery.crown(kit, foliage)
        _put(kit, lambda _: None, x, z, 0, 0.55)


def _sow(kit: Kit, plant: Plant, spots: list[Span], size: float) -> None:
    for x, z in spots:
        if not is_turf(x, z):
            continue
        position = on_ground(x, z)
        # A mesh sways more the higher it goes, so plants on the knoll would slide about.
        node = kit.into("flowers", {**FLAT, "sway": 0.3}) if position[1] < 0.1 else kit.into("knoll_flowers", FLAT)
        with node, kit.at(*position, kit.random.uniform(0, 180), kit.random.uniform(0.85, 1.15)):
            for turn in (0, 90):
                card(kit, plant, size, turn, has_back=True)


def _flowers(kit: Kit) -> None:
    kit.open("banks", {"solid": False})
    for plant, patches in DRIFTS.items():
        for x, z, rx, rz in patches:
            _sow(kit, plant, drift(kit, (x, z), (rx, rz), round(rx * rz * 1.4)), 0.8)
    _sow(kit, Plant.TUFT, drift(kit, (2, 0), (36, 19), 80), 0.8)
    _sow(kit, Plant.WHEAT, drift(kit, (-19, 12), (4.4, 3.2), 26), 1.25)
    _sow(kit, Plant.SUNFLOWERS, [(x, 14.6 + x % 2 * 0.7) for x in (-5, -4, 3, 4, 5, 6, 7, 23, 24, 28, 29)], 2.5)
    _sow(kit, Plant.SUNFLOWERS, [(29.3 + z % 2 * 0.4, z) for z in (-8, -7, -5, -4, -2, 7, 8, 10)], 2.5)
    _sow(kit, Plant.LUPINS, [(-5.2, z) for z in (-14, -10, -9, -5, -4, 4.6, 5.6, 9, 10)], 1.3)
    _sow(kit, Plant.LUPINS, drift(kit, KNOLL, (3.7, 3.7), 30), 1.3)
    _sow(kit, Plant.REEDS, [(BROOK_X - 2.85, z + z % 3 * 0.4) for z in range(-24, 25, 2) if not -3 < z < 7], 1.3)
    for z in (-19, -12, -6.5, 8.5, 13, 21):
        with kit.at(BROOK_X + z % 3 - 1.4, -1, z, z * 40, 1.1):
            plants.rock(kit)
        with kit.at(BROOK_X - z % 2 + 0.6, -0.68, z + 1.8):
            kit.disc(0.45, 0.45, 0x6CB048, sides=8)
            kit.lathe([(0.05, 0), (0.18, 0.16), (0, 0.1)], [0xF890A8, CREAM, 0xFFD448], 6)


def build(kit: Kit) -> None:
    for part in (meadow_land.ground, meadow_land.ways, meadow_land.country):
        part(kit)
    for part in (_hedges, _mill, _farm, _dell, _trees, _flowers):
        part(kit)


MODELS = {"meadow": build}
