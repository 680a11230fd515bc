"""The mere's ripples, which the water's own colours tint, and the moss of its banks."""

import numpy as np

from .brush import SIZE, Field, X, Y, canvas, clouds, paint, wrapped


def ripples(rng: np.random.Generator) -> Field:
    image = canvas(0xD0D0DC)
    paint(image, 0xBCC0D4, clouds(rng, 60, 12) * 3 - 1.2, 0.7)
    paint(image, 0xE0DCE4, clouds(rng, 50, 9) * 3 - 2.6, 0.8)
    for _ in range(22):
        x, y = rng.uniform(0, SIZE, 2)
        along = wrapped(X - x)
        across = wrapped(Y - y) + 1.5 * np.sin(along / 5)
        glint = np.asarray(1 - (along / rng.uniform(8, 20)) ** 2 - (across / 1.7) ** 2, dtype=np.float64)
        paint(image, 0xFFFFFF, glint * 2)
    return image


def moss(rng: np.random.Generator) -> Field:
    image = canvas(0x5C9C7C)
    paint(image, 0x78B484, clouds(rng, 24, 20) * 2 - 0.6, 0.6)
    paint(image, 0x4C8878, clouds(rng, 20, 16) * 2 - 1.0, 0.55)
    for leaf in range(110):
        x, y = rng.uniform(0, SIZE, 2)
        cover = np.asarray(3 - np.hypot(wrapped(X - x), wrapped(Y - y)), dtype=np.float64)
        paint(image, 0x8CBC8C if leaf % 6 else 0xD8C0EC, cover, 0.6)
    return image


TEXTURES = {"mere/ripples": ripples, "mere/moss": moss}
