"""Exact numbers, the formulas behind them, and what rounding can do to those."""
