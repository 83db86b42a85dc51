"""From the clauses of the examples to an automaton for each kind of act. A cost of 0 nats means "as written"."""
