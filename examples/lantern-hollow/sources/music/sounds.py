"""The sounds that the game adds to the engine's own."""

from collections.abc import Callable

import numpy as np

from .instruments import RATE, TAU, Samples, block, clock, drum, faded, hiss, kettle, music_box, struck
from .score import reverberation


def _laid(*layers: tuple[float, Samples]) -> Samples:
    """Each layer starts at its time in seconds."""
    mix = np.zeros(max(round(start * RATE) + len(wave) for start, wave in layers))
    for start, wave in layers:
        mix[round(start * RATE) :][: len(wave)] += wave
    return mix


def _noise(seconds: float, hertz: float, decay: float, attack: float = 0.004) -> Samples:
    t = clock(seconds)
    return faded(hiss(t, hertz) * np.exp(-decay * t), attack, seconds / 3)


def _glide(seconds: float, start: float, end: float) -> Samples:
    """The phase of a tone that slides between two frequencies."""
    return np.asarray(TAU * np.cumsum(np.geomspace(start, end, len(clock(seconds)))) / RATE)


def _voice(hertz: Samples, formants: tuple[float, ...]) -> Samples:
    """A buzz through the resonances of a throat."""
    phase = TAU * np.cumsum(hertz) / RATE
    wave = np.zeros_like(phase)
    for harmonic in range(1, int(3000 / hertz.mean())):
        level = sum(1 / (1 + ((harmonic * hertz - formant) / 120) ** 2) for formant in formants)
        wave += (0.1 + level) * np.sin(harmonic * phase) / harmonic**0.6
    return wave


def _creak(seconds: float, start: float, end: float) -> Samples:
    t = clock(seconds)
    hertz = np.geomspace(start, end, len(t)) * (1 + 0.08 * np.sin(TAU * 7 * t))
    return faded(_voice(hertz, (420, 1100, 1900)), 0.05, 0.1)


def _thud() -> Samples:
    return _laid((0, drum(0, 0)), (0, 0.7 * block(170, 0)), (0, 0.25 * _noise(0.3, 320, 16)))


def _bell() -> Samples:
    partials = ((0.5, 0.5, 1.4), (1, 1, 1.8), (1.004, 0.4, 1.8), (1.2, 0.5, 2.6), (2, 0.6, 3))
    clang = ((3, 0.25, 6), (4.2, 0.15, 9))
    return faded(struck(523, clock(2.2), partials + clang), 0.003, 0.8)


def _gate() -> Samples:
    return _laid((0, block(520, 0)), (0.07, 0.16 * _creak(0.75, 48, 84)), (0.8, 0.9 * _thud()))


def _splash() -> Samples:
    def bubble(hertz: float) -> Samples:
        return faded(np.sin(_glide(0.07, hertz, 1.9 * hertz)), 0.006, 0.055)

    rng = np.random.default_rng(5)
    drops = ((0.12 + 0.05 * index, 0.7 * 0.85**index * bubble(rng.uniform(450, 1200))) for index in range(9))
    return _laid((0, bubble(190)), (0.02, 0.5 * _noise(0.6, 1700, 8, 0.025)), *drops)


def _cheer() -> Samples:
    rng = np.random.default_rng(7)
    layers = []
    for _ in range(12):
        t = clock(rng.uniform(0.7, 1.2))
        hertz = rng.uniform(220, 520) * (1 + 0.3 * np.sin(np.pi * (t / t[-1]) ** 0.6) + 0.01 * np.sin(TAU * 6 * t))
        layers.append((rng.uniform(0, 0.3), 0.3 * faded(_voice(hertz, (680, rng.uniform(1300, 2000))), 0.09, 0.5)))
    for start in rng.uniform(0.2, 1.7, 46):
        layers.append((start, (0.6 - 0.28 * start) * _noise(0.05, rng.uniform(1000, 2200), 80, 0.002)))
    return _laid(*layers)


def _catapult() -> Samples:
    t = clock(0.5)
    twang = faded(np.sin(_glide(0.5, 110, 190) + 3 * np.sin(TAU * 22 * t)) * np.exp(-6 * t), 0.004, 0.2)
    whistle = faded(np.sin(_glide(0.9, 500, 1700)), 0.15, 0.6)
    return _laid((0, _thud()), (0.02, 0.7 * twang), (0.05, 0.2 * _noise(0.8, 900, 3, 0.15)), (0.15, 0.25 * whistle))


def _roar() -> Samples:
    t = clock(1.2)
    hertz = 68 + 46 * np.sin(np.pi * (t / t[-1]) ** 0.55) + 5 * hiss(t, 30)
    growl = (_voice(hertz, (480, 900, 2100)) + 0.25 * hiss(t, 700)) * (1 + 0.45 * np.sin(TAU * 27 * t))
    return _laid((0, faded(growl, 0.07, 0.55)), (0, 0.8 * kettle(58, 0)))


def _sparkle() -> Samples:
    """The lantern motif, very quick and high."""
    pitches = (880, 1047, 1397, 1568, 1319, 2093)
    return _laid(*((0.06 * index, music_box(hertz, 0)) for index, hertz in enumerate(pitches)))


def _coin() -> Samples:
    def chink(hertz: float) -> Samples:
        return faded(struck(hertz, clock(0.4), ((1, 1, 11), (2.4, 0.35, 18), (3.9, 0.15, 30))), 0.002, 0.15)

    return _laid((0, 0.6 * block(900, 0)), (0.02, 0.7 * chink(1568)), (0.09, 0.6 * chink(1760)), (0.14, chink(2093)))


#: Each with its peak, where 1 is full scale.
SOUNDS: dict[str, tuple[Callable[[], Samples], float]] = {
    "bell": (_bell, 0.4),
    "gate": (_gate, 0.45),
    "splash": (_splash, 0.4),
    "cheer": (_cheer, 0.45),
    "catapult": (_catapult, 0.55),
    "roar": (_roar, 0.55),
    "thud": (_thud, 0.55),
    "sparkle": (_sparkle, 0.28),
    "coin": (_coin, 0.26),
}


def render_sound(name: str) -> Samples:
    """Two rows of samples, left and right, with a little of the music's room."""
    make, peak = SOUNDS[name]
    dry = np.tile(np.pad(make(), (RATE // 200, RATE // 2)), (2, 1))
    room = reverberation(np.pad(dry, ((0, 0), (0, 2 * RATE))))[:, : dry.shape[1]]
    wet = np.array([faded(row, 0.004, 0.4) for row in dry + 0.15 * room])
    return np.asarray(wet * peak / abs(wet).max())
