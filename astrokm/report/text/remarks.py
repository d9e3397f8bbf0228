"""Remarks on how a run chose its objects, and on what may mislead in its result."""

import numpy as np

from astrokm.analysis.surveys import PosingSurvey
from astrokm.catalogs.rows import Cautions
from astrokm.catalogs.selection import Selected, Selection
from astrokm.phrases import counted, listed, plural
from astrokm.report.text.columns import near_miss_remarks
from astrokm.report.text.shell import shell_word
from astrokm.sky.roles import ROLES
from astrokm.store.records import RunRecord


def selection_remarks(asked: Selection, selected: Selected | None) -> list[str]:
    """The features that were chosen for the user, and the objects that lacked one."""
    if selected is None:
        return []
    remarks, selection = [], selected.selection
    if asked.features is None and not selection.on_sphere:
        remarks.append(f"Features: {', '.join(selection.columns)}. Choose others with --features.")
    if selection.with_sky:
        # A near miss matters if it could have been a feature, or the error of one.
        roles, used = selected.catalog.roles, {meaning.role for meaning in selected.meanings}
        if asked.features is None:
            used |= {"parallax"} if "pmra" in used else {*ROLES} if used == {None} else set()
        wanted = [role for role in roles.open_roles if role.removesuffix("_error") in used]
        remarks += near_miss_remarks(selected.catalog, wanted)
    if selected.n_left_out:
        left_out = counted(selected.n_left_out, "object")
        remarks.append(f"Left out {left_out} with no value in {listed(selected.lacking)}.")
    for name, value, n in selected.spikes:
        remarks.append(
            f"Left out {counted(n, 'object')} whose {name} is exactly {value:g}, as so common a "
            "value is seldom a measurement. If it is one, ingest again with --null none."
        )
    if selected.repeats:
        repeats = counted(len(selected.repeats.ids) - len(selected.ids), "row")
        remarks.append(
            f"Repeats of an object in another row: {repeats}. Each object counts once, in the fit "
            "and in its group's size, and all its rows have its label."
        )
    for name, errors in zip(selection.errors or (), (selected.errors or [])[2:], strict=False):
        if errors is not None and (n := int(np.isnan(errors).sum())):
            said = f"{name} is missing, zero or negative for {counted(n, 'object')}"
            remarks.append(f"{said}: the median error stands in.")
    return remarks


def run_remarks(run: RunRecord, cautions: Cautions) -> list[str]:
    """What the reader of a run should know before trusting it."""
    remarks = [survey_remark(patch, run.options["where"]) for patch in cautions.surveys]
    if cautions.n_unplaced:
        lack = "with a missing position or feature, a doubtful value, or a repeated object"
        lack = lack if run.finds_groups else "with no position"
        remarks.append(f"Left out {counted(cautions.n_unplaced, 'row')} {lack}.")
    if pieces := cautions.in_pieces:
        subject = "Patch {} lies" if len(pieces) == 1 else "Patches {} each lie"
        remarks.append(f"{subject.format(listed(pieces, 20))} in separate pieces of the footprint.")
    if run.stop_reason == "max_iter" and "max_iter" in run.options:
        remarks.append("The centres were still moving at the limit: raise --max-iter.")
    return remarks


def survey_remark(patch: PosingSurvey, where: str | None) -> str:
    """Warn that some clusters may be one survey's footprint, and give the cut that removes it."""
    low, high = (f"{share:.0%}" for share in (min(patch.shares), max(patch.shares)))
    cut = patch.where if where is None else f"({where}) AND ({patch.where})"
    return (
        f"{patch.prefix} objects make up {low if low == high else f'{low} to {high}'} of "
        f"{plural('cluster', len(patch.clusters))} {listed(patch.clusters)}, but "
        f"{patch.rest_share:.0%} of the rest: this may be one survey's footprint, not structure. "
        f"To leave it out, add --where {shell_word(cut)}"
    )
