"""From the probabilities with which groups claim objects, to each object's label."""

from abc import abstractmethod

import numpy as np

from astrokm.arrays import Floats
from astrokm.core.distances import squared_to_own
from astrokm.core.model import BACKGROUND, Errors, Model, Placement
from astrokm.core.result import LEAST_PROBABILITY, Memberships
from astrokm.core.space import Columns


class SoftModel(Model):
    """A model in which groups claim objects with a probability."""

    def measure(self, columns: Columns, errors: Errors = None) -> Placement:
        """Labels, with the probability of the likeliest group and the distance to its centre."""
        return self.place(columns, errors)[0]

    @abstractmethod
    def place(self, columns: Columns, errors: Errors = None) -> tuple[Placement, Memberships]:
        """`measure`, and the memberships behind it."""


def placed(model: Model, vectors: Floats, claims: Memberships) -> tuple[Placement, Memberships]:
    """Label each object whose likeliest group is over one half, and list the memberships in order.

    An object that no group claims has probability 0, and the distance to the nearest centre.
    """
    from scipy.spatial import KDTree

    (rows, clusters, chances), n = claims, vectors.shape[1]
    probability, distance, likeliest = np.zeros(n), np.full(n, np.nan), np.full(n, BACKGROUND)
    if len(model.centers):
        np.maximum.at(probability, rows, chances)
        best, unclaimed = chances == probability[rows], probability == 0
        likeliest[unclaimed] = KDTree(model.points).query(vectors.T[unclaimed])[1]
        likeliest[rows[best]] = clusters[best]
        distance = model.space.distance(squared_to_own(vectors, model.points, likeliest))
    labels = np.where(probability > 0.5, likeliest, BACKGROUND).astype(np.int32)
    listed = np.flatnonzero(chances >= LEAST_PROBABILITY)
    listed = listed[np.lexsort((clusters[listed], rows[listed]))]
    memberships = Memberships(rows[listed], clusters[listed], chances[listed])
    return Placement(labels, distance, probability=probability), memberships
