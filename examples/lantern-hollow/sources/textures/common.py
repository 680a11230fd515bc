"""Textures that several maps share."""

import numpy as np

from .brush import SIZE, Field, X, Y, canvas, clouds, paint, rgb, wrapped


def grass(rng: np.random.Generator) -> Field:
    image = canvas(0x86B04E)
    paint(image, 0x9ABC56, clouds(rng, 26, 20) * 2 - 0.6, 0.5)
    paint(image, 0x72A24A, clouds(rng, 22, 16) * 2 - 1.0, 0.45)
    for tuft in range(90):
        x, y = rng.uniform(0, SIZE, 2)
        for lean in (-0.55, 0.05, 0.6):
            length = rng.uniform(5, 9)
            up = -wrapped(Y - y)
            aside = wrapped(X - x) - lean * (up + length + 3)
            blade = np.asarray(1 - (aside / 1.9) ** 2 - (up / length) ** 2, dtype=np.float64) * 2
            paint(image, 0xB4CE68 if tuft % 2 else 0x5F9444, blade, 0.45)
    return image


def stone(rng: np.random.Generator) -> Field:
    count = 5
    pitch = SIZE / count
    grid = np.array([((i + j % 2 / 2) * pitch, j * pitch) for i in range(count) for j in range(count)])
    centres = grid + rng.uniform(-11, 11, grid.shape)
    distances = np.array([(abs(wrapped(X - x)) ** 2.6 + abs(wrapped(Y - y)) ** 2.6) ** (1 / 2.6) for x, y in centres])
    ordered = np.sort(distances, axis=0)
    # A soft minimum over the neighbours rounds each stone's corners.
    inset = -4 * np.log(np.exp(-(ordered[1:4] - ordered[0]) / 4).sum(axis=0)) + clouds(rng, 12, 12) * 0.5
    palette = np.array([rgb(color) for color in (0xD2C2A4, 0xC6B79E, 0xDAC9A8, 0xBFB4A2, 0xD0B998)])
    image: Field = palette[rng.integers(len(palette), size=len(centres))][distances.argmin(axis=0)]
    bulge = np.clip(inset, 0, 11)
    slope = np.roll(bulge, -2, axis=0) - np.roll(bulge, 2, axis=0)
    paint(image, 0xF0E4C6, slope / 7, 0.5)
    paint(image, 0x94877A, -slope / 7, 0.45)
    paint(image, 0xB0A38E, clouds(rng, 12, 9) * 2 - 1.6, 0.22)
    paint(image, 0x988870, (3.4 - inset) / 2)
    paint(image, 0x869A58, np.minimum((4 - inset) / 2, clouds(rng, 30, 30) - 0.4), 0.8)
    return image


def planks(rng: np.random.Generator) -> Field:
    image = canvas(0xBE8A54)
    width = 64
    grain = clouds(rng, 70, 3.5)
    for row, (color, joint) in enumerate(((0xC6945C, 40), (0xB47E4A, 170), (0xCC9C64, 100), (0xBA8650, 220))):
        board = (Y // width == row).astype(np.float64)
        along = abs(wrapped(X - joint))
        paint(image, color, board)
        paint(image, 0x96643A, board * (np.roll(grain, joint, axis=1) * 1.5 - 1), 0.35)
        paint(image, 0xDEB47C, board * (-np.roll(grain, joint, axis=1) * 1.5 - 1.2), 0.35)
        paint(image, 0x70482C, board * (2 - along), 0.8)
        paint(image, 0x654838, board * (2.8 - np.hypot(along - 9, abs(Y % width - 32) - 15)), 0.8)
    paint(image, 0xE6C08A, 1 - abs(Y % width - 4) / 3, 0.45)
    paint(image, 0x70482C, 2.2 - abs((Y + width / 2) % width - width / 2), 0.85)
    return image


TEXTURES = {"grass": grass, "stone": stone, "planks": planks}
