"""Learning from the examples what words state which fact, and how they combine. None of it needs torch."""
