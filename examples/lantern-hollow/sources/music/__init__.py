"""The music: a small synthesiser, a notation and four tunes."""
