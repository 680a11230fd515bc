"""Textures for the village and the meadow. The pale ones take their colour from the faces that wear them."""

import math
from collections.abc import Callable

import numpy as np

from .brush import SIZE, Field, X, Y, canvas, clouds, paint, wrapped

Rng = np.random.Generator
GREENS = (0x4E9440, 0x6CB048, 0x8CC654)


def leaves(rng: Rng) -> Field:
    """Rows of scallops, like a child's drawing of a tree."""
    image = canvas(0xECF0E4)
    paint(image, 0xFFFFF4, clouds(rng, 30, 22) * 3 - 1.2)
    for row in range(6):
        for column in range(5):
            x = (column + row % 2 / 2) * SIZE / 5 + rng.uniform(-11, 11)
            y = row * SIZE / 6 + rng.uniform(-9, 9)
            across, down = wrapped(X - x), wrapped(Y - y)
            crescent = np.minimum(15 - np.hypot(across, down), np.hypot(across * 0.92, down + 6.5) - 15)
            paint(image, 0xFFFFFF if rng.random() < 0.25 else 0xAEC0B0, crescent + 0.5, 0.85)
    return image


def turf(rng: Rng) -> Field:
    image = canvas(0xEEF0E4)
    paint(image, 0xFCFAE8, clouds(rng, 34, 30) * 5 - 3, 0.8)
    paint(image, 0xDEE8DA, clouds(rng, 28, 24) * 5 - 4, 0.8)
    for tuft in range(46):
        x, y = rng.uniform(0, SIZE, 2)
        for lean in (-0.6, 0, 0.6):
            up = -wrapped(Y - y)
            blade = 1 - ((wrapped(X - x) - lean * (up + 8)) / 1.4) ** 2 - (up / 5) ** 2
            paint(image, 0xFFFFFF if tuft % 3 == 0 else 0xB8D0B8, np.asarray(blade * 2, dtype=np.float64), 0.7)
    return image


def straw(rng: Rng) -> Field:
    image = canvas(0xF0F0F0)
    paint(image, 0xFFFFFF, clouds(rng, 4, 40) * 2 - 1)
    paint(image, 0xC8B8A0, clouds(rng, 3.5, 34) * 2 - 1.8, 0.8)
    return image


def water(rng: Rng) -> Field:
    image = canvas(0x5CB8D8)
    paint(image, 0x4CA4D0, clouds(rng, 30, 70) * 6 - 2)
    paint(image, 0x84D4E4, clouds(rng, 20, 56) * 6 - 5.5)
    paint(image, 0xF0FCFC, clouds(rng, 10, 44) * 7 - 13)
    return image


def track(rng: Rng) -> Field:
    """A cart track that runs down the picture, with ragged edges."""
    image = canvas(0xE6C88A)
    aside = abs(X - SIZE / 2)
    paint(image, 0xF2DAA4, clouds(rng, 22, 40) * 4 - 2, 0.8)
    paint(image, 0xD4B074, (10 + clouds(rng, 12, 30) * 5 - abs(aside - 52)) / 2, 0.6)
    for _ in range(26):
        x, y, radius = rng.uniform(30, 226), rng.uniform(0, SIZE), rng.uniform(2, 4.5)
        paint(image, 0xB89868, radius - np.hypot(X - x, wrapped(Y - y - 1.5)) + 0.5)
        paint(image, 0xFAECCC, radius - np.hypot(X - x, wrapped(Y - y)))
    inset = 110 + clouds(rng, 14, 14) * 4 + clouds(rng, 60, 50) * 3 - aside
    paint(image, 0xBCA464, (5 - inset) / 2, 0.8)
    return np.dstack([image, np.clip(inset / 2, 0, 1) * 255])


class Cutting:
    """A plant, drawn from back to front in inked shapes. Heights count up from the bottom."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.image = canvas(0x4A7038)
        self.alpha = np.zeros((SIZE, SIZE))

    def _add(self, depth: Field, color: int, ink: float) -> None:
        paint(self.image, 0x38302A, depth + ink + 0.5, 0.85 if ink else 0)
        paint(self.image, color, depth + 0.5)
        self.alpha = np.maximum(self.alpha, np.clip(depth + ink + 0.5, 0, 1))

    def oval(self, x: float, y: float, radii: tuple[float, float], color: int, turn: float = 0, ink: float = 2) -> None:
        dx, dy = X - x, SIZE - Y - y
        along, across = dx * math.cos(turn) + dy * math.sin(turn), dy * math.cos(turn) - dx * math.sin(turn)
        self._add((1 - np.hypot(along / radii[0], across / radii[1])) * min(radii), color, ink)

    def blade(self, root: float, x: float, y: float, width: float, color: int, taper: float = 1) -> None:
        share = np.clip((SIZE - Y) / y, 0, 1)
        depth = width * (1 - taper * share**2) - abs(X - root - (x - root) * share**2)
        self._add(np.minimum(depth, y - (SIZE - Y)), color, 1.6)

    def grass(self, count: int, height: float, spread: float = 100) -> None:
        for i in self.rng.permutation(count):
            side = 2 * i / (count - 1) - 1
            top = height * self.rng.uniform(0.75, 1) * (1 - 0.3 * side**2)
            self.blade(128 + side * spread * 0.55, 128 + side * spread, top, 10, GREENS[i % 3])

    def bloom(self, x: float, y: float, radius: float, petals: int, color: int, heart: int, eye: float = 0.3) -> None:
        self.blade(128 + (x - 128) * 0.5, x, y, 2.5, GREENS[1], 0)
        radii = (radius * 0.52, radius * min(0.5, 2.3 / petals))
        start = self.rng.uniform(0, math.tau)
        for ink in (2, 0):
            for i in range(petals):
                turn = start + math.tau * i / petals
                self.oval(x + math.cos(turn) * radius / 2, y + math.sin(turn) * radius / 2, radii, color, turn, ink)
        self.oval(x, y, (radius * eye, radius * eye), heart, ink=0)

    def picture(self) -> Field:
        margin = (np.minimum(X, SIZE - X) > 3) & (Y > 6) & (Y < SIZE - 2)
        # Fewer shades make a much smaller file.
        return np.dstack([(self.image / 8).round() * 8, (self.alpha * margin * 3).round() * 85])


def _tuft(plant: Cutting) -> None:
    plant.grass(7, 130, 90)


def _posy(radius: float, petals: int, colors: tuple[int, int], heart: int) -> Callable[[Cutting], None]:
    def draw(plant: Cutting) -> None:
        for i, (x, y) in enumerate(((112, 208), (186, 172), (52, 156), (128, 132), (206, 104))):
            plant.bloom(x, y, radius * plant.rng.uniform(0.85, 1.1), petals, colors[i % 2], heart)
        plant.grass(7, 96, 92)

    return draw


def _wheat(plant: Cutting) -> None:
    for i in plant.rng.permutation(9):
        x, y = 26 + i * 25.5, plant.rng.uniform(150, 186)
        plant.blade(128 + (x - 128) * 0.86, x, y, 7, (0xD8A848, 0xE8C058)[i % 2], 0.7)
        for grain in range(4, -1, -1):
            for side in (-1, 1):
                plant.oval(x + side * 6, y + grain * 12, (10, 5.5), 0xFCDC74, math.pi / 2 - side * 0.6, 1.3)


def _sunflowers(plant: Cutting) -> None:
    for x, y in ((96, 204), (170, 150)):
        for side, share in ((-1, 0.55), (1, 0.4), (-1, 0.25)):
            plant.oval(128 + (x - 128) * 0.6 + side * 20, y * share, (21, 10), GREENS[1], side * 0.5)
        plant.bloom(x, y, 38, 13, 0xFFCC30, 0x70442C, 0.46)


def _reeds(plant: Cutting) -> None:
    for x, y in ((84, 196), (134, 220), (180, 176)):
        plant.blade(128 + (x - 128) * 0.4, x, y, 2.5, GREENS[1], 0)
        plant.oval(x, y, (8, 25), 0x8A5636)
    plant.grass(8, 190)


def _lupins(plant: Cutting) -> None:
    for x, y, color in ((126, 232, 0xA888E8), (66, 186, 0xF490B4), (188, 196, 0x8C9CF0)):
        plant.blade(128 + (x - 128) * 0.6, x, y - 60, 2.5, GREENS[1], 0)
        for level in range(8):
            for side in (-1, 1):
                plant.oval(x + side * level * 1.9, y - level * 13, (7 + level * 0.6, 8), color, ink=1.4)
    plant.grass(7, 90)


def plants(rng: Rng) -> Field:
    """Two rows of four, in the order of `Plant` in scenery/greenery.py."""
    poppies = _posy(32, 4, (0xF0482C, 0xFA6838), 0x40282C)
    buttercups = _posy(25, 5, (0xFFD430, 0xFFE468), 0xE89420)
    daisies = _posy(28, 9, (0xFFFCF0, 0xFFF0E8), 0xFFC830)
    cells = []
    for draw in (_tuft, poppies, buttercups, daisies, _wheat, _sunflowers, _reeds, _lupins):
        plant = Cutting(rng)
        draw(plant)
        cells.append(plant.picture())
    return np.vstack([np.hstack(cells[:4]), np.hstack(cells[4:])])


TEXTURES = {f"vale/{painter.__name__}": painter for painter in (leaves, turf, straw, water, track, plants)}
