"""Files and services, each read into one catalogue type."""
