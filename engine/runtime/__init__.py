"""What a rule plays on: its inputs, its source of chance, its players, and the trace that it leaves."""
