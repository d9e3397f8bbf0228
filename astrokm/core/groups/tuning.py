"""Every number that steers the group finder, with its reason. docs/groups.md has the model.

A feature's *spread* is its robust standard deviation over the whole sample, and a *gain* is a
rise in the log likelihood.
"""

# Input
FEWEST_OBJECTS = 10  # fewer cannot hold one group and a field to tell it from
REPEAT_SPREADS = 0.25  # rows at one position whose features agree this well are one object

# Footprint
LONE_SHARE = 0.01  # of objects alone in a pixel: the chance that the next one misses the footprint
PROFILE_POINTS = 256  # they measure the share of a group inside the footprint to about 0.5%

# Field
TILE_OBJECTS = 50_000  # more than this can afford two descriptions of the field
TILE_RADIUS_DEG = 25.0  # the Sun's reflex motion changes a field's features over wider angles
FEWEST_TILE_OBJECTS = 1_000  # fewer describe a field worse than a wider tile does
FIELD_SAMPLE = 4_000  # objects that fix a tile's features to a few per cent
FIELD_TERMS = 8  # Student t's in a tile; more do not fit Gaia's fields better
OBJECTS_PER_TERM = 100  # with fewer, a term follows chance clumps
FIELD_DOF = 4.0  # nearby stars and distant galaxies give a field heavy tails
FIRST_FIELD_WIDTH = 1 / 3  # in spreads: too broad to imitate a rich group that is not yet found
FIELD_WIDTH = 1 / 10  # in spreads, once the groups are in
REMOTE_WIDTH = 0.4  # of a term's distance from the median: an island in the features is a group
FIELD_STEPS = (12, 6)  # from a cold start, and from the last fit
SMOOTHING = 0.12  # of a tile's width: follows gradients and patchy depth
SMOOTHING_ON_SKY = 0.25  # wider with no features, where only size tells a group from the field

# A group's shape
SKY_DOF = 2.0  # a Student t with 2 degrees of freedom is a projected Plummer profile
FIRST_DOF = 20.0  # in the features, until a group has the members to choose from DOF_CHOICES
# From the heavy tails of unreported errors to nearly normal, with the gain that each must bring.
DOF_CHOICES = {3.0: 4.0, 4.0: 3.0, 6.0: 2.0, 10.0: 1.0, 20.0: 0.5, 50.0: 0.0}
ROUND_PRIOR = 20.0  # imagined members that keep a poor group round, and its features uncorrelated
REACH_RADII = 12.0  # a Plummer profile holds 99.3% within this many half-number radii
NARROWEST = 1e-3  # in spreads, or mean spacings on the sky: keeps coincident objects finite

# Search
NEIGHBOURS = (8, 16, 32)  # crowding is judged among this many
SEED_WIDTH = 0.03  # in spreads: about that of a cold group, to which errors are added
VIEWS = (0.25, 8.0, 256.0, 8192.0)  # field objects in the sky radius that matches SEED_WIDTH
ALWAYS_PROBED = 6_000  # objects whose neighbours are looked up, in a small sample all of them
PROBED_SHARE = 0.25  # in a large one: a group of 16 then holds a probe 99 times in 100
SEED_SCORE = 4.0  # less crowded seeds than this never grew into a group
FAILURES = 10  # a round ends after this many seeds in a row come to nothing
ROUNDS = 6  # of search and refit; nearly all fields need three or fewer
FEWEST_IN_CLUMP = 4.0
FEWEST_TO_SPLIT = 50
SPLIT_GAIN = 0.02
AXIS_RATIO = 6.0
STEPS = 5  # of EM between two look-ups of a group's neighbourhood
LOOKUPS = 6  # for one seed, at most
SETTLED_GAIN = 0.3  # a change too small to move any probability
SETTLED_PROBABILITY = 0.003
FINAL_SWEEPS = 12

# Verdict
FEWEST_MEMBERS = 8  # fewer are a multiple star or a chance speck
LEAST_SIGNIFICANCE = 2.0
CONTRAST = 15.0
SKY_CONTRAST = 3.0
WIDEST_HALO = 8.0
CONCENTRATION = 8.0
FEWEST_PERVASIVE = 20
WELL_MEASURED = 0.25
VALLEY = 0.1
DEEP_VALLEY = 0.5
VALLEY_SIGMAS = 2.0
THINNED_ROWS = 1000
LEAST_ODDS = 1e-3
WIDE_DEG = 1.0
LONGEST_GROUP = 3.0
SLOPE_CHI_SQUARED = 20.0
PERVASIVE_SIGNIFICANCE = 6.0
LEAST_PROBABILITY = 0.01  # smaller memberships are not listed
OUTLINE_SHARE = 0.9
