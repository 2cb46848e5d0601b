"""What every room needs, and none is about: errors, limits, paths, seeds, workers and jinja2."""
