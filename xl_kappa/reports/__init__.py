"""Clean counts in, the whole answer out: figures, notes and a sentence, in either language."""
