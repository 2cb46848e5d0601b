"""Template + seed → finished question. It knows nothing of econometrics."""
