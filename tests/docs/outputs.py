"""The output that a page shows beneath a command is what the command prints.

A line of three dots stands for lines left out. With ASTROKM_RENEW_DOCS set, the pages are rewritten
with the real output, keeping as many lines before and after the dots as they had.
"""

import os
import re

import pytest

from tests.docs.pages import ROOT, text_of

_NUMBER = re.compile(r"-?\d[\d,]*\.?\d*(?:e[-+]?\d+)?")
_FLEETING = re.compile(r"[\d.]+ s\b|\d{4}-\d\d-\d\d\S*|-{2,}(?!\w)")  # times, dates, tables' rules


def abridged(printed, shown):
    """The real output, cut as the page cuts it."""
    lines, kept = printed.rstrip().splitlines(), shown.rstrip().splitlines()
    if "..." in kept:
        before = kept.index("...")
        after = len(kept) - before - 1
        if before + after < len(lines):
            lines[before : len(lines) - after] = ["..."]
    return "".join(f"{line.rstrip()}\n" for line in lines) + "\n" * shown.endswith("\n\n")


def words_and_numbers(text):
    text = _FLEETING.sub("", text)
    numbers = [float(number.replace(",", "")) for number in _NUMBER.findall(text)]
    return _NUMBER.sub("#", text).split(), numbers


def check(page, code, examples, printed):
    """Compare a console block with what its commands printed, or renew it."""
    real = [
        abridged(output, example.shown) if example.shown.strip() else example.shown
        for example, output in zip(examples, printed, strict=True)
    ]
    if os.environ.get("ASTROKM_RENEW_DOCS"):
        if any(example.shown.strip() for example in examples):
            renewed = "".join(e.typed + output for e, output in zip(examples, real, strict=True))
            old, new = (f"```console\n{block}```" for block in (code, renewed))
            (ROOT / page).write_text(text_of(page).replace(old, new, 1), encoding="utf-8")
        return
    for example, output in zip(examples, real, strict=True):
        (words, numbers), (shown_words, shown_numbers) = map(
            words_and_numbers, (output, example.shown)
        )
        advice = f"{page} is out of date at {example.typed}Run `make renew-docs`."
        assert words == shown_words, advice
        # Another processor rounds differently, which can move an object across a boundary.
        assert numbers == pytest.approx(shown_numbers, rel=0.05, abs=0.011), advice
