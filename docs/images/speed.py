"""Draw speed.png from the first table of docs/performance.md, so that the two always agree."""

import re
from itertools import groupby
from pathlib import Path

from matplotlib.figure import Figure

HERE = Path(__file__).resolve().parent


def first_table():
    page = (HERE.parent / "performance.md").read_text(encoding="utf-8")
    lines = re.search(r"(^\|.*\n)+", page, re.MULTILINE)[0].splitlines()
    names, _, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in lines)
    return [dict(zip(names, row, strict=True)) for row in rows]


def draw(axes, rows):
    for place, row in enumerate(rows):
        seconds, ratio = float(row["seconds"]), float(row["astrokm's inertia ÷ this"].split(",")[0])
        ours = row["by"] == "astrokm"
        axes.plot(seconds, place, "o", color="#0072b2" if ours else "#777777")
        label = f"{seconds:.2f} s" + ("" if ours else f" ({1 / ratio - 1:+.1%})")
        axes.annotate(label, (seconds, place), (7, -3), textcoords="offset points", fontsize=8)
    axes.set_yticks(range(len(rows)), [row["by"] for row in rows])
    axes.set_xticks([0.1, 1, 10, 100], ["0.1", "1", "10", "100"])
    axes.grid(axis="x", alpha=0.3)


if __name__ == "__main__":
    figure = Figure(figsize=(7.6, 4), layout="constrained")
    grid = figure.subplots(2, 2, sharex=True, sharey=True, subplot_kw={"xscale": "log"})
    cases = groupby(first_table(), lambda row: (row["field"], row["k"]))
    for axes, ((field, k), rows) in zip(grid.flat, cases, strict=True):
        draw(axes, list(rows))
        axes.set_title(f"{field} field, k = {k}", fontsize=10)
    axes.set(xlim=(0.1, 900), ylim=(4.6, -0.6))
    figure.supxlabel("seconds for a million points (and inertia above astrokm's)", fontsize=10)
    figure.savefig(HERE / "speed.png", dpi=100)
