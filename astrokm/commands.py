"""The commands, in the order of `--help`. Each has a module of its name in `api` and in `cli`."""

COMMANDS = (
    *("ingest", "catalogs", "columns", "find", "elbow", "run", "record", "runs", "show"),
    *("identify", "predict", "compare", "rerun", "plot", "report", "export", "sql", "note"),
    *("delete", "demo"),
)
