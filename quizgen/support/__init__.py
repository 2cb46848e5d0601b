"""Helpers that every package uses: errors, limits, paths, seeds, text, worker processes and jinja2."""
