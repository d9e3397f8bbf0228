"""Angles, unit vectors, the x-y projection and object types, in numpy alone."""
