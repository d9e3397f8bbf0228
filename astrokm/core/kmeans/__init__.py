"""k-means: the search for centres, the exact descent, trimming and balancing."""
