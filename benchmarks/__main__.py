"""Run some sections, by default all but the long ones, and print Markdown tables."""

import os
import platform
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from benchmarks import calibration, census, commands, features, groups, haloes, scaling, sky, survey

SECTIONS = {
    "speed": sky.speed,
    "variants": sky.variants,
    "quality": sky.quality,
    "fields": sky.other_fields,
    "features": features.small_sets,
    "real": features.real_files,
    "groups": groups.group_finder,
    "published": groups.published_fields,
    "groups-speed": groups.speed,
    "calibration": calibration.calibrate,
    "haloes": haloes.quality,
    "halo-speed": haloes.speed,
    "halo-tuning": haloes.sensitivity,
    "ingest": commands.ingest,
    "run": commands.run,
    "start": commands.start_up,
    "scaling": scaling.every_feature,
    "linked": survey.linked,
    "census": census.whole_survey,
}
LONG = ("calibration", "halo-tuning", "scaling", "linked", "census")


def main(names):
    if unknown := set(names) - SECTIONS.keys():
        sys.exit(f"No section {', '.join(unknown)}. The sections are: {', '.join(SECTIONS)}.")
    packages = ("astrokm", "numpy", "treecorr", "scikit-learn", "faiss-cpu", "pandas", "dask-ml")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    print(", ".join(f"{name} {version(name)}" for name in packages))
    for name in names or [name for name in SECTIONS if name not in LONG]:
        print(f"\n## {name}\n", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            SECTIONS[name](Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
