"""A small notation, and the mixer that plays it as a loop.

A part is a string of bars between `|`, each a row of equal steps. A step is a note (`F#5`), `-` to hold the last one,
`.` to rest, or digits that pick tones of that bar's chord, from 0 at the root upwards. A short part repeats.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import cycle

import numpy as np

from .instruments import RATE, Instrument, Samples

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}
#: In LUFS. The loudest drums then peak a few decibels short of full scale.
LOUDNESS = -19


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    bars: str
    level: float
    #: From -1 on the left to 1 on the right.
    pan: float = 0
    #: The MIDI note at or above which its chords have their roots.
    register: int = 48
    #: Octaves above where it is written.
    octave: int = 0


class Section:
    """Some bars, with a chord for each, and the parts that play over them."""

    def __init__(self, chords: str, *parts: Part) -> None:
        self.chords = chords.split()
        self.parts = parts


@dataclass(frozen=True)
class Tune:
    steps_per_bar: int
    step_seconds: float
    sections: tuple[Section, ...]
    reverb: float
    #: How late the off-beats fall, as a fraction of a step.
    swing: float = 0


def _split_root(name: str) -> tuple[int, str]:
    accidental = {"#": 1, "b": -1}.get(name[1:2], 0)
    return SEMITONES[name[0]] + accidental, name[1 + abs(accidental) :]


def _pitches(step: str, chord: str, register: int) -> list[int]:
    if not step.isdigit():
        semitone, octave = _split_root(step)
        return [semitone + 12 * (int(octave) + 1)]
    semitone, quality = _split_root(chord)
    root = register + (semitone - register) % 12
    tones = [root + 12 * octave + interval for octave in range(3) for interval in CHORDS[quality]]
    return [tones[int(digit)] for digit in step]


def _notes(tune: Tune, chords: list[str], part: Part) -> Iterator[tuple[int, int, int]]:
    """The first step, the step after the last, and the pitch of every note."""
    bars = [bar.split() for bar in part.bars.split("|")]
    if len(chords) % len(bars) or any(len(bar) != tune.steps_per_bar for bar in bars):
        raise ValueError(f"this part does not fit its section's bars: {part.bars}")
    steps = [(step, chord) for chord, bar in zip(chords, cycle(bars)) for step in bar]
    for start, (step, chord) in enumerate(steps):
        if step not in ("-", "."):
            end = next((i for i in range(start + 1, len(steps)) if steps[i][0] != "-"), len(steps))
            yield from ((start, end, pitch + 12 * part.octave) for pitch in _pitches(step, chord, part.register))


def reverberation(dry: Samples) -> Samples:
    """A circular convolution, so the end of the loop rings on into its start."""
    t = np.arange(2 * RATE) / RATE
    room = np.random.default_rng(3).normal(size=(2, len(t))) * np.exp(-4 * t) * np.clip(t / 0.03 - 0.5, 0, 1)
    room /= np.sqrt((room**2).sum(axis=1, keepdims=True))
    length = dry.shape[1]
    hertz = np.fft.rfftfreq(length, 1 / RATE)
    tone = hertz / (hertz + 200) / (1 + (hertz / 4000) ** 2)
    return np.asarray(np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(room, length) * tone, length))


def _loudness(mix: Samples) -> float:
    """In LUFS, with the ear's weighting of frequencies approximated by a shelf and a high-pass."""
    hertz = np.fft.rfftfreq(mix.shape[1], 1 / RATE)
    weight = (hertz**2 / (hertz**2 + 38**2)) ** 2 * (1 + 1.5 * hertz**4 / (hertz**4 + 1650**4))
    power = 2 * (abs(np.fft.rfft(mix)) ** 2 * weight).sum() / mix.shape[1] ** 2
    return float(10 * np.log10(power) - 0.691)


@cache
def _play(instrument: Instrument, pitch: int, seconds: float) -> Samples:
    return instrument(440 * 2 ** ((pitch - 69) / 12), seconds)


def render(tune: Tune) -> Samples:
    """Two rows of samples, left and right."""
    rng = np.random.default_rng(3)
    steps = sum(len(section.chords) for section in tune.sections) * tune.steps_per_bar
    # A length made of small factors keeps the transforms quick.
    length = round(steps * tune.step_seconds * 100) * (RATE // 100)
    mix = np.zeros((2, 2 * length))

    def seconds(step: int) -> float:
        return (step + step % 2 * tune.swing) * tune.step_seconds

    begun = 0
    for section in tune.sections:
        for part in section.parts:
            balance = np.sqrt([[1 - part.pan], [1 + part.pan]]) * part.level
            for start, end, pitch in _notes(tune, section.chords, part):
                wave = _play(part.instrument, pitch, round(seconds(end) - seconds(start), 3))
                accent = rng.uniform(0.8, 0.92) if start % tune.steps_per_bar else 1
                first = round((seconds(begun + start) + rng.uniform(0.012, 0.02)) * RATE)
                mix[:, first : first + len(wave)] += balance * accent * wave
        begun += len(section.chords) * tune.steps_per_bar
    # The last notes ring on into the start.
    loop = mix[:, :length] + mix[:, length:]
    loop += tune.reverb * reverberation(loop)
    return np.asarray(loop * 10 ** ((LOUDNESS - _loudness(loop)) / 20))
