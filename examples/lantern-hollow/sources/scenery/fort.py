"""Fort Bristle, from the shore to the keep's stair. None of it is solid: maps/fort.toml has the floor and the walls."""

from collections.abc import Callable

from . import fort_props as things
from . import plants, props
from .fort_walls import (
    MASONRY,
    PAVING,
    SCARLET,
    SLATE,
    WINDOW,
    arch,
    banner,
    circle,
    cloud,
    crest,
    distant,
    doorway,
    fire,
    flat,
    glowing,
    moon,
    rampart,
    ridge,
    stakes,
    torch,
    turret,
    wall,
    window,
)
from .kit import BEAM, CREAM, GOLD, IRON, TEAL, WHITE, WOOD, Kit, Motion, Span, mix, shade

BACK, FRONT = -7.0, 5.0
#: The z of each side of the openings between yards.
GAP = (-2.0, 1.6)
#: From x to x, at z. They edge the bed that maps/fort.toml lays.
TURNIP_ROWS = (
    (35.4, 39.2, 2.45),
    (35.4, 36.6, 0.4),
    (37.4, 44.8, -2.45),
    (40, 42.4, -0.4),
    (43.2, 50.6, 2.45),
    (45.6, 50.6, 0.4),
)
NIGHT_PINE = (0x24485C, 0x58A094)
NIGHT_BUSH = (0x24485C, 0x60A888)


def _put(kit: Kit, piece: Callable[[Kit], None], *spots: Span, scale: float = 1, y: float = 0) -> None:
    for x, z in spots:
        with kit.at(x, y, z, kit.random.uniform(-12, 12), scale):
            piece(kit)


def _pine(kit: Kit) -> None:
    with kit.at(0, 0, 0, scale=kit.random.uniform(0.85, 1.15)):
        plants.pine(kit, NIGHT_PINE)


def _bush(kit: Kit) -> None:
    plants.bush(kit, NIGHT_BUSH)


def _moonflowers(kit: Kit) -> None:
    with glowing(kit):
        for x, y in ((0, 0.42), (0.2, 0.3), (-0.18, 0.26)):
            with kit.at(x, y, 0.05, tip=50, scale=0.7):
                plants.blossom(kit, 0xB8C0F8)
    plants.tuft(kit)


def _toadstools(kit: Kit) -> None:
    """They glow in the dark."""
    for x, size in ((0, 1), (0.3, 0.6), (-0.26, 0.7)):
        with kit.at(x, 0, abs(x) / 2, scale=size):
            kit.lathe([(0.07, 0), (0.05, 0.3)], CREAM, 4, smooth=True)
            with glowing(kit):
                kit.lathe([(0.22, 0.26), (0.15, 0.4), (0, 0.45)], [0x38A8C0, 0x80E8E0, 0xD0FFF0], 6, smooth=True)


def _puddle(kit: Kit) -> None:
    size = kit.random.uniform(0.7, 1.1)
    with glowing(kit):
        for x, radius, color in ((0, 1, 0x5060B0), (0.9, 0.65, 0x5060B0), (-0.1, 0.35, 0xB8C4F0)):
            with kit.at(x * size, 0.03 - radius / 50, x * size / 3):
                kit.disc(radius * size, radius * radius * size * 0.6, color)


def _straw(kit: Kit) -> None:
    for _ in range(7):
        with kit.at(kit.random.gauss(0, 0.5), 0.015, kit.random.gauss(0, 0.35), kit.random.uniform(0, 180)):
            kit.floor((-0.22, 0.22), 0, (-0.02, 0.02), things.STRAW)


def _ground(kit: Kit, x: Span, is_paved: bool) -> None:
    """Darker towards the wall and the footlights."""
    rows = ((BACK - 1, 0.5), (-4.5, 0.08), (2.5, 0), (FRONT, 0.3), (9, 0.6))
    tint = 0xD8E0F8 if is_paved else 0x80A8D8
    for (z0, dim0), (z1, dim1) in zip(rows, rows[1:]):
        far, near = shade(tint, dim0), shade(tint, dim1)
        corners = [(x[0], 0, z1), (x[1], 0, z1), (x[1], 0, z0), (x[0], 0, z0)]
        kit.face(corners, [near, near, far, far], PAVING if is_paved and z0 < FRONT else "grass")


def _yard(kit: Kit, name: str, x: Span, height: float, is_paved: bool = True) -> None:
    """Its ground, the rampart behind it, the woods beyond that, and a parapet in front."""
    kit.open(name)
    _ground(kit, x, is_paved)
    with kit.at(0, 0, BACK):
        rampart(kit, x, height)
    wall(kit, x, (FRONT - 0.2, FRONT + 0.3), 0.45, gloom=0.5)
    for i in range(round((x[1] - x[0]) / 4)):
        at = x[0] + 2 + 4 * i
        wall(kit, (at - 0.4, at + 0.4), (FRONT - 0.3, FRONT + 0.4), 0.7, gloom=0.5)
        _put(kit, _bush, (at + kit.random.uniform(1.4, 3), FRONT + 1.1), scale=kit.random.uniform(0.6, 1.15))
        _put(kit, (_toadstools, _moonflowers, plants.tuft)[i % 3], (at + 0.4, FRONT + 0.9), scale=1.3)
        _put(kit, _pine, (at + kit.random.uniform(-1.5, 1.5), kit.random.uniform(-17, -13)), y=-2.2)
        _put(kit, plants.tuft, (at + 1, FRONT - 0.4), (at - 1, kit.random.uniform(-5.2, -4.6)), scale=1.4)


def _cross_wall(kit: Kit, x: float, roof: int) -> None:
    """Low on the camera's side, with a timber gateway."""
    with kit.at(x, 0, 0):
        wall(kit, (-0.5, 0.5), (BACK, GAP[0]), 2.6)
        wall(kit, (-0.5, 0.5), (GAP[1], FRONT), 0.9, gloom=0.3)
        for z in GAP:
            kit.beam((0, 0, z), (0, 3.7, z), 0.36, BEAM)
        kit.beam((0, 3.55, GAP[0] - 0.5), (0, 3.55, GAP[1] + 0.9), 0.32, SCARLET)
        with kit.at(0, 3.4, GAP[1] + 0.7):
            props.lantern(kit)
        with kit.at(0, 0, BACK - 0.3):
            turret(kit, 1.5, 5, roof)
    lamp = {"range": 4.8, "halo": 0.8}
    kit.mark(f"gateway_{x:.0f}", (x, 2.9, GAP[1] + 0.7), {"type": "light", "color": "#ffb860", **lamp})


def _on_wall(kit: Kit, piece: Callable[[Kit], None], y: float, *xs: float) -> None:
    for x in xs:
        with kit.at(x, y, BACK):
            piece(kit)


def _gatehouse(kit: Kit) -> None:
    wall(kit, (-2.2, 2.2), (-1.5, 0), 4.6)
    for x in (-1.5, 0, 1.5):
        wall(kit, (x - 0.42, x + 0.42), (-0.5, 0), 5.2, 4.6)
    doorway(kit, 1.3, 3.1)
    kit.face([(x, y, 0.1) for x, y in arch(1.3, 3.1)], 0xE0B090, "planks")
    kit.panel((-0.03, 0.03), (0, 3.1), 0.12, IRON)
    for y in (0.6, 2.1):
        kit.panel((-1.3, 1.3), (y, y + 0.16), 0.13, IRON)
    with glowing(kit):  # a hatch, with someone behind it
        kit.panel((0.25, 0.95), (1.45, 1.8), 0.13, 0x30182C)
        for x in (0.47, 0.73):
            flat(kit, circle(x, 1.62, 0.09, 8), 0.14, WHITE)
            flat(kit, circle(x - 0.02, 1.6, 0.045, 6), 0.15, 0x30182C)
    with kit.at(0, 3.9, 0.34, scale=1.1):
        things.shield(kit)
    for x in (-3.2, 3.2):
        with kit.at(x, 0, -0.7):
            turret(kit, 1.2, 5.3)
            with kit.at(0, 2.95, 1.2, scale=0.85):
                banner(kit)


def _shore(kit: Kit) -> None:
    kit.open("shore")
    _ground(kit, (-30, 7), False)
    kit.floor((-5, 7), 0, (-16, BACK - 1), 0x506878, "grass")
    with distant(kit):  # the mere, with the moon on it
        kit.face([(-70, -0.1, -8), (-5, -0.1, -8), (-5, -0.1, -26), (-70, -0.1, -26)], [0x28407C] * 2 + [0x5868B0] * 2)
        for _ in range(46):
            with kit.at(kit.random.gauss(-12, 5), -0.05, kit.random.uniform(-25, -9)):
                kit.disc(kit.random.uniform(0.3, 1), 0.09, 0xA8B8E8, sides=4)
    for x in map(float, range(-30, 2)):
        z = 1 + 0.5 * (x % 3 - 1) if x < -2 else -1.4 * (x + 2.6)
        for dx, dz in ((0, -0.5), (0.45, 0.45)):
            with kit.at(x + dx, 0.02 + dx / 50, z + dz, kit.random.uniform(0, 90)):
                kit.disc(kit.random.uniform(0.35, 0.5), 0.36, kit.vary(0xB8B4BC, 0.25), sides=6)
    with kit.at(1, 0, -5.8):
        _gatehouse(kit)
    stakes(kit, (-4.6, -9), (-3.4, -6.8), (3.2, 3.2))
    stakes(kit, (5.4, -6.4), (7, -6), (3.6, 3.6))
    stakes(kit, (7, -5.6), (7, 5.4), (3.6, 2))
    for x in (-1, 3):
        torch(kit, x, -5.1)
    torch(kit, 5.9, -1.6, 1.9, 5.5)
    torch(kit, -2.4, 4.9, 1.2, 6)

    _put(kit, things.logs, (-8, -3.2))
    fire(kit, (-8, 0.15, -3.2), 6.5, 0.85)
    kit.beam((-10.6, 0.25, -3.4), (-9.2, 0.25, -4.6), 0.5, WOOD)
    _put(kit, things.sack, (-6.6, -5.4))
    _put(kit, _pine, (-15.5, -5.5), (-18, -3), (-20, -6.5), (-17, 5), (-22, 0), scale=1.25)
    _put(kit, _pine, (-4.6, -10), (0, -13), (5, -12))
    _put(kit, _bush, (-13, -5.8), (-4.4, -5.6), (-14.5, -2.4), scale=1.4)
    _put(kit, _bush, (-11, 5.8), (-7.5, 6.2), (0, 6.2), (4.5, 6))
    _put(kit, plants.rock, (-11.4, -7), (-9, -7.6), (-7.4, -7.2), (-13.6, 4), scale=1.2)
    _put(kit, _toadstools, (-12, -4.4), (-5.2, 4.6), (-9.4, 4.2), (2.6, 4.4), (5.6, -4.4), (-3.4, -4.9), scale=1.3)
    for _ in range(44):
        z = kit.random.choice((-7.6, -5, -1.6, 3, 4)) + kit.random.random()
        _put(kit, plants.tuft, (kit.random.uniform(-15, 3.5), z), scale=1.5)
    _put(kit, _moonflowers, (-3.2, 4.7), (0.6, 4.9), (-7.2, 4.9), (-1.6, 3.6), (-10.4, -1.6), (4, -4.6), scale=1.4)
    for x, z in ((4.4, 3.4), (5.6, -0.6), (8.6, 3.2), (3.7, 0.2)):  # molehills
        with kit.at(x, 0, z):
            kit.lathe([(0.42, 0), (0.2, 0.24), (0, 0.3)], [0x7C4830, 0xB87848, 0xCC9058], 6, smooth=True, rough=0.15)


def _stores(kit: Kit) -> None:
    _yard(kit, "stores", (7, 31.5), 3.6)
    with kit.at(7.6, 0, BACK - 0.3):
        turret(kit, 1.4, 4.6, SLATE)
    _on_wall(kit, banner, 3.3, 11.5, 17.2, 28)
    _on_wall(kit, things.shield, 2.3, 15.2, 19)
    with kit.at(23.2, 0, BACK):
        things.awning(kit, 3, (SCARLET, CREAM))
    _put(kit, things.candle_crate, (21.2, -6.2), (22.5, -6.1), (25.2, -6.2), (10, -6.1))
    _put(kit, things.candle_crate, (21.8, -6.2), y=1.2, scale=0.8)
    _put(kit, things.sack, (23.6, -5.9), (24.2, -5.6), (11.3, -5.7), (27.2, -5.8))
    _put(kit, props.barrel, (28.4, -6), (29.4, -5.7), (19.4, -6), scale=1.25)
    _put(kit, things.spear_rack, (13.4, -6.2))
    _put(kit, things.bale, (17.2, -6.1))
    with kit.into("litter", {"outline": False, "shadow": False}):
        _put(kit, _straw, (12, 3), (18.6, -4.4), (20, 2.6), (24, 1.4), (27.4, 0.4), (29.6, 3.4), (14.4, -4))
        _put(kit, _straw, (75.4, 3), (80.4, 2.8), (85, 2.2), (88.4, 0.4), (91.2, -1.6), (77.6, -3.6))
    for x in (15.2, 26.6):
        torch(kit, x, -5.4, reach=6.2)
    torch(kit, 19.6, 5, 1.2, 4.6)
    torch(kit, 10.6, 5, 1.2, 4.6)
    _cross_wall(kit, 31.5, SCARLET)


def _cookhouse(kit: Kit, half: float) -> None:
    kit.box((-half, half), (0, 3), (-2, 0), CREAM)
    kit.box((-half - 0.05, half + 0.05), (0, 0.9), (-2, 0.06), WHITE, MASONRY)
    for i in range(5):
        x = -half + i * half / 2
        kit.beam((x, 0.9, 0), (x, 3, 0), 0.2, BEAM, capped=False)
        if i < 4:
            with kit.at(x + half / 4, 1.3, 0):
                window(kit, 0.36, 1.1)
    for row in range(5):
        count = 16 + row % 2
        for i in range(count):
            left, right = ((half + 0.4) * (2 * k / count - 1) for k in (i, i + 1))
            y, z, tile = 2.85 + row * 0.42 + i % 2 * 0.03, 0.6 - row * 0.42, kit.vary(SCARLET, 0.3)
            corners = [(left, y, z), (right, y, z), (right, y + 0.42, z - 0.52), (left, y + 0.42, z - 0.52)]
            kit.face(corners, [tile, tile, shade(tile, 0.35), shade(tile, 0.35)])
    kit.beam((-half - 0.5, 4.98, -1.6), (half + 0.5, 4.98, -1.6), 0.24, BEAM)
    for side in (-1, 1):
        gable = [(side * half, 3, 0), (side * half, 3, -2), (side * half, 4.9, -1.6)]
        kit.face(gable[::side], CREAM)
        kit.beam((side * (half + 0.4), 2.8, 0.65), (side * (half + 0.4), 4.98, -1.6), 0.2, BEAM)
    wall(kit, (half - 2, half - 1.1), (-1.4, -0.6), 5.7, 3.6)


def _garden(kit: Kit) -> None:
    _yard(kit, "garden", (31.5, 52), 3.3, is_paved=False)
    with kit.at(43.2, 0, -6.3):
        _cookhouse(kit, 3.8)
    kit.mark("chimney", (45.4, 5.7, -7.3), {"type": "particles", "kind": "smoke", "size": [0.4, 0.2, 0.4], "rate": 2})
    _put(kit, things.cauldron, (38.2, -5.7))
    fire(kit, (38.2, 0.1, -5.35), 7, 0.7)
    kit.mark("steam", (38.2, 1.5, -5.7), {"type": "particles", "kind": "smoke", "size": [0.6, 0.1, 0.6], "rate": 2})
    _put(kit, things.mess_table, (43.4, -5.7))
    _put(kit, things.sack, (35.8, -5.8), (34.9, -6), (49.4, -5.8))
    _put(kit, plants.pumpkin, (33.8, -5.4), (36.4, -5.2), (50, -5.2), (43, 4.3), (43.8, 4.4), (34, 4.3), scale=1.3)
    _put(kit, things.scarecrow, (49.7, -3.6))
    _on_wall(kit, banner, 3.1, 35.2)
    props.garland(kit, (32, 3.7, -2), (39.4, 3.2, -5.8), 0.5)
    props.garland(kit, (47, 3.2, -5.8), (52, 3.7, -2), 0.5)
    torch(kit, 47.3, -5.3, reach=5.5)
    torch(kit, 37.4, 5, 1.2, 4.6)
    for x0, x1, z in TURNIP_ROWS:
        count = round((x1 - x0) / 0.75)
        _put(kit, things.turnip, *((x0 + (x1 - x0) * i / count, z) for i in range(count + 1)), y=0.12)
    with kit.at(48, 0, 0):
        things.wattle(kit, (-6.6, 4.8), 1.6)
    _cross_wall(kit, 52, SLATE)


def _wash_yard(kit: Kit) -> None:
    _yard(kit, "wash_yard", (52, 72), 3.6)
    with kit.at(57.8, 0, -6):
        things.water_tower(kit, 5)
    with kit.at(61, 0, -5.7):
        things.washing(kit, 7)
    _on_wall(kit, banner, 3.3, 54.9, 69.3)
    _put(kit, props.barrel, (55, -5.7), (69.4, -5.7), (57.8, -6), scale=1.25)
    for x, z in ((62.6, -5.6), (66, -5.7)):  # tubs of suds
        with kit.at(x, 0, z):
            kit.lathe([(0.55, 0), (0.7, 0.6), (0.62, 0.6)], WHITE, 9, "planks")
            for dx, dz, size in ((0, 0, 0.42), (0.35, 0.15, 0.26), (-0.36, 0.1, 0.3)):
                with kit.at(dx, 0.6, dz):
                    kit.ball(size, size * 0.7, 0xB8D8F0, WHITE, 6)
    kit.floor((56.6, 64), 0.015, (-1.95, -0.05), 0x90C8F0, PAVING)
    for x in (59.2, 60.2, 61.2):  # arrows to the scale
        kit.face([(x, 0.03, -0.6), (x + 0.5, 0.03, -1), (x, 0.03, -1.4), (x + 0.18, 0.03, -1)], CREAM)
    with kit.at(63.1, 0, -2.5):  # its dial
        kit.beam((0, 0, 0), (0, 2.2, 0), 0.18, TEAL)
        with kit.at(0, 2.6, 0.1, tip=90):
            kit.lathe([(0.62, -0.1), (0.62, 0.08), (0.52, 0.08), (0.52, 0.05), (0, 0.05)], [GOLD] * 3 + [CREAM] * 2, 14)
        flat(kit, [(0, 2.52), (0.05, 2.62), (-0.42, 2.74)], 0.2, SCARLET)
        with kit.at(0.2, 2.78, 0, scale=0.42):
            crest(kit, 0.42)
    _put(kit, _puddle, (56.6, 2.6), (61.4, 1.9), (67.6, 2.8), (63.6, -3.9), (68.6, -2.6))
    for x in (60.2, 68.4):
        torch(kit, x, -5.2, reach=6.2)
    torch(kit, 62, 5, 1.2, 4.6)
    _cross_wall(kit, 72, SCARLET)


def _camp(kit: Kit) -> None:
    _yard(kit, "camp", (72, 104), 3.3)
    with kit.at(86, 0, -5.9):
        wall(kit, (-3, 3), (-2, 0), 4.3)
        for x in (-2.4, -0.8, 0.8, 2.4):
            wall(kit, (x - 0.5, x + 0.5), (-0.5, 0), 4.95, 4.3)
        doorway(kit, 1.15, 3.2)
        with glowing(kit):  # stairs, seen through it
            for step in range(7):
                half, y = 1.12 - step * 0.07, step * 0.3
                kit.panel((-half, half), (y, y + 0.2), 0.06, mix(0xFFE8A0, 0xB85830, step / 7))
        for x in (-2.25, 2.25):
            with kit.at(x, 3.8, 0):
                banner(kit, 2.4)
    kit.floor((84.9, 87.1), 0.02, (-5.9, -1.4), GOLD)
    kit.floor((85.05, 86.95), 0.03, (-5.9, -1.55), SCARLET)
    for x, z, color in ((76, -6.1, TEAL), (91.2, -6.2, SCARLET), (95.4, -2.4, TEAL), (96.4, 1.8, GOLD)):
        with kit.at(x, 0, z, -30 if x > 93 else 0):
            things.tent(kit, color)
    with kit.at(80.2, 0, -4.4):
        things.bell_frame(kit)
    for x, z, color in ((78, 1.8, TEAL), (82.6, 0.6, SLATE)):
        with kit.at(x, 0, z):
            things.bedroll(kit, color)
    _put(kit, things.bale, (93.2, -0.2), (93.2, 3.9), (93.3, -4.2), (80.2, -6.3))
    _put(kit, props.barrel, (93.2, 1.8), (93.1, -2.2), scale=1.25)
    props.garland(kit, (72.4, 3.7, -2), (79, 3.5, -4.4), 0.5)
    props.garland(kit, (89, 4.2, -5.8), (95.4, 3.3, -2.4), 0.6)
    for x in (82.6, 89.4):
        torch(kit, x, -5.3, reach=6.2)
    torch(kit, 78, 5, 1.2, 4.6)
    torch(kit, 88, 5, 1.2, 4.6)


def _far_keep(kit: Kit) -> None:
    """On its crag, with the stolen light on top."""
    with distant(kit):
        crag = [(-16, -14), (15, -14), (9, -4), (5, 0), (-4.5, 0), (-8, -5)]
        flat(kit, crag, 0, [0x38407C] * 3 + [0x242858] * 2 + [0x303468])
        flat(kit, [(-2.8, 0), (2.8, 0), (2.2, 8), (-2.2, 8)], 0.1, [0x242858, 0x303870, 0x8C6080, 0x584070])
        kit.panel((-3.2, 3.2), (7.6, 8.8), 0.2, 0xB87868)
        for x in (-2.7, -0.9, 0.9, 2.7):
            kit.panel((x - 0.5, x + 0.5), (8.8, 9.6), 0.2, 0xE8A060)
        for x, y in ((-0.8, 2), (0.9, 4), (-0.4, 5.8)):
            kit.panel((x - 0.25, x + 0.25), (y, y + 0.9), 0.3, WINDOW)
        for i in range(12):
            flat(kit, circle((i % 4 - 1.5) * 2 * (-1) ** (i // 4), -0.6 - i * 0.55, 0.17, 6), 0.3, WINDOW)


def _distance(kit: Kit) -> None:
    ridge(kit, (-130, 230), -100, (-8, -3), 9, 11, (0x5C60A8, 0x3C4490))
    ridge(kit, (-90, 190), -62, (-7, -3), 5, 8, (0x48509C, 0x303878))
    ridge(kit, (-70, 150), -27, (-3.4, -0.6), 2.2, 0.7, (0x28346C, 0x202C5C))
    with kit.at(30, 12, -110):
        moon(kit, 7)
    for x, y, width in ((20, 7, 20), (50, 13, 14), (-14, 12, 22), (112, 11, 22), (-50, 9, 16)):
        with kit.at(x, y, -104):
            cloud(kit, width, 0x50549C)
    with kit.at(78, 2.2, -80):
        _far_keep(kit)
    kit.mark("far_glow", (78, 12, -79), {"type": "light", "color": "#ffc060", "range": 1, "halo": 7})


def fort(kit: Kit) -> None:
    with kit.trim():
        for part in (_shore, _stores, _garden, _wash_yard, _camp, _distance):
            part(kit)


def portcullis(kit: Kit) -> None:
    for i in range(8):
        z = GAP[0] + 0.4 + 0.4 * i
        kit.beam((0, 0, z), (0, 3.3, z), 0.12, 0x686478)
    for y in (0.6, 1.6, 2.6):
        kit.beam((0, y, GAP[0]), (0, y, GAP[1]), 0.2, GOLD)


def bell(kit: Kit) -> None:
    """Hangs 1.6 metres above the origin."""
    swings = [(0, 0, angle) for angle in (0, 35, 0, -30, 0, 22, 0, -14, 0, 6, 0)]
    kit.open("swinging", pivot=(0, 1.6, 0), motion=Motion("Ring", 1.6, turns=swings))
    profile = [(0, -1), (0.62, -1.1), (0.46, -0.85), (0.36, -0.35), (0.2, -0.16), (0.05, -0.12), (0.05, 0.1)]
    kit.lathe(profile, [BEAM, 0xFFE080, GOLD, GOLD, 0xFFE080, IRON, IRON], 10, smooth=True)
    with kit.at(0, -1.18, 0):
        kit.ball(0.12, 0.12, IRON, IRON, 5, 0)


MODELS = {
    "fort": fort,
    "fort_crate": things.candle_crate,
    "fort_wagon": things.wagon,
    "fort_portcullis": portcullis,
    "fort_bell": bell,
}
