"""The village, laid out like a stage: tall things to the north, low things towards the camera."""

from collections.abc import Callable, Iterable

from . import buildings, inn, land, plants, props
from .kit import BEAM, CREAM, GOLD, RED, TEAL, WHITE, Kit, Point, Properties, Span

PLAY_X = (-22.0, 22.5)
PLAY_Z = (-8.0, 8.0)
TERRACE_X = (-24.0, -13.6)
TERRACE_Z = (-11.0, -2.4)
TERRACE = 1.6
STAIR_X = (-17.0, -14.6)
LOOKOUT: Point = (-20.3, 5.2, -6.3)


def _place(kit: Kit, make: Callable[[Kit], None], spots: Iterable[Span], y: float = 0, turn: float = 0) -> None:
    for x, z in spots:
        with kit.at(x, y, z, turn):
            make(kit)


def _houses(kit: Kit) -> None:
    kit.open("houses")
    with kit.at(-6.4, 0, -6.2):
        buildings.cottage(kit, 2.2, 3.0, 5.5, 0xF8DCC4, 0x4C88A0, RED)
    with kit.at(-1.0, 0, -5.6):
        buildings.cottage(kit, 2.3, 3.5, 6.3, CREAM, 0xD89C44, TEAL)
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
    _place(kit, props.bench, [(-16.2, -7.5)], TERRACE)
    _place(kit, props.lantern_post, [(-17.5, -2.8)], TERRACE, 180)
    with kit.at(-15.2, TERRACE, -9.6):
        plants.tree(kit, plants.RUSSET)
    with kit.trim():
        _place(kit, plants.bush, [(-18, -8.7), (-22.8, -3.2), (-14.2, -8.4)], TERRACE)
        _place(kit, plants.flowers, [(-21, -2.9), (-19.6, -3), (-18.5, -2.8), (-14.1, -3.2), (-14.2, -6)], TERRACE)


def _square(kit: Kit) -> None:
    kit.open("square")
    _place(kit, buildings.well, [(0.4, -1.7)])
    _place(kit, props.stall, [(-6, -1.4)])
    _place(kit, props.bridge, [(land.STREAM_X, land.ROAD_Z)])
    _place(kit, props.barrel, [(-8, -1.6), (3.7, -1.5), (13.5, -7.4), (14.4, -7.5)])
    _place(kit, props.crate, [(2.15, -7.5)])
    _place(kit, props.bench, [(5.8, -1.55)])
    _place(kit, props.lantern_post, [(-8.5, 0.3), (12, 0.4)])
    props.garland(kit, (-6.4, 5.2, -5.7), (-1, 5.7, -5.1), 0.9)
    props.garland(kit, (-4.55, 3.3, -3), (2.7, 3.9, -2.6), 0.45)
    props.garland(kit, (-17.5, 4.6, -2.8), (-8.6, 3.2, -5.9), 0.7)
    props.garland(kit, (13.3, 3.7, -2.2), (20.6, 3.9, -0.6), 0.6)
    with kit.at(20.6, 0, -0.6):
        kit.beam((0, 0, 0), (0, 4.1, 0), 0.24, BEAM)
        kit.lathe([(0.2, 4.1), (0, 4.5)], GOLD, 4)
        buildings.wall_lantern(kit, 0, 3)


def _fences(kit: Kit) -> None:
    kit.open("fences")
    _place(kit, props.fence, [(x, 8.1) for x in (-21, -19, -17, -15, -7, -5, 3, 5, 7, 13, 15, 17, 19, 21)])
    _place(kit, props.fence, [(-22.1, z) for z in (-1, 1, 3, 5, 7)], turn=90)
    _place(kit, props.fence, [(22.6, z) for z in (-7, -5, -3, -1.4, 6.8)], turn=90)
    _place(kit, props.fence, [(15.2, -8.1), (21.8, -8.1)])


def _gardens(kit: Kit) -> None:
    kit.open("gardens")
    for x, z, foliage in ((2.1, -9.6, plants.RUSSET), (15, -9.6, plants.AMBER), (23.6, -3.6, plants.LIME)):
        with kit.at(x, 0, z, scale=1.2):
            plants.tree(kit, foliage)
    _place(kit, plants.rock, [(-20.6, 6.4)])
    with kit.trim():
        hedge = [(x, 8.7) for x in (-13.6, -8.6, -3, -1.2, 0.8, 9.2, 11)]
        _place(kit, plants.bush, hedge + [(-3.8, -6), (1.9, -5.4), (-9, -8), (12.2, -1.5), (-20.8, -1.8), (21.4, -5.6)])
        _place(kit, plants.toadstool, [(-13.2, -1.6), (-19.6, 6.7), (-8.6, 5.6), (-8.2, 5.9), (21, 6.6), (2.6, -3)])
        with kit.at(18.6, 0.012, -2.8):
            kit.disc(2.3, 1.3, 0x80583C)
        _place(kit, plants.pumpkin, [(17.4, -2.5), (18.3, -3.3), (19, -2.3), (19.9, -3), (-4, -1.3)])
        _wild_flowers(kit)


def _wild_flowers(kit: Kit) -> None:
    drifts = ((-6.5, 5.8), (-3.5, 6.6), (2.6, 6), (5.6, 4.8), (5.4, -0.4), (11, -0.6), (10, 6), (16, 5.8), (-15, 5.6))
    for index, (x, z) in enumerate((*drifts, (-20, 4), (-8.4, -4), (-4.6, -4.8), (0.6, -4.6), (17.4, -0.2))):
        for _ in range(3):
            spot = (x + kit.random.uniform(-1, 1), z + kit.random.uniform(-0.5, 0.5))
            if land.is_lawn(*spot):
                with kit.at(spot[0], 0, spot[1]):
                    plants.flowers(kit, 4, plants.PETALS[index % len(plants.PETALS)])
    spots = [(kit.random.uniform(-26, 28), kit.random.uniform(-1.5, 12)) for _ in range(150)]
    _place(kit, plants.tuft, [spot for spot in spots if land.is_lawn(*spot)])


def _bounds(kit: Kit) -> None:
    kit.open("bounds", {"visible": False})
    (west, east), (north, south) = PLAY_X, PLAY_Z
    height = (-1, 20)
    kit.box((west - 1, west), height, PLAY_Z, WHITE)
    kit.box((east, east + 1), height, PLAY_Z, WHITE)
    kit.box((west - 1, east + 1), height, (north - 1, north), WHITE)
    kit.box((west - 1, east + 1), height, (south, south + 1), WHITE)
    # The gap between two cottages is too narrow to walk, but wide enough to wedge in.
    kit.box((-4.2, -3.3), (0, 3.5), (north, -6.2), WHITE)


def _points(kit: Kit) -> None:
    road = land.ROAD_Z
    kit.mark("gate", (-1.5, 0, 2), {"type": "spawn", "heading": 90})
    kit.mark("from_meadow", (19, 0, road), {"type": "spawn", "heading": 270, "walk_to": "east_road"})
    way_out: Properties = {"type": "exit", "size": [2, 4, 6], "map": "meadow", "spawn": "from_village"}
    kit.mark("to_meadow", (21.5, 0, road), way_out)
    points: dict[str, Point] = {
        "east_road": (16, 0, road),
        "mayor_spot": (2.6, 0, 0.4),
        "keeper_spot": (-6, 0, -2.3),
        "maki_spot": (-14.6, 0, 4.6),
        "save_spot": (-2.8, 0, -1.6),
        "sign_spot": (17.4, 0, 0.4),
        "terrace_top": (-15.8, TERRACE, -4.6),
        "spring_spot": (-19, 0, 2),
        "lookout": LOOKOUT,
    }
    for name, position in points.items():
        kit.mark(name, position)


def build(kit: Kit) -> None:
    for part in (land.ground, land.stream, land.paving, land.backdrop, inn.build):
        part(kit)
    for part in (_houses, _terrace, _square, _fences, _gardens, _bounds, _points):
        part(kit)


MODELS = {"village": build}
