"""New seeds."""

import os


def fresh_seed() -> str:
    """Unguessable: whoever knows an exam's seed can make its key."""
    return str(int.from_bytes(os.urandom(12)))


def short_seed() -> str:
    """For practice, where a seed is typed again and is no secret."""
    return fresh_seed()[-6:]
