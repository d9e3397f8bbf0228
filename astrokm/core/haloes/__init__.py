"""The halo finder: groups of galaxies whose one size sets their radius, dispersion and richness."""
