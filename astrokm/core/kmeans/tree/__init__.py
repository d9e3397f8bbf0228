"""The tree of cells, and the few centres that can be nearest to each."""
