"""The four compositions, in the notation of score.py."""

from .instruments import bass, brush, drum, flute, harp, marimba, music_box, reed, shaker, strings
from .score import Part, Tune


def _rests(bars: int, steps: int) -> str:
    return (". " * steps + "|") * bars


# A slow waltz in F. The music box answers the flute in the second half.
VILLAGE = Tune(
    steps_per_bar=6,
    step_seconds=0.29,
    chords="F Am Bb F  Gm Dm Gm C  Bb C Am Dm  Bb Bbm F C  F Am Bb F  Gm C7 F C7",
    reverb=0.45,
    parts=(
        Part(
            flute,
            """A4 - C5 - F5 G5 | E5 - - - C5 - | D5 - F5 - G5 F5 | C5 - - - A4 - |
            Bb4 - D5 - G5 A5 | F5 - - E5 D5 - | Bb4 - A4 Bb4 D5 - | C5 - - - - . |
            F5 - - G5 Bb5 - | G5 - - F5 E5 - | E5 - - F5 A5 - | F5 - E5 - D5 - |
            D5 - F5 - Bb5 - | Db5 - F5 - G5 - | A5 - - G5 F5 - | G5 - - - - . |
            A4 - C5 - F5 G5 | A5 - - - E5 - | D5 - F5 - Bb5 A5 | F5 - - - C5 - |
            D5 - Bb4 - G5 F5 | E5 - - D5 E5 - | F5 - - - - - | . . . . G4 -""",
            0.5,
            -0.1,
        ),
        Part(
            music_box,
            _rests(7, 6) + ". . G5 C6 E6 G6 |" + ". . 2 . 1 . |" * 7 + ". . E6 D6 C6 G5 |"
            """C6 - - - - - | . . . E6 C6 A5 | Bb5 - - - D6 - | . . . C6 A5 F5 |
            Bb5 - - - - - | G5 - - - Bb5 - | A5 - C6 - F6 - | E6 - C6 - Bb5 -""",
            0.17,
            0.45,
            register=72,
        ),
        Part(harp, "0 2 3 2 4 2", 0.27, -0.4, register=50),
        Part(strings, "012 - - - - -", 0.08, 0.3, register=53),
        Part(bass, "0 - - - - .", 0.36, register=38),
    ),
)

# A skipping jig in D.
MEADOW = Tune(
    steps_per_bar=6,
    step_seconds=0.2,
    chords="D G D A  D G A D  Bm F#m G D  Em Bm C A  D G D Bm  G A D A",
    reverb=0.32,
    parts=(
        Part(
            flute,
            """F#5 - D5 A4 - D5 | G5 - A5 B5 - G5 | A5 - F#5 D5 E5 F#5 | E5 - - A4 - . |
            F#5 - D5 A4 - D5 | B4 D5 G5 B5 - A5 | E5 - G5 F#5 - E5 | D5 - - - - . |
            B5 - - F#5 - B5 | A5 - - C#5 - F#5 | G5 - F#5 G5 A5 B5 | A5 - - F#5 - . |
            G5 - - B4 - E5 | F#5 - - D5 - B4 | C5 E5 G5 C6 - B5 | A5 - - - - . |
            F#5 - D5 A4 - D5 | G5 - A5 B5 - D6 | A5 - F#5 D5 E5 F#5 | B5 - - F#5 - . |
            G5 A5 B5 D5 - G5 | E5 F#5 G5 C#5 - E5 | D5 - - - - . | . . . A4 C#5 E5""",
            0.44,
            0.1,
        ),
        Part(reed, _rests(8, 6) + "1 - - 2 - - |" * 15 + "1 - - - - .", 0.12, -0.35, register=57),
        Part(marimba, "0 2 3 4 3 2", 0.24, 0.4, register=55),
        Part(harp, ". . 12 . . 12", 0.14, -0.5, register=55),
        Part(bass, "0 - . 2 - .", 0.38, register=36),
        Part(shaker, "0 . 0 0 . 0", 0.04, 0.3),
    ),
)

# A lazy swing in B flat.
INN = Tune(
    steps_per_bar=8,
    step_seconds=0.3,
    swing=0.28,
    chords="Bb D7 Eb Bb  Gm C7 Cm F7  Bb Bb7 Eb Ebm  Bb G7 C7 F7",
    reverb=0.25,
    parts=(
        Part(
            reed,
            """D4 F4 G4 Bb4 - - D5 - | C5 - A4 F#4 - - . D4 | G4 Bb4 C5 Eb5 - - C5 Bb4 | F4 - - - - - . . |
            G4 A4 Bb4 D5 - - Bb4 - | C5 - G4 E4 - - . G4 | Eb5 - D5 C5 - G4 Bb4 - | A4 - - - - - . . |
            D4 F4 G4 Bb4 - - D5 - | F5 - D5 Ab4 - - . Bb4 | G4 Bb4 C5 Eb5 - - G5 - | Gb5 - - Eb5 - - Bb4 C5 |
            D5 - F5 D5 - - Bb4 - | B4 - D5 G4 - - . F4 | E4 G4 Bb4 D5 - - C5 - | A4 - F4 - - - . .""",
            0.4,
            -0.15,
        ),
        Part(music_box, _rests(3, 8) + ". . . 4 3 2 1 2", 0.18, 0.45, register=65),
        Part(harp, ". . 123 . . . 123 . | . . 123 . . 123 . .", 0.17, 0.35, register=48),
        Part(bass, "0 - - . 2 - - . | 0 - 1 - 2 - 1 -", 0.42, register=34),
        Part(brush, ". . 0 . . . 0 .", 0.09, -0.3),
        Part(shaker, "0 . 0 0 0 . 0 0", 0.025, 0.3),
    ),
)

# A scuffle in E minor.
BATTLE = Tune(
    steps_per_bar=8,
    step_seconds=0.19,
    chords="Em Em C D  Em Em C B  Am Em Am B  C D G B  Em G C D  Am C B B",
    reverb=0.2,
    parts=(
        Part(
            reed,
            """E5 . B4 E5 - F#5 G5 - | F#5 E5 . B4 - - G4 B4 | C5 . G4 C5 - D5 E5 - | F#5 - - D5 - - A4 . |
            E5 . B4 E5 - F#5 G5 - | B5 - A5 G5 - F#5 E5 . | G5 - - E5 - - C5 E5 | D#5 - - F#5 - - B4 . |
            C5 - - - E5 - A5 - | G5 - - F#5 E5 - B4 - | C5 - - - A4 C5 E5 A5 | F#5 - - - - - . . |
            G5 . G5 E5 - G5 - . | A5 . A5 F#5 - A5 - . | B5 - - G5 - - D5 G5 | F#5 - D#5 - B4 - D#5 - |
            E5 . B4 E5 - F#5 G5 - | B5 - - G5 - - D5 . | E5 . C5 E5 - F#5 G5 - | A5 - - F#5 - - D5 . |
            C5 E5 A5 - G5 - E5 . | C5 E5 G5 - F#5 - E5 . | D#5 - - - F#5 - - - | B4 . B4 . B4 C#5 D#5 .""",
            0.42,
            -0.1,
        ),
        Part(marimba, "3 2 0 3 2 0 4 2", 0.27, 0.45, register=55),
        Part(harp, "012 . . 012 . . 012 .", 0.13, -0.45, register=52),
        Part(strings, _rests(8, 8) + "12 - - - - - - - |" * 15 + "12 - - - . . . .", 0.11, 0.2, register=57),
        Part(bass, "0 . 0 3 . 0 2 3", 0.42, register=36),
        Part(drum, "0 . . 0 0 . . .", 0.45),
        Part(brush, ". . 0 . . . 0 . |" * 3 + ". . 0 . . 0 0 0", 0.26, -0.15),
        Part(shaker, "0 0 0 0 0 0 0 0", 0.045, 0.35),
    ),
)

TUNES = {"village": VILLAGE, "meadow": MEADOW, "inn": INN, "battle": BATTLE}
