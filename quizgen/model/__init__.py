"""The finished question, as it is stored."""
