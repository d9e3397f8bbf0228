"""The numbers that steer the group finder, each with its reason. docs/groups.md has the model.

A feature's *spread* is its robust standard deviation over the whole sample. A *gain* is a rise in
the log likelihood. A *contrast* is a clump's density over the field's, at the clump's centre.
"""

# Input
FEWEST_OBJECTS = 10  # fewer cannot hold one group and a field to tell it from
REPEAT_SPREADS = 0.25  # rows at one position whose features agree this well are one object
PLACEHOLDER_EXCESS = 10  # no rounding makes one value this much commoner than every other
TWIN_CORRELATION = 0.99  # of ranks: two features this close lie on a line thinner than the field
LEAST_COVERED = 0.8  # of the objects by the randoms; a true match covers 99%
WELL_MEASURED = 0.25  # the quantile of the errors at which groups are sought and judged

# Footprint
LONE_SHARE = 0.01  # of objects alone in a pixel: the chance that the next one misses the footprint
PROFILE_POINTS = 256  # they measure the share of a group inside the footprint to about 0.5%

# The field on the sky
TILE_OBJECTS = 50_000  # more than this can afford two descriptions of the field
TILE_RADIUS_DEG = 25.0  # the Sun's reflex motion changes a field's features over wider angles
FEWEST_TILE_OBJECTS = 1_000  # fewer describe a field worse than a wider tile does
SMOOTHING = 0.12  # of a tile's width: follows gradients and patchy depth
SMOOTHING_ON_SKY = 0.25  # wider with no features, where only size tells a group from the field
RANDOMS_PER_CELL = 20  # their noise, a quarter, stays far below SKY_CONTRAST
MOST_CELLS = 8_000  # of randoms: keeps a saved model under a megabyte

# The field in the features
FIELD_SAMPLE = 4_000  # objects that fix a tile's features to a few per cent
FIELD_TERMS = 8  # Student t's in a tile: enough for the disc, the halo and nearby stars
OBJECTS_PER_TERM = 100  # with fewer, a term follows chance clumps
FIELD_DOF = 4.0  # nearby stars and distant galaxies give a field heavy tails
FIRST_FIELD_WIDTH = 1 / 3  # in spreads: too broad to imitate a rich group that is not yet found
FIELD_WIDTH = 1 / 10  # once groups are in; a narrower term takes a rich group's faint members
REMOTE_WIDTH = 0.4  # of a term's distance from the median: an island in the features is a group
FIELD_STEPS = (12, 6)  # of EM: from a cold start, and from the last fit
FIELD_SETTLED = 0.97  # a field that keeps this share of its objects through a refit has settled

# A clump's shape
SKY_DOF = 2.0  # a Student t with 2 degrees of freedom is a projected Plummer profile
FIRST_DOF = 20.0  # in the features: light tails keep a seed's neighbourhood small
# From the heavy tails of unreported errors to nearly normal, with the gain that each must bring.
DOF_CHOICES = {3.0: 4.0, 4.0: 3.0, 6.0: 2.0, 10.0: 1.0, 20.0: 0.5, 50.0: 0.0}
ROUND_PRIOR = 20.0  # imagined members that keep a poor group round, and its features uncorrelated
AXIS_RATIO = 6.0  # at most; well over LONGEST_GROUP, so that a ridge can show itself
SLOPE_CHI_SQUARED = 20.0  # a feature varies across a clump only at about 4 sigma
REACH_RADII = 12.0  # a Plummer profile holds 99.3% within this many half-number radii
NARROWEST = 1e-3  # in spreads, or mean spacings on the sky: keeps coincident objects finite

# Seeds
NEIGHBOURS = (8, 16, 32)  # crowding is judged among this many
SEED_WIDTH = 0.03  # in spreads: about that of a cold group, to which errors are added
VIEWS = (4.0, 200.0, 10_000.0)  # field objects within the radius that is matched to SEED_WIDTH
ALWAYS_PROBED = 6_000  # objects whose neighbours are looked up; in a small sample, all
PROBED_SHARE = 0.25  # in a large one: a group of 16 then holds a probe 99 times in 100
SEED_SCORE = 4.0  # a gain that chance gives to one ball in some hundreds
FAILURES = 10  # in a row end a round; a real group's seeds rank above nearly all chance ones

# Fitting
ROUNDS = 6  # of search and refit, at most; most fields need two
STEPS = 5  # of EM between two look-ups of a clump's neighbourhood
LOOKUPS = 6  # for one seed or split, at most; later refits finish the work
FINAL_SWEEPS = 12  # over the clumps, at most
SETTLED_GAIN = 0.3  # less than moving one parameter by its own error would cost
SETTLED_PROBABILITY = 0.003  # a step that moves no probability more than this is the last
THINNED_ROWS = 1_000  # a larger neighbourhood repays dropping the rows under LEAST_ODDS
LEAST_ODDS = 1e-3  # of membership; such rows barely move a fit
BOUNDLESS = 0.95  # of the largest radius allowed: such a clump shows no centre on the sky,
CROWD_SPREADS = 1.0  # and this near the median it is the distant stars, whose motions all vanish
FEWEST_IN_CLUMP = 4.0  # fewer let the likelihood grow without bound
CLUMP_SIGNIFICANCE = 1.0  # under LEAST_SIGNIFICANCE, as refitting the field may yet lift a clump
SKY_ALLOWANCE = 1.5  # a clump may fall short of SKY_CONTRAST, as the field still holds its members
WIDEST_PART_DEG = 5.0  # a wider clump is a stretch of the Galaxy: it is neither split nor joined
SECURE = 4.0  # a clump with this many times the least evidence is never found to be redundant
SHARED = 0.1  # a neighbour with this claim on a clump's members may take them over,
HANDOVER_SWEEPS = 2  # and is refitted this often to see
FEWEST_TO_SPLIT = 50  # halves of fewer could not be told apart
SPLIT_GAIN = 0.02  # for each member; else a rich group's least misfit would split it for ever
PROMISING = 0.4  # a split with less of its needed gain after two look-ups is given up

# Joining
VALLEY = 0.1  # a dip shallower than this, as a share of the lower peak, does not part two clumps
DEEP_VALLEY = 0.5  # a deeper one does
VALLEY_SIGMAS = 2.0  # between the two, the objects must show the dip: this clearly if it is slight
WIDEST_HALO = 8.0  # in its leader's radii; a wider clump is the wall or arm that a cluster lies in

# Verdict
FEWEST_MEMBERS = 8  # fewer are a multiple star or a chance speck
LEAST_SIGNIFICANCE = 2.0  # one field in about forty would give a false group
CHANCE_LEVEL = (2.0, 2.5)  # over ln n, and more for each feature: see significance.py
CHANCE_SCALE = (1.3, 0.3)  # likewise
CONTRAST_PER_FEATURE = 5.0  # up to three features; a misfit of the field reaches half of this
WIDE_CONTRAST = 45.0  # at a radius of one degree, in one feature; walls of galaxies stay under it
SKY_CONTRAST = 3.0  # on the sky alone; dust and uneven depth make 2
FIRST_CONTRAST = 2.0  # over the field as fitted to all objects; a clump that displaced it makes 1
LONGEST_GROUP = 3.0  # a greater axis ratio is a filament, or the Galactic plane
BAND_RADII = (1.5, 2.25, 3.0, 4.0, 5.0)  # a Plummer profile falls to a tenth by the first of these,
BAND_SHARE = 0.4  # so this share of its central excess along a line through them makes a band,
BAND_SIGMAS = 1.5  # if it is also this far above the noise of one count
BAND_WIDTH = 0.6  # the radius, in the clump's, of the circles in which objects are counted
LOCAL_GAIN = 8.0  # from positions alone; a centre and a radius fitted to noise gain about 3
FEWEST_PERVASIVE = 20  # members, for a group with no centre in the field: any field holds
PERVASIVE_SIGNIFICANCE = 5.0  # a few stars that move together, so it must be this clear too

# Results
ROBUST_DOF = 4.0  # for a spread: it resists outliers about as a biweight does
OUTLINE_SHARE = 0.9  # in the features
SKY_OUTLINE_SHARE = 0.5  # 90% of a Plummer profile takes three times the radius
