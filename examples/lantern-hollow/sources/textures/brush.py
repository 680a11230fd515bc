"""What textures are painted with."""

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]

SIZE = 256
Y, X = np.indices((SIZE, SIZE)).astype(np.float64)


def rgb(color: int) -> Field:
    return np.array([color >> 16, color >> 8 & 255, color & 255], dtype=np.float64)


def wrapped(offset: Field) -> Field:
    """The shortest way round the tile."""
    return (offset + SIZE / 2) % SIZE - SIZE / 2


def clouds(rng: np.random.Generator, across: float, down: float) -> Field:
    """Tileable noise of unit deviation, with features about so many pixels across and down."""
    frequency = np.fft.fftfreq(SIZE, 1)
    blur = np.exp(-((frequency[None, :] * across) ** 2 + (frequency[:, None] * down) ** 2) * 4)
    field = np.fft.ifft2(np.fft.fft2(rng.normal(size=(SIZE, SIZE))) * blur).real
    return np.asarray((field - field.mean()) / field.std())


def paint(image: Field, color: int, cover: Field, opacity: float = 1) -> None:
    image += (rgb(color) - image) * (np.clip(cover, 0, 1) * opacity)[..., None]


def canvas(color: int) -> Field:
    return np.tile(rgb(color), (SIZE, SIZE, 1))
