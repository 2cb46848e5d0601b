"""When mixed practice moves from choosing an answer to writing it. The terminal and the page share this rule."""

# The score in a skill, from 0 to 1, from which its questions are asked in the written style.
WRITE_FROM = 0.7
