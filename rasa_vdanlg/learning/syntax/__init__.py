"""Taking examples apart: sentences into clauses, and clauses into fixed words and modifiers."""
