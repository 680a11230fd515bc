"""The tunes of the road east, and of its fights, in the notation of score.py."""

from .instruments import bass, block, brush, cymbal, drum, flute, glass, harp, horn, kettle, marimba, music_box
from .instruments import pizzicato, reed, shaker, strings
from .score import Part, Section, Tune

_CRASH = Part(cymbal, "0 . . . . . . ." + "| . . . . . . . ." * 7, 0.06, 0.3)

# A climbing song in G. In its middle the lantern motif climbs too, from key to key.
_FOOTHOLD = """D4 - G4 - - A4 B4 - | C5 - - - A4 - F4 - | G4 - - E4 G4 - C5 - | B4 - - - - - . D4 |
    E4 - G4 - - A4 B4 - |"""
_ASCENT = _FOOTHOLD + "E5 - - - D5 - C5 - | C5 - B4 - A4 - E4 G4 | A4 - - - - - . ."
_SUMMIT = _FOOTHOLD + "E5 - - - G5 - E5 - | D5 - - C5 B4 - A4 - | G4 - - - - - . ."
_KITES = """B4 - D5 - G5 - - A5 | F#5 - - - D5 - - - | E5 - G5 - A5 - - G5 | D5 - - - B4 - - - |
    G4 - Bb4 - Eb5 - - F5 | D5 - - - Bb4 - - - | A4 - C5 - F5 - - G5 | F#5 - - - A5 - - ."""
_WIND = (
    Part(harp, "0 2 3 4 5 4 3 2", 0.24, -0.45, register=50),
    Part(strings, "012 - - - - - - -", 0.09, 0.35, register=55),
    Part(bass, "0 - - 0 - - 2 -", 0.34, register=36),
)
_STRIDE = (Part(drum, "0 . . 0 . . 0 .", 0.22), Part(shaker, ". 0 0 . 0 0 . 0", 0.03, 0.4))

CLIFFS = Tune(
    steps_per_bar=8,
    step_seconds=0.24,
    reverb=0.55,
    sections=(
        Section("G F C G Em C Am D", Part(horn, _ASCENT, 0.42), *_WIND),
        Section("G F C G Em C D G", Part(horn, _SUMMIT, 0.42), *_WIND, *_STRIDE),
        Section("G Bm C G Eb Bb F D", Part(flute, _KITES, 0.42), Part(glass, _KITES, 0.12, 0.4, octave=1), *_WIND),
        Section(
            "G F C G Em C D G",
            Part(flute, _SUMMIT, 0.28, 0.2, octave=1),
            Part(horn, _SUMMIT, 0.34, -0.15),
            _CRASH,
            *_WIND,
            *_STRIDE,
        ),
    ),
)

# A boat song in D minor.
_REEDS = "A4 - - D5 - E5 | D5 - - B4 - - | A4 - - F5 - E5 | E5 - - C5 - - |"
_OUTWARD = _REEDS + "D5 - - F5 - G5 | A5 - G5 F5 - C5 | D5 - - Bb4 - D5 | C#5 - - - - ."
_MOORING = _REEDS + "D5 - - F5 - A5 | G5 - F5 D5 - Bb4 | A4 - C#5 E5 - - | D5 - - - - ."
_BUOYS = """A4 - C5 F5 - G5 | E5 - - C5 - - | D5 - F5 G5 - F5 | C5 - - A4 - - |
    Bb4 - D5 G5 - A5 | F5 - E5 D5 - - | D5 - - F5 - D5 | E5 - - - - ."""
_LAPPING = (
    Part(harp, "0 2 4 5 4 2", 0.26, -0.4, register=45),
    Part(strings, "12 - - - - -", 0.1, 0.35, register=55),
    Part(bass, "0 - - - - -", 0.3, register=36),
)
_FIREFLIES = Part(music_box, ". . . . 5 3 | . . 4 . . .", 0.09, 0.6, register=69)

MERE = Tune(
    steps_per_bar=6,
    step_seconds=0.32,
    reverb=0.7,
    sections=(
        Section("Dm G Dm Am Bb F Gm A", Part(glass, _OUTWARD, 0.44), *_LAPPING),
        Section("Dm G Dm Am Bb Gm A Dm", Part(reed, _MOORING, 0.36, octave=-1), _FIREFLIES, *_LAPPING),
        Section("F Am Bb F Gm Dm Bb A", Part(flute, _BUOYS, 0.36), Part(glass, _BUOYS, 0.1, 0.4, octave=1), *_LAPPING),
        Section("Dm G Dm Am Bb Gm A Dm", Part(glass, _MOORING, 0.42), _FIREFLIES, *_LAPPING),
    ),
)

# On tiptoe in C minor.
_TIPTOE_CHORDS = "Cm Cm Fm G Cm Ab G G"
_TIPTOE = """C4 . Eb4 . G4 . F#4 G4 | . . Eb4 . C4 . . . | F4 . Ab4 . C5 . B4 C5 | . . B4 . G4 . . . |
    C5 . G4 . Eb4 . D4 Eb4 | . . Ab4 . C5 . Eb5 . | D5 . B4 . G4 . Ab4 . | G4 . . . . . G3 ."""
_TORCHES = """Eb4 - G4 - C5 - - D5 | Bb4 - - - G4 - - . | Ab4 - C5 - D5 - - C5 | G4 - - - Eb4 - - . |
    F4 - Ab4 - C5 - - F5 | Eb5 - - D5 C5 - G4 - | Ab4 - - - F4 - Db4 - | D4 - - - B3 - . ."""
_PATROL = (
    Part(bass, "0 . . . 2 . . . | 0 . . . 2 . 1 .", 0.46, register=36),
    Part(block, ". . G5 . . . D5 .", 0.09, 0.5),
    Part(shaker, "0 . . 0 0 . . 0", 0.02, -0.4),
    Part(strings, "02 - - - - - - -", 0.07, -0.3, register=48),
)
_GLANCES = Part(pizzicato, ". . 12 . . . 12 .", 0.16, -0.4, register=53)

FORT = Tune(
    steps_per_bar=8,
    step_seconds=0.27,
    swing=0.16,
    reverb=0.42,
    sections=(
        Section(_TIPTOE_CHORDS, Part(pizzicato, _TIPTOE, 0.6), Part(marimba, _TIPTOE, 0.16, 0.4, octave=1), *_PATROL),
        Section(_TIPTOE_CHORDS, Part(reed, _TIPTOE, 0.36), _GLANCES, Part(brush, ". . . . . . 0 0", 0.07), *_PATROL),
        Section("Cm Gm Ab Cm Fm Cm Db G", Part(glass, _TORCHES, 0.22, octave=1), _GLANCES, *_PATROL),
    ),
)

# A scuffle in E minor.
_SQUARE_UP = """E5 . B4 E5 - F#5 G5 - | F#5 E5 . B4 - - G4 B4 | C5 . G4 C5 - D5 E5 - | F#5 - - D5 - - A4 . |
    E5 . B4 E5 - F#5 G5 - | B5 - A5 G5 - F#5 E5 . | G5 - - E5 - - C5 E5 | D#5 - - F#5 - - B4 ."""
_RALLY = """G4 - B4 - E5 - - F#5 | D5 - - - B4 - - - | C5 - E5 - F#5 - E5 - | D#5 - - - B4 - . . |
    G5 . G5 E5 - G5 - . | A5 . A5 F#5 - A5 - . | B5 - - G5 - - D5 G5 | F#5 - D#5 - B4 - D#5 -"""
_ROUT = """E5 . B4 E5 - F#5 G5 - | B5 - - G5 - - D5 . | E5 . C5 E5 - F#5 G5 - | A5 - - F#5 - - D5 . |
    C5 E5 A5 - G5 - E5 . | C5 E5 G5 - F#5 - E5 . | D#5 - - - F#5 - - - | B4 . B4 . B4 C#5 D#5 ."""
_SCUFFLE = (
    Part(marimba, "3 2 0 3 2 0 4 2", 0.27, 0.45, register=55),
    Part(harp, "012 . . 012 . . 012 .", 0.13, -0.45, register=52),
    Part(bass, "0 . 0 3 . 0 2 3", 0.42, register=36),
    Part(drum, "0 . . 0 0 . . .", 0.45),
    Part(brush, ". . 0 . . . 0 . |" * 3 + ". . 0 . . 0 0 0", 0.26, -0.15),
    Part(shaker, "0 0 0 0 0 0 0 0", 0.045, 0.35),
    _CRASH,
)
_SWELL = Part(strings, "12 - - - - - - -", 0.11, 0.2, register=57)

BATTLE = Tune(
    steps_per_bar=8,
    step_seconds=0.19,
    reverb=0.2,
    sections=(
        Section("Em Em C D Em Em C B", Part(reed, _SQUARE_UP, 0.42, -0.1), *_SCUFFLE),
        Section("Em Bm C B C D G B", Part(horn, _RALLY, 0.3, octave=-1), Part(flute, _RALLY, 0.3), _SWELL, *_SCUFFLE),
        Section("Em G C D Am C B B", Part(reed, _ROUT, 0.42, -0.1), _SWELL, *_SCUFFLE),
    ),
)

# A pompous march in D minor, which the lantern motif answers in the major.
_SWAGGER_CHORDS = "Dm Dm Bb A Dm Dm Eb A"
_SWAGGER = """D4 - . D4 F4 - D4 . | A4 - - G#4 A4 - . . | Bb4 - . Bb4 F4 - D4 F4 | E4 - - - A3 - . . |
    D4 - . D4 F4 - A4 . | D5 - - C#5 D5 - . . | Eb5 - Bb4 - G4 - Eb4 G4 | A4 - . A4 A4 . A3 ."""
_CHARGE = """G5 . D5 G5 Bb5 - A5 G5 | F5 . D5 F5 A5 - - . | G5 . D5 G5 Bb5 - A5 G5 | A5 - F5 - D5 - - . |
    D5 F5 Bb5 - - A5 Bb5 . | E5 G5 C6 - - Bb5 C6 . | C#6 - A5 - E5 - C#5 - | A4 . A4 . B4 . C#5 ."""
_CANDLES = """A4 - C5 - F5 - - G5 | E5 - - - C5 - - - | D5 - F5 - G5 - - F5 | C5 - - - A4 - - - |
    Bb4 - D5 - G5 - - A5 | F5 - - E5 D5 - - - | D5 - - - F5 - D5 - | E5 - - - C#5 - A4 -"""
_MARCH = (
    Part(pizzicato, "0 0 2 0 3 0 2 1", 0.26, 0.45, register=50),
    Part(bass, "0 . 0 . 0 . 2 0", 0.4, register=34),
    Part(kettle, "0 . . . 2 . . . | 0 . . . 2 . 2 2", 0.34, -0.2, register=38),
    Part(brush, ". . 0 0 . . 0 . |" * 3 + "0 . 0 0 0 0 0 0", 0.24, 0.15),
    _CRASH,
)
_STABS = Part(horn, ". . 012 . . . 012 .", 0.1, -0.45, register=50)

BOSS = Tune(
    steps_per_bar=8,
    step_seconds=0.18,
    reverb=0.3,
    sections=(
        Section(_SWAGGER_CHORDS, Part(horn, _SWAGGER, 0.46), Part(reed, _SWAGGER, 0.24, octave=-1), *_MARCH),
        Section(_SWAGGER_CHORDS, Part(horn, _SWAGGER, 0.44), Part(reed, _SWAGGER, 0.2, 0.2, octave=1), _STABS, *_MARCH),
        Section("Gm Dm Gm Dm Bb C A A", Part(flute, _CHARGE, 0.38), Part(marimba, _CHARGE, 0.3, 0.3), _STABS, *_MARCH),
        Section(
            "F Am Bb F Gm Dm Bb A",
            Part(horn, _CANDLES, 0.4),
            Part(music_box, _CANDLES, 0.2, 0.4, octave=1),
            _SWELL,
            *_MARCH,
        ),
    ),
)

TUNES = {"cliffs": CLIFFS, "mere": MERE, "fort": FORT, "battle": BATTLE, "boss": BOSS}
