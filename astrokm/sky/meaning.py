"""What a column of numbers measures, and how its velocities turn into redshifts."""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from astrokm.arrays import Floats

LIGHT_SPEED_KMS = 299_792.458
FASTEST_STARS_KMS = 600  # few stars of the Milky Way move faster, and few galaxies slower

# `cz` is c times the redshift; `relativistic` is SIMBAD's, c((1+z)² − 1) / ((1+z)² + 1); and
# `stellar` is a star's own motion, which says nothing of its distance.
Convention: TypeAlias = Literal["cz", "relativistic", "stellar"]


class Meaning(NamedTuple):
    """A column's role, such as `pmra` or `redshift`, and how to read its values."""

    role: str | None = None
    to_standard: float = 1.0  # the factor that turns its values into mas/yr, mas or km/s
    convention: Convention | None = None  # of a velocity

    def among(self, values: Floats) -> "Meaning":
        """Mark a velocity as stellar if nine in ten of these values are slow enough for stars."""
        if self.role != "velocity" or not len(values := values[np.isfinite(values)]):
            return self
        fast_kms = np.quantile(abs(values), 0.9, method="higher") * self.to_standard
        return self._replace(convention="stellar") if fast_kms < FASTEST_STARS_KMS else self

    def redshifts(self, values: Floats) -> Floats:
        """Convert this column's velocities to redshifts. Redshifts are returned as they are."""
        if self.role != "velocity":
            return values
        beta = values * self.to_standard / LIGHT_SPEED_KMS
        if self.convention != "relativistic":
            return beta
        beta = np.where(np.abs(beta) < 1, beta, np.nan)
        redshifts: Floats = np.sqrt((1 + beta) / (1 - beta)) - 1
        return redshifts

    def redshift_widths(self, values: Floats, widths: Floats) -> Floats:
        """Convert errors or spreads about these values to differences in redshift."""
        if self.role != "velocity":
            return widths
        beta, width = (each * self.to_standard / LIGHT_SPEED_KMS for each in (values, widths))
        if self.convention != "relativistic":
            return width
        stretched: Floats = width * (1 + self.redshifts(values)) / (1 - beta**2)
        return stretched
