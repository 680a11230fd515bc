"""Each instrument turns a frequency and a length in seconds into samples that start and end at zero."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Instrument = Callable[[float, float], Samples]

RATE = 44100
TAU = 2 * np.pi


def _clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _faded(wave: Samples, attack: float, release: float) -> Samples:
    t = np.arange(len(wave)) / RATE
    ramp = np.clip(t / attack, 0, 1) * np.clip((t[-1] - t) / release, 0, 1)
    return np.asarray(wave * ramp * ramp * (3 - 2 * ramp))


def _struck(hertz: float, t: Samples, partials: Iterable[tuple[float, float, float]]) -> Samples:
    """Each partial is a frequency ratio, a level and a rate of decay."""
    wave = np.zeros_like(t)
    for ratio, level, decay in partials:
        if hertz * ratio < 10000:
            wave += level * np.sin(TAU * hertz * ratio * t) * np.exp(-decay * t)
    return wave


def _blown(hertz: float, t: Samples, levels: Iterable[float], vibrato: float) -> Samples:
    waver = 1 + vibrato * np.clip((t - 0.15) / 0.3, 0, 1) * np.sin(TAU * 5.2 * t)
    phase = TAU * hertz * np.cumsum(waver) / RATE
    wave = np.zeros_like(t)
    for harmonic, level in enumerate(levels, 1):
        wave += level * np.sin(harmonic * phase)
    return wave


def _hiss(t: Samples, hertz: float) -> Samples:
    """Noise of unit deviation, an octave or so either side of a frequency."""
    spectrum = np.fft.rfft(np.random.default_rng(len(t)).normal(size=len(t)))
    octaves = np.log2((np.fft.rfftfreq(len(t), 1 / RATE) + 1) / hertz)
    noise = np.fft.irfft(spectrum * np.exp(-2 * octaves**2), len(t))
    return np.asarray(noise / noise.std())


def flute(hertz: float, seconds: float) -> Samples:
    t = _clock(seconds + 0.05)
    breath = 0.03 * _hiss(t, hertz * 2) * np.exp(-9 * t)
    tone = _blown(hertz, t, (1, 0.24, 0.1, 0.025), 0.005) * (0.75 + 0.25 * np.exp(-3 * t))
    return _faded(tone + breath, 0.04, 0.11)


def reed(hertz: float, seconds: float) -> Samples:
    t = _clock(seconds + 0.02)
    tone = _blown(hertz, t, (0.9, 0.15, 0.42, 0.1, 0.18, 0.04, 0.06), 0.003) * (0.7 + 0.3 * np.exp(-6 * t))
    return _faded(tone, 0.025, 0.08)


def strings(hertz: float, seconds: float) -> Samples:
    t = _clock(seconds + 0.3)
    levels = (0.5, 0.22, 0.1, 0.05)
    return _faded(_blown(hertz, t, levels, 0.002) + 0.6 * _blown(hertz * 1.003, t, levels, 0.003), 0.35, 0.5)


def harp(hertz: float, seconds: float) -> Samples:
    partials = [(n, 0.9 / n**1.6, 2.2 + 1.7 * n) for n in range(1, 8)]
    return _faded(_struck(hertz, _clock(seconds + 0.45), partials), 0.005, 0.3)


def music_box(hertz: float, seconds: float) -> Samples:
    partials = ((1, 1, 2.6), (2, 0.18, 4), (4, 0.12, 9), (6.27, 0.04, 22))
    return _faded(_struck(hertz, _clock(seconds + 0.7), partials), 0.004, 0.5)


def marimba(hertz: float, seconds: float) -> Samples:
    return _faded(_struck(hertz, _clock(seconds + 0.3), ((1, 1, 7), (4, 0.25, 24), (9.9, 0.05, 60))), 0.004, 0.15)


def bass(hertz: float, seconds: float) -> Samples:
    partials = ((1, 1, 2), (2, 0.5, 3.5), (3, 0.22, 6), (4, 0.08, 9))
    return _faded(_struck(hertz, _clock(seconds + 0.05), partials), 0.01, 0.1)


def drum(_hertz: float, _seconds: float) -> Samples:
    t = _clock(0.3)
    return _faded(np.sin(TAU * (62 * t + 2.4 * (1 - np.exp(-32 * t)))) * np.exp(-15 * t), 0.003, 0.08)


def brush(_hertz: float, _seconds: float) -> Samples:
    t = _clock(0.18)
    return _faded((0.5 * _hiss(t, 2200) + 0.5 * np.sin(TAU * 196 * t)) * np.exp(-26 * t), 0.003, 0.05)


def shaker(_hertz: float, _seconds: float) -> Samples:
    t = _clock(0.1)
    return _faded(_hiss(t, 5500) * np.exp(-45 * t), 0.012, 0.03)
