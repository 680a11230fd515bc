"""The inn: a shell that belongs to the outside, a taproom within it, and a cellar below."""

from . import props
from .buildings import chimney, gable, roof, timber, wall_lantern, window
from .kit import BEAM, CREAM, GOLD, IRON, LAMPLIGHT, PALE_WOOD, RED, TEAL, WHITE, WOOD, Kit, Span, shade
from .plants import pumpkin

WEST, EAST, NORTH, SOUTH = 3.0, 13.0, -8.0, -2.0
WALL = 0.3
ROOM_X = (WEST + WALL, EAST - WALL)
ROOM_Z = (NORTH + WALL, SOUTH - WALL)
FLOOR, EAVES, RIDGE, LINTEL = 0.06, 3.7, 6.3, 2.66
FRONT_DOOR_X, SIDE_DOOR_Z, HALF_DOOR = 9.0, -4.0, 0.9
FRONT_GAP = (FRONT_DOOR_X - HALF_DOOR, FRONT_DOOR_X + HALF_DOOR)
SIDE_GAP = (SIDE_DOOR_Z - HALF_DOOR, SIDE_DOOR_Z + HALF_DOOR)

#: The opening in the floor and the ground. The stair descends westwards through it.
STAIRWELL_X = (ROOM_X[0], 8.7)
STAIRWELL_Z = (ROOM_Z[0], -5.8)
STEPS, TREAD = 14, 0.36
CELLAR_X = (1.0, 11.0)
CELLAR_FLOOR = -3.5
RISER = (FLOOR - CELLAR_FLOOR) / STEPS
#: The cellar's walls stop short of the grass above them.
CELLAR_HEIGHT = (CELLAR_FLOOR, -0.05)

TILES = 0xC85C3C
PLASTER = 0xF4D8A4


def _outer_walls(kit: Kit) -> None:
    south, east = (ROOM_Z[1], SOUTH), (ROOM_X[1], EAST)
    walls = (
        ((WEST, EAST), (NORTH, ROOM_Z[0])),
        ((WEST, ROOM_X[0]), ROOM_Z),
        ((WEST, FRONT_GAP[0]), south),
        ((FRONT_GAP[1], EAST), south),
        (east, (ROOM_Z[0], SIDE_GAP[0])),
        (east, (SIDE_GAP[1], ROOM_Z[1])),
    )
    for x, z in walls:
        kit.box(x, (0, 0.7), z, WHITE, "stone")
        kit.box(x, (0.7, EAVES), z, CREAM)
    kit.box(FRONT_GAP, (LINTEL, EAVES), south, CREAM)
    kit.box(east, (LINTEL, EAVES), SIDE_GAP, CREAM)
    kit.floor((WEST, EAST), EAVES, (SOUTH, NORTH), BEAM)


def _door_frame(kit: Kit) -> None:
    for x in (-HALF_DOOR - 0.11, HALF_DOOR + 0.11):
        timber(kit, (x, 0), (x, LINTEL + 0.1), 0.24)
    timber(kit, (-HALF_DOOR - 0.3, LINTEL + 0.12), (HALF_DOOR + 0.3, LINTEL + 0.12), 0.27)


def _sign(kit: Kit) -> None:
    """A tankard on a board."""
    with kit.trim():
        kit.beam((0.6, 3.2, 0), (-1.4, 3.2, 0), 0.09, IRON)
        kit.box((-1.3, -0.3), (2.25, 3.15), (-0.04, 0.04), TEAL)
        kit.panel((-0.68, -0.45), (2.5, 2.78), 0.05, GOLD)
        kit.panel((-0.68, -0.53), (2.57, 2.71), 0.06, TEAL)
        kit.panel((-1.08, -0.68), (2.38, 2.85), 0.06, GOLD)
        kit.panel((-1.12, -0.64), (2.85, 3), 0.06, WHITE)


def _shell(kit: Kit) -> None:
    kit.open("inn_shell")
    _outer_walls(kit)
    with kit.at((WEST + EAST) / 2, 0, (NORTH + SOUTH) / 2, 90):
        roof(kit, 3, 5, EAVES, RIDGE, TILES)
        for turn, window_x in ((0, 1.4), (180, 0)):
            with kit.at(0, 0, 0, turn), kit.at(0, 0, 5):
                gable(kit, 3, EAVES, RIDGE, CREAM)
                window(kit, window_x, 1.4, TEAL)
    with kit.at(0, 0, SOUTH):
        for x in (WEST, 5.5, EAST):
            timber(kit, (x, 0), (x, EAVES), 0.26)
        timber(kit, (WEST, 2.95), (EAST, 2.95))
        for x in (4.3, 6.7, 11.8):
            window(kit, x, 1.35, TEAL)
        wall_lantern(kit, 10.55, 2.6)
    with kit.at(WEST, 0, SOUTH + 0.2):
        _sign(kit)
    with kit.at(FRONT_DOOR_X, 0, SOUTH):
        _door_frame(kit)
    with kit.at(FRONT_DOOR_X, 0, SOUTH + 0.6), kit.trim():
        gable(kit, 1.8, 3.4, 5.5, PLASTER)
        with kit.at(0, 0, -1.4):
            roof(kit, 1.8, 1.3, 3.45, 5.55, TILES)
    with kit.at(EAST, 0, SIDE_DOOR_Z, 90):
        _door_frame(kit)
        wall_lantern(kit, -1.45, 2.6)
    with kit.at(11.5, 0, -6.2):
        chimney(kit, EAVES + 0.5, RIDGE + 0.6)


def _stair(kit: Kit, steps: range, base: float) -> None:
    for step in steps:
        x = STAIRWELL_X[1] - step * TREAD
        top = FLOOR - step * RISER
        kit.box((x, x + TREAD), (base, top - 0.09), STAIRWELL_Z, WHITE, "stone")
        kit.box((x, x + TREAD), (top - 0.09, top), STAIRWELL_Z, kit.vary(PALE_WOOD if step % 2 else WOOD))


def _lining(kit: Kit, x: Span) -> None:
    """A stretch of panelled inner wall."""
    kit.panel(x, (FLOOR, 1.1), 0.01, 0xD8C0A8, "planks")
    kit.panel(x, (1.1, EAVES), 0.01, PLASTER)
    with kit.at(0, 0, 0.1):
        timber(kit, (x[0], 1.1), (x[1], 1.1), 0.1)
        for end in (x[0] + 0.1, x[1] - 0.1):
            timber(kit, (end, FLOOR), (end, EAVES - 0.1))


def _inner_walls(kit: Kit) -> None:
    with kit.at(0, 0, ROOM_Z[0]):
        for x in ((ROOM_X[0], 7), (7, 10.3), (10.3, ROOM_X[1])):
            _lining(kit, x)
        with kit.at(0, 0, 0.02):
            window(kit, 8.6, 1.7, RED)
        with kit.at(0, 0, 0.12):
            timber(kit, (ROOM_X[0], EAVES - 0.12), (ROOM_X[1], EAVES - 0.12), 0.22)
            wall_lantern(kit, 7, 3)
            wall_lantern(kit, 10.3, 3)
        for y in (1.7, 2.5):
            with kit.trim(), kit.at(4.1, y, 0.18):
                kit.box((-0.25, 2.3), (-0.08, 0), (-0.16, 0.16), WOOD)
                props.bottles(kit, 7)
    with kit.at(ROOM_X[0], 0, 0, 90):
        _lining(kit, (-ROOM_Z[1], -ROOM_Z[0]))
        with kit.at(0, 0, 0.02):
            window(kit, 4.2, 1.6, RED)
    with kit.at(ROOM_X[1], 0, 0, -90):
        _lining(kit, (ROOM_Z[0], SIDE_GAP[0]))
        _lining(kit, (SIDE_GAP[1], ROOM_Z[1]))
        kit.panel(SIDE_GAP, (LINTEL, EAVES), 0.01, PLASTER)


def _hearth(kit: Kit) -> None:
    for x in ((-1, -0.6), (0.6, 1)):
        kit.box(x, (0, 1.25), (0, 0.7), WHITE, "stone")
    kit.box((-0.85, 0.85), (1.4, EAVES - 0.1), (0, 0.55), WHITE, "stone")
    kit.box((-1.08, 1.08), (1.25, 1.42), (0, 0.8), BEAM)
    kit.box((-0.6, 0.6), (0, 1.25), (0, 0.15), 0x482820)
    with kit.trim():
        kit.beam((-0.45, 0.1, 0.6), (0.45, 0.1, 0.55), 0.16, BEAM)
        for offset, height in ((-0.25, 0.6), (0, 0.9), (0.26, 0.55)):
            with kit.at(offset, 0.1, 0.4):
                kit.lathe([(0.08, 0), (0.19, height * 0.3), (0, height)], [RED, RED, LAMPLIGHT], 5, "glow")


def _furniture(kit: Kit) -> None:
    with kit.at(11.6, 0, ROOM_Z[0] + 0.02):
        _hearth(kit)
    kit.box((ROOM_X[0], 6.4), (0, 0.95), (STAIRWELL_Z[1], -5.25), 0xE0C8B0, "planks")
    kit.box((ROOM_X[0], 6.5), (0.95, 1.05), (STAIRWELL_Z[1], -5.15), BEAM)
    with kit.at(5.2, 1.05, -5.45):
        props.bottles(kit, 3)
    with kit.trim():
        with kit.at(4, 1.35, -5.75, scale=0.62, tip=90):
            props.barrel(kit)
        kit.beam((6.5, 0.95, STAIRWELL_Z[1]), (STAIRWELL_X[1], 0.95, STAIRWELL_Z[1]), 0.11, WOOD)
        for x in (6.9, 7.35, 7.8, 8.25, 8.65):
            kit.beam((x, 0, STAIRWELL_Z[1]), (x, 0.95, STAIRWELL_Z[1]), 0.08, PALE_WOOD, capped=False)
        for layer, color in enumerate((GOLD, RED, CREAM, TEAL)):
            with kit.at(10.3, 0.006 * (layer + 1), -4.6):
                inset = (0, 0.1, 0.55, 0.65)[layer]
                kit.disc(1.8 - inset, 1.3 - inset, shade(color, 0.1), sides=18)
    for x, z, turn in ((4.1, -3.6, 90), (6.2, -3.0, 0)):
        with kit.at(x, 0, z, turn):
            props.table(kit)


def _stone_walls(kit: Kit, x: Span, z: Span, y: Span) -> None:
    """The north, west and east walls of a space, facing into it."""
    kit.panel(x, y, z[0], 0xC8B8B4, "stone")
    with kit.at(x[0], 0, 0, 90):
        kit.panel((-z[1], -z[0]), y, 0, 0xC8B8B4, "stone")
    with kit.at(x[1], 0, 0, -90):
        kit.panel(z, y, 0, 0xC8B8B4, "stone")


def _taproom(kit: Kit) -> None:
    kit.open("inn", {"inside": "inn"})
    boards = (
        (ROOM_X, (STAIRWELL_Z[1], ROOM_Z[1])),
        ((STAIRWELL_X[1], ROOM_X[1]), STAIRWELL_Z),
        (FRONT_GAP, (ROOM_Z[1], SOUTH)),
        ((ROOM_X[1], EAST), SIDE_GAP),
    )
    for x, z in boards:
        kit.box(x, (-0.05, FLOOR), z, WHITE, "planks")
    _inner_walls(kit)
    with kit.at(0, FLOOR, 0):
        _furniture(kit)
    # Anything deeper would show below the floor's front edge, so the rest of this stair is invisible.
    shown_steps, shown_depth = 5, -1.4
    _stair(kit, range(1, shown_steps + 1), shown_depth)
    _stone_walls(kit, STAIRWELL_X, STAIRWELL_Z, (shown_depth, FLOOR))
    kit.open("inn_bounds", {"visible": False}, "inn")
    _stair(kit, range(shown_steps + 1, STEPS), CELLAR_FLOOR)
    _stone_walls(kit, STAIRWELL_X, STAIRWELL_Z, (CELLAR_FLOOR, shown_depth))
    kit.panel(STAIRWELL_X, (CELLAR_FLOOR, EAVES), STAIRWELL_Z[1], WHITE)
    kit.floor(STAIRWELL_X, CELLAR_FLOOR, STAIRWELL_Z, WHITE)


def _stores(kit: Kit) -> None:
    for x, y, z in ((6.3, 0, -5.3), (7.25, 0, -5.3), (6.78, 1, -5.35), (1.55, 0, -2.9), (10.45, 0, -2.85)):
        with kit.at(x, y, z):
            props.barrel(kit)
    with kit.at(1.5, 0, -3.9):
        props.crate(kit)
    with kit.at(1.5, 1, -3.9), kit.trim():
        pumpkin(kit)
    with kit.at(8.2, 0, STAIRWELL_Z[1]):
        kit.box((0, 2.8), (0, 2.3), (0, 0.1), shade(BEAM, 0.2))
        for x in (0, 2.7):
            kit.box((x, x + 0.1), (0, 2.3), (0.1, 0.5), WOOD)
        for shelf in (0.3, 1, 1.7):
            kit.box((0.1, 2.7), (shelf - 0.08, shelf), (0.1, 0.5), WOOD)
            with kit.at(0.4, shelf, 0.3):
                props.bottles(kit, 7)
        wall_lantern(kit, 0.9, 3.1)
    with kit.at(0, 0, ROOM_Z[0]):
        wall_lantern(kit, 2.6, 2.7)


def _cellar(kit: Kit) -> None:
    kit.open("cellar", {"inside": "cellar"})
    kit.floor(CELLAR_X, CELLAR_FLOOR, ROOM_Z, 0xB8A8A0, "stone")
    _stone_walls(kit, CELLAR_X, ROOM_Z, CELLAR_HEIGHT)
    _stair(kit, range(1, STEPS), CELLAR_FLOOR)
    kit.box((STAIRWELL_X[1], CELLAR_X[1]), CELLAR_HEIGHT, STAIRWELL_Z, WHITE, "stone")
    with kit.at(0, CELLAR_FLOOR, 0):
        _stores(kit)
    kit.open("cellar_bounds", {"visible": False}, "cellar")
    kit.panel(CELLAR_X, CELLAR_HEIGHT, ROOM_Z[1], WHITE)
    kit.floor(CELLAR_X, CELLAR_HEIGHT[1], (STAIRWELL_Z[1], ROOM_Z[1]), WHITE)
    kit.panel((5, 10.4), (CELLAR_FLOOR, EAVES), STAIRWELL_Z[1], WHITE)
    kit.box((STAIRWELL_X[1], 10.4), (-0.05, FLOOR), STAIRWELL_Z, WHITE)
    _stone_walls(kit, (STAIRWELL_X[0], 10.4), STAIRWELL_Z, (CELLAR_HEIGHT[1], EAVES))


def _points(kit: Kit) -> None:
    stair_z = sum(STAIRWELL_Z) / 2
    points = {
        "inn_front_door": (FRONT_DOOR_X, FLOOR, SOUTH - WALL / 2),
        "inn_front_in": (FRONT_DOOR_X, FLOOR, -3.8),
        "inn_front_out": (FRONT_DOOR_X, 0, -0.4),
        "inn_side_door": (EAST - WALL / 2, FLOOR, SIDE_DOOR_Z),
        "inn_side_in": (11.2, FLOOR, SIDE_DOOR_Z),
        "inn_side_out": (14.6, 0, SIDE_DOOR_Z),
        "cellar_door": (STAIRWELL_X[1] - 4.5 * TREAD, FLOOR - 5 * RISER, stair_z),
        "cellar_in": (2.6, CELLAR_FLOOR, stair_z),
        "cellar_out": (9.5, FLOOR, stair_z),
        "jukebox_spot": (7.4, FLOOR, -5.3),
        "chest_spot": (9.4, CELLAR_FLOOR, -4.3),
    }
    for name, position in points.items():
        kit.mark(name, position)


def build(kit: Kit) -> None:
    _shell(kit)
    _taproom(kit)
    _cellar(kit)
    _points(kit)
