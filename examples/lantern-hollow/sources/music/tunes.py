"""The tunes of the vale, in the notation of score.py.

All of the game's tunes share the lantern motif, which opens the village's waltz: up through the third, fifth, octave
and ninth of the scale, then back to the seventh and fifth.
"""

from .instruments import bass, block, brush, cymbal, drum, flute, glass, harp, horn, marimba, music_box, pizzicato
from .instruments import reed, shaker, squeezebox, strings
from .score import Part, Section, Tune

# A slow waltz in F.
_LANTERN_CHORDS = "F Am Bb F Gm Dm Gm C"
_LANTERN = """A4 - C5 - F5 G5 | E5 - - - C5 - | D5 - F5 - G5 F5 | C5 - - - A4 - |
    Bb4 - D5 - G5 A5 | F5 - - E5 D5 - | Bb4 - A4 Bb4 D5 - | C5 - - - - ."""
_STREET_CHORDS = "Bb C Am Dm Bb Bbm F C"
_STREET = """F5 - - G5 Bb5 - | G5 - - F5 E5 - | E5 - - F5 A5 - | F5 - E5 - D5 - |
    D5 - F5 - Bb5 - | Db5 - F5 - G5 - | A5 - - G5 F5 - | G5 - - - - ."""
_HOME_CHORDS = "F Am Bb F Gm C7 F C7"
_HOME = """A4 - C5 - F5 G5 | A5 - - - E5 - | D5 - F5 - Bb5 A5 | F5 - - - C5 - |
    D5 - Bb4 - G5 F5 | E5 - - D5 E5 - | F5 - - - - - | . . . . G4 -"""
_DESCANT = """C6 - - - - - | . . . E6 C6 A5 | Bb5 - - - D6 - | . . . C6 A5 F5 |
    Bb5 - - - - - | G5 - - - Bb5 - | A5 - C6 - F6 - | E6 - C6 - Bb5 -"""
_PAD = Part(strings, "012 - - - - -", 0.08, 0.3, register=53)
_WALTZ = (Part(harp, "0 2 3 2 4 2", 0.27, -0.4, register=50), _PAD, Part(bass, "0 - - - - .", 0.36, register=38))
_OOM_PAH = (
    Part(pizzicato, ". . 12 . 12 .", 0.2, -0.4, register=53),
    Part(bass, "0 - - . . .", 0.42, register=38),
    Part(shaker, ". . 0 . 0 0", 0.02, 0.3),
)

VILLAGE = Tune(
    steps_per_bar=6,
    step_seconds=0.27,
    reverb=0.42,
    sections=(
        Section(_LANTERN_CHORDS, Part(flute, _LANTERN, 0.46), *_WALTZ),
        Section(_STREET_CHORDS, Part(flute, _STREET, 0.44), Part(music_box, ". . 2 . 1 .", 0.15, 0.45, 72), *_WALTZ),
        Section(_HOME_CHORDS, Part(flute, _HOME, 0.44), Part(music_box, _DESCANT, 0.17, 0.45), *_WALTZ),
        Section(_LANTERN_CHORDS, Part(reed, _LANTERN, 0.46, octave=-1), Part(marimba, _LANTERN, 0.3, 0.4), *_OOM_PAH),
        Section(_STREET_CHORDS, Part(squeezebox, _STREET, 0.5, 0.1), _PAD, *_OOM_PAH),
        Section(_HOME_CHORDS, Part(horn, _HOME, 0.36, octave=-1), Part(flute, _DESCANT, 0.22, 0.3), *_WALTZ),
    ),
)

# The waltz as a lullaby.
_CRADLE = (Part(harp, "0 2 4 - 3 -", 0.25, -0.3, register=43), _PAD)
_MOTHS = """F5 - - E5 D5 - | E5 - - - A4 - | D5 - - C5 Bb4 - | C5 - - - F4 - |
    G4 - Bb4 - D5 - | Db5 - - C5 Bb4 - | A4 - C5 - F5 - | E5 - - - G4 -"""

TITLE = Tune(
    steps_per_bar=6,
    step_seconds=0.35,
    reverb=0.6,
    sections=(
        Section(_LANTERN_CHORDS, Part(music_box, _LANTERN, 0.3, 0.2, octave=1), Part(glass, _LANTERN, 0.2), *_CRADLE),
        Section(
            "Dm Am Bb F Gm Bbm F C",
            Part(flute, _MOTHS, 0.26),
            Part(music_box, ". . . 2 3 4", 0.1, 0.45, register=72),
            *_CRADLE,
        ),
    ),
)

# A skipping jig in D.
_SKIP_CHORDS = "D G D A D G A D"
_SKIP = """F#5 - D5 A4 - D5 | G5 - A5 B5 - G5 | A5 - F#5 D5 E5 F#5 | E5 - - A4 - . |
    F#5 - D5 A4 - D5 | B4 D5 G5 B5 - A5 | E5 - G5 F#5 - E5 | D5 - - - - ."""
_BROOK = """B5 - - F#5 - B5 | A5 - - C#5 - F#5 | G5 - F#5 G5 A5 B5 | A5 - - F#5 - . |
    G5 - - B4 - E5 | F#5 - - D5 - B4 | C5 E5 G5 C6 - B5 | A5 - - - - ."""
_STILE = """F#5 - D5 A4 - D5 | G5 - A5 B5 - D6 | A5 - F#5 D5 E5 F#5 | B5 - - F#5 - . |
    G5 A5 B5 D5 - G5 | E5 F#5 G5 C#5 - E5 | D5 - - - - . | . . . A4 C#5 E5"""
_SAILS = """F#4 - A4 D5 - E5 | C#5 - - A4 - - | B4 - D5 E5 - D5 | A4 - - F#4 - - |
    G4 - B4 E5 - D5 | D5 - C#5 B4 - F#4 | G4 - F#4 G4 A4 B4 | A4 - G4 E4 F#4 G4"""
_JIG = (
    Part(harp, ". . 12 . . 12", 0.14, -0.5, register=55),
    Part(bass, "0 - . 2 - .", 0.38, register=36),
    Part(shaker, "0 . 0 0 . 0", 0.04, 0.3),
)
_RIPPLE = Part(marimba, "0 2 3 4 3 2", 0.24, 0.4, register=55)
_DRONE = Part(reed, "1 - - 2 - -", 0.12, -0.35, register=57)
_BODHRAN = Part(drum, "0 . . 0 . 0", 0.2)

MEADOW = Tune(
    steps_per_bar=6,
    step_seconds=0.2,
    reverb=0.32,
    sections=(
        Section(_SKIP_CHORDS, Part(flute, _SKIP, 0.44, 0.1), _RIPPLE, *_JIG),
        Section("Bm F#m G D Em Bm C A", Part(flute, _BROOK, 0.44, 0.1), _DRONE, _RIPPLE, *_JIG),
        Section("D G D Bm G A D A", Part(flute, _STILE, 0.44, 0.1), _DRONE, _RIPPLE, _BODHRAN, *_JIG),
        Section("D F#m G D Em Bm G A", Part(horn, _SAILS, 0.38), Part(music_box, _SAILS, 0.18, 0.4, octave=1), *_JIG),
        Section(_SKIP_CHORDS, Part(marimba, _SKIP, 0.6, 0.2), Part(pizzicato, _SKIP, 0.3, -0.3, octave=-1), *_JIG),
        Section("D G D Bm G A D A", Part(squeezebox, _STILE, 0.52), _RIPPLE, _BODHRAN, *_JIG),
    ),
)

# A lazy swing in B flat.
_TANKARD = """D4 F4 G4 Bb4 - - D5 - | C5 - A4 F#4 - - . D4 | G4 Bb4 C5 Eb5 - - C5 Bb4 | F4 - - - - - . . |
    G4 A4 Bb4 D5 - - Bb4 - | C5 - G4 E4 - - . G4 | Eb5 - D5 C5 - G4 Bb4 - | A4 - - - - - . . |
    D4 F4 G4 Bb4 - - D5 - | F5 - D5 Ab4 - - . Bb4 | G4 Bb4 C5 Eb5 - - G5 - | Gb5 - - Eb5 - - Bb4 C5 |
    D5 - F5 D5 - - Bb4 - | B4 - D5 G4 - - . F4 | E4 G4 Bb4 D5 - - C5 - | A4 - F4 - - - . ."""
_HEARTH = """D5 - F5 - Bb5 - - C6 | A5 - - - F5 - . . | G5 - Bb5 - C6 - - Bb5 | F5 - - D5 - - . . |
    Eb5 G5 C6 Eb6 - - D6 C6 | Bb5 - D6 G5 - - . G5 | E5 G5 Bb5 C6 - - Bb5 G5 | A5 - F5 - Eb5 - . ."""
_SHUFFLE = (
    Part(harp, ". . 123 . . . 123 . | . . 123 . . 123 . .", 0.17, 0.35, register=48),
    Part(bass, "0 - - . 2 - - . | 0 - 1 - 2 - 1 -", 0.42, register=34),
    Part(brush, ". . 0 . . . 0 .", 0.09, -0.3),
    Part(shaker, "0 . 0 0 0 . 0 0", 0.025, 0.3),
)

INN = Tune(
    steps_per_bar=8,
    step_seconds=0.28,
    swing=0.28,
    reverb=0.25,
    sections=(
        Section(
            "Bb D7 Eb Bb Gm C7 Cm F7 Bb Bb7 Eb Ebm Bb G7 C7 F7",
            Part(reed, _TANKARD, 0.4, -0.15),
            Part(music_box, ". . . . . . . . |" * 3 + ". . . 4 3 2 1 2", 0.18, 0.45, register=65),
            *_SHUFFLE,
        ),
        Section("Bb Dm Eb Bb Cm Gm C7 F7", Part(glass, _HEARTH, 0.33, -0.15), *_SHUFFLE),
    ),
)

# The lantern motif as a polka in G.
_LIGHTING = "B4 - D5 - G5 - - A5 | F#5 - - - D5 - B4 D5 | E5 - G5 - A5 - G5 E5 | D5 - - - B4 - G4 B4 |"
_ROUND = _LIGHTING + "C5 - E5 - A5 - - B5 | G5 - - F#5 E5 - B4 - | C5 - B4 C5 E5 - C5 - | D5 - - - - . G4 A4"
_BOW = _LIGHTING + "C5 - E5 - A5 - G5 - | F#5 - E5 - D5 E5 F#5 - | G5 - D5 B4 G4 - . . | . . G5 . G5 . . ."
_WHIRL = "E5 G5 C6 G5 E5 G5 C6 - | D5 G5 B5 G5 D5 G5 B5 - |"
_REEL = f"""{_WHIRL} A5 - F#5 A5 D5 - E5 F#5 | G5 A5 B5 - G5 - . . |
    {_WHIRL} C#5 E5 A5 - G5 - E5 C#5 | D5 - F#5 - A5 - D5 C5"""
_POLKA = (
    Part(squeezebox, ". . 012 . . . 012 .", 0.15, -0.45, register=55),
    Part(horn, "0 . . . 2 . . .", 0.2, register=36),
    Part(bass, "0 - . . 2 - . .", 0.36, register=36),
    Part(drum, "0 . . . 0 . . .", 0.3),
    Part(brush, ". . 0 . . . 0 . |" * 3 + ". . 0 . . 0 0 0", 0.16, 0.2),
    Part(shaker, "0 0 0 0 0 0 0 0", 0.035, 0.4),
    Part(cymbal, "0 . . . . . . ." + "| . . . . . . . ." * 7, 0.06, -0.3),
)
_PEAL = Part(music_box, _BOW, 0.2, 0.4, octave=1)

FESTIVAL = Tune(
    steps_per_bar=8,
    step_seconds=0.2,
    reverb=0.3,
    sections=(
        Section("G Bm C G Am Em Am D", Part(squeezebox, _ROUND, 0.56, 0.1), *_POLKA),
        Section("G Bm C G Am D G G", Part(squeezebox, _BOW, 0.52, 0.1), _PEAL, *_POLKA),
        Section("C G D G C G A7 D7", Part(flute, _REEL, 0.4), Part(block, ". G5 G5 . . D5 D5 .", 0.14, 0.5), *_POLKA),
        Section(
            "G Bm C G Am D G G",
            Part(horn, _BOW, 0.34, -0.2, octave=-1),
            Part(flute, _BOW, 0.32, 0.2),
            Part(strings, "12 - - - - - - -", 0.09, register=60),
            _PEAL,
            *_POLKA,
        ),
    ),
)

TUNES = {"title": TITLE, "village": VILLAGE, "inn": INN, "meadow": MEADOW, "festival": FESTIVAL}
