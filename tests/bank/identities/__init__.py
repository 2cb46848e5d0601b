"""Checks the mathematics that the templates print, by evaluating it.

    printed.py       finds each formula in a template's Markdown
    reader.py        evaluates a formula's LaTeX in a world
    worlds.py        small random populations and samples, which give each symbol a value
    topic_worlds.py  the same, for the formulas of single topics
    judge.py         the rules: what must hold, and which option must be the ticked one
    contexts.py      for each template, its world and its exceptions
    drawn.py         judges a derivation whose set-up is drawn, as it is printed for each set-up
    drawn_worlds.py  the worlds of those, built from the equations in each stem
    claim_worlds.py  the same, for the proofs about OLS that draw one of several claims

To add a derivation, give it a line that names its world: in drawn.py if its formulas are filled in,
and otherwise in contexts.py. Then run
`pytest tests/bank/test_identities.py -k ITS_ID`. Each failure gives the line, the formula and what to do.
"""
