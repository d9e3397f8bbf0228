"""Checks on users' SQL, which refuse a query that SQLite would run but would misunderstand.

SQLite drops the remainder in `cz / 299792` if cz happens to hold whole numbers. Here `/` keeps
the fraction, unless it divides an identifier or a flag.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import accumulate
from typing import Any, TypeAlias

import sqlglot
from sqlglot import Dialect, TokenType, exp
from sqlglot.errors import SqlglotError

from astrokm.errors import AstrokmError

Node: TypeAlias = Any  # of sqlglot's tree, whose base class differs between its versions
KindsIn: TypeAlias = Callable[[str], Iterable[tuple[str, str | None]]]

REAL_DIVISION = "* 1.0e0 /"  # stands in for `/`, whose precedence it shares
_HEALPIX_STEP = 2**35  # Gaia's source_id over a multiple of this is a HEALPix pixel
_NUMBERS = {"label", "whole", "real", "condition"}
_COMPARISONS = (exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE)
_BITWISE = (exp.BitwiseAnd, exp.BitwiseOr, exp.BitwiseNot)
_ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod, exp.Neg, exp.Abs, exp.Sum, *_BITWISE)
_KEEPING_LABELS = (exp.Paren, exp.Add, exp.Sub, exp.Div, exp.Mod, exp.Min, exp.Max, *_BITWISE)
_INEXACT = (exp.Avg, exp.Sqrt, exp.Pow, exp.Ln, exp.Log, exp.Exp)
_TEXTUAL = (exp.DPipe, exp.Lower, exp.Upper, exp.Substring, exp.Trim)


def _tokens(sql: str) -> list[Any]:
    with suppress(SqlglotError):
        return sqlglot.tokenize(sql, read="sqlite")
    return []


def _parsed(sql: str) -> Node:
    """Parse SQL with sqlglot, keeping the offset of each `/` and `%` as a comment on its node.

    SQLite is the judge of syntax, so what sqlglot cannot follow counts as an empty tree.
    """
    tokens = _tokens(sql)
    for token in tokens:
        token.comments = [str(token.start)] if sql[token.start] in "/%" else []
    with suppress(SqlglotError, RecursionError):
        return Dialect.get_or_raise("sqlite").parser().parse(tokens, sql)[0] or exp.Tuple()
    return exp.Tuple()


def is_query(sql: str) -> bool:
    """Whether a statement is a SELECT, and so can be checked."""
    starts = (TokenType.SELECT, TokenType.WITH, TokenType.VALUES)
    return any(token.token_type in starts for token in _tokens(sql)[:1])


def closes_unopened_bracket(sql: str) -> bool:
    """Whether an expression would break out of brackets put around it."""
    steps = {TokenType.L_PAREN: 1, TokenType.R_PAREN: -1}
    return min(accumulate(steps.get(token.token_type, 0) for token in _tokens(sql)), default=0) < 0


def with_strict_names(sql: str) -> str:
    """Requote "name" as `name`, since SQLite reads a misspelt "name" as text."""
    for token in reversed(_tokens(sql)):
        if token.token_type == TokenType.IDENTIFIER:
            sql = f"{sql[: token.start]}`{token.text.replace('`', '``')}`{sql[token.end + 1 :]}"
    return sql


def columns_used(expression: str, bare: bool = False) -> set[str]:
    """Name the columns used, in lower case. `bare` leaves out qualified ones and subqueries."""
    columns = _parsed(expression).find_all(exp.Column)
    return {c.name.lower() for c in columns if not (bare and (c.table or c.parent_select))}


def checked(query: str, typed: str, what: str, kinds_in: KindsIn) -> str:
    """Refuse a query with a likely mistake, or else return it with `/` keeping the fraction.

    `typed` is the part that the user wrote. `kinds_in` gives a table's columns, each with its kind:
    text, real, whole, or label for the whole numbers that identify or flag.
    """
    tree = _parsed(query)
    reading = _Reading(tree, kinds_in)
    for node in tree.walk():
        for cause in reading.mistakes(node):
            # sqlglot respells some SQL, and the message then quotes all that was typed.
            letters = map(re.escape, node.sql("sqlite", comments=False).replace(" ", "")[:200])
            found = re.search(r"\s*".join(letters), typed, re.IGNORECASE)
            raise AstrokmError(f"{what} has `{found[0] if found else typed[:200]}`, which {cause}.")
    whole = {at for n in tree.find_all(exp.Div) if reading.is_whole(n) for at in n.comments or ()}
    for token in reversed(_tokens(query)):
        if token.token_type == TokenType.SLASH and str(token.start) not in whole:
            query = query[: token.start] + REAL_DIVISION + query[token.end + 1 :]
    return query


def _number(node: Node) -> float | None:
    """The value of a number that is written out, in quotes or not."""
    with suppress(ValueError):
        if node.is_number or node.is_string:
            return float(node.sql(comments=False).strip("'"))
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


def _is_rounded(node: Node) -> bool:
    """Whether a node gives whole numbers, whatever it is given."""
    if isinstance(node, exp.Cast):
        return bool(node.is_type(*exp.DataType.INTEGER_TYPES))
    counting = (exp.Floor, exp.Ceil, exp.Count, exp.Length, exp.Predicate, exp.Where, exp.Order)
    is_whole = isinstance(node, exp.Round) and not node.args.get("decimals")
    return is_whole or isinstance(node, counting)


class _Reading:
    """Infers the type of each part of a query, and lists the mistakes that follow from them.

    Each mistake is the end of a message, and follows the word "which".
    """

    def __init__(self, tree: Node, kinds_in: KindsIn) -> None:
        self._columns: dict[tuple[str, str], set[str | None]] = defaultdict(set)
        for table in tree.find_all(exp.Table):
            for name, kind in kinds_in(table.name or table.this.name):
                for qualifier in ("", table.alias_or_name.lower()):
                    self._columns[qualifier, name.lower()].add(kind)
        for name in (name for node in tree.find_all(exp.TableAlias) for name in node.columns):
            self._columns["", name.name.lower()].add(None)
        for alias in reversed([*tree.find_all(exp.Alias)]):  # the innermost first
            self._columns["", alias.alias.lower()].add(self._kind(alias.this))

    def _kind(self, node: Node) -> str | None:
        """Infer whether a node is text, a condition, real, a label or whole; None if unknown."""
        node = node.unnest()
        if isinstance(node, exp.Column):
            table, name = node.table.lower(), node.name.lower()
            kinds = self._columns.get((table, name)) or self._columns.get(("", name), set())
            return next(iter(kinds)) if len(kinds) == 1 else None
        if node.is_string or isinstance(node, _TEXTUAL):
            return "text"
        if isinstance(node, exp.Predicate | exp.Connector | exp.Not):
            return "condition"
        if node.is_number or isinstance(node, (*_ARITHMETIC, *_INEXACT, exp.Boolean, exp.Count)):
            return "real" if self._has_fraction(node) else "whole"
        return None

    def _has_fraction(self, node: Node) -> bool:
        return any(
            isinstance(part, _INEXACT)
            or (part.is_number and not part.is_int)
            or (isinstance(part, exp.Column) and self._kind(part) == "real")
            or (isinstance(part, exp.Div) and not self.is_whole(part))
            for part in node.walk(prune=_is_rounded)
        )

    def is_whole(self, division: Node) -> bool:
        """Whether a division drops the remainder: of identifiers or flags, or within a LIMIT."""
        parts = division.this.walk(prune=lambda part: not isinstance(part, _KEEPING_LABELS))
        kinds = {self._kind(p) for p in parts if not (isinstance(p, _KEEPING_LABELS) or p.is_int)}
        is_pixel = (_number(division.expression) or 1) % _HEALPIX_STEP == 0
        return kinds == {"label"} or is_pixel or bool(division.find_ancestor(exp.Limit, exp.Offset))

    def mistakes(self, node: Node) -> Iterator[str]:
        """Yield each likely mistake in one node of the tree."""
        if node.is_string and ("", node.name.lower()) in self._columns:
            user = node.find_ancestor(exp.Predicate, exp.Ordered, exp.Group, exp.AggFunc)
            if user and not user.find(exp.Column):
                yield f"is text. For the column, leave out the quotes: {node.name}"
        for other in _compared_with(node):
            yield from self._comparison(node, other)
        if isinstance(node, exp.Between):
            low, high = map(_number, _compared_with(node))
            if low is not None and high is not None and low > high:
                yield (
                    "is never true. Put the lower end first; for a range across RA = 0, write "
                    "`ra_deg > 350 OR ra_deg < 10`"
                )
        if isinstance(node, (*_ARITHMETIC, *_INEXACT, exp.Round, exp.DPipe)):
            yield from self._arithmetic(node)
        if _is_tested(node):
            yield from self._no_condition(node)

    def _comparison(self, node: Node, other: Node) -> Iterator[str]:
        if isinstance(node.this, _COMPARISONS) or isinstance(other, _COMPARISONS):
            yield (
                "compares the outcome of a comparison (0 or 1). Write a range as "
                "`mag BETWEEN 10 AND 12`, and join comparisons with AND or OR"
            )
        left, right = node.this.unnest(), other.unnest()
        if not isinstance(node, exp.Is) and exp.Null in (type(left), type(right)):
            yield "compares with NULL, and nothing equals that. Use IS NULL or IS NOT NULL"
        is_bin = isinstance(left, exp.Div) and left.expression.is_int and not self.is_whole(left)
        if is_bin and isinstance(node, exp.EQ | exp.NEQ | exp.In) and right.is_int:
            yield "needs an exact quotient, as / keeps the fraction. For a bin, use floor(a / b)"
        for text, number in ((left, right), (right, left)):
            if self._kind(text) == "text" and self._kind(number) in _NUMBERS:
                # Against a column of numbers, SQLite converts '12', or the other side of a join.
                joins = isinstance(node, exp.EQ) and isinstance(text, exp.Column)
                if not (isinstance(number, exp.Column) and (joins or _number(text) is not None)):
                    yield f"compares text with a number. {_as_number(text)}"

    def _arithmetic(self, node: Node) -> Iterator[str]:
        for operand in node.iter_expressions():
            kind = self._kind(operand)
            if kind == "condition" and isinstance(node, (*_BITWISE, exp.DPipe)):
                yield "is not how SQL joins conditions. Use AND, OR and NOT"
            if kind == "text" and not isinstance(node, exp.DPipe):
                yield f"does arithmetic on text. {_as_number(operand)}"
        # The function mod() is the same node, but has no comment.
        if isinstance(node, exp.Mod) and node.comments and self._has_fraction(node):
            yield "drops the fractions, as % is for whole numbers. Write mod(a, b) for a % b"

    def _no_condition(self, node: Node) -> Iterator[str]:
        if isinstance(node, exp.BitwiseNot):
            yield "flips bits. Use NOT"
        is_choice = isinstance(node.parent, exp.Or) and node.arg_key == "expression"
        if node.is_string or (node.is_number and (is_choice or _number(node) not in (0, 1))):
            yield "is a value where a condition belongs. Write a choice as `flag IN (1, 2)`"
        if self._kind(node) == "text" and not isinstance(node, exp.Paren):
            yield "is text, and so neither true nor false. Compare it with a value in single quotes"


def _as_number(text: Node) -> str:
    """Advise what to write instead, where text was used as a number."""
    if text.is_string:
        return "Numbers and columns take no quotes, and a missing value IS NULL"
    return f"Put the value in single quotes, or convert with CAST({text.sql()} AS REAL)"
