"""Runs as the store would hand them over, and ways to read their figures."""

from dataclasses import dataclass, replace

import numpy as np
from matplotlib.colors import to_hex
from matplotlib.text import Text
from sklearn.cluster import kmeans_plusplus

from astrokm.analysis.scan import Scan, Score
from astrokm.core.kmeans.model import NearestCenter
from astrokm.core.model import Model, Placement
from astrokm.core.space import Flat, Sphere
from astrokm.sky.projection import Projection
from astrokm.sky.vectors import mean_position_deg
from astrokm.store.records import CatalogRecord, Descent, Members, RunRecord

HOSTILE = [
    "$x_{$",
    "$x_{$ and $",
    "<script>alert(1)</script>",
    "=1+1",
    "后发座 α \U0001f30c\x1b",
    "W" * 5000,
]


def cone(n, ra_deg, dec_deg, radius_deg, seed=0):
    """Positions spread evenly over a cone."""
    rng = np.random.default_rng(seed)
    reach = np.degrees(2 * np.sin(np.radians(radius_deg) / 2)) * np.sqrt(rng.random(n))
    turn = rng.uniform(0, 2 * np.pi, n)
    return Projection(ra_deg, dec_deg).to_ra_dec(reach * np.cos(turn), reach * np.sin(turn))


def world(axes, points):
    """RA and Dec of points on WCSAxes, shaped (2, n), according to astropy."""
    position = axes.wcs.pixel_to_world(*points).icrs
    return np.array([position.ra.deg, position.dec.deg])


def drawn(axes, gid):
    """The vertices of the boundaries or the outlines, shaped (2, m)."""
    lines = [line.get_xydata() for line in axes.lines if line.get_gid() == gid]
    vertices = np.vstack([np.empty((0, 2)), *lines])
    return vertices[np.isfinite(vertices).all(axis=1)].T


def columns(n_features, n=200):
    values = np.random.default_rng(0).normal(size=(n_features, n))
    return {f"f{row}": column for row, column in enumerate(values)}


def dots(axes, marker):
    """The colour of each dot, by its place. Centres, drawn above the objects, are left out."""
    lines = [line for line in axes.lines if line.get_marker() == marker and line.zorder == 1]
    return {tuple(xy): to_hex(line.get_color()) for line in lines for xy in line.get_xydata()}


def words(figure):
    """All the text of a figure."""
    return "\n".join(text.get_text() for text in figure.findobj(Text))


def make_scan(recommended_k=3, ks=range(1, 7), text="the convex hull"):
    scores = [Score(k, 1 / k, 9 / k, 0.1 * k if k > 1 else None, -abs(k - 3.0), 0.1) for k in ks]
    return Scan(tuple(scores), recommended_k, text, text, (text,))


def catalog(name, n, position):
    ra_deg, dec_deg = (None, None) if position is None else mean_position_deg(*position)
    credit = "Synthetic data."
    return CatalogRecord(
        1, name, "file", {}, "", n, 0, False, (), ra_deg, dec_deg, credit, "2027-01-01"
    )


def descend(space, columns, k, steps):
    """Lloyd's steps on at most 20,000 of the objects: the centres and inertia at each."""
    sample = columns[:, :: columns.shape[1] // 20_000 + 1]
    points = space.embed(sample).T
    _, rows = kmeans_plusplus(points - points.mean(axis=0), k, random_state=0, n_local_trials=2)
    centers, path, inertia = points[rows], [], []
    for _ in range(steps + 1):
        path.append(space.restore(centers.T).T)
        labels = NearestCenter(space, path[-1]).label(sample)
        inertia.append(((points - centers[labels]) ** 2).sum() * space.inertia_unit)
        sums = np.column_stack([np.bincount(labels, column, k) for column in points.T])
        centers = space.constrain(
            sums / np.maximum(np.bincount(labels, minlength=k), 1)[:, None], centers
        )
    shifts = np.linalg.norm(np.diff(path, axis=0), axis=2).max(axis=1)
    return Descent(np.array(inertia), np.append(np.nan, shifts), np.array(path))


def make_run(
    k,
    position=None,
    features=None,
    *,
    units=None,
    scaled=False,
    offsets=None,
    trim_radius=None,
    holdout=0.0,
    steps=4,
    name="field",
    note=None,
    run_id=1,
):
    """(run, members, descent): on the sphere, or on `features`, a dict of columns."""
    columns = np.array(position if features is None else list(features.values()), float)
    names = ("ra_deg", "dec_deg") if features is None else tuple(features)
    flat = Flat(columns.mean(axis=1), columns.std(axis=1)) if scaled else Flat()
    space, n = Sphere() if features is None else flat, columns.shape[1]
    descent = descend(space, columns, k, steps)
    model = NearestCenter(space, descent.centers[-1], offsets, trim_radius)
    labels = model.label(columns)
    ra_deg, dec_deg = (None, None) if position is None else np.array(position, float)
    centers = (None, None) if position is None else model.centers.T
    if position is not None and features is not None:
        centers = np.transpose(
            [mean_position_deg(ra_deg[labels == i], dec_deg[labels == i]) for i in range(k)]
        )
    run = RunRecord(
        id=run_id,
        catalog=catalog(name, n, position),
        k=k,
        options={
            "k": k,
            "init": "kmeans++",
            "where": note,
            "scale": "standard" if scaled else None,
        },
        seed=0,
        n_objects=n,
        inertia=descent.inertia[-1],
        mean_distance=1.0,
        holdout_inertia=None,
        trim_radius=trim_radius,
        n_iter=steps,
        stop_reason="tolerance",
        version="0.1.0",
        seconds=0.1,
        note=note,
        created_at="2027-01-01",
        model=model,
        features=names,
        feature_units=units or ("deg" if features is None else None,) * len(names),
        sizes=np.bincount(labels[labels >= 0], minlength=k),
        center_ra_deg=centers[0],
        center_dec_deg=centers[1],
    )
    held_out = np.random.default_rng(0).random(n) < holdout
    return run, Members(np.arange(n), labels, held_out, ra_deg, dec_deg, columns), descent


@dataclass(frozen=True)
class Discs(Model):
    """The least that a model can be: whatever lies within 1 of a centre belongs to it."""

    def measure(self, columns, errors=None):
        points = np.array(columns).T[:, None]
        distances = np.linalg.norm(points - self.centers, axis=2)
        padded = np.column_stack([np.ones(len(points)), distances])
        return Placement(padded.argmin(axis=1) - 1, padded.min(axis=1))


class Rings(Discs):
    """A model whose clusters have outlines."""

    def outlines(self, first, second):
        turn = np.linspace(0, 2 * np.pi, 33)
        return self.centers[:, [first, second], None] + [np.cos(turn), np.sin(turn)]


def make_groups(centers, others=(), model_type=Rings):
    """(run, members, descent), with probabilities, on position and some `others`."""
    rng, names = np.random.default_rng(0), ("ra_deg", "dec_deg", *others)
    centers = np.reshape(centers, (-1, len(names))).astype(float)
    field = np.vstack([cone(600, 50, 0, 6), rng.normal(0, 3, (len(others), 600))])
    field[2:, 0] = 1e4
    clumps = [center[:, None] + rng.normal(0, 0.3, (len(names), 60)) for center in centers]
    values = np.hstack([field, *clumps])
    run, members, descent = make_run(1, values[:2], dict(zip(names, values, strict=True)))
    model = model_type(Flat(), centers)
    placed = model.measure(values)
    run = replace(run, k=len(centers), model=model, method="groups", options={})
    run = replace(run, center_ra_deg=centers[:, 0], center_dec_deg=centers[:, 1])
    probabilities = np.where(placed.labels < 0, 0, 1 - placed.distance / 2)
    descent = replace(descent, centers=np.array([centers] * len(descent.inertia)))
    return run, replace(members, labels=placed.labels, probabilities=probabilities), descent
