"""The plot of the performance page."""

from pathlib import Path

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "images" / "speed.png"
STYLES = {10**6: ("#0072b2", "o"), 10**5: ("#009e73", "s"), 10**4: ("#d55e00", "^")}


def draw_speedups(speedups):
    """Plot TreeCorr's time ÷ astrokm's, given for each (field, n, k)."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7.6, 3.6), layout="constrained")
    fields, _, ks = (list(dict.fromkeys(part)) for part in zip(*speedups, strict=True))
    ticks = [0.03, 0.1, 0.3, 1, 3, 10]
    panels = figure.subplots(1, len(fields), sharey=True)
    for axes, field in zip(panels, fields, strict=True):
        for n, (colour, marker) in STYLES.items():
            known = [k for k in ks if (field, n, k) in speedups]
            ratios = [speedups[field, n, k] for k in known]
            axes.loglog(known, ratios, color=colour, marker=marker, label=f"{n:,} points")
        axes.set_xticks(ks, [f"{k:,}" for k in ks])
        axes.set_yticks(ticks, [f"{tick:g}" for tick in ticks])
        axes.minorticks_off()
        lowest = min(0.2, 0.7 * min(speedups.values()))
        axes.set(title=f"{field} field", xlabel="k", ylim=(lowest, 1.4 * max(speedups.values())))
        axes.axhspan(lowest, 1, color="0.92", zorder=0)
        axes.text(0.02, 0.03, "TreeCorr is quicker", transform=axes.transAxes)
    panels[0].set_ylabel("TreeCorr's time ÷ astrokm's")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
    figure.savefig(PICTURE, dpi=100)
