"""A Student t whose scatter is widened by each object's own measurement errors.

Fitting it is extreme deconvolution (Bovy, Hogg and Roweis 2011), with a multiplicative step for
the scatter, which is far quicker than theirs where the errors exceed the true spread.
"""

from dataclasses import dataclass
from math import exp, lgamma, log, pi
from typing import NamedTuple, Self

import numpy as np

from astrokm.arrays import Floats


class Residuals(NamedTuple):
    """How n objects lie about a Student t in d dimensions."""

    values: Floats  # (d, n)
    precision: Floats  # (d, d, n), or (d, d, 1) with no errors: the inverse of scatter plus errors
    pull: Floats  # (d, n): precision times offset
    squared: Floats  # (n,): the Mahalanobis distance, squared
    height: Floats  # (n,) or (1,): the square root of the precision's determinant


def _inverted(matrices: Floats) -> tuple[Floats, Floats]:
    """Invert matrices shaped (d, d, n) in place; also returns the inverses' determinants."""
    determinant = np.ones(matrices.shape[2])
    for k, row in enumerate(matrices):
        pivot = 1 / row[k]
        row[k] = 1
        row *= pivot
        for other in (*matrices[:k], *matrices[k + 1 :]):
            factor = other[k].copy()
            other[k] = 0
            other -= factor * row
        determinant *= pivot
    return matrices, determinant


def _half_power(base: Floats, halves: int) -> Floats:
    """`base ** (halves / 2)` by repeated squaring, which is several times quicker."""
    power = np.sqrt(base) if halves % 2 else np.ones_like(base)
    while halves := halves // 2:
        if halves % 2:
            power *= base
        base = base * base
    return power


def longest_axis(scatter: Floats) -> Floats:
    """The direction in which a scatter matrix is widest, as long as that width."""
    variances, axes = np.linalg.eigh(scatter)
    axis: Floats = axes[:, -1] * np.sqrt(variances[-1])
    return axis


def widened(scatter: Floats, least_width: Floats | float) -> Floats:
    """The scatter matrix, made at least this wide in every direction."""
    unit = np.multiply.outer(least_width, least_width)
    if len(scatter) == 1:
        return np.maximum(scatter, unit)
    variances, axes = np.linalg.eigh(scatter / unit)
    result: Floats = (axes * np.maximum(variances, 1)) @ axes.T * unit
    return result


@dataclass(frozen=True)
class Student:
    """A density in d dimensions. With d = 0 it is 1 everywhere."""

    mean: Floats  # (d,)
    scatter: Floats  # (d, d)
    dof: float  # a whole number

    def residuals(self, values: Floats, variances: Floats | None = None) -> Residuals:
        """For values shaped (d, n), with their errors squared."""
        total = self.scatter[:, :, None].repeat(1 if variances is None else values.shape[1], axis=2)
        for axis, variance in enumerate(() if variances is None else variances):
            total[axis, axis] += variance
        precision, determinant = _inverted(total)
        offsets = values - self.mean[:, None]
        pull = np.einsum("ijn,jn->in", precision, offsets)
        squared = np.einsum("in,in->n", pull, offsets)
        return Residuals(values, precision, pull, squared, np.sqrt(determinant))

    def density(self, residuals: Residuals) -> Floats:
        """The probability density at each object."""
        half_d, half_dof = len(self.mean) / 2, self.dof / 2
        log_peak = lgamma(half_dof + half_d) - lgamma(half_dof) - half_d * log(self.dof * pi)
        base = self.dof / (self.dof + residuals.squared)
        density: Floats = (
            residuals.height * exp(log_peak) * _half_power(base, round(self.dof) + len(self.mean))
        )
        return density

    def at(self, values: Floats, variances: Floats | None = None) -> Floats:
        """The probability density at values shaped (d, n), with their errors squared."""
        return self.density(self.residuals(values, variances))

    def robust(self, residuals: Residuals, weights: Floats) -> Floats:
        """The weights, lowered for outliers as a fit of this distribution lowers them."""
        return weights * (self.dof + len(self.mean)) / (self.dof + residuals.squared)

    def stepped(self, residuals: Residuals, weights: Floats) -> Self:
        """One step towards the best fit to objects with these weights."""
        robust = self.robust(residuals, weights)
        if residuals.precision.shape[2] == 1:
            return self.matching(residuals.values, robust)
        pull = residuals.pull * robust
        shift = np.linalg.solve(information(residuals, robust), pull.sum(axis=1))
        observed = np.einsum("in,jn->ij", pull, residuals.pull)
        # Dividing by the robust weights, not the plain ones, is quicker and ends at the same place.
        expected = information(residuals, weights) * (robust.sum() / weights.sum())
        root = np.linalg.cholesky(self.scatter)
        gain = root @ np.linalg.solve(np.linalg.cholesky(root.T @ expected @ root), root.T)
        return type(self)(self.mean + shift, gain @ observed @ gain.T, self.dof)

    def matching(self, values: Floats, weights: Floats) -> Self:
        """With the mean and covariance of weighted values, shaped (d, n)."""
        shares = weights / weights.sum()
        mean = np.einsum("in,n->i", values, shares)
        offsets = values - mean[:, None]
        return type(self)(mean, np.einsum("in,jn->ij", offsets * shares, offsets), self.dof)


def pooled(parts: list[Student], weights: Floats) -> Student:
    """One Student t with the mean and scatter of a mixture, and the first part's tails."""
    between = parts[0].matching(np.array([part.mean for part in parts]).T, weights)
    within = np.tensordot(weights / weights.sum(), [part.scatter for part in parts], 1)
    return Student(between.mean, between.scatter + within, between.dof)


def information(residuals: Residuals, weights: Floats) -> Floats:
    """The weighted sum of the precisions, shaped (d, d): the inverse covariance of a mean."""
    alike = residuals.precision.shape[2] == 1
    total: Floats = np.einsum(
        "ijn,n->ij", residuals.precision, weights.sum(keepdims=True) if alike else weights
    )
    return total
