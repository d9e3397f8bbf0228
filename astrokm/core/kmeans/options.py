"""The options of a k-means fit."""

from dataclasses import dataclass

from astrokm.arrays import Floats
from astrokm.core.checks import require_fraction, require_whole
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_STARTS

INIT_NAMES = ("search", "kmeans++", "random")


@dataclass(frozen=True)
class Options:
    """How to fit. `init` is a name, or centres shaped (k, columns) in the columns' own units."""

    init: str | Floats = "search"
    n_init: int | None = None
    seed: int = 0
    max_iter: int = 300
    tol: float | None = None
    trim: float = 0.0
    balance: bool = False

    def __post_init__(self) -> None:
        if isinstance(self.init, str) and self.init not in INIT_NAMES:
            raise AstrokmError(
                f"init must be {', '.join(INIT_NAMES)} or a set of centres, not {self.init!r}."
            )
        if self.n_init is not None:
            require_whole("n_init", self.n_init, 1, MAX_STARTS)
        require_whole("seed", self.seed, 0, 2**63 - 1)
        require_whole("max_iter", self.max_iter, 1, 10**9)
        if self.tol is not None:
            require_fraction("tol", self.tol)
        require_fraction("trim", self.trim)
        if self.balance and self.n_init not in (None, 1):
            raise AstrokmError(
                "A balanced fit makes one start: leave out n_init, or vary the seed."
            )
        if self.trim and self.balance:
            raise AstrokmError("trim and balance cannot be combined: choose one.")

    @property
    def searches(self) -> bool:
        """Whether the start is the default search. `init` may be an array, so == will not do."""
        return isinstance(self.init, str) and self.init == "search"
