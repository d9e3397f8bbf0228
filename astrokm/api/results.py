"""What the methods of a database return: typed results that print as their commands do."""

from dataclasses import dataclass, field, fields
from typing import Any, dataclass_transform

from astrokm.errors import spelled
from astrokm.report.text.rows import Body, Rows, json_value, paragraph_html
from astrokm.report.text.tables import escape_controls


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
class _Record:
    """Makes each subclass a frozen dataclass, whose fields are given by keyword."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True, kw_only=True, repr=False, eq=False)


class Result(_Record):
    """The result of a command. A field declared with `repr=False` is left out of `to_dict`."""

    body: Body = field(default_factory=list, repr=False)  # the sentences and tables to print
    remarks: list[str] = field(default_factory=list)  # what the command would warn of

    def __post_init__(self) -> None:
        self.remarks[:] = map(spelled, self.remarks)

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        shown = (each.name for each in fields(self) if each.repr)
        return {name: json_value(getattr(self, name)) for name in shown}

    def __repr__(self) -> str:
        parts = [*self.body, *self.remarks]
        return "\n".join(repr(p) if isinstance(p, Rows) else escape_controls(p) for p in parts)

    def _repr_html_(self) -> str:
        parts = [*self.body, *self.remarks]
        return "".join(p._repr_html_() if isinstance(p, Rows) else paragraph_html(p) for p in parts)
