"""The k-means core: arrays in, arrays out, numpy alone."""
