"""The village, laid out like a stage: tall things to the north, low things towards the camera."""

from collections.abc import Callable, Iterable

from . import buildings, greenery, inn, land, plants, props, village_lantern
from .greenery import FLAT, Plant, card, drift
from .kit import RED, WHITE, Kit, Point, Properties, Span

PLAY_X = (-22.0, 22.5)
PLAY_Z = (-8.0, 8.0)
TERRACE_X = (-24.0, -13.6)
TERRACE_Z = (-11.0, -2.4)
TERRACE = 1.6
STAIR_X = (-17.0, -14.6)
GATE_X = 21.0
LOOKOUT: Point = (-20.3, 5.2, -6.3)


def _place(kit: Kit, make: Callable[[Kit], None], spots: Iterable[Span], y: float = 0, turn: float = 0) -> None:
    for x, z in spots:
        with kit.at(x, y, z, turn):
            make(kit)


def _houses(kit: Kit) -> None:
    kit.open("houses", {"solid": False})
    with kit.at(-6.4, 0, -6.2):
        buildings.cottage(kit, 2.2, 3.0, 5.5, 0xF8DCC4, 0x4C88A0, RED)
    with kit.at(18.6, 0, -6.2):
        buildings.cottage(kit, 2.3, 3.1, 5.7, 0xF4E4B0, 0x8C6094, 0x588C48)


def _terrace(kit: Kit) -> None:
    kit.open("terrace")
    kit.box(TERRACE_X, (0, TERRACE - 0.14), TERRACE_Z, WHITE, "stone")
    kit.box(TERRACE_X, (TERRACE - 0.14, TERRACE), TERRACE_Z, WHITE, "grass")
    steps = 7
    for step in range(1, steps):
        z = TERRACE_Z[1] + (step - 1) * 0.42
        top = TERRACE * (1 - step / steps)
        kit.box(STAIR_X, (0, top - 0.07), (z, z + 0.42), 0xC8C0B8, "stone")
        kit.box(STAIR_X, (top - 0.07, top), (z, z + 0.42), 0xDCCCAC)
    with kit.at(LOOKOUT[0], TERRACE, LOOKOUT[2]):
        buildings.lookout(kit, LOOKOUT[1] - TERRACE)
    for x in (STAIR_X[0] - 0.4, STAIR_X[1]):
        for tier in range(3):
            z = TERRACE_Z[1] + tier * 0.9
            kit.box((x, x + 0.4), (0, TERRACE + 0.5 - tier * 0.5), (z, z + 0.9), 0xF0E4D8, "stone")
    _place(kit, props.bench, [(-16, -7.5)], TERRACE)
    with kit.at(-15, TERRACE, -9.6):
        greenery.tree(kit, greenery.BLOSSOM)
    with kit.trim():
        _place(kit, props.fence, [(-22.4, -2.6), (-20.4, -2.6), (-18.4, -2.6)], TERRACE)
        _place(kit, props.fence, [(-13.8, z) for z in (-3.5, -5.5, -7.5)], TERRACE, 90)
        _place(kit, greenery.shrub, [(-18, -8.7), (-22.8, -3.6), (-14.4, -8.4)], TERRACE)
    _sow(kit, Plant.LUPINS, [(-21.6, -3), (-20.8, -3.1), (-19.2, -3), (-14.3, -6.4), (-17.4, -7.8)], 1.3, TERRACE)


def _square(kit: Kit) -> None:
    kit.open("square")
    with kit.trim():
        _place(kit, props.bridge, [(land.STREAM_X, land.ROAD_Z)])
        _place(kit, buildings.well, [(-20.2, -0.2)])
        _place(kit, props.stall, [(-6, -1.4)])
        _place(kit, props.barrel, [(-8, -1.6), (3.7, -1.5), (13.5, -7.4), (14.4, -7.5)])
        _place(kit, props.crate, [(-4.4, -5.4)])
        _place(kit, props.bench, [(5.8, -1.55)])
        _place(kit, props.lantern_post, [(-8.5, 0.3), (12, 0.4)])
        with kit.at(GATE_X, 0, land.ROAD_Z):
            village_lantern.gateposts(kit)
    kit.open("garlands", {"sway": -0.12, "shadow": False, "outline": False})
    props.garland(kit, (-6.4, 5.2, -5.7), (-3, 4.1, -4.8), 0.5)
    props.garland(kit, (1, 4.1, -4.8), (2.7, 3.9, -2), 0.3)
    props.garland(kit, (2.8, 3.2, -1.5), (7, 3.3, -1.1), 0.35)
    props.garland(kit, (-18.7, 5, -4.6), (-8.6, 3.2, -5.9), 0.7)
    props.garland(kit, (13.3, 3.7, -2.2), (GATE_X, 3.4, 0), 0.6)


def _fences(kit: Kit) -> None:
    kit.open("fences", {"solid": False, "outline": False})
    _place(kit, props.fence, [(x, 8.1) for x in (-21, -19, -17, -15, -7, -5, 3, 5, 7, 13, 15, 17, 19)])
    _place(kit, props.fence, [(-22.1, z) for z in (-1, 1, 3, 5, 7)], turn=90)
    _place(kit, props.fence, [(GATE_X, z) for z in (-5, -3, -1, 6, 8)], turn=90)
    _place(kit, props.fence, [(15.2, -8.1)])


def _gardens(kit: Kit) -> None:
    kit.open("gardens", {"solid": False})
    trees = ((2.2, -9.4, plants.RUSSET), (-4, -10.5, plants.AMBER), (15, -9.6, plants.AMBER), (24, -3.6, plants.LIME))
    for x, z, foliage in trees:
        with kit.at(x, 0, z, scale=1.15):
            greenery.tree(kit, foliage)
    _place(kit, plants.rock, [(-21.2, 7)])
    hedge = [(x, 8.7) for x in (-13.6, -8.6, -3, -1.2, 0.8, 9.2, 11)]
    _place(kit, greenery.shrub, hedge + [(-3.4, -5.9), (1.8, -5.6), (-9, -8), (12.2, -1.5), (22.4, -0.6), (23, 6)])
    _place(kit, plants.toadstool, [(-13.2, -1.6), (-19.6, 6.7), (-8.6, 5.6), (-8.2, 5.9), (20, 6.6), (2.6, -3)])
    with kit.at(18.2, 0.012, -3):
        kit.disc(2.3, 1.3, 0x80583C)
    _place(kit, plants.pumpkin, [(17, -2.7), (17.9, -3.5), (18.6, -2.5), (19.5, -3.2), (-4, -1.3)])


def _sow(kit: Kit, plant: Plant, spots: Iterable[Span], size: float, y: float = 0) -> None:
    with kit.into("terrace_flowers", FLAT) if y else kit.into("flowers"):
        for x, z in spots:
            if land.is_lawn(x, z):
                with kit.at(x, y, z, kit.random.uniform(-20, 20)):
                    card(kit, plant, size * kit.random.uniform(0.85, 1.15))


def _flowers(kit: Kit) -> None:
    drifts = {
        Plant.DAISIES: ((-6.8, 6.8), (2.4, 6.4), (10, 6), (-15.5, 6), (5.4, -0.6), (-8.6, -4)),
        Plant.BUTTERCUPS: ((-3.4, 6.8), (6, 5.2), (16.6, 5.8), (-19.6, 4), (11, -0.8), (17.4, -0.6)),
        Plant.POPPIES: ((-0.6, 7.2), (7.6, 7), (-17.6, 7), (18.6, 7), (-13.6, -0.6)),
    }
    for plant, middles in drifts.items():
        for middle in middles:
            _sow(kit, plant, drift(kit, middle, (1.3, 0.7), 4), 0.66)
    _sow(kit, Plant.LUPINS, [(-3.2, -4.6), (-3.8, -4.3), (1.2, -4.6), (1.9, -4.2), (-18, -1.8), (7.3, -1.6)], 1.3)
    _sow(kit, Plant.SUNFLOWERS, [(19.2, -5.7), (20.2, -5.4), (20.4, -4.2), (-21.6, -2), (-9.2, -5.8)], 2.2)
    _sow(kit, Plant.TUFT, [(kit.random.uniform(-26, 28), kit.random.uniform(-1.5, 12)) for _ in range(60)], 0.6)


def _bounds(kit: Kit) -> None:
    """The walls that nobody sees, and plain boxes that collide in place of the clutter."""
    kit.open("bounds", {"visible": False})
    (west, east), (north, south) = PLAY_X, PLAY_Z
    road, (left, right) = land.ROAD_Z, STAIR_X
    walls = (
        ((west - 1, west), PLAY_Z),
        ((east, east + 1), PLAY_Z),
        ((west - 1, east + 1), (north - 1, north)),
        ((west - 1, east + 1), (south, south + 1)),
        ((GATE_X - 0.3, east), (north, road - 1.9)),
        ((GATE_X - 0.3, east), (road + 1.9, south)),
        ((-8.6, 3), (north, -5.9)),
        ((16.3, GATE_X), (north, -6.2)),
        ((west, left), (-2.7, -2.4)),
        ((left - 0.4, left), (-2.4, 0.4)),
        ((right, right + 0.4), (-2.4, 0.4)),
        ((right, -13.6), (-2.7, -2.4)),
        ((-13.9, -13.6), (north, -2.7)),
    )
    for x, z in walls:
        kit.box(x, (-1, 20), z, WHITE)
    kit.box((inn.WEST, inn.EAST), (inn.EAVES, 20), (inn.NORTH, inn.SOUTH), WHITE)
    clutter = (
        ((-21.1, -19.3), (-2.4, 0.7), 3.2),
        ((-8.4, -4.5), (-1.7, -1.1), 3.2),
        ((3.3, 6.7), (-2, -1.2), 0.6),
        ((13, 14.9), (north, -7), 1),
        ((-4.9, -3.9), (-5.9, -4.9), 1),
        ((-8.65, -8.35), (0.15, 0.45), 3.2),
        ((11.85, 12.15), (0.25, 0.55), 3.2),
    )
    for x, z, top in clutter:
        kit.box(x, (0, top), z, WHITE)
    with kit.at(land.STREAM_X, 0, road):
        deck = ((-2.7, 0), (-1.5, 0.43), (0, 0.6), (1.5, 0.43), (2.7, 0))
        for (x0, y0), (x1, y1) in zip(deck, deck[1:]):
            kit.face([(x0, y0, 1.6), (x1, y1, 1.6), (x1, y1, -1.6), (x0, y0, -1.6)], WHITE)
        for rail in ((-1.68, -1.52), (1.52, 1.68)):
            kit.box((-2.7, 2.7), (-0.5, 3), rail, WHITE)


def _points(kit: Kit) -> None:
    road = land.ROAD_Z
    x, _, z = village_lantern.TOWER
    kit.mark("east", (19.5, 0, road), {"type": "spawn", "heading": 270, "walk_to": "east_road"})
    way_out: Properties = {"type": "exit", "size": [1.6, 8, 3.8], "map": "meadow", "spawn": "west"}
    kit.mark("to_meadow", (GATE_X + 0.6, 0, road), way_out)
    points: dict[str, Point] = {
        "east_road": (16, 0, road),
        "tower_door": (x, 0, z + 1.9),
        "gallery": (x + 1.7, village_lantern.DECK, z + 0.6),
        "flame": (x, village_lantern.DECK + 1.5, z),
        "lookout": LOOKOUT,
    }
    for name, position in points.items():
        kit.mark(name, position)


def build(kit: Kit) -> None:
    kit.open("flowers", {**FLAT, "sway": 0.2})
    for part in (land.ground, land.stream, land.paving, land.backdrop, inn.build):
        part(kit)
    for part in (village_lantern.tower, village_lantern.festival, _houses, _terrace, _square, _fences, _gardens):
        part(kit)
    for part in (_flowers, _bounds, _points):
        part(kit)


MODELS = {"village": build, "village_gate": village_lantern.road_gate}
