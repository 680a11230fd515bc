"""Things that the villagers made. Each stands on the origin and faces south."""

import math

from .kit import BEAM, CREAM, GOLD, IRON, LAMPLIGHT, PALE_WOOD, RED, TEAL, WHITE, WOOD, Kit, Point, mix, shade


def lantern(kit: Kit) -> None:
    """Hangs from the origin."""
    with kit.trim():
        kit.lathe([(0, -0.24), (0.3, -0.24), (0.08, -0.08), (0, 0.04)], IRON, 4)
        kit.lathe([(0.15, -0.62), (0.23, -0.24)], LAMPLIGHT, 4, "glow")
        kit.lathe([(0, -0.72), (0.19, -0.62), (0, -0.62)], IRON, 4)


def lantern_post(kit: Kit) -> None:
    kit.lathe([(0.26, 0), (0.2, 0.35), (0, 0.38)], 0xA8A096, 6)
    kit.beam((0, 0.3, 0), (0, 3.1, 0), 0.15, BEAM)
    with kit.trim():
        kit.beam((-0.2, 2.92, 0), (0.8, 2.92, 0), 0.1, BEAM)
        kit.beam((0, 2.45, 0), (0.4, 2.9, 0), 0.07, BEAM, capped=False)
    with kit.at(0.66, 2.86, 0):
        lantern(kit)


def garland(kit: Kit, start: Point, end: Point, sag: float = 0.6) -> None:
    """A cord of paper lanterns and pennants."""
    count = round(math.dist(start, end) / 0.62)
    knots: list[Point] = []
    for t in (i / count for i in range(count + 1)):
        x, y, z = (a + (b - a) * t for a, b in zip(start, end))
        knots.append((x, y - 4 * sag * t * (1 - t), z))
    with kit.trim():
        for i, (a, b) in enumerate(zip(knots, knots[1:])):
            kit.beam(a, b, 0.03, BEAM, capped=False)
            x, y, z = ((p + q) / 2 for p, q in zip(a, b))
            if i % 3 == 1:
                with kit.at(x, y, z):
                    kit.lathe([(0, -0.42), (0.16, -0.33), (0.17, -0.13), (0, 0)], LAMPLIGHT, 6, "glow", smooth=True)
            else:
                color = (RED, TEAL, CREAM, GOLD)[i % 4]
                kit.face([a, (x, y - 0.42, z), b], color)
                kit.face([b, (x, y - 0.42, z), a], color)


def fence(kit: Kit) -> None:
    """Two metres long, and tiles end to end."""
    for y in (0.28, 0.6):
        kit.beam((-1, y, -0.06), (1, y, -0.06), 0.09, WOOD)
    for x in (-0.8, -0.4, 0, 0.4, 0.8):
        height = kit.random.uniform(0.7, 0.8)
        with kit.at(x, 0, 0.02):
            kit.lathe([(0.09, 0), (0.1, height), (0, height + 0.13)], kit.vary(0xECD4A4), 4)


def crate(kit: Kit) -> None:
    """A one-metre cube."""
    kit.box((-0.46, 0.46), (0, 0.98), (-0.46, 0.46), PALE_WOOD)
    for turn in (0, 90, 180, 270):
        with kit.at(0, 0, 0, turn):
            kit.box((0.36, 0.5), (0, 1), (0.36, 0.5), WOOD)
            for y in (0.07, 0.93):
                kit.beam((-0.36, y, 0.43), (0.36, y, 0.43), 0.14, WOOD, capped=False)
            kit.beam((-0.38, 0.12, 0.43), (0.38, 0.88, 0.43), 0.11, shade(WOOD, 0.08), capped=False)


def barrel(kit: Kit) -> None:
    wood = kit.vary(WOOD)
    kit.lathe([(0.36, 0), (0.46, 0.3), (0.46, 0.7), (0.36, 1)], [shade(wood, 0.3), wood, wood, wood], 9, smooth=True)
    kit.lathe([(0.36, 1), (0, 0.98)], PALE_WOOD, 9)
    with kit.trim():
        for y in (0.26, 0.66):
            kit.lathe([(0.47, y), (0.47, y + 0.08)], IRON, 9, smooth=True)


def bottles(kit: Kit, count: int) -> None:
    """A row that runs east."""
    with kit.trim():
        for i in range(count):
            with kit.at(i * 0.33, 0, 0, scale=kit.random.uniform(0.75, 1.15)):
                color = kit.random.choice((TEAL, RED, GOLD, CREAM, 0x6C9848))
                kit.lathe([(0.09, 0), (0.11, 0.18), (0.04, 0.27), (0, 0.42)], color, 5, smooth=True)


def table(kit: Kit) -> None:
    kit.lathe([(0.34, 0), (0.1, 0.14), (0.1, 0.7)], BEAM, 6)
    kit.lathe([(0, 0.7), (0.6, 0.7), (0.6, 0.8), (0, 0.8)], PALE_WOOD, 10)
    with kit.trim():
        kit.lathe([(0.07, 0.8), (0.06, 1), (0, 1.1)], LAMPLIGHT, 5, "glow")
        with kit.at(0.3, 0.8, 0.1):
            bottles(kit, 1)
    for x in (-0.8, 0.8):
        with kit.at(x, 0, 0):
            kit.lathe([(0.2, 0), (0.12, 0.28), (0.24, 0.32), (0, 0.38)], [BEAM, BEAM, RED, RED], 7)


def bench(kit: Kit) -> None:
    kit.box((-0.9, 0.9), (0.3, 0.39), (-0.25, 0.25), PALE_WOOD)
    kit.box((-0.9, 0.9), (0.6, 0.85), (-0.3, -0.24), PALE_WOOD)
    for x in (-0.7, 0.7):
        kit.box((x - 0.06, x + 0.06), (0, 0.3), (-0.3, 0.2), BEAM)
        kit.beam((x, 0, -0.34), (x, 0.9, -0.34), 0.1, BEAM)


def stall(kit: Kit) -> None:
    """The counter's middle is at the origin; its keeper stands a metre to the north."""
    kit.box((-1.4, 1.4), (0, 0.72), (-0.25, 0.25), WHITE, "planks")
    kit.box((-1.5, 1.5), (0.72, 0.8), (-0.3, 0.3), BEAM)
    for x in (-1.45, 1.45):
        kit.beam((x, 0, 0.2), (x, 2.75, 0.2), 0.11, BEAM)
        kit.beam((x, 0, -1.6), (x, 3.3, -1.6), 0.11, BEAM)
    with kit.trim():
        _awning(kit)
        for x, color in ((-0.95, RED), (0.95, GOLD)):
            kit.box((x - 0.36, x + 0.36), (0.8, 0.92), (-0.2, 0.26), PALE_WOOD)
            for dx, dy in ((-0.22, 0), (0, 0), (0.22, 0), (-0.1, 0.15), (0.12, 0.15)):
                with kit.at(x + dx, 0.98 + dy, 0.08 - dy):
                    kit.ball(0.12, 0.12, shade(color, 0.2), color, 5, 0)


def _awning(kit: Kit) -> None:
    for stripe in range(9):
        left = -1.71 + stripe * 0.38
        right = left + 0.38
        color = CREAM if stripe % 2 else RED
        edge = ((3.38, -1.8), (3.15, -0.4), (2.72, 0.5), (2.55, 0.52))
        for (y0, z0), (y1, z1) in zip(edge, edge[1:]):
            kit.face([(left, y1, z1), (right, y1, z1), (right, y0, z0), (left, y0, z0)], color)
        kit.face([(left, 2.55, 0.52), (left + 0.1, 2.43, 0.52), (right - 0.1, 2.43, 0.52), (right, 2.55, 0.52)], color)


def bridge(kit: Kit) -> None:
    """Runs from west to east."""
    half, count = 2.7, 12
    arch = [(half * (2 * i / count - 1), 0.6 * (1 - (2 * i / count - 1) ** 2)) for i in range(count + 1)]
    for (x0, y0), (x1, y1) in zip(arch, arch[1:]):
        plank = kit.vary(PALE_WOOD, 0.25)
        seam = mix(plank, BEAM, 0.4)
        kit.face([(x0, y0, 1.6), (x1, y1, 1.6), (x1, y1, -1.6), (x0, y0, -1.6)], [seam, plank, plank, seam])
    for z in (-1.6, 1.6):
        for (x0, y0), (x1, y1) in zip(arch[::2], arch[2::2]):
            kit.beam((x0, y0 - 0.08, z), (x1, y1 - 0.08, z), 0.26, BEAM, capped=False)
            kit.beam((x0, y0 + 0.72, z), (x1, y1 + 0.72, z), 0.11, RED, capped=False)
        for x, y in arch[::2]:
            kit.beam((x, y - 0.2, z), (x, y + 0.88, z), 0.15, WOOD)
