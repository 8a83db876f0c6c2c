"""The compiled kernel: feedback, one-step ranking and branch-and-bound search."""
