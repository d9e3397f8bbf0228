"""Fixtures that the whole suite shares."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

PUBLIC_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def public_data():
    """Real published files, which are not ours to ship."""
    if not PUBLIC_DATA.is_dir():
        pytest.skip(f"the published sample files are not at {PUBLIC_DATA}")
    return PUBLIC_DATA
