"""SIMBAD, Gaia and any other TAP service."""
