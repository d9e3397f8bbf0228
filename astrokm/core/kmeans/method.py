"""k-means, as a method that a run can record."""

from dataclasses import dataclass

from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.kmeans.options import Options
from astrokm.core.method import Method, Partitions, Sample
from astrokm.core.result import Fit, Solution
from astrokm.errors import AstrokmError


@dataclass(frozen=True, kw_only=True)
class KMeansMethod(Options, Method):
    """Seeks the k clusters of least inertia, the weighted sum of squared distances."""

    name = "kmeans"
    model_class = NearestCenter
    takes_weights = True

    k: int

    def fit(self, sample: Sample) -> Fit:
        """Cluster objects that are held in memory."""
        # Commands that only read a run need not wait for the search to load.
        from astrokm.core.kmeans.dataset import Dataset
        from astrokm.core.kmeans.fit import fit

        return fit(Dataset(sample.columns, sample.space, sample.weights, self.k), self.k, self)

    def fit_partitions(self, partitions: Partitions) -> Solution:
        """Cluster positions that are read one batch at a time."""
        from astrokm.core.kmeans.partitioned import fit_partitions

        if self.trim:
            raise AstrokmError(
                "--trim cannot work on a linked catalogue. Ingest it without --link."
            )
        return fit_partitions(partitions, self.k, self)
