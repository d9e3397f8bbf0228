"""Telling a blend from one clump: neighbouring clusters are often first found as one."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.groups import tuning
from astrokm.core.groups.clump import Clump, axes_about, from_plane
from astrokm.core.groups.clump_fit import ClumpFitter, Fitted, is_decided, together
from astrokm.core.groups.student import Student, longest_axis


def _cuts(clump: Clump) -> Iterator[list[Clump]]:
    """The clump's halves: cut across its longest axis on the sky, and then in the features."""
    half, shape = replace(clump, count=clump.count / 2, slope=0 * clump.slope), clump.features
    ends = from_plane(clump.axes, np.outer(longest_axis(clump.sky_scatter), [-1, 1]))
    smaller = np.eye(2) * np.linalg.eigvalsh(clump.sky_scatter)[0] / 2
    yield [replace(half, axes=axes_about(end), sky_scatter=smaller) for end in ends.T]
    if len(shape.mean):
        shift = 0.8 * longest_axis(shape.scatter)  # where half a normal distribution has its mean
        scatter = shape.scatter - np.outer(shift, shift)
        means = shape.mean - shift, shape.mean + shift
        yield [replace(half, features=Student(mean, scatter, shape.dof)) for mean in means]


def _beside(fitter: ClumpFitter, fitted: Fitted, other: Fitted, rest: Floats) -> Fitted:
    """One of a pair, improved while the other is held still. `rest` is left as it was."""
    saved = rest[other.rows]
    rest[other.rows] += other.density
    fitted = fitter.improved(fitted.clump, rest)
    rest[other.rows] = saved
    return fitted


def split(fitter: ClumpFitter, whole: Fitted, rest: Floats, least_gain: float) -> list[Fitted]:
    """Two clumps that fit better than the whole by `least_gain`, or else the whole."""
    own_gain = whole.gain(rest[whole.rows])
    target = own_gain + least_gain + tuning.SPLIT_GAIN * whole.expected
    for halves in _cuts(whole.clump):
        first, second = map(fitter.placed, halves)
        gains: list[float] = []
        while not is_decided(gains, target):
            first = _beside(fitter, first, second, rest)
            second = _beside(fitter, second, first, rest)
            both = together([first, second])
            gains.append(both.gain(rest[both.rows]))
            if len(gains) == 2 and gains[-1] < own_gain + tuning.PROMISING * least_gain:
                break
        if gains[-1] > target and min(first.expected, second.expected) >= tuning.FEWEST_MEMBERS:
            return [first, second]
    return [whole]
