"""Fort Bristle's masonry, paving and soft earth."""

import numpy as np

from .brush import SIZE, Field, X, Y, canvas, clouds, paint, wrapped


def _blocks(rng: np.random.Generator, rows: int, columns: int, colors: list[int], mortar: int) -> Field:
    """Courses of rounded blocks of uneven length, each with a lit upper edge."""
    image = canvas(mortar)
    height, wobble = SIZE / rows, clouds(rng, 16, 16) * 0.7
    for row in range(rows):
        joints = (np.arange(columns) + row % 2 / 2 + rng.uniform(-0.2, 0.2, columns)) * SIZE / columns
        down = wrapped(Y - (row + 0.5) * height)
        for left, right in zip(joints, [*joints[1:], joints[0] + SIZE]):
            beyond_x = abs(wrapped(X - (left + right) / 2)) - (right - left) / 2 + 9
            inset = 7.4 - np.hypot(np.maximum(beyond_x, 0), np.maximum(abs(down) - height / 2 + 9, 0)) + wobble
            paint(image, int(rng.choice(colors)), inset)
            rim = np.clip(inset, 0, 1) * np.clip(4.5 - inset, 0, 1)
            paint(image, 0xF0F0F8, np.where(down < -height / 4, rim, 0), 0.3)
            paint(image, mortar, np.where(down > height / 4, rim, 0), 0.4)
    paint(image, mortar, clouds(rng, 9, 6) * 2 - 2.6, 0.16)
    return image


def masonry(rng: np.random.Generator) -> Field:
    return _blocks(rng, 6, 3, [0xB4B8C8, 0xA4ACC0, 0xC0C0C8, 0x98A0B8, 0xB8B0B4], 0x686C88)


def paving(rng: np.random.Generator) -> Field:
    image = _blocks(rng, 4, 4, [0xB0ACB0, 0xA4A4B0, 0xBCB4B0, 0xA0A0A8], 0x7C7C8C)
    paint(image, 0x74907C, clouds(rng, 26, 26) * 3 - 4, 0.3)
    return image


def soil(rng: np.random.Generator) -> Field:
    image = canvas(0xA86C40)
    furrows = np.sin((Y + clouds(rng, 30, 30) * 3) * np.pi * 12 / SIZE)
    paint(image, 0x7C4830, furrows * 4 - 1.6, 0.7)
    paint(image, 0xCC9058, -furrows * 4 - 2.4, 0.6)
    paint(image, 0xDCAC78, clouds(rng, 5, 4) * 3 - 6, 0.8)
    paint(image, 0x603828, clouds(rng, 5, 4) * 3 - 6, 0.8)
    return image


TEXTURES = {"fort/masonry": masonry, "fort/paving": paving, "fort/soil": soil}
