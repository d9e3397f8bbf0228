"""The numbers of the halo finder. Lengths are comoving Mpc/h, and docs/haloes.md has the model.

Those of a halo's shape and size were fitted to simulated surveys, and
`python -m benchmarks halo-tuning` shows how the scores there answer to each.
"""

# A halo's shape. Radii are in units of its size.
KMS_PER_MPC = 370.0  # the dispersion of a halo of unit size, by the virial theorem
LARGEST_MPC = 4.0
ODDS = 2.1  # the factor in the odds of membership
CORE = 0.08
SCALE = 0.35
EDGE = 0.8
EDGE_POWER = 4
MEDIAN_RADIUS = 0.3  # of the members
BREADTH = 1.25  # of the odds along the line of sight, in dispersions
SURROUNDINGS = 9.0  # the density about a halo, over the mean
REACH_RADII = 1.5  # no galaxy beyond the ellipse of these two is claimed
REACH_SIGMAS = 3.3
USUAL_NEIGHBOURS = 0.5  # galaxies within a halo's reach that are in no halo, for each member
MOST_ISOLATION = 3.0  # the mean density remains, where the surroundings are gone
PRIOR_NEIGHBOURS = 4.0  # a halo's isolation stays near 1 while it has fewer than these

# Galaxies.
LEAST_ERROR_KMS = 25.0
NEAREST_KMS = 500.0  # anything slower may be a star
BLEND_ARCSEC = 1.2  # no survey takes separate spectra of two galaxies closer than this
BLEND_KMS = 400.0
VAGUE_KMS = 1000.0  # a member with a wider error than this
VAGUE_WORTH = 0.25  # counts for so much of the two members that make a group
LEAST_DISTANCE_MPC = 10.0
LIGHT_POWER = 0.5  # of a galaxy's rank in brightness
SHELL = 4.0  # times the root of their number: the galaxies among which that rank is taken

# The field is smoothed along the line of sight by this much, plus this share of the velocity.
SMOOTH_KMS = 2500.0
SMOOTH_SHARE = 0.1
SMALL_VOLUME = 1000.0  # in cubic Mpc/h; the density that is counted in such a volume is halved

# A halo's size from its richness or light.
VOLUME_PER_GALAXY = 0.45  # each member brings the mass of this volume
DENSITY_POWER = 1.15  # divided by this power of the density of haloes
POOR_RICHNESS = 1.4  # a halo that is poorer than this is mostly its central galaxy
LIGHT_MEMBERS = 15.0  # with so many members, light and count weigh the same
LEAST_DENSITY = 1.3e-4  # times (1 + z)³, it is added to that of haloes, as heavy ones are rare
DENSITY_WEIGHT = 2.0  # of the counted mean density, in rich haloes, when dispersions correct it
CORE_EXCESS = 0.06  # by this share, the dispersion in a halo's core overstates its size
FEWEST_FOR_EDGES = 5  # a poorer halo is not corrected for the survey's edges

# A halo's dispersion. A velocity counts for half where the odds on the sky are these. The search
# keeps to the core, so that a halo cannot grow on the dispersion of its surroundings.
SEARCH_CORE_ODDS = 30.0
FINAL_CORE_ODDS = 2.5
DISPERSION_MEMBERS = 40.0  # with about so many, dispersion and richness weigh the same in the size
SURROUNDING_RADII = 3.0  # a survey narrower than this about a halo is no fair sample
LEAST_FAIRNESS = 0.4
FEWEST_FOR_DISPERSION = 5
FEWEST_FOR_MASS = 10  # a poorer halo's mass is given from its richness

# The search.
SEED_RADIUS_MPC = 0.5  # a cluster's core is sought within this radius and window
SEED_WINDOW_KMS = 1000.0
SEED_EVIDENCE = 8.0
SEED_SIZE_MPC = 2.0
CENTER_SOFT = 0.16  # a member pulls the centre the less, the farther beyond this radius it lies
FALL = 1.1  # the odds at which a lone galaxy falls into a halo
RIVAL = 5.5  # a rich halo of equal mass needs odds higher by this
RIVAL_MEMBERS = 14.0  # with so many members, it needs half of that more
STEPS = 14

# Shuffled copies.
WALL_KMS = 200.0  # a shuffled velocity lies within this of a halo's
SMOOTH_HALOES = 200  # the smooth field weighs as much as so many haloes
FEWEST_SHUFFLED = 6000  # galaxies, in as many copies as that takes
MOST_COPIES = 6
MOST_SHUFFLED = 15_000
SHUFFLED_STEPS = 6
LEAST_TAIL_SCALE = 1.3  # the evidence over which chance haloes grow rarer by a factor of e
CHANCE_MARGIN = 1.5  # a survey must have this many times the haloes that chance gives it
FALSE_ALARM = 0.01
CHANCE_SIGMAS = 2.0
LEAST_RELIABILITY = 0.5
WHOLE_SHARE = 0.6  # of the galaxies; a halo that holds more is the whole sample
FLAT_EVIDENCE = 3.0  # unless flat velocities beat normal ones by this log-likelihood ratio
