"""The music and the sounds: a small synthesiser, a notation and the tunes."""
