"""Each instrument turns a frequency and a length in seconds into samples that start and end at zero."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Instrument = Callable[[float, float], Samples]

RATE = 44100
TAU = 2 * np.pi


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def faded(wave: Samples, attack: float, release: float) -> Samples:
    t = np.arange(len(wave)) / RATE
    ramp = np.clip(t / attack, 0, 1) * np.clip((t[-1] - t) / release, 0, 1)
    return np.asarray(wave * ramp * ramp * (3 - 2 * ramp))


def struck(hertz: float, t: Samples, partials: Iterable[tuple[float, float, float]]) -> Samples:
    """Each partial is a frequency ratio, a level and a rate of decay."""
    wave = np.zeros_like(t)
    for ratio, level, decay in partials:
        if hertz * ratio < 10000:
            wave += level * np.sin(TAU * hertz * ratio * t) * np.exp(-decay * t)
    return wave


def blown(hertz: float, t: Samples, levels: Iterable[float], vibrato: float) -> Samples:
    waver = 1 + vibrato * np.clip((t - 0.15) / 0.3, 0, 1) * np.sin(TAU * 5.2 * t)
    phase = TAU * hertz * np.cumsum(waver) / RATE
    wave = np.zeros_like(t)
    for harmonic, level in enumerate(levels, 1):
        wave += level * np.sin(harmonic * phase)
    return wave


def hiss(t: Samples, hertz: float) -> Samples:
    """Noise of unit deviation, an octave or so either side of a frequency."""
    spectrum = np.fft.rfft(np.random.default_rng(len(t)).normal(size=len(t)))
    octaves = np.log2((np.fft.rfftfreq(len(t), 1 / RATE) + 1) / hertz)
    noise = np.fft.irfft(spectrum * np.exp(-2 * octaves**2), len(t))
    return np.asarray(noise / noise.std())


def flute(hertz: float, seconds: float) -> Samples:
    t = clock(seconds + 0.05)
    breath = 0.03 * hiss(t, hertz * 2) * np.exp(-9 * t)
    tone = blown(hertz, t, (1, 0.24, 0.1, 0.025), 0.005) * (0.75 + 0.25 * np.exp(-3 * t))
    return faded(tone + breath, 0.04, 0.11)


def reed(hertz: float, seconds: float) -> Samples:
    t = clock(seconds + 0.02)
    tone = blown(hertz, t, (0.9, 0.15, 0.42, 0.1, 0.18, 0.04, 0.06), 0.003) * (0.7 + 0.3 * np.exp(-6 * t))
    return faded(tone, 0.025, 0.08)


def strings(hertz: float, seconds: float) -> Samples:
    t = clock(seconds + 0.3)
    levels = (0.5, 0.22, 0.1, 0.05)
    return faded(blown(hertz, t, levels, 0.002) + 0.6 * blown(hertz * 1.003, t, levels, 0.003), 0.35, 0.5)


def horn(hertz: float, seconds: float) -> Samples:
    t = clock(seconds + 0.04)
    # The upper harmonics come in a moment late, which is what makes it brass.
    blare = np.clip(t / 0.07, 0, 1) * (0.55 + 0.45 * np.exp(-4 * t))
    tone = blown(hertz, t, (0.8, 0.3), 0.003) + blare * blown(hertz, t, (0, 0.3, 0.4, 0.26, 0.16, 0.09, 0.05), 0.003)
    return faded(tone, 0.03, 0.1)


def squeezebox(hertz: float, seconds: float) -> Samples:
    t = clock(seconds)
    levels = (0.5, 0.26, 0.2, 0.1, 0.08, 0.04, 0.03)
    return faded(blown(hertz * 0.998, t, levels, 0) + 0.6 * blown(hertz * 1.003, t, levels, 0), 0.02, 0.06)


def pizzicato(hertz: float, _seconds: float) -> Samples:
    partials = [(n, 1 / n**1.2, 7 + 4 * n) for n in range(1, 8)]
    return faded(struck(hertz, clock(0.45), partials), 0.005, 0.15)


def glass(hertz: float, seconds: float) -> Samples:
    t = clock(seconds + 0.9)
    shimmer = 0.85 + 0.15 * np.cos(TAU * 4.2 * t)
    return faded(struck(hertz, t, ((1, 1, 1.3), (3, 0.05, 3), (4, 0.16, 5))) * shimmer, 0.008, 0.7)


def harp(hertz: float, seconds: float) -> Samples:
    partials = [(n, 0.9 / n**1.6, 2.2 + 1.7 * n) for n in range(1, 8)]
    return faded(struck(hertz, clock(seconds + 0.45), partials), 0.005, 0.3)


def music_box(hertz: float, seconds: float) -> Samples:
    partials = ((1, 1, 2.6), (2, 0.18, 4), (4, 0.12, 9), (6.27, 0.04, 22))
    return faded(struck(hertz, clock(seconds + 0.7), partials), 0.004, 0.5)


def marimba(hertz: float, seconds: float) -> Samples:
    return faded(struck(hertz, clock(seconds + 0.3), ((1, 1, 7), (4, 0.25, 24), (9.9, 0.05, 60))), 0.004, 0.15)


def bass(hertz: float, seconds: float) -> Samples:
    partials = ((1, 1, 2), (2, 0.5, 3.5), (3, 0.22, 6), (4, 0.08, 9))
    return faded(struck(hertz, clock(seconds + 0.05), partials), 0.01, 0.1)


def kettle(hertz: float, _seconds: float) -> Samples:
    t = clock(0.8)
    skin = 0.15 * hiss(t, 400) * np.exp(-40 * t)
    return faded(struck(hertz, t, ((1, 1, 5), (1.5, 0.5, 7), (2, 0.35, 8), (2.45, 0.15, 12))) + skin, 0.004, 0.3)


def block(hertz: float, _seconds: float) -> Samples:
    return faded(struck(hertz, clock(0.1), ((1, 1, 55), (2.7, 0.3, 90))), 0.002, 0.03)


def cymbal(_hertz: float, _seconds: float) -> Samples:
    t = clock(1.4)
    return faded(hiss(t, 6000) * np.exp(-3.5 * t), 0.008, 0.5)


def drum(_hertz: float, _seconds: float) -> Samples:
    t = clock(0.3)
    return faded(np.sin(TAU * (62 * t + 2.4 * (1 - np.exp(-32 * t)))) * np.exp(-15 * t), 0.003, 0.08)


def brush(_hertz: float, _seconds: float) -> Samples:
    t = clock(0.18)
    return faded((0.5 * hiss(t, 2200) + 0.5 * np.sin(TAU * 196 * t)) * np.exp(-26 * t), 0.003, 0.05)


def shaker(_hertz: float, _seconds: float) -> Samples:
    t = clock(0.1)
    return faded(hiss(t, 5500) * np.exp(-45 * t), 0.012, 0.03)
