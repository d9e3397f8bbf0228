"""A tree of cells of nearby points, which finds each point's nearest centre quickly."""
