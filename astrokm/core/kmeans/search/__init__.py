"""The search for good centres, on cells that stand in for the points."""
