"""What Fort Bristle and its keep are built of. Each piece stands on the origin and faces south."""

import math
from collections.abc import Sequence
from contextlib import AbstractContextManager

from .kit import BEAM, CREAM, GOLD, IRON, PALE_WOOD, WHITE, WOOD, Kit, Point, Span, Surface, mix, shade

MASONRY = Surface("masonry", "fort/masonry", 3)
PAVING = Surface("paving", "fort/paving", 4)
COPING = 0xC4C4D4
SCARLET = 0xE83C34
SLATE = 0x5868A0
WINDOW = 0xFFC458
DARK = 0x241C34


def glowing(kit: Kit) -> AbstractContextManager[None]:
    return kit.into("lit", {"glow": True, "outline": False, "shadow": False})


def distant(kit: Kit) -> AbstractContextManager[None]:
    """Painted flats, which keep their own colours."""
    return kit.into("distance", {"glow": True, "outline": False, "shadow": False})


def flat(kit: Kit, outline: Sequence[Span], z: float, color: int | list[int]) -> None:
    kit.face([(x, y, z) for x, y in outline], color)


def circle(x: float, y: float, radius: float, sides: int = 12) -> list[Span]:
    angles = [math.tau * i / sides for i in range(sides)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def arch(half: float, height: float, base: float = 0) -> list[Span]:
    top = [(half * math.cos(math.pi * i / 8), height - half + half * math.sin(math.pi * i / 8)) for i in range(9)]
    return [(-half, base), (half, base), *top]


def flame(kit: Kit, size: float, sides: int = 5) -> None:
    with glowing(kit):
        profile = [(0, 0), (0.3 * size, 0.28 * size), (0, size)]
        kit.lathe(profile, [0xFFF8D0, 0xFFDC70, 0xFF8830], sides, smooth=True)


def fire(kit: Kit, position: Point, reach: float, size: float = 0.5) -> None:
    """A flame with its light and sparks. Unlike the other pieces it ignores `kit.at`."""
    x, y, z = position
    with kit.at(x, y, z):
        flame(kit, size)
    name = f"fire_{len(kit.nodes)}"
    lamp = {"range": reach, "intensity": 1.1, "flicker": 0.25, "halo": 0.4 + size}
    kit.mark(name, (x, y + size / 2, z + 0.25), {"type": "light", "color": "#ffa040", **lamp})
    tongues = {"rate": 12, "particle_scale": size * 1.8}
    kit.mark(f"{name}_tongues", position, {"type": "particles", "kind": "flame", "size": [size / 3] * 3, **tongues})


def torch(kit: Kit, x: float, z: float, height: float = 2.3, reach: float = 6.5) -> None:
    """On a pole. Its place is the model's own, as for `fire`."""
    with kit.at(x, 0, z):
        kit.lathe([(0.26, 0), (0.08, 0.25), (0.06, height - 0.3)], [IRON, BEAM, WOOD], 5, smooth=True)
        kit.lathe([(0.06, height - 0.35), (0.24, height), (0, height - 0.05)], IRON, 6, smooth=True)
    fire(kit, (x, height - 0.05, z), reach)


def crest(kit: Kit, z: float) -> None:
    """A snout between two tusks, a metre wide."""
    flat(kit, [(x, y * 0.75) for x, y in circle(0, 0, 0.24, 8)], z, GOLD)
    for side in (-1, 1):
        flat(kit, circle(side * 0.09, 0, 0.05, 5), z + 0.01, BEAM)
        tusk = [(0.2, -0.2), (0.42, -0.08), (0.47, 0.16), (0.36, 0.46), (0.33, 0.08)]
        flat(kit, [(side * x, y) for x, y in tusk[::side]], z, CREAM)


def banner(kit: Kit, length: float = 2.2) -> None:
    """Hangs from the origin."""
    kit.beam((-0.75, 0, 0.14), (0.75, 0, 0.14), 0.1, GOLD)
    with kit.into("banners", {"sway": -0.07, "outline": False}):
        cloth = [(-0.6, 0), (-0.6, -length), (0, 0.4 - length), (0.6, -length), (0.6, 0)]
        flat(kit, cloth, 0.16, SCARLET)
        kit.panel((-0.6, 0.6), (-0.32, -0.2), 0.18, GOLD)
        with kit.at(0, -length * 0.48, 0):
            crest(kit, 0.18)


def window(kit: Kit, half: float = 0.24, height: float = 0.95) -> None:
    flat(kit, arch(half + 0.11, height + 0.11, -0.1), 0.03, DARK)
    with glowing(kit):
        flat(kit, arch(half, height), 0.05, [0xFFE090, 0xFFE090, *[WINDOW] * 9])
    kit.panel((-0.025, 0.025), (0, height), 0.07, DARK)
    kit.panel((-half, half), (height * 0.5, height * 0.5 + 0.05), 0.07, DARK)


def doorway(kit: Kit, half: float, height: float) -> None:
    """An arch of dressed stones, with lamplight within."""
    for i in range(7):
        ends = [(math.cos(math.pi * k / 7), math.sin(math.pi * k / 7)) for k in (i, i + 1)]
        start, end = (((half + 0.17) * c, height - half + (half + 0.17) * s, 0.08) for c, s in ends)
        kit.beam(start, end, 0.42 + i % 2 * 0.08, kit.vary(COPING))
    for side in (-1, 1):
        kit.box((side * (half + 0.17) - 0.2, side * (half + 0.17) + 0.2), (0, height - half), (0, 0.3), COPING)
    with glowing(kit):
        flat(kit, arch(half, height), 0.04, [0xFFC860, 0xFFC860, 0xC86030, *[0x70302C] * 7, 0xC86030])


def wall(kit: Kit, x: Span, z: Span, height: float, base: float = 0, gloom: float = 0) -> None:
    """`gloom` darkens one in the foreground, so that the eye passes over it."""
    kit.box(x, (base, height - 0.16), z, mix(WHITE, 0x384078, gloom), MASONRY)
    coping = mix(COPING, 0x384078, gloom * 1.2)
    kit.box((x[0] - 0.07, x[1] + 0.07), (height - 0.16, height), (z[0] - 0.07, z[1] + 0.07), coping)


def rampart(kit: Kit, x: Span, height: float) -> None:
    """Its face is on z = 0."""
    wall(kit, x, (-1, 0), height)
    count = round((x[1] - x[0]) / 1.9)
    for i in range(count):
        middle = x[0] + (i + 0.5) * (x[1] - x[0]) / count
        wall(kit, (middle - 0.52, middle + 0.52), (-0.5, 0), height + 0.75, height)


def turret_roof(kit: Kit, radius: float, eaves: float, color: int) -> None:
    rows = 5
    for row in range(rows):
        low, high = (radius * (1 - k / rows) ** 1.25 for k in (row, row + 1))
        y = eaves + row * radius * 1.25 / rows
        profile = [(low + 0.1, y - 0.05), (high, y + radius * 1.25 / rows)]
        kit.lathe(profile, [mix(color, CREAM, 0.14), shade(color, 0.25)], 12, smooth=True)
    top = eaves + radius * 1.25
    kit.beam((0, top - 0.2, 0), (0, top + 0.9, 0), 0.06, GOLD)
    flat(kit, [(0, top + 0.9), (0, top + 0.45), (1.1, top + 0.62)], 0, SCARLET)


def turret(kit: Kit, radius: float, height: float, roof: int = SCARLET) -> None:
    kit.lathe([(radius + 0.25, 0), (radius, 1), (radius, height - 0.7)], [0xC0C0D0, WHITE, WHITE], 12, MASONRY)
    kit.lathe([(radius, height - 0.7), (radius + 0.3, height - 0.4), (radius + 0.3, height)], COPING, 12)
    turret_roof(kit, radius + 0.6, height, roof)
    with kit.at(0, height - 2, radius * 0.97):
        window(kit)


def stakes(kit: Kit, start: Span, end: Span, heights: Span) -> None:
    """A palisade between two points of the plan, lashed with two ropes."""
    count = round(math.dist(start, end) / 0.46)
    for t in (i / count for i in range(count + 1)):
        height = heights[0] + (heights[1] - heights[0]) * t + kit.random.uniform(-0.15, 0.15)
        wood = kit.vary(WOOD, 0.3)
        with kit.at(start[0] + (end[0] - start[0]) * t, 0, start[1] + (end[1] - start[1]) * t, t * 900):
            profile = [(0.26, 0), (0.25, height - 0.5), (0.2, height - 0.38), (0, height)]
            kit.lathe(profile, [shade(wood, 0.4), wood, PALE_WOOD, CREAM], 5, smooth=True)
    for share in (0.22, 0.62):
        kit.beam((start[0], heights[0] * share, start[1]), (end[0], heights[1] * share, end[1]), 0.1, PALE_WOOD)
        for dx, dz in ((-0.2, 0.2), (0.2, 0.2)):
            ends = [(x + dx, height * share, z + dz) for (x, z), height in zip((start, end), heights)]
            kit.beam(ends[0], ends[1], 0.15, BEAM)


def ridge(kit: Kit, x: Span, z: float, y: Span, rise: float, step: float, colors: tuple[int, int]) -> None:
    """A flat with peaks on top, which fades from the second colour down into the first. Overlaps cost frame time."""
    xs = [x[0] + i * step for i in range(int((x[1] - x[0]) / step) + 1)]
    tops = [y[1] + rise * kit.random.uniform(*((0.5, 1) if i % 2 else (0, 0.35))) for i in range(len(xs))]
    low, high = colors
    foot = max(y[0], y[1] - max(rise, 3))
    with distant(kit):
        for x0, x1, y0, y1 in zip(xs, xs[1:], tops, tops[1:]):
            flat(kit, [(x0, foot), (x1, foot), (x1, y1), (x0, y0)], z, [low, low, high, high])
        if foot > y[0]:
            kit.panel((xs[0], xs[-1]), (y[0], foot), z, low)


def moon(kit: Kit, radius: float) -> None:
    with distant(kit):
        flat(kit, circle(0, 0, radius, 40), 0, 0xFFF4D4)
        for x, y, size in ((-0.35, 0.35, 0.2), (0.42, -0.12, 0.26), (-0.2, -0.48, 0.13), (0.3, 0.55, 0.1)):
            flat(kit, circle(x * radius, y * radius, size * radius, 14), 0.2, 0xEEDFBC)


def cloud(kit: Kit, width: float, color: int) -> None:
    with distant(kit):
        for index, (x, radius) in enumerate(((-0.32, 0.13), (0.33, 0.11), (0.16, 0.17), (-0.1, 0.21))):
            dome = circle(x * width, 0, radius * width, 16)[:9]
            flat(kit, dome, index * 0.1, [mix(color, 0xC8C8F0, y / width * 2) for _, y in dome])
