"""The inn: a shell that belongs to the outside, a taproom within it, and a cellar below."""

from . import props
from .backcloth import WATER
from .buildings import arch, chimney, gable, roof, timber, wall_lantern, window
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
CELLAR_X = (1.0, 16.0)
#: East of this the cellar is flooded.
SHORE_X = 10.4
KEY_X = 14.4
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
    with kit.at(5.3, 0, SOUTH - 0.55), kit.trim():
        kit.box((-0.9, 0.9), (4, 5.2), (-1.8, 0), CREAM)
        kit.face([(-0.9, 5.2, 0), (0.9, 5.2, 0), (0, 5.9, 0)], CREAM)
        with kit.at(0, 4.45, 0, scale=0.8):
            window(kit, 0, 0, RED)
        with kit.at(0, 0, -1.2):
            roof(kit, 0.9, 1.1, 5.2, 5.9, TILES)
    with kit.at((WEST + EAST) / 2, 0, (NORTH + SOUTH) / 2, 90), kit.trim():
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
    for x, z, turn in ((4.1, -3.4, 90), (6.6, -2.9, 0)):
        with kit.at(x, 0, z, turn):
            props.table(kit)
    with kit.trim():
        _ornaments(kit)


def _picture(kit: Kit) -> None:
    """Of the great lantern, by night."""
    kit.box((-0.5, 0.5), (0, 0.8), (0, 0.06), GOLD)
    kit.panel((-0.43, 0.43), (0.07, 0.73), 0.07, 0x34386C)
    kit.face([(-0.43, 0.07, 0.08), (0.43, 0.07, 0.08), (0.43, 0.2, 0.08), (0, 0.3, 0.08), (-0.43, 0.18, 0.08)], TEAL)
    kit.panel((-0.06, 0.06), (0.25, 0.48), 0.09, CREAM)
    kit.panel((-0.09, 0.09), (0.48, 0.63), 0.09, LAMPLIGHT, "glow")


def _down_sign(kit: Kit) -> None:
    kit.box((-0.3, 0.3), (-0.3, 0.35), (0, 0.04), TEAL)
    kit.panel((-0.07, 0.07), (0, 0.27), 0.05, CREAM)
    kit.face([(-0.2, 0.02, 0.05), (0, -0.23, 0.05), (0.2, 0.02, 0.05)], CREAM)


def _ornaments(kit: Kit) -> None:
    with kit.at(11.6, 2.0, ROOM_Z[0] + 0.58):
        _picture(kit)
    with kit.at(10.75, 1.42, ROOM_Z[0] + 0.7, scale=0.8):
        props.bottles(kit, 2)
    with kit.at(ROOM_X[1], 1.7, -6.1, -90):
        _picture(kit)
    with kit.at(8.8, 0, STAIRWELL_Z[1]):
        kit.beam((0, 0, 0), (0, 1.5, 0), 0.1, BEAM)
        with kit.at(0, 1.35, 0.07):
            _down_sign(kit)
    for row, count in enumerate((3, 2, 1)):
        for log in range(count):
            with kit.at(9.75 + log * 0.26 + row * 0.13, 0.13 + row * 0.22, ROOM_Z[0], tip=90):
                kit.lathe([(0.13, 0), (0.13, 0.55), (0, 0.55)], [BEAM, WOOD, CREAM], 6)
    props.garland(kit, (ROOM_X[0], 3.45, ROOM_Z[0] + 0.5), (7, 3.45, ROOM_Z[0] + 0.4), 0.3)
    props.garland(kit, (7, 3.45, ROOM_Z[0] + 0.4), (10.5, 3.45, ROOM_Z[0] + 0.4), 0.3)
    with kit.at(12.2, 0, -2.75):
        props.barrel(kit)
        with kit.at(0, 1, 0, scale=0.8):
            pumpkin(kit)


def _stone_walls(kit: Kit, x: Span, z: Span, y: Span) -> None:
    """The north, west and east walls of a space, facing into it."""
    kit.panel(x, y, z[0], 0x9890A8, "stone")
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
    with kit.at(0, FLOOR, 0), kit.trim():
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
    furniture = (
        ((10.5, ROOM_X[1]), (ROOM_Z[0], -6.9)),
        ((ROOM_X[0], 6.5), (STAIRWELL_Z[1], -5.15)),
        ((ROOM_X[0], 4.7), (-4.4, ROOM_Z[1])),
        ((4.7, 7.5), (-3.4, ROOM_Z[1])),
        ((11.8, ROOM_X[1]), (-3.1, ROOM_Z[1])),
    )
    for x, z in furniture:
        kit.box(x, (FLOOR, EAVES), z, WHITE)


def _cask(kit: Kit) -> None:
    """On its side, with a tap."""
    with kit.at(0, 0.75, -0.7, scale=1.55, tip=90):
        props.barrel(kit)
    kit.beam((0, 0.5, 0.8), (0, 0.5, 1.05), 0.09, GOLD)
    kit.beam((0, 0.62, 1), (0, 0.36, 1), 0.07, GOLD)


def _cobweb(kit: Kit, side: int) -> None:
    """Hangs in a top corner, at the origin."""
    spokes = [(side * x, y, 0.05) for x, y in ((1.2, 0), (0.95, -0.5), (0.5, -0.95), (0, -1.2))]
    for spoke in spokes:
        kit.beam((0, 0, 0.05), spoke, 0.02, CREAM, capped=False)
    for share in (0.35, 0.6, 0.85):
        ring = [(x * share, y * share, z) for x, y, z in spokes]
        for start, end in zip(ring, ring[1:]):
            kit.beam(start, end, 0.015, CREAM, capped=False)


def _glowcaps(kit: Kit) -> None:
    with kit.into("glowcaps", {"glow": True, "solid": False, "outline": False}, "cellar"):
        for x, z, scale in ((0, 0, 1.5), (0.35, 0.15, 1), (-0.3, 0.2, 0.75)):
            with kit.at(x, 0, z, scale=scale):
                kit.lathe([(0.05, 0), (0.035, 0.26)], 0x68A8B0, 5, smooth=True)
                kit.lathe([(0.2, 0.22), (0.14, 0.35), (0, 0.4)], [0x38C8C0, 0x80F0D8, 0xE0FFF0], 7, smooth=True)


def _stores(kit: Kit) -> None:
    north, top = ROOM_Z[0], CELLAR_HEIGHT[1] - CELLAR_FLOOR
    for x, y, z in ((1.55, 0, -2.9), (9.7, 0, -5.3), (KEY_X, -0.5, -4), (12.6, -0.75, -6.2), (15.3, -0.6, -6.9)):
        with kit.at(x, y, z):
            props.barrel(kit)
    with kit.at(1.5, 0, -3.9):
        props.crate(kit)
        with kit.at(0, 1, 0):
            pumpkin(kit)
    with kit.at(6.4, 0, STAIRWELL_Z[1] + 0.1):
        _cask(kit)
    with kit.at(7.3, 0, STAIRWELL_Z[1]):
        kit.box((0, 1.8), (0, 2.2), (0, 0.1), shade(BEAM, 0.2))
        for x in (0, 1.7):
            kit.box((x, x + 0.1), (0, 2.2), (0.1, 0.5), WOOD)
        for shelf in (0.3, 1, 1.7):
            kit.box((0.1, 1.7), (shelf - 0.08, shelf), (0.1, 0.5), WOOD)
            with kit.at(0.4, shelf, 0.3):
                props.bottles(kit, 4)
        wall_lantern(kit, 2.4, 2.8)
    with kit.at(0, 0, north):
        wall_lantern(kit, 2.6, 2.7)
        for x in (11.6, 13.6, 15.6):
            kit.box((x - 0.22, x + 0.22), (-0.4, top), (0, 0.35), 0xA09CB0, "stone")
        for x in (12.6, 14.6):
            with kit.at(x, -0.4, 0, scale=1.05):
                arch(kit, 0.72, 2.9, 0.03, 0x1C2438)
    for x, side in ((CELLAR_X[0], 1), (CELLAR_X[1], -1)):
        with kit.at(x, top, north + 0.36):
            _cobweb(kit, side)
    for x, y, z in ((11.6, -0.3, -7.1), (13.7, -0.3, -7.1), (15.6, -0.3, -5.2), (15.5, -0.3, -2.9), (4.4, 0, -5.5)):
        with kit.at(x, y, z):
            _glowcaps(kit)
    kit.beam((SHORE_X, 0.5, STAIRWELL_Z[1]), (SHORE_X, 0.5, ROOM_Z[1]), 0.1, WOOD)
    for post in range(5):
        z = STAIRWELL_Z[1] + 0.1 + post * 0.83
        kit.beam((SHORE_X, -0.4, z), (SHORE_X, 0.62, z), 0.13, BEAM)


def _cellar(kit: Kit) -> None:
    kit.open("cellar", {"inside": "cellar", "shadow": False})
    west, east = CELLAR_X
    kit.box((west, SHORE_X), (CELLAR_FLOOR - 0.5, CELLAR_FLOOR), ROOM_Z, 0xB8A8A0, "stone")
    _stone_walls(kit, CELLAR_X, ROOM_Z, (CELLAR_FLOOR - 0.5, CELLAR_HEIGHT[1]))
    _stair(kit, range(1, STEPS), CELLAR_FLOOR)
    kit.box((STAIRWELL_X[1], SHORE_X), CELLAR_HEIGHT, STAIRWELL_Z, WHITE, "stone")
    with kit.at(0, CELLAR_FLOOR, 0), kit.trim():
        _stores(kit)
        kit.panel((SHORE_X, east), (-0.5, -0.25), ROOM_Z[1], 0x285878)
        with kit.into("flood", {"flow": [0.02, 0.03], "outline": False}, "cellar"):
            kit.floor((SHORE_X, east), -0.25, ROOM_Z, 0xA0C8D0, WATER._replace(metres=4))
    kit.open("cellar_bounds", {"visible": False}, "cellar")
    kit.panel(CELLAR_X, CELLAR_HEIGHT, ROOM_Z[1], WHITE)
    kit.floor(CELLAR_X, CELLAR_HEIGHT[1], (STAIRWELL_Z[1], ROOM_Z[1]), WHITE)
    kit.panel((5, SHORE_X), (CELLAR_FLOOR, EAVES), STAIRWELL_Z[1], WHITE)
    kit.box((STAIRWELL_X[1], SHORE_X), (-0.05, FLOOR), STAIRWELL_Z, WHITE)
    _stone_walls(kit, (STAIRWELL_X[0], SHORE_X), STAIRWELL_Z, (CELLAR_HEIGHT[1], EAVES))
    with kit.at(0, CELLAR_FLOOR, 0):
        kit.box((west, 2), (0, 3.4), (-4.4, ROOM_Z[1]), WHITE)
        kit.box((5.7, SHORE_X), (0, 3.4), (STAIRWELL_Z[1], -4.95), WHITE)
        # The slot between these lets a boomerang through, and nobody else.
        for y in ((0, 0.55), (1.25, 3.4)):
            kit.box((SHORE_X - 0.05, SHORE_X + 0.05), y, ROOM_Z, WHITE)


def _points(kit: Kit) -> None:
    stair_z = sum(STAIRWELL_Z) / 2
    points = {
        "inn_front_door": (FRONT_DOOR_X, FLOOR, SOUTH - WALL / 2),
        "inn_front_in": (FRONT_DOOR_X + 0.6, FLOOR, -4.9),
        "inn_front_out": (FRONT_DOOR_X, 0, -0.4),
        "inn_side_door": (EAST - WALL / 2, FLOOR, SIDE_DOOR_Z),
        "inn_side_in": (9.8, FLOOR, SIDE_DOOR_Z),
        "inn_side_out": (14.6, 0, SIDE_DOOR_Z),
        "cellar_door": (STAIRWELL_X[1] - 4.5 * TREAD, FLOOR - 5 * RISER, stair_z),
        "cellar_in": (2.6, CELLAR_FLOOR, stair_z),
        "cellar_out": (9.5, FLOOR, stair_z),
        "jukebox_spot": (7.4, FLOOR, -5.3),
        "key_spot": (KEY_X, CELLAR_FLOOR + 0.55, -3.8),
    }
    for name, position in points.items():
        kit.mark(name, position)


def build(kit: Kit) -> None:
    _shell(kit)
    _taproom(kit)
    _cellar(kit)
    _points(kit)
