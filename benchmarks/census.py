"""A search of a whole linked survey: its members, false groups, speed, memory and scaling.

`python -m benchmarks.census 20e6 [SEED]` runs it at one size. The times are of whole commands.
"""

import os
import sys
import tempfile
from pathlib import Path

import numpy as np
import pyarrow as pa
from astropy.table import Table
from joblib import Parallel, delayed
from pyarrow import parquet
from scipy.spatial import KDTree

import astrokm
from astrokm.analysis.agreement import contingency
from astrokm.core.tiles.layout import lay_out
from astrokm.core.tiles.tile import rows_by_tile
from astrokm.sky.meaning import Meaning
from astrokm.sky.vectors import deg_to_chord, unit_vectors
from benchmarks.harness import ASTROKM, heading, process, row
from benchmarks.milky_way import WHOLE_SKY_STARS, clusters_of, star_table, write_sky

SEED = 2027  # the layout and the merging were set on other seeds
N_CONES, COMPARED_STARS, COMPARED_GALAXIES = 100, 1_000_000, 320_000
CORES, GAIA_STARS = os.cpu_count(), 729_000_000


def _found(folder, name, workers=CORES, link=True):
    """Ingest some files and search them. Returns the database, and the measure of `find`."""
    db = astrokm.open(folder / f"{name}-{link}-{workers}.db")
    db.ingest(folder / name if link else sorted((folder / name).iterdir()), link=link)
    words = ["env", f"OMP_NUM_THREADS={workers}", ASTROKM, "find", "--db", db.store.path]
    return db, process(words, folder)


def _members(db):
    table = db.show("last").members
    return table[table["cluster"] >= 0]


def _f1_scores(planted, labels, sizes):
    """For each planted cluster, the F1 of the group that matches it best."""
    counts = contingency(planted, labels, len(sizes), labels.max(initial=0) + 1).toarray()[:, 1:]
    return (2 * counts[1:] / (sizes[:, None] + counts.sum(axis=0))).max(axis=1), counts


def _cones(files, clusters, chosen):
    """The stars around each chosen cluster, as a user who knew of it would fetch them."""
    distances_kpc = clusters.distances_kpc[chosen]
    radii_deg = np.maximum(1.5, 7 * np.degrees(clusters.radii_kpc[chosen] / distances_kpc))
    least_mas = np.where(radii_deg > 3, 0.5 / distances_kpc, -np.inf)
    centers = unit_vectors(*clusters.positions_deg[:, chosen]).T

    def of_file(file):
        table = parquet.read_table(file)
        tree = KDTree(unit_vectors(table["ra"], table["dec"]).T, 64, False, balanced_tree=False)
        near = (np.array(r, int) for r in tree.query_ball_point(centers, deg_to_chord(radii_deg)))
        parallaxes = table["parallax"].to_numpy()
        return [table.take(r[parallaxes[r] > cut]) for r, cut in zip(near, least_mas, strict=True)]

    parts = Parallel(CORES)(map(delayed(of_file), files))
    return map(pa.concat_tables, zip(*parts, strict=True))


def _cone_f1(cone, number, sizes):
    stars = Table({name: cone[name].to_numpy() for name in cone.column_names})
    return _f1_scores(stars["planted"].data, astrokm.find_groups(stars).labels, sizes)[0][number]


def _quality(folder, db, n_stars, seed):
    clusters, members = clusters_of(n_stars, seed), _members(db)
    scores, counts = _f1_scores(members["planted"].data, members["cluster"].data, clusters.sizes)
    # A group is false unless it is mostly one cluster's members, and holds the most of them.
    best = counts[1:].argmax(axis=1)[2 * counts[1:].max(axis=1) > 0]
    mostly = np.flatnonzero(2 * counts[1:].max(axis=0) > counts.sum(axis=0))
    n_groups = db.show("last").k
    row("planted clusters; groups found", f"{len(scores):,}; {n_groups:,}")
    row("false groups or second copies", n_groups - len(np.intersect1d(best, mostly)))
    near = clusters.distances_kpc < 0.5
    row("mean F1: all; within 500 pc", f"{scores.mean():.3f}; {scores[near].mean():.3f}")
    chosen = np.arange(min(N_CONES, len(scores)))
    cones = _cones(sorted((folder / "sky").iterdir()), clusters, chosen)
    jobs = (delayed(_cone_f1)(*each, clusters.sizes) for each in zip(cones, chosen, strict=True))
    apart = np.mean(Parallel(CORES)(jobs))
    row(
        f"mean F1 of the first {len(chosen)}: in the survey; in separate cones",
        f"{scores[chosen].mean():.3f}; {apart:.3f}",
    )


def write_galaxies(folder, n, rng):
    """A redshift survey of 500 galaxies to the square degree, of which 40% are in haloes."""
    richness = np.minimum(2 + rng.pareto(1.6, n // 10) * 1.5, 300).astype(int)
    richness = np.append(richness, np.ones(n - richness.sum(), int))
    own, side_deg = np.repeat(np.arange(len(richness)), richness), np.sqrt(n / 500)
    places = rng.uniform(-side_deg / 2, side_deg / 2, (2, len(richness)))[:, own]
    redshifts = 0.01 + rng.gamma(4, 0.04, len(richness))[own]
    sizes_mpc = 0.25 * np.cbrt(richness[own]) * (1 + 4 * redshifts)
    places += rng.normal(0, 0.3, (2, n)) * np.degrees(sizes_mpc / (4300 * redshifts))
    redshifts += rng.normal(0, 330 * sizes_mpc / 3e5)
    columns = {"ra": places[0] % 360, "dec": places[1], "redshift": redshifts}
    folder.mkdir()
    table = pa.table({"source_id": np.arange(n), **columns}).take(rng.permutation(n))
    parquet.write_table(table, folder / "galaxies.parquet", row_group_size=100_000)


def _stored_against_linked(folder, name):
    """The numbers of groups, and the mean overlap of each with its best match on the other side."""
    sides = [_members(_found(folder, name, link=link)[0]) for link in (False, True)]
    ids = np.union1d(*(side["source_id"] for side in sides))
    labels = np.full((2, len(ids)), -1)
    for own, side in zip(labels, sides, strict=True):
        own[ids.searchsorted(side["source_id"])] = side["cluster"]
    counts = contingency(*labels, *(labels.max(axis=1) + 1))
    shared, sizes = counts[1:, 1:].tocoo(), (counts.sum(axis=1)[1:], counts.sum(axis=0)[1:])
    overlaps = shared.copy().astype(float)
    overlaps.data /= sizes[0][shared.row] + sizes[1][shared.col] - shared.data
    best = np.concatenate([overlaps.max(axis=axis).toarray() for axis in (0, 1)])
    return f"{len(sizes[0]):,}; {len(sizes[1]):,}; {best.mean():.3f}"


def _speed(folder, n_stars):
    """Returns the database of the whole search."""
    db, whole = _found(folder, "sky")
    row("seconds", f"{whole.seconds:.1f}")
    row("stars a second for each core", f"{n_stars / whole.seconds / CORES:,.0f}")
    row("peak memory of the largest process, MB", f"{whole.peak_mb:.0f}")
    tenth_s = _found(folder, "tenth")[1].seconds
    row("a tenth of the stars: seconds; ratio", f"{tenth_s:.1f}; {whole.seconds / tenth_s:.1f}")
    alone_s = _found(folder, "sky", workers=1)[1].seconds
    row("one worker: seconds; ratio", f"{alone_s:.1f}; {alone_s / whole.seconds:.2f}")
    return db


def _margins(n_stars, seed):
    """How many stars the tiles hold in all, for this sky and for one as rich as Gaia's."""
    stars = star_table(n_stars, seed, 0)
    drawn = [stars[name].to_numpy().astype(float) for name in ("ra", "dec", "parallax")]
    for n in n_stars, n_stars * GAIA_STARS // WHOLE_SKY_STARS:
        tiles = lay_out(drawn, n, [Meaning(), Meaning(), Meaning("parallax")])
        share = sum(len(rows) for _, rows in rows_by_tile(tiles, drawn)) / len(stars)
        row(f"{n:,} stars: tiles; stars searched ÷ stars", f"{len(tiles):,}; {share:.2f}")


def _agreement(folder, n_stars, seed):
    n_galaxies, said = min(COMPARED_GALAXIES, n_stars), "groups stored; linked; mean Jaccard"
    write_sky(folder / "compared", n_stars, seed)
    write_galaxies(folder / "galaxies", n_galaxies, np.random.default_rng(seed))
    row(f"{n_stars:,} stars: {said}", _stored_against_linked(folder, "compared"))
    row(f"{n_galaxies:,} galaxies: {said}", _stored_against_linked(folder, "galaxies"))


def whole_survey(folder, n_stars=2_000_000, seed=SEED):
    write_sky(folder / "sky", n_stars, seed)
    write_sky(folder / "tenth", n_stars // 10, seed)
    heading(f"{n_stars:,} linked stars, {CORES} cores", "measured")
    _quality(folder, _speed(folder, n_stars), n_stars, seed)
    _margins(n_stars, seed)
    _agreement(folder, min(COMPARED_STARS, n_stars // 2), seed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        whole_survey(Path(scratch), *(int(float(word)) for word in sys.argv[1:]))
