"""The cut-out characters and pictures, as SVG."""
