"""The words that charts and index lists share, as people write them.

`cards`, `hands`, `moves` and `headings` each read one field. `phrases` reads a sentence made of
them, whose hands and up cards are found by `subjects`. `statements` groups the phrases.
"""
