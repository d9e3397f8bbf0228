"""The tour that `demo` prints."""

from collections.abc import Sequence

from astrokm.report.text.outputs import wrote
from astrokm.report.text.rows import Body
from astrokm.report.text.shell import shell_word

MAX_K, TRIM, NOTE = 8, 0.15, "demo"


def describe_demo(
    answers: Sequence[Body], k: int, groups_id: int, query: str, output: str, database: str
) -> Body:
    """Each command, with its answer. `answers` are those of ingest, run, find and sql."""
    ingested, cut, found, counts = answers
    steps: dict[str, Body] = {
        "ingest sample.txt --types galaxies --name demo": ingested,
        f"elbow --k 1..{MAX_K}": [f"Recommended: k={k}."],
        f"run --k {k} --trim {TRIM} --note {NOTE}": cut,
        f"find --note {NOTE}": found,
        f'sql "{query}"': counts,
        f"plot {groups_id} -o {shell_word(output)}": [wrote(output)],
    }
    return [
        "The sample is synthetic: five clusters of galaxies in a thin field. `run` cuts it into k "
        "clusters; `find` needs no k, and tells the groups from the field.",
        *(part for command, said in steps.items() for part in ("", f"$ astrokm {command}", *said)),
        "",
        f"The catalogue and both runs are in {database}. Try `astrokm show` next.",
    ]
