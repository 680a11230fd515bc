"""Banded sandstone, and the dry turf that caps it."""

import numpy as np

from .brush import SIZE, Field, X, Y, canvas, clouds, paint, wrapped


def strata(rng: np.random.Generator) -> Field:
    image = canvas(0xD8805C)
    bands = (0xECAC84, 0xF8DCB4, 0xE0906C, 0xD47C60, 0xE8A498, 0xF2C09C, 0xDC8868, 0xF6D0AC, 0xE49878)
    tops = (0, 30, 44, 84, 106, 144, 166, 204, 214)
    for color, top, bottom in zip(bands, tops, (*tops[1:], SIZE)):
        down = wrapped(Y + clouds(rng, 60, 200) * 2.2 - top)
        paint(image, color, np.minimum(down + 1, bottom - top + 6 - down))
        paint(image, 0x9C4C48, 1.3 - abs(down), 0.3)
        for x in rng.uniform(0, SIZE, 2):
            crack = 1.2 - abs(wrapped(X - x + down * 0.15))
            paint(image, 0x9C4C48, np.minimum(crack, np.minimum(down, bottom - top - down)), 0.3)
    paint(image, 0xFCE4C0, clouds(rng, 22, 3) * 2 - 3, 0.35)
    paint(image, 0xA85448, clouds(rng, 14, 3) * 2 - 3.4, 0.25)
    return image


def turf(rng: np.random.Generator) -> Field:
    image = canvas(0xCCC464)
    paint(image, 0xE4D478, clouds(rng, 30, 22) * 2 - 0.5, 0.6)
    paint(image, 0xA8BC64, clouds(rng, 24, 18) * 2 - 1.2, 0.55)
    for blade in range(160):
        x, y = rng.uniform(0, SIZE, 2)
        up = -wrapped(Y - y)
        aside = wrapped(X - x) - 0.7 * up
        cover = np.asarray(1 - (aside / 2) ** 2 - (up / 8) ** 2, dtype=np.float64) * 2
        paint(image, 0xF0DC8C if blade % 2 else 0x94984C, cover, 0.5)
    return image


def falls(rng: np.random.Generator) -> Field:
    image = canvas(0xC4E8F4)
    paint(image, 0x9CD4EC, clouds(rng, 8, 90) * 3 - 1.5)
    paint(image, 0xFFFFFF, clouds(rng, 6, 60) * 3 - 2)
    return image


TEXTURES = {"cliffs/falls": falls, "cliffs/strata": strata, "cliffs/turf": turf}
