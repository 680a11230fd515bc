"""Flat cut-outs for the far distance, as on a stage, and ribbons for tracks and streams."""

import math
from collections.abc import Callable, Sequence

from .kit import WHITE, Kit, Point, Span, Surface, mix

TRACK = Surface("track", "vale/track", cut_out=True)
WATER = Surface("water", "vale/water")


def _round_about(bearing: float, radius: float, y: float) -> Point:
    return (radius * math.sin(math.radians(bearing)), y, -radius * math.cos(math.radians(bearing)))


def ridge(kit: Kit, bearings: range, radius: float, height: float, low: int, high: int) -> None:
    """A line of hills round the origin, facing it. It closes up if it goes right round."""
    phase = kit.random.uniform(0, math.tau)

    def top(bearing: float) -> float:
        angle = math.radians(bearing)
        return height * (0.45 + 0.38 * abs(math.sin(7 * angle + phase)) + 0.17 * math.sin(5 * angle - 2 * phase))

    for left in bearings:
        right = left + bearings.step
        edge = ((left, -2), (right, -2), (right, top(right)), (left, top(left)))
        corners = [_round_about(bearing, radius, y) for bearing, y in edge]
        kit.face(corners, [mix(low, high, y / height) for _, y in edge], smooth=True)


def cloud(kit: Kit, bearing: float, radius: float, y: float, size: float, low: int = 0xDCECF8) -> None:
    """Puffs on a flat base, facing the origin."""
    puffs = ((-1.5, 0.5), (-0.75, 0.85), (0.2, 1.1), (1.1, 0.72), (1.75, 0.42))
    with kit.at(*_round_about(bearing, radius, y), -bearing, size):
        flip = kit.random.choice((-1, 1))
        for layer, (x, reach) in enumerate(puffs):
            reach *= kit.random.uniform(0.85, 1.15)
            angles = [math.pi * (i / 10 * 1.3 - 0.15) for i in range(11)]
            corners = [(flip * x + reach * math.cos(a), reach * (math.sin(a) + 0.454), layer * 0.02) for a in angles]
            kit.face(corners, [mix(low, WHITE, corner[1] * 1.3) for corner in corners], smooth=True)


def smoothed(points: Sequence[Span], rounds: int = 2) -> list[Span]:
    """Cuts the corners of a line, and keeps its ends."""
    line = list(points)
    for _ in range(rounds):
        pairs = zip(line, line[1:])
        cut = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in pairs for t in (0.25, 0.75)]
        line = [line[0], *cut, line[-1]]
    return line


def ribbon(
    kit: Kit, line: Sequence[Span], half: float, surface: Surface, height: Callable[[float, float], float]
) -> None:
    """Lies on the ground along a line. Its picture spans it once, and repeats along it."""
    rows: list[list[tuple[Point, Span]]] = []
    along = 0.0
    for i, (x, z) in enumerate(line):
        before, after = line[max(i - 1, 0)], line[min(i + 1, len(line) - 1)]
        along += math.dist(before, (x, z)) / (3 * half)
        scale = half / math.dist(before, after)
        dx, dz = (before[1] - after[1]) * scale, (after[0] - before[0]) * scale
        spots = [(x + dx * side, z + dz * side, (side + 1) / 2) for side in (1, 0, -1)]
        rows.append([((px, height(px, pz), pz), (u, along)) for px, pz, u in spots])
    for near, far in zip(rows, rows[1:]):
        for lane in (0, 1):
            quad = (near[lane], far[lane], far[lane + 1], near[lane + 1])
            kit.face([point for point, _ in quad], WHITE, surface, smooth=True, uvs=[uv for _, uv in quad])
