"""The numbers that steer the clump finder, each with its reason. docs/groups.md has the model.

A feature's *spread* is its robust standard deviation in the field. A *gain* is a rise in the log
likelihood. A *contrast* is a clump's density over the field's, at the clump's centre.
"""

# Input
WELL_MEASURED = 0.25  # the share of objects with the smallest errors, on which spreads rest
NARROWEST = 1e-3  # in spreads, or mean spacings on the sky: keeps coincident objects finite
FITTED_ROWS = 5_000  # a sample of this many fixes a clump or a patch so that seeds agree

# The field on the sky
LONE_SHARE = 0.04  # of pixels with one object; 1% of an even field's pixels are then empty
PATCH_OBJECTS = 45_000  # more than this can afford two descriptions of the field
PATCH_RADII_DEG = (1.5, 25.0)  # one cluster may fill a smaller patch; a larger one's drift bends
FEWEST_IN_PATCH = 50  # fewer cannot fix a mean, a scatter and a slope
SMOOTHING = 0.2  # of a patch's width; a finer map would absorb a cluster that fills its cone
RANDOMS_PER_CELL = 20  # their noise, a quarter, stays far below SKY_CONTRAST
MOST_CELLS = 8_000  # of randoms: keeps a saved model under a megabyte

# The field in the features
FIELD_TERMS = 7  # Student t's in a patch: enough for the disc, the halo and nearby stars
OBJECTS_PER_TERM = 250  # with fewer, a term takes the outskirts of a cluster
FIELD_DOF = 4.0  # nearby stars and distant galaxies give a field heavy tails
FIRST_FIELD_WIDTH = 1 / 3  # in spreads: too broad to imitate a group that is not yet found
ABSENT_FIELD_WIDTH = 10.0  # about a sample that is one system: so broad that it takes only strays

# A clump's shape
DOF_CHOICES = (5.0, 10.0, 30.0)  # heavier tails would blend a cold cluster with its crowded core
SHAPE_MEMBERS = 20  # it takes this many to measure an ellipse, a tail, a slope or an island
SLOPE_CHI_SQUARED = 20.0  # a feature varies across the sky only if that is clear to about 4 sigma
REACH_RADII = 12.0  # a Plummer profile holds 99.3% within this many half-number radii

# Seeds
NEIGHBOURS = (8, 16, 32)  # crowding is judged among this many
SEED_WIDTH = 0.03  # in spreads: about that of a cold group, to which errors are added
VIEWS = (4.0, 200.0, 10_000.0)  # field objects within the radius that is matched to SEED_WIDTH
PROBED_SHARE = 0.15  # of a large sample: a group of 20 then holds a probe 96 times in 100
SEED_SCORE = 4.0  # a gain that chance gives to one ball in some hundreds
FAILURES = 10  # in a row end a round; a real group's seeds rank above nearly all chance ones

# Fitting
ROUNDS = 6  # of search, or of a seed's growth, at most; a refit may take twice as many
STEPS = 5  # of EM between two look-ups of a clump's neighbourhood
SETTLED_GAIN = 0.3  # for each hundred members: less than moving a parameter by its error costs
FIELD_SETTLED = 0.99  # a field that keeps this share of its objects through a refit has settled
CONTRAST_PER_DIMENSION = 3.0  # the sky counts as one; a misfit of the field reaches half of this
SKY_CONTRAST = 2.0  # on the sky alone, which will do instead; dust and uneven depth stay under it
WIDEST_DEG = 6.0  # in radius; a wider clump that is not cold is the field's own unevenness
BLEND_AXIS_RATIO = 1.3  # a longer clump is tried as two
MISFIT = 0.02  # the gain, for each member, that any model of a rich real cluster leaves unclaimed

# The test of a group
FEWEST_MEMBERS = 8  # fewer are a multiple star or a chance speck
VALLEY = 0.2  # a dip shallower than this, as a share of the lower peak, does not part two clumps
PURITY = 0.6  # the mean probability of a clear clump's members; a field's crowds give under 0.55
RAY_RADII = 3.5  # the rays of the test reach this far, in half-number radii
RIDGE_SHARE = 0.36  # known clusters give up to 0.3, and sheets, bands and edges over 0.4
GROUP_AXIS_RATIO = 3.0  # a longer clump is a filament or a tidal tail
LEAST_SIGNIFICANCE = 2.0  # one field in about forty would give a false group
# `python -m benchmarks calibration` fits each as a + b × a clump's parameters in the features.
CHANCE_LEVEL = (-8.94, 1.28)
CHANCE_SCALE = (3.04, 0.15)

# Systems with no centre, or no field
COLD = 0.1  # spread over speed: the hottest globular clusters are under it, and the disc is over
HOTTEST_KMS = {"stars": 10.0, "galaxies": 2000.0}  # the greatest dispersion of one system

# Spreads
FEWEST_FOR_SPREAD = 100  # members, which fix a spread to 8%
ERROR_SCALE_WIDTH = 0.3  # the prior on the squared errors' factor: Gaia's are good to about 15%
