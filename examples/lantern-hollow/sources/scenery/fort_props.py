"""The boars' belongings. Each stands on the origin and faces south."""

import math

from . import props
from .fort_walls import DARK, SCARLET, crest, flat, glowing
from .kit import BEAM, CREAM, GOLD, IRON, PALE_WOOD, TEAL, WHITE, WOOD, Kit, Span, mix, shade

STRAW = 0xF0C868
WAX = 0xFFF0D0


def turnip(kit: Kit, size: float = 0.22) -> None:
    profile = [(0, -size), (size, -0.1 * size), (0.7 * size, 0.65 * size), (0, 0.85 * size)]
    kit.lathe(profile, [WHITE, 0xF8E0F0, 0xC860B0, 0xA04898], 5, smooth=True)
    for lean in (-1.1, 0, 1.1):
        leaf = [(0, 0.7), (lean * 0.7 + 0.4, 1.7), (lean, 2.6 - abs(lean) / 2), (lean * 0.7 - 0.4, 1.7)]
        flat(kit, [(x * size, y * size) for x, y in leaf], lean * 0.02, 0x80D060)


def sack(kit: Kit) -> None:
    cloth = kit.vary(0xE0C898, 0.2)
    profile = [(0.34, 0), (0.44, 0.3), (0.32, 0.66), (0.1, 0.8), (0.2, 0.98), (0, 0.9)]
    kit.lathe(profile, [shade(cloth, 0.3), cloth, cloth, BEAM, cloth, BEAM], 6, smooth=True, rough=0.08)


def bale(kit: Kit) -> None:
    kit.box((-0.7, 0.7), (0, 0.66), (-0.4, 0.4), kit.vary(STRAW))
    for x in (-0.35, 0.35):
        kit.box((x - 0.03, x + 0.03), (0, 0.68), (-0.42, 0.42), BEAM)


def candle_crate(kit: Kit) -> None:
    """A cube of 1.2 metres, stencilled with what the Captain keeps ordering."""
    with kit.at(0, 0, 0, scale=1.2):
        props.crate(kit)
        kit.panel((-0.2, 0.2), (0.24, 0.78), 0.5, SCARLET)
        kit.panel((-0.05, 0.05), (0.3, 0.56), 0.51, WAX)
        flat(kit, [(0, 0.57), (0.06, 0.63), (0, 0.75), (-0.06, 0.63)], 0.51, GOLD)


def wheel(kit: Kit, radius: float) -> None:
    with kit.at(0, 0, 0, tip=90):
        rim = [(radius, -0.08), (radius, 0.08), (radius * 0.8, 0.08), (radius * 0.8, -0.08)]
        kit.lathe(rim, [IRON, IRON, WOOD, BEAM], 10)
        kit.lathe([(0.14, 0), (0.12, 0.16), (0, 0.18)], GOLD, 6, smooth=True)
    for angle in (0.3, 1.35, 2.4):
        x, y = radius * 0.85 * math.cos(angle), radius * 0.85 * math.sin(angle)
        kit.beam((-x, -y, 0), (x, y, 0), 0.08, PALE_WOOD, capped=False)


def wagon(kit: Kit) -> None:
    kit.box((-1.6, 1.6), (0.5, 1.35), (-0.8, 0.8), WHITE, "planks")
    kit.beam((-1.7, 1.35, 0.82), (1.7, 1.35, 0.82), 0.14, SCARLET)
    for x in (-1.55, 0, 1.55):
        kit.beam((x, 0.45, 0.82), (x, 1.55, 0.82), 0.12, BEAM)
    for x in (-0.9, 0.9):
        for z in (-0.92, 0.92):
            with kit.at(x, 0.58, z):
                wheel(kit, 0.58)
    for row, (y, z, count) in enumerate(((1.45, 0.45, 6), (1.45, -0.4, 6), (1.75, 0, 5))):
        for i in range(count):
            with kit.at((i - (count - 1) / 2) * 0.52, y, z, kit.random.uniform(-30, 30), tip=15 - 15 * row):
                turnip(kit, 0.28)


def spear_rack(kit: Kit) -> None:
    for x in (-1.0, 1.0):
        kit.beam((x, 0, 0), (x, 1.5, 0), 0.12, BEAM)
    kit.beam((-1.1, 1.3, 0), (1.1, 1.3, 0), 0.1, WOOD)
    for x in (-0.7, -0.35, 0, 0.35):
        kit.beam((x, 0, 0.35), (x, 2.2, -0.1), 0.05, PALE_WOOD, capped=False)
        flat(kit, [(x, 2.1), (x + 0.1, 2.28), (x, 2.65), (x - 0.1, 2.28)], -0.06, 0xE0E8F8)
    kit.beam((0.7, 0, 0.35), (0.7, 2, -0.1), 0.05, PALE_WOOD, capped=False)
    flat(kit, [(0.62, 1.9), (0.78, 1.9), (0.92, 2.45), (0.48, 2.45)], -0.04, STRAW)  # a broom


def shield(kit: Kit) -> None:
    with kit.at(0, 0, 0, tip=90):
        kit.lathe([(0.56, 0), (0.54, 0.08), (0.46, 0.08), (0, 0.09)], [GOLD, GOLD, SCARLET, SCARLET], 10)
    with kit.at(0, -0.05, 0, scale=0.75):
        crest(kit, 0.14)


def awning(kit: Kit, half: float, colors: tuple[int, int]) -> None:
    """Leans on a wall at z = 0."""
    count = round(half * 2 / 0.55)
    for stripe in range(count):
        left, right = (-half + 2 * half * k / count for k in (stripe, stripe + 1))
        color = colors[stripe % 2]
        for (y0, z0), (y1, z1) in (((3.4, 0), (2.85, 0.9)), ((2.85, 0.9), (2.6, 1.8))):
            kit.face([(left, y1, z1), (right, y1, z1), (right, y0, z0), (left, y0, z0)], color)
        flat(kit, [(left, 2.6), (left, 2.42), ((left + right) / 2, 2.28), (right, 2.42), (right, 2.6)], 1.8, color)
    for x in (-half + 0.1, half - 0.1):
        kit.beam((x, 0, 1.7), (x, 2.6, 1.7), 0.14, BEAM)


def logs(kit: Kit) -> None:
    for turn in range(0, 360, 45):
        with kit.at(0, 0, 0, turn):
            with kit.at(0.62, 0.08, 0):
                kit.ball(0.17, 0.13, 0x686878, 0xA8A8B8, 4)
            if turn % 90 == 0:
                kit.beam((0.45, 0.05, 0.1), (0.05, 0.3, 0), 0.13, BEAM)


def cauldron(kit: Kit) -> None:
    logs(kit)
    pot = [(0.3, 0.55), (0.72, 0.8), (0.76, 1.15), (0.62, 1.4), (0.72, 1.48), (0.6, 1.48)]
    kit.lathe(pot, 0x585468, 10, smooth=True)
    with glowing(kit), kit.at(0, 1.45, 0):
        kit.disc(0.62, 0.62, 0xE8A048)
    kit.beam((0.1, 1.4, 0), (0.6, 2.1, 0.1), 0.07, PALE_WOOD)
    for x in (-1.05, 1.05):
        kit.beam((x, 0, 0), (x, 2.5, 0), 0.12, BEAM)
    kit.beam((-1.25, 2.4, 0), (1.25, 2.4, 0), 0.1, BEAM)
    for x in (-0.65, 0.65):
        kit.beam((0, 2.4, 0), (x, 1.45, 0), 0.035, IRON, capped=False)


def mess_table(kit: Kit) -> None:
    kit.box((-1.9, 1.9), (0.8, 0.92), (-0.5, 0.5), WHITE, "planks")
    for x in (-1.5, 1.5):
        for lean in (-0.4, 0.4):
            kit.beam((x + lean, 0, 0.4), (x - lean, 0.8, 0.4), 0.11, BEAM)
    for i, x in enumerate((-1.4, -0.5, 0.5, 1.4)):
        with kit.at(x, 0.92, 0.15):
            kit.lathe([(0.12, 0), (0.27, 0.16), (0, 0.1)], [TEAL, CREAM, GOLD], 7, smooth=True)
            with kit.at(0.4, 0, -0.3):
                props.bottles(kit, i % 2)


def wattle(kit: Kit, z: Span, height: float) -> None:
    """A woven fence that runs from north to south."""
    count = round((z[1] - z[0]) / 0.95)
    posts = [z[0] + (z[1] - z[0]) * i / count for i in range(count + 1)]
    for i, post in enumerate(posts):
        kit.beam((0, 0, post), (0, height + 0.25, post), 0.14, BEAM)
        for row in range(6 if i < count else 0):
            side, y = 0.1 if (i + row) % 2 else -0.1, 0.2 + row * (height - 0.3) / 5
            kit.beam((side, y, post), (-side, y, posts[i + 1]), 0.17, kit.vary(PALE_WOOD, 0.3), capped=False)


def scarecrow(kit: Kit) -> None:
    kit.beam((0, 0, 0), (0, 1.9, 0), 0.09, BEAM)
    kit.beam((-0.85, 1.5, 0), (0.85, 1.55, 0), 0.13, STRAW)
    kit.lathe([(0.42, 0.75), (0.3, 1.55), (0, 1.7)], SCARLET, 5, rough=0.15)
    with kit.at(0, 1.95, 0):
        turnip(kit, 0.33)
    for x in (-0.11, 0.11):
        kit.panel((x - 0.03, x + 0.03), (1.92, 2.02), 0.33, DARK)


def water_tower(kit: Kit, spout: float) -> None:
    """Its flume reaches `spout` metres to the south."""
    for x in (-1, 1):
        for z in (-0.7, 0.7):
            kit.beam((x * 1.15, 0, z), (x * 0.9, 3.2, z), 0.2, BEAM)
        kit.beam((x * 1.1, 0.4, 0.72), (-x * 0.92, 2.9, 0.72), 0.12 + x / 100, WOOD, capped=False)
    kit.box((-1.35, 1.35), (3.1, 3.25), (-1.1, 1.1), WOOD)
    kit.lathe([(1.1, 3.25), (1.25, 4.2), (1.1, 5.2)], WHITE, 10, "planks")
    for y in (3.6, 4.7):
        kit.lathe([(1.23, y), (1.23, y + 0.13)], IRON, 10, smooth=True)
    kit.lathe([(1.45, 5.15), (0.6, 5.7), (0, 6.3)], [TEAL, shade(TEAL, 0.2), TEAL], 10)
    kit.beam((0, 3.7, 1), (0, 3.5, spout), 0.2, 0xD88850)
    kit.beam((0, 3.6, spout), (0, 3.1, spout), 0.24, GOLD)


def washing(kit: Kit, length: float) -> None:
    """A line that runs east, with the garrison's smalls."""
    for x in (0, length):
        kit.beam((x, 0, 0), (x, 2.9, 0), 0.11, WOOD)
    kit.beam((0, 2.75, 0), (length, 2.75, 0), 0.03, CREAM)
    shorts = [(-0.4, 0), (-0.52, -0.8), (-0.1, -0.84), (0, -0.45), (0.1, -0.84), (0.52, -0.8), (0.4, 0)]
    sock = [(-0.12, 0), (-0.12, -0.72), (0.34, -0.74), (0.34, -0.54), (0.12, -0.48), (0.12, 0)]
    with kit.into("banners"):
        for i in range(int(length / 0.95)):
            with kit.at(0.6 + i * 0.95, 2.75, 0):
                flat(kit, sock if i % 2 else shorts, 0.03, (WHITE, SCARLET, 0xF8A8B8, GOLD, 0x88D0D0)[i % 5])
                for x, y in () if i % 2 else ((-0.24, -0.3), (0.1, -0.2), (0.3, -0.56), (-0.3, -0.62)):
                    flat(kit, [(x, y - 0.08), (x + 0.07, y), (x, y + 0.06), (x - 0.07, y)], 0.045, SCARLET)


def tent(kit: Kit, color: int) -> None:
    sides = 10
    for i in range(sides):
        (c0, s0), (c1, s1) = ((math.cos(math.tau * k / sides), -math.sin(math.tau * k / sides)) for k in (i, i + 1))
        cloth = CREAM if i % 2 else color
        for (r0, y0), (r1, y1) in (((1.5, 0), (1.35, 1.6)), ((1.6, 1.55), (0.6, 2.4)), ((0.6, 2.4), (0.02, 3.3))):
            corners = [(r0 * c0, y0, r0 * s0), (r0 * c1, y0, r0 * s1), (r1 * c1, y1, r1 * s1), (r1 * c0, y1, r1 * s0)]
            kit.face(corners, cloth)
    flat(kit, [(0, 3.7), (0, 3.3), (0.7, 3.5)], 0, GOLD)
    with glowing(kit):
        kit.face([(-0.5, 0, 1.46), (0.5, 0, 1.46), (0, 1.5, 1.34)], [0xFFC860, 0xFFC860, 0xA04830])


def bedroll(kit: Kit, color: int) -> None:
    kit.lathe([(1.05, 0), (0.9, 0.05), (0, 0.06)], [shade(STRAW, 0.2), STRAW, STRAW], 12, rough=0.14)
    kit.box((-0.75, 0.75), (0, 0.09), (-0.45, 0.45), color)
    with kit.at(0.7, 0.2, -0.1):
        kit.ball(0.34, 0.15, mix(CREAM, color, 0.3), WHITE, 6)


def bell_frame(kit: Kit) -> None:
    for x in (-0.95, 0.95):
        kit.beam((x, 0, 0), (x, 3, 0), 0.2, BEAM)
        kit.beam((x, 2.2, 0), (x / 2, 2.8, 0), 0.11, BEAM, capped=False)
    kit.beam((-1.2, 2.8, 0), (1.2, 2.8, 0), 0.22, WOOD)
    for turn in (0, 180):
        with kit.at(0, 0, 0, turn):
            kit.face([(-1.45, 2.95, 0.7), (1.45, 2.95, 0.7), (1.25, 3.65, 0), (-1.25, 3.65, 0)], SCARLET)
    kit.beam((-1.4, 3.66, 0), (1.4, 3.66, 0), 0.14, GOLD)
