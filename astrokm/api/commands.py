"""The commands that reproduce a run."""

from typing import Any

from astrokm.api.words import shell_word
from astrokm.core.options import Options
from astrokm.store.records import CatalogRecord, RunRecord


def _command(name: str, arguments: list[str], options: dict[str, Any]) -> str:
    words = [
        "astrokm",
        name,
        *(f"./{a}" if a.startswith("-") and a != "-" else a for a in arguments),
    ]
    for option, given in options.items():
        flag = f"--{option.replace('_', '-')}"
        for value in given if isinstance(given, list) else [given]:
            words += [flag] if value is True else [flag, str(value)]
    return " ".join(map(shell_word, words))


def ingest_command(catalog: CatalogRecord) -> str:
    """The `ingest` that first stored a catalogue."""
    origin = catalog.origin
    options = {**origin.get("options", {}), "name": catalog.name}
    if "server" in origin:
        options["server"] = origin["server"]
    return _command("ingest", origin.get("files", []), options)


def run_commands(run: RunRecord) -> list[str]:
    """What makes this run again from its source, and what proves it from the database."""
    defaults = {**vars(Options()), "holdout": 0.0, "init_from": run.options["init_from"]}
    options = {name: value for name, value in run.options.items() if value != defaults.get(name)}
    if options.get("features"):
        options["features"] = ",".join(options["features"])
    commands = [ingest_command(run.catalog)]
    if isinstance(options.get("init"), list):
        # The run or file that gave the centres may be gone, so they are written out in full.
        lines = [",".join(run.features), *(",".join(map(repr, row)) for row in options["init"])]
        options["init"] = f"run{run.id}_start.csv"
        commands.append(f"printf '%s\\n' {' '.join(map(shell_word, lines))} > {options['init']}")
    commands.append(_command("run", [], {"catalog": run.catalog.name, **options}))
    return [*commands, f"astrokm rerun {run.id}"]
