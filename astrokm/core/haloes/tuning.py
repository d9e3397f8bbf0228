"""The numbers of the halo finder. Lengths are comoving Mpc/h, and docs/haloes.md has the model.

`python -m benchmarks.halo_tuning` shows how the scores on one simulation answer to those that were
fitted there.
"""

# A halo's shape. Radii are in units of its size.
KMS_PER_MPC = 370.0  # the dispersion of a halo of unit size, from the virial theorem
LARGEST_MPC = 4.0
CORE = 0.08
SCALE = 0.25
EDGE = 0.8
EDGE_POWER = 8
ODDS = 1.8  # scales the odds of membership
BREADTH = 1.25
SURROUNDINGS = 9.0  # the density about a halo, over the mean
REACH_RADII = 1.3  # no galaxy beyond the ellipse of these two is claimed
REACH_SIGMAS = 3.3

# Galaxies.
LEAST_ERROR_KMS = 25.0
NEAREST_KMS = 500.0  # anything slower may be a star
LEAST_DISTANCE_MPC = 10.0
LIGHT_POWER = 0.5  # of a galaxy's rank in brightness
SHELL = 4.0  # times the root of their number: the galaxies among which that rank is taken

# The field is smoothed along the line of sight by this much, plus this share of the velocity.
SMOOTH_KMS = 2500.0
SMOOTH_SHARE = 0.1

# A halo's size from its richness or light.
VOLUME_PER_GALAXY = 0.7  # the share of the volume about each halo whose mass comes with a member
POOR_LIGHT = 1.4  # a halo with less light than this is mostly its central galaxy
POOR_COUNT = 1.8
LIGHT_MEMBERS = 30.0  # with so many members, light and count weigh the same
LEAST_DENSITY = 3.5e-4  # haloes in a cubic Mpc/h; it stands for the rarity of the heaviest
DENSITY_WEIGHT = 2.0
MOST_CORRECTION = 0.4
OFFSET = -0.06
FEWEST_FOR_EDGES = 5

# A halo's size from its dispersion.
TAIL_ODDS = 1.0  # a velocity counts in full until the odds of membership fall to 1 in this
CORE_ODDS = 15.0  # a galaxy counts for half where its odds, at the halo's velocity, are these
DISPERSION_WEIGHT = 0.85  # of the dispersion, against the richness, in the richest haloes
DISPERSION_MEMBERS = 30.0  # with so many members, it has half of that weight
FEWEST_FOR_DISPERSION = 10  # a poorer halo's mass is given from its richness

# The search.
SEED_RADIUS_MPC = 0.5  # a cluster's core is sought in this radius and window
SEED_WINDOW_KMS = 1000.0
SEED_MEMBERS = 10
SEED_EVIDENCE = 8.0
SEED_SIZE_MPC = 2.0
CENTER_LIGHT = 2.0  # the power of its light with which a member pulls the centre
CENTER_SOFT = 0.15  # it pulls the less, the farther beyond this radius it lies
FALL = 1.0
RIVAL = 2.0  # the extra odds that it takes to swallow a rich halo of equal mass
RIVAL_N = 10.0
STEPS = 14

# Shuffled copies.
FEWEST_SHUFFLED = 6000  # galaxies, in as many copies as that takes
MOST_COPIES = 6
MOST_SHUFFLED = 15_000
SHUFFLED_STEPS = 6
LEAST_TAIL_SCALE = 1.3  # the evidence over which chance haloes grow rarer by a factor of e
CHANCE_MARGIN = 1.5  # a survey must have this many times the haloes that chance gives it
FALSE_ALARM = 0.01
CHANCE_SIGMAS = 2.0
LEAST_RELIABILITY = 0.5
