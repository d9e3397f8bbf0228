"""What a scan over k finds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Score:
    """How well one k fits."""

    k: int
    mean_distance: float
    inertia: float
    silhouette: float | None  # None where k is 1
    gap: float | None  # None where the inertia is zero
    gap_error: float | None


@dataclass(frozen=True)
class Scan:
    """The score of each k, and the recommendation that follows from them."""

    scores: tuple[Score, ...]
    recommended_k: int | None
    reference: str  # in words, such as "the convex hull of the objects"
    verdict: str  # one sentence: the recommendation, or why there is none
    remarks: tuple[str, ...]  # sentences on near-ties, the range of k, or a doubtful footprint
