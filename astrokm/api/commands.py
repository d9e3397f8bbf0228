"""The commands that reproduce a run."""

from typing import Any

from astrokm.api.words import shell_word
from astrokm.core.kmeans.options import Options
from astrokm.store.records import CatalogRecord, RunRecord

_STAND_IN = "FILE"


def run_commands(run: RunRecord) -> list[str]:
    """What makes this run again from its source, in any database."""
    defaults = {**vars(Options()), "holdout": 0.0, "init_from": run.options["init_from"]}
    options = {name: value for name, value in run.options.items() if value != defaults.get(name)}
    if run.options["features"]:
        options["features"] = ",".join(run.features)
    commands = [_ingest_command(run.catalog)]
    if isinstance(centers := options.get("init"), list):
        # The run or file that gave the centres may be gone, so they are written out in full.
        lines = [",".join(run.features), *(",".join(map(repr, row)) for row in centers)]
        options["init"] = f"run{run.id}_start.csv"
        commands.append(f"printf '%s\\n' {' '.join(map(shell_word, lines))} > {options['init']}")
    return [*commands, _command("run", [], {"catalog": run.catalog.name, **options})]


def caveat(catalog: CatalogRecord) -> str | None:
    """Why the commands may need more than pasting."""
    if catalog.source == "file" and not _files_are_known(catalog):
        return (
            "These objects came from standard input or from Python. Save them to a file, and give "
            f"it in place of {_STAND_IN}."
        )
    if "server" in catalog.origin:
        return "The service may have changed since, and would then give other objects."
    return None


def _files_are_known(catalog: CatalogRecord) -> bool:
    files = catalog.origin.get("files", [])
    return "-" not in files and len(files) == len(catalog.origin.get("paths", []))


def _ingest_command(catalog: CatalogRecord) -> str:
    origin = catalog.origin
    options = {**origin.get("options", {}), "name": catalog.name}
    if "server" in origin:
        options["server"] = origin["server"]
    files = origin.get("files", []) if _files_are_known(catalog) else [_STAND_IN]
    return _command("ingest", files, options)


def _command(name: str, files: list[str], options: dict[str, Any]) -> str:
    words = ["astrokm", name, *(f"./{file}" if file.startswith("-") else file for file in files)]
    for option, given in options.items():
        flag = f"--{option.replace('_', '-')}"
        for value in given if isinstance(given, list) else [given]:
            words += [flag] if value is True else [flag, str(value)]
    return " ".join(map(shell_word, words))
