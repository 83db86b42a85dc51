"""Our speed beside each baseline's: run `python -m benchmarks.speed`."""
