"""The numbers that trade time against inertia. None of them can make a label wrong."""

import numpy as np

from astrokm.arrays import Floats

# The tree
TREE_DIMENSIONS = 5  # with more, a cell of any useful size straddles several clusters
TREE_POINTS = 2_000  # fewer points are quicker to compare with every centre than to sort
SORTING_K = 64  # with this many centres, it pays to sort new points before labelling them
TOP_CELLS, BRANCHING = 32, 4  # the cells in the coarsest level, and the growth from level to level
EXACT_TILE, NEIGHBOUR_TILE = 8, 16  # the members of a cell that are measured together
LABELLING_POINTS = 32  # a cell with so few points is quicker to measure than to divide
DENSE_PAIRS = 300_000  # so few cell-centre distances are quicker to compute than to shortlist

# The search. Its budget and prices are in cells brought to rest, at about a microsecond each.
START_SHARE, BREATH_SHARE, FINAL_SHARE = 0.15, 0.3, 0.3  # of the budget, for each stage
EVEN_SHARE = 0.25  # of the budget, which an even field takes from breaths for each other stage
WIDTH_SHARE = 0.07  # of the budget, for the solutions that take one breath side by side
FINEST_SHARE = 0.9  # of the budget: the number of cells in the last stage
CENTER_PRICE, BREATH_PRICE = 8, 1_800  # what each centre and each breath cost, beside the cells
MOST_SOLUTIONS, MOST_BREATHS = 20, 16  # more of either seldom find anything new
CELLS_PER_CLUSTER, FEWEST_CELLS = 20, 600  # on fewer, boundaries follow the edges of the cells
FINER = 6  # each stage has at most this many times the cells of the one before
TRIM_FACTOR = 5  # a trimmed search needs this many times the cells, as it draws them at random
LOCAL_K = 24  # on the sky, it pays from this k for a cell to try only its three nearest centres
BOXES_PER_CLUSTER = 2  # smaller boxes have shorter lists, but more often lose the second nearest
NEIGHBOUR_REACH = 0.7  # of a box's radius: its corners hold few points, and would double its list
BLOCK_PAIRS = 2**17  # this many distances fit in the processor's cache
RENEWAL_STEPS = 20  # between searches for each cell's three centres, which cost about ten steps
RELAXATION, MOMENTUM = 1.8, 0.5  # steps this much longer than Lloyd's need a third as many
HOT_MOMENTUM = 0.96  # carries centres out of shallow minima, so an even field packs in hexagons
HOT_STEPS, MOST_STEPS = 5, 40  # hot steps for each solution that is affordable; then cool ones
COARSE_TOL, FINE_TOL = 1e-3, 3e-4  # a solution is at rest once a step gains less than this share
GREEDY_PAIRS = 3_000_000  # with more cells × new centres, the centres are placed all at once
TRIM_TRIALS = 12  # places tried for each new centre of a trimmed fit, as most are background
SEED_BOXES = 3, 16  # boxes per cluster for a start; a trimmed one must tell clumps from the field
OVERLOAD = 3  # a cluster with this many times the median inertia probably hides two
LARGE_GAIN, PATIENCE = 0.02, 2  # breaths beyond the budget end once two have gained under 2%

# The exact steps
PLAIN_STEPS = 3  # most descents are over within this many, and only the others need longer steps
DESCENT_RELAXATION, DESCENT_MOMENTUM = 1.9, 0.78  # bolder than the search's, as each is checked
TEXTBOOK_TOL = 1e-3  # of a cluster's radius, for starts other than the search
NOISE_SHARE = 0.3  # of a centre's sampling error: a shorter step only fits the noise
LEAST_SHIFT = 0.009  # of a cluster's radius: a shorter step gains under 0.01% of the inertia
COSTLY_POINTS = 100_000  # steps on fewer points are cheap, so the tolerance shrinks in proportion
CENTER_POINTS = 200  # in such a step, each centre costs as much as this many points
MILESTONES, MILESTONE_CENTERS = 8, 128  # the most rows, and centres, recorded from the search

# Balancing
BALANCE_AIM = 0.0025  # a quarter of the error that is promised
BALANCE_BOXES = 6  # boxes per patch, as the patches in a clump are far smaller than the average
BORDER_DEPTH = 0.6  # of the mean distance to a boundary: points this near measure its length
MOVING_ERRORS = 0.04, 0.3  # the range of imbalance that is tolerated while the centres move
BALANCE_RELAXATION = 1.4  # the offsets cannot keep up with longer moves
BALANCE_TOL = 40  # × tol, as a sample places a centre only to a few hundredths of its radius
BALANCE_PATIENCE, STALL = 8, 0.002  # the centres stop once eight moves have gained under 0.2%
FINE_MOVES = 3  # moves on the larger sample, which bring each centre near its centroid
LARGER_SAMPLE = 6  # times the size of the first
TUNING_STEPS = 8  # Newton steps on all the points; two or three nearly always do
FLUID_POINTS = 400  # in patches of fewer points, single points are exchanged to reach the aim
EXCHANGE_PAIRS = 200_000  # of points × patches: a small job can consider far patches too
EXCHANGE_PATIENCE, EXCHANGES = 30, 12  # idle rounds in an exchange, and exchanges before refusing

# Linked catalogues
LINKED_SEARCHES = 4  # a search costs little beside the passes over the files
LINKED_TOL = 10  # × tol, as each step reads every file, and shorter ones gain under 0.01%


def budget(n: int, k: int, dimensions: int) -> float:
    """The work that a search may do: a fixed sum, and the rest in proportion to one exact step.

    Such a step reads all n points, which is cheap, and measures those near a boundary. In D
    dimensions those are a share of about (k / n)^(1 / D).
    """
    n = max(n, 40_000)  # a smaller job is over too quickly for any saving to be noticed
    return float(7_400 + 0.2 * n + 7 * n * (k / n) ** (1 / max(dimensions, 2)))


def leaf_count(n: int, k: int) -> int:
    """The number of cells in the finest level of the tree."""
    return min(n // 4, max(5_000, int(4 * np.sqrt(n * k))))


def deepest_breath(k: int) -> float:
    """The most centres to move in one breath. More would undo as much as they mend."""
    return min(k / 6 + 1, 40 + k / 20)


def negligible_shifts(counts: Floats, n_coordinates: int) -> Floats:
    """The moves too short to matter for clusters of these sizes, as shares of their radii."""
    shifts: Floats = np.hypot(NOISE_SHARE / np.sqrt(counts), LEAST_SHIFT)
    # In many dimensions, a descent creeps on for longer after its steps have become short.
    creep = 1 if n_coordinates <= TREE_DIMENSIONS else 0.25
    price = float(counts.sum()) + CENTER_POINTS * len(counts)
    return shifts * creep * min(1.0, price / COSTLY_POINTS)


def balance_sample(k: int) -> int:
    """The size of the sample on which balanced centres move: 64 points place one well enough."""
    return max(4_000, 64 * k)


def linked_cells(k: int) -> int:
    """The number of cells that summarise a linked catalogue for the search."""
    return min(max(2**17, 400 * k), 2**20)
