"""Refusals of SQL that SQLite would run, but that cannot mean what was typed."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import accumulate
from typing import Any, TypeAlias

import sqlglot
from sqlglot import TokenType, exp
from sqlglot.errors import SqlglotError

from astrokm.errors import AstrokmError

Node: TypeAlias = Any  # of sqlglot's tree, whose base class differs between its versions
ColumnTypes: TypeAlias = Mapping[str, str]  # each name's declared type, such as REAL

_KINDS = {"INT": "integer", "BOOL": "integer", "REAL": "real", "FLOAT": "real", "DOUBLE": "real"}
_KINDS |= {"TEXT": "text", "CHAR": "text"}
_NUMBERS = {"integer", "real", "number", "condition"}
_COMPARISONS = (exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE)
_BITWISE = (exp.BitwiseAnd, exp.BitwiseOr, exp.BitwiseNot)
_EXACT = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod, exp.Neg, exp.Abs, exp.Sum, *_BITWISE)
_INEXACT = (exp.Avg, exp.Sqrt, exp.Pow, exp.Round, exp.Ln, exp.Log, exp.Exp)
_TEXTUAL = (exp.DPipe, exp.Lower, exp.Upper, exp.Substring, exp.Trim)


def _tokens(sql: str) -> list[Any]:
    with suppress(SqlglotError):
        return sqlglot.tokenize(sql, read="sqlite")
    return []


def _parsed(sql: str) -> Node:
    """SQLite is the judge of syntax, so what sqlglot cannot follow counts as an empty tree."""
    with suppress(SqlglotError, RecursionError):
        return sqlglot.parse_one(sql, read="sqlite")
    return exp.Tuple()


def is_query(sql: str) -> bool:
    """Whether a statement is a SELECT, and so can be checked."""
    return any(token.token_type in (TokenType.SELECT, TokenType.WITH) for token in _tokens(sql)[:1])


def closes_unopened_bracket(sql: str) -> bool:
    """Whether an expression would break out of brackets put around it."""
    steps = {TokenType.L_PAREN: 1, TokenType.R_PAREN: -1}
    return min(accumulate(steps.get(token.token_type, 0) for token in _tokens(sql)), default=0) < 0


def with_strict_names(sql: str) -> str:
    """The SQL with `name` for "name", which SQLite would read as text if it were no column."""
    for token in reversed(_tokens(sql)):
        if token.token_type == TokenType.IDENTIFIER:
            sql = f"{sql[: token.start]}`{token.text.replace('`', '``')}`{sql[token.end + 1 :]}"
    return sql


def columns_used(expression: str, bare: bool = False) -> set[str]:
    """The columns that an expression uses, in lower case; if `bare`, those with no table."""
    columns = _parsed(expression).find_all(exp.Column)
    return {column.name.lower() for column in columns if not (bare and column.table)}


def check(query: str, what: str, types_in: Callable[[str], ColumnTypes]) -> None:
    """Raise for the first mistake in a query. `types_in` describes a table, given its name."""
    tree = _parsed(query)
    mistakes = _Mistakes(_column_kinds(tree, types_in))
    for node in tree.walk():
        for cause in mistakes.at(node):
            raise AstrokmError(f"{what} has `{node.sql()[:200]}`, which {cause}.")


def _kind_of_type(declared: str) -> str | None:
    return next((kind for part, kind in _KINDS.items() if part in declared.upper()), None)


def _column_kinds(tree: Node, types_in: Callable[[str], ColumnTypes]) -> dict[tuple[str, str], str]:
    """What each (table or "", column) holds, where all that go by that name agree."""
    seen: dict[tuple[str, str], set[str | None]] = defaultdict(set)
    for table in tree.find_all(exp.Table):
        for name, declared in types_in(table.name or table.this.name).items():
            for qualifier in ("", table.alias_or_name.lower()):
                seen[qualifier, name.lower()].add(_kind_of_type(declared))
    aliases = [node.alias for node in tree.find_all(exp.Alias)]
    aliases += [name.name for node in tree.find_all(exp.TableAlias) for name in node.columns]
    for alias in aliases:
        seen["", alias.lower()].add(None)
    return {key: kind for key, kinds in seen.items() if len(kinds) == 1 and (kind := kinds.pop())}


def _number(node: Node) -> float | None:
    """The value of a number that is written out, in quotes or not."""
    with suppress(ValueError):
        if node.is_number or node.is_string:
            return float(node.sql().strip("'"))
    return None


def _compared_with(node: Node) -> list[Node]:
    """What a comparison sets against its left side."""
    if isinstance(node, exp.Between):
        return [node.args["low"], node.args["high"]]
    if isinstance(node, exp.In):
        return list(node.expressions)
    return [node.expression] if isinstance(node, (*_COMPARISONS, exp.Is)) else []


def _is_tested(node: Node) -> bool:
    """Whether a node stands where SQL wants something true or false."""
    parent = node.parent
    if isinstance(parent, exp.Paren):
        return _is_tested(parent)
    if isinstance(parent, exp.If):
        is_simple_case = isinstance(parent.parent, exp.Case) and parent.parent.this
        return node.arg_key == "this" and not is_simple_case
    return isinstance(parent, exp.Where | exp.Having | exp.Connector | exp.Not)


class _Mistakes:
    """Each rule yields the end of a sentence that begins "`the SQL`, which"."""

    def __init__(self, columns: dict[tuple[str, str], str]) -> None:
        self._columns = columns

    def at(self, node: Node) -> Iterator[str]:
        """All that is wrong with one node of the tree."""
        yield from self._quoted_column(node)
        for other in _compared_with(node):
            yield from self._chain(node, other)
            yield from self._unlike(node, node.this.unnest(), other.unnest())
        if isinstance(node, exp.Between):
            yield from self._empty_range(*map(_number, _compared_with(node)))
        if isinstance(node, (*_EXACT, *_INEXACT, exp.DPipe)):
            yield from self._arithmetic(node)
        if isinstance(node, exp.Div):
            yield from self._whole_division(node)
        if _is_tested(node):
            yield from self._no_condition(node)

    def _kind(self, node: Node) -> str | None:
        """One of text, integer, real, number and condition, or None if there is no telling."""
        node = node.unnest()
        if isinstance(node, exp.Column):
            return self._columns.get((node.table.lower(), node.name.lower()))
        if node.is_string or isinstance(node, _TEXTUAL):
            return "text"
        if isinstance(node, exp.Predicate | exp.Connector | exp.Not):
            return "condition"
        if node.is_int or isinstance(node, exp.Boolean | exp.Count | exp.Length):
            return "integer"
        if isinstance(node, _EXACT):
            leaves = node.walk(prune=lambda part: not isinstance(part, (*_EXACT, exp.Paren)))
            kinds = {self._kind(x) for x in leaves if not isinstance(x, (*_EXACT, exp.Paren))}
            return "real" if "real" in kinds else "integer" if kinds == {"integer"} else "number"
        return "real" if node.is_number or isinstance(node, _INEXACT) else None

    def _quoted_column(self, node: Node) -> Iterator[str]:
        if node.is_string and ("", node.name.lower()) in self._columns:
            user = node.find_ancestor(exp.Predicate, exp.Ordered, exp.Group, exp.AggFunc)
            if user and not user.find(exp.Column):
                yield f"is text. For the column, leave out the quotes: {node.name}"

    def _chain(self, node: Node, other: Node) -> Iterator[str]:
        if isinstance(node.this, _COMPARISONS) or isinstance(other, _COMPARISONS):
            yield (
                "compares the outcome of a comparison (0 or 1). Write a range as "
                "`mag BETWEEN 10 AND 12`, and join comparisons with AND or OR"
            )

    def _unlike(self, node: Node, left: Node, right: Node) -> Iterator[str]:
        if not isinstance(node, exp.Is) and exp.Null in (type(left), type(right)):
            yield "compares with NULL, and nothing equals that. Use IS NULL or IS NOT NULL"
        for text, number in ((left, right), (right, left)):
            if self._kind(text) == "text" and self._kind(number) in _NUMBERS:
                # Against a column of numbers, SQLite converts '12', or the other side of a join.
                joins = isinstance(node, exp.EQ) and isinstance(text, exp.Column)
                if not (isinstance(number, exp.Column) and (joins or _number(text) is not None)):
                    yield f"compares text with a number. {_as_number(text)}"

    def _empty_range(self, *ends: float | None) -> Iterator[str]:
        low, high = ends
        if low is not None and high is not None and low > high:
            yield (
                "holds nothing. Put the lower end first; for a range across RA = 0, write "
                "`ra_deg > 350 OR ra_deg < 10`"
            )

    def _arithmetic(self, node: Node) -> Iterator[str]:
        for operand in node.iter_expressions():
            kind = self._kind(operand)
            if kind == "condition" and isinstance(node, (*_BITWISE, exp.DPipe)):
                yield "is not how SQL joins conditions. Use AND, OR and NOT"
            if kind == "text" and not isinstance(node, exp.DPipe):
                yield f"does arithmetic on text. {_as_number(operand)}"

    def _whole_division(self, node: Node) -> Iterator[str]:
        """Whole division has its uses, but not between constants, nor on the way to a real."""
        if self._kind(node) != "integer":
            return
        top, bottom = _number(node.this), _number(node.expression)
        user = node.parent
        while isinstance(user, (*_EXACT, exp.Paren)) and self._kind(user) == "integer":
            user = user.parent
        meets_real = isinstance(user, (*_EXACT, exp.Predicate)) and any(
            self._kind(operand) == "real" for operand in user.iter_expressions()
        )
        if top % bottom if top is not None and bottom else meets_real:
            yield "drops the remainder, as both sides are whole. Give one a decimal point: 5 / 60.0"

    def _no_condition(self, node: Node) -> Iterator[str]:
        if isinstance(node, exp.BitwiseNot):
            yield "flips bits. Use NOT"
        is_choice = isinstance(node.parent, exp.Or) and node.arg_key == "expression"
        if node.is_string or (node.is_number and (is_choice or _number(node) not in (0, 1))):
            yield "is a value where a condition belongs. Write a choice as `flag IN (1, 2)`"
        if self._kind(node) == "text" and not isinstance(node, exp.Paren):
            yield "is text, and so neither true nor false. Compare it with a value in single quotes"


def _as_number(text: Node) -> str:
    """The way out, for text that was used as a number."""
    if text.is_string:
        return "Numbers and columns take no quotes, and a missing value IS NULL"
    return f"Put the value in single quotes, or convert with CAST({text.sql()} AS REAL)"
