"""The lines of a text, held as offsets: making a million strings takes longer than parsing them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import overload

import numpy as np

from astrokm import limits
from astrokm.arrays import Ints
from astrokm.errors import AstrokmError

_BLOCK_CHARS = 2**18
_BLOCK_LINES = 2**12


@dataclass(frozen=True)
class Lines(Sequence[str]):
    """Some lines of a text, in order. Each lies between two `breaks`."""

    text: str
    breaks: Ints  # of the whole text, with one before its start and one at its end
    numbers: Ints  # of these lines, from 1

    def __len__(self) -> int:
        return len(self.numbers)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice | Ints) -> "Lines": ...
    def __getitem__(self, index: int | slice | Ints) -> "str | Lines":
        if isinstance(index, slice | np.ndarray):
            return Lines(self.text, self.breaks, self.numbers[index])
        return self._span(self.numbers[index], self.numbers[index])

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(self._block, range(0, len(self), _BLOCK_LINES)))

    def _span(self, first: int, last: int) -> str:
        return self.text[self.breaks[first - 1] + 1 : self.breaks[last]]

    def _block(self, start: int) -> list[str]:
        numbers = self.numbers[start : start + _BLOCK_LINES]
        if numbers[-1] - numbers[0] < len(numbers):
            return self._span(numbers[0], numbers[-1]).split("\n")
        spans = zip(self.breaks[numbers - 1].tolist(), self.breaks[numbers].tolist(), strict=True)
        return [self.text[before + 1 : end] for before, end in spans]

    def after_breaks(self, pattern: re.Pattern[str]) -> Ints:
        """The indices of the lines at whose preceding line break a pattern matches."""
        if not len(self):
            return np.empty(0, np.intp)
        first, last = self.breaks[self.numbers[0] - 1], self.breaks[self.numbers[-1]]
        found = [match.start() for match in pattern.finditer(self.text, first, last)]
        return np.flatnonzero(np.isin(self.numbers, self.breaks.searchsorted(found) + 1))


def _breaks_in(text: str, start: int) -> Ints:
    one_byte_each = text[start : start + _BLOCK_CHARS].encode("ascii", "replace")
    return np.flatnonzero(np.frombuffer(one_byte_each, np.uint8) == ord("\n")) + start


def lines_of(text: str) -> Lines:
    """The lines of a text that is within the limits, up to the last that holds anything."""
    found, count = [np.array([-1])], 0
    for start in range(0, len(text), _BLOCK_CHARS):
        found.append(_breaks_in(text, start))
        # Titles and comments get an allowance here. The rows are counted exactly later.
        if (count := count + len(found[-1])) > limits.MAX_ROWS + 10 * limits.MAX_COLUMNS:
            raise AstrokmError(f"It has over {limits.MAX_ROWS:,} rows, which is the limit.")
    breaks = np.concatenate([*found, [len(text)]])
    if np.diff(breaks).max() - 1 > limits.MAX_LINE_CHARS:
        raise AstrokmError(
            f"It has a line of over {limits.MAX_LINE_CHARS:,} characters, the limit."
        )
    lines = Lines(text, breaks, np.arange(1, len(breaks)))
    return lines[: next((n + 1 for n in reversed(range(len(lines))) if lines[n].strip()), 0)]
