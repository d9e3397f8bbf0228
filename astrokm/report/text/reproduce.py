"""The commands that reproduce a run."""

from typing import Any

from astrokm.catalogs.corrections import as_options
from astrokm.core.method import method_named
from astrokm.core.recorded.method import FROM_PYTHON
from astrokm.report.text.shell import shell_word
from astrokm.sky.geometry import MAP_FEATURES
from astrokm.store.records import CatalogRecord, RunRecord
from astrokm.store.runs import default_options

_STAND_IN = "FILE"
_COMMANDS = {"kmeans": "run", "groups": "find"}


def run_commands(run: RunRecord, randoms: CatalogRecord | None = None) -> list[str]:
    """List the commands that make this run again from its source, or none if no command can."""
    if not run.model.has_rule:
        return _record_commands(run)
    if run.method not in _COMMANDS:
        return []
    defaults = default_options(method_named(run.method)) | {"init_from": run.options["init_from"]}
    options = {name: value for name, value in run.options.items() if value != defaults.get(name)}
    if "features" in options:
        ours = {*MAP_FEATURES} & {*run.geometry.position_features}
        options["features"] = [f"objects.{f}" if f in ours else f for f in options["features"]]
    options |= {
        name: ",".join(options[name]) or "none"
        for name in ("features", "errors")
        if name in options
    }
    options |= {"randoms": randoms.name} if randoms else {}
    commands = [_ingest_command(each) for each in (randoms, run.catalog_as_fitted) if each]
    if isinstance(centers := options.get("init"), list):
        # The run or file that gave the centres may be gone, so they are written out in full.
        lines = [",".join(run.features), *(",".join(map(repr, row)) for row in centers)]
        options["init"] = f"run{run.id}_start.csv"
        commands.append(f"printf '%s\\n' {' '.join(map(shell_word, lines))} > {options['init']}")
    return [
        *commands,
        _command(_COMMANDS[run.method], [], {"catalog": run.catalog.name, **options}),
    ]


def _record_commands(run: RunRecord) -> list[str]:
    """List the commands for a recorded run. There are none if its labels came from Python."""
    if FROM_PYTHON in run.options.values():
        return []
    measured = ("features", "errors", "scale", "incomplete", "file", "n_listed", "n_unmatched")
    options = {name: v for name, v in run.options.items() if v and name not in measured}
    files = [run.options["file"]] if "file" in run.options else []
    record = _command("record", files, {"catalog": run.catalog.name, **options})
    return [_ingest_command(run.catalog_as_fitted), record]


def naming_commands(run: RunRecord, known: CatalogRecord | None) -> list[str]:
    """List the commands that name the clusters again, from the catalogue `known` or a file."""
    if known:
        return [_ingest_command(known), _command("identify", ["last"], {"catalog": known.name})]
    file = _STAND_IN if run.names_from in ("-", "table") else run.names_from
    return [_command("identify", ["last", file], {})] if file else []


def caveats(
    run: RunRecord, randoms: CatalogRecord | None, known: CatalogRecord | None
) -> list[str]:
    """Say what the user must do or know for the commands to give the same result."""
    said = [_caveat(each) for each in (run.catalog, randoms, known) if each]
    if run.names_from and not known:
        said.append(
            "The list of names is not stored: give identify the same one, with any options, such "
            "as --id, that it needed."
        )
    return list(dict.fromkeys(filter(None, said)))


def _caveat(catalog: CatalogRecord) -> str | None:
    """Say what the user must do or know for `ingest` to give the same catalogue again."""
    if catalog.source == "file" and not _files_are_known(catalog):
        return (
            f"The catalogue {catalog.name} came from standard input or from Python. Save it to a "
            f"file, and give that in place of {_STAND_IN}."
        )
    if "server" in catalog.origin:
        return "The service may have changed since, and would then give other objects."
    return None


def _files_are_known(catalog: CatalogRecord) -> bool:
    files = catalog.origin.get("files", [])
    return "-" not in files and len(files) == len(catalog.origin.get("paths", []))


def _ingest_command(catalog: CatalogRecord) -> str:
    origin = catalog.origin
    options = {**origin.get("options", {}), "name": catalog.name} | as_options(catalog.roles)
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
