"""The words that students read, apart from the prose of the templates."""
