"""Every number that trades time against inertia, with its reason. None can make a label wrong."""

from typing import NamedTuple

import numpy as np

from astrokm.arrays import Floats

# The tree
TREE_DIMENSIONS = 5  # above this, a box of any useful size straddles several clusters
TREE_POINTS = 2_000  # fewer are quicker to measure than to sort
SORTING_K = 64  # from here, sorting new points costs less than trying every centre on them
TOP_CELLS, BRANCHING = 64, 4  # the coarsest level, and the ratio that tries the fewest centres
EXACT_TILE, NEIGHBOUR_TILE = 8, 16  # cells that share a shortlist: about half of a usual box
LABELLING_POINTS = 32  # to a cell; it costs less to measure so few than to divide them
DENSE_PAIRS = 300_000  # of cells and centres; so few cost less than a walk down the tree

# The search
BLOCK_PAIRS = 2**17  # distances that fit the cache
BOXES_PER_CLUSTER = 3  # smaller boxes have shorter lists, but lose more runners-up
NEIGHBOUR_REACH = 0.7  # of a box's radius: its corners hold few points, and double its list
RENEWAL_STEPS = 20  # finding a cell's three nearest centres costs about five steps
RELAXATION, MOMENTUM = 1.8, 0.5  # steps this much longer than Lloyd's need a third as many
HOT_MOMENTUM = 0.96  # rolls out of shallow minima, so that an even field packs in hexagons
MOST_STEPS = 40  # for a solution to settle, after any hot ones
GREEDY_PAIRS = 3_000_000  # of cells and new centres; beyond it they are placed all at once
GREEDY_START_PAIRS = 100_000, GREEDY_PAIRS  # the same for a start, which gains only with a trim
TRIALS = 3, 12  # places weighed for each new centre; with a trim, most fall in the background
SEED_BOXES = 3, 16  # to a cluster, for a start; with a trim they must tell clumps from the field
STARTS, FINALISTS = 20, 12  # more seldom find anything new
SMALL_JOB = 10_000  # points; it is over once most starts agree, where a larger one doubts them
FINER = 6  # each stand-in has this many times the cells of the one before
LARGE_GAIN = 0.02  # a breath that gains this much has left more to gain, and is taken again
PERSISTENT_JOB = 2_000  # points; among fewer, most breaths gain that much, and time would double
HARD_BREATHS = 8  # and so many follow it, however large the job
UNEVEN = 10  # the best clusters have like inertias; this many times the median calls for a breath

# The descent
DESCENT_RELAXATION, DESCENT_MOMENTUM = 1.9, 0.78  # bolder than the search's, as each is checked
SLACK_STEPS, MOST_SLACK = 4, 0.2  # shortlists last so many steps, within this share of a radius
TEXTBOOK_TOL = 1e-3  # of a cluster's radius, for starts other than the search
NOISE_SHARE = 0.3  # of a centre's sampling error: a shorter step only fits the noise
LEAST_SHIFT = 0.009  # of a cluster's radius: a shorter step gains under 0.01% of the inertia
COSTLY_POINTS = 100_000  # steps on fewer are cheap, and go on in proportion
MILESTONES = 8  # rows of the search in the recorded path; each costs a labelling of cells
MATCHED_K = 128  # above this, matching milestones costs more than the search

# Balancing
BALANCE_AIM = 0.0025  # a quarter of the promised error
BALANCE_BOXES = 6  # to a patch; patches in a clump are far smaller than its boxes
BORDER_DEPTH = 0.6  # of the mean distance to a boundary: enough points to measure its length
MOVING_ERRORS = 0.04, 0.3  # the range of imbalance that is left for the next move to mend
BALANCE_RELAXATION = 1.4  # longer moves outrun the offsets
BALANCE_TOL = 40  # × tol: a sample places a centre only to a few hundredths of its radius
BALANCE_PATIENCE, STALL = 8, 0.002  # so many moves that gain so little are the last
FINE_MOVES = 3  # on the larger sample, to bring each centre near its centroid
TUNING_STEPS = 8  # Newton steps on all points; two or three nearly always do
FLUID_POINTS = 400  # to a patch; with fewer, single points are exchanged to reach the aim
EXCHANGE_PAIRS = 200_000  # of points and patches; a small job can weigh far patches too
EXCHANGE_PATIENCE, EXCHANGES = 30, 12  # idle rounds in an exchange, and exchanges before refusing

# Linked catalogues
LINKED_SEARCHES = 4  # a search costs little beside the passes over the files
LINKED_TOL = 10  # × tol: each step reads every file, and smaller ones gain under 0.01%


def leaf_count(n: int, k: int) -> int:
    """More leaves cost more to make, and leave fewer points on the boundaries."""
    return max(min(n // 3, max(5_000, 4 * k)), min(n // 8, 10_000 + 400 * k))


def deepest_breath(k: int) -> float:
    """More new centres than this undo as much as they mend."""
    return min(k / 6 + 1, 40 + k / 20)


def negligible_shifts(counts: Floats, n_coordinates: int) -> Floats:
    """For clusters of these sizes, the shares of their radii that a step need not improve on."""
    shifts: Floats = np.hypot(NOISE_SHARE / np.sqrt(counts), LEAST_SHIFT)
    # In many dimensions, a descent creeps on for longer after its steps have become short.
    return (
        shifts * min(1.0, float(counts.sum()) / COSTLY_POINTS) * (1 if n_coordinates <= 5 else 0.25)
    )


def balance_sample(k: int) -> int:
    """Points on which to move the centres: drawn evenly, 64 place a centre well enough."""
    return max(4_000, 64 * k)


def linked_cells(k: int) -> int:
    """Cells that stand in for a linked catalogue: as fine as the search ever uses."""
    return min(max(2**17, 400 * k), 2**20)


class Effort(NamedTuple):
    """How hard one search tries."""

    cells: int  # in the first stand-in
    finest: float  # no stand-in follows one of this size
    work: float  # solutions × cells to hold at once
    breath_share: float  # of that work, for each breath
    final_share: float  # and for the finalists on finer cells
    tol: float  # the gain at which a solution has settled
    close_tol: float  # the same for finalists, which differ by about a thousandth
    breaths: int
    hot_steps: int = 0
    is_local: bool = False  # whether a cell tries three centres, not all

    def room(self, n_cells: int, share: float, most: int) -> int:
        """How many solutions this share of the work allows."""
        return max(1, min(int(share * self.work / n_cells), most))


def effort(n: int, k: int, dimensions: int, has_tree: bool, trimmed: bool) -> Effort:
    """The effort for n points. A cluster's neighbours grow as 3^D, and so must k to be local."""
    if has_tree and k >= 24 * 3 ** (dimensions - 2):
        return _local_effort(n, k, trimmed)
    # With few cells across a cluster, solutions start to favour the grid's own lines.
    axes = max(dimensions, 2) if has_tree and n >= SMALL_JOB else 2
    per_cluster = (20 if n > 30_000 else 10) * 2**axes
    cells = max(600 if has_tree else 2_500, min(per_cluster * k, max(4_000, 16 * k)))
    # Small jobs must stay quick, and large ones can afford more.
    work = min(
        (4 * n + 5_000) * min(1, np.sqrt(10 / (k + 2))), (3.5e6 if has_tree else 8e6) / (k + 12)
    )
    tol = float(np.clip(3.5 / n, 1.5e-4, 2e-3))
    breaths = min(1 + np.sqrt(n) / 16 + min(k, 10) / (3 + n / 500), 1_200 / k, 12)
    if trimmed:
        # A random sample is noisier than cells, and only a breath can find a missed clump.
        cells, work, breaths = 4 * cells, 4 * max(work, 8 * min(n, 4 * cells)), 16
    finest = min(max(n / 24, min(n / 4, 3_000)), 2_000 * k)
    return Effort(cells, finest, work, 1 / 3, 1, tol, 5e-5, max(1, int(breaths)))


def _local_effort(n: int, k: int, trimmed: bool) -> Effort:
    """Many starts pay on an even field at small k, and breaths on a clumpy one.

    At large k each solution is an average of many regions, so one will do, given more hot steps.
    The fewer points a cluster has, the less those gain beside fitting the points themselves.
    """
    # A larger job can afford a little more, and a small one must stay quick.
    scale = min((n / 1e5) ** 0.15, (n / 1e5) ** 0.35, 2)
    cells, work = (120 * k, 30_000 * scale) if trimmed else (20 * k, 9_500 * scale)
    breaths = int(min(6, 45_000 * max(scale, 1) / min(n, cells)) * (1 + 2 * trimmed))
    hot_steps = int(min(2.2 * np.sqrt(n / k), 0.4 * k + 16, 140))
    finest = min(500 * k, max(n / 24, 90 * k))
    return Effort(cells, finest, work, 1 / 5, 2.3, 1e-3, 1.5e-4, breaths, hot_steps, True)
