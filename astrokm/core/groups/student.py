"""A Student t whose scatter is widened by each object's own measurement errors.

Fitting it is extreme deconvolution (Bovy, Hogg and Roweis 2011), with a multiplicative step for
the scatter, which is far quicker than theirs where the errors exceed the true spread.
"""

from dataclasses import dataclass
from math import lgamma, log, pi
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


def _invert(matrices: Floats) -> Floats:
    """Invert matrices shaped (d, d, n) in place, and return the inverses' determinants."""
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
    return determinant


def widened(scatter: Floats, least_width: Floats, thinnest: float = 1.0) -> Floats:
    """The scatter, made at least this wide. The last of several axes needs `thinnest` of that."""
    unit = np.multiply.outer(least_width, least_width)
    variances, axes = np.linalg.eigh(scatter / unit)
    least = np.where(np.arange(len(scatter)), 1, thinnest**2 if len(scatter) > 1 else 1)
    result: Floats = (axes * np.maximum(variances, least)) @ axes.T * unit
    return result


@dataclass(frozen=True)
class Student:
    """A density in d dimensions. With d = 0 it is 1 everywhere."""

    mean: Floats  # (d,)
    scatter: Floats  # (d, d)
    dof: float

    def residuals(self, values: Floats, variances: Floats) -> Residuals:
        """For values shaped (d, n), with their errors squared."""
        precision = self.scatter[:, :, None].repeat(variances.shape[1], axis=2)
        precision[np.diag_indices(len(values))] += variances
        determinant, offsets = _invert(precision), values - self.mean[:, None]
        pull = np.einsum("ijn,jn->in", precision, offsets)
        squared = np.einsum("in,in->n", pull, offsets)
        return Residuals(values, precision, pull, squared, np.sqrt(determinant))

    def density(self, residuals: Residuals) -> Floats:
        """The probability density at each of some objects."""
        half_d, half_dof = len(self.mean) / 2, self.dof / 2
        log_peak = lgamma(half_dof + half_d) - lgamma(half_dof) - half_d * log(self.dof * pi)
        falloff = (half_dof + half_d) * np.log(1 + residuals.squared / self.dof)
        density: Floats = residuals.height * np.exp(log_peak - falloff)
        return density

    def robust(self, residuals: Residuals, weights: Floats) -> Floats:
        """The weights, lowered for outliers as a fit of this distribution lowers them."""
        return weights * (self.dof + len(self.mean)) / (self.dof + residuals.squared)

    def stepped(self, residuals: Residuals, weights: Floats) -> Self:
        """One step towards the best fit to objects with these weights."""
        robust = self.robust(residuals, weights)
        if residuals.precision.shape[2] == 1:
            return type(self)(*moments(residuals.values, robust), self.dof)
        pull = residuals.pull * robust
        information, expected = np.einsum("ijn,kn->kij", residuals.precision, [robust, weights])
        shift = np.linalg.solve(information, pull.sum(axis=1))
        observed = np.einsum("in,jn->ij", pull, residuals.pull)
        # Dividing by the robust weights, not the plain ones, is quicker and ends at the same place.
        expected *= robust.sum() / weights.sum()
        root = np.linalg.cholesky(self.scatter)
        gain = root @ np.linalg.solve(np.linalg.cholesky(root.T @ expected @ root), root.T)
        return type(self)(self.mean + shift, gain @ observed @ gain.T, self.dof)

    def slope_step(
        self, residuals: Residuals, weights: Floats, offsets: Floats
    ) -> tuple[Floats, Floats]:
        """The score (d, 2) and information (d, 2, 2) of each feature's slope across the sky."""
        robust = self.robust(residuals, weights)
        offsets = offsets - np.einsum("in,n->i", offsets, robust / robust.sum())[:, None]
        weighted, precisions = offsets * robust, np.einsum("iin->in", residuals.precision)
        leverage = [np.einsum("in,jn->ij", weighted * each, offsets) for each in precisions]
        return np.einsum("in,jn->ij", residuals.pull, weighted), np.array(leverage)


def moments(values: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The mean and covariance of weighted values, shaped (d, n)."""
    shares = weights / weights.sum()
    mean = np.einsum("in,n->i", values, shares)
    offsets = values - mean[:, None]
    return mean, np.einsum("in,jn->ij", offsets * shares, offsets)


def stepped_slopes(slope: Floats, score: Floats, leverage: Floats, clear: float = 0.0) -> Floats:
    """Each feature's slope after a step of Newton's method, or 0 if its χ² is not over `clear`."""
    best = slope + np.einsum("dij,dj->di", np.linalg.pinv(leverage, hermitian=True), score)
    chi_squared = np.einsum("di,dij,dj->d", best, leverage, best)
    return np.where(chi_squared[:, None] > clear, best, 0)
