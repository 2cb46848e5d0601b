"""Regression results as real programs print them: one module a program, and `output` to choose."""
