"""Tileable pictures for the scenery."""
