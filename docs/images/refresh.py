"""Renew the manual's pictures from those that its commands drew. `make renew-docs` runs this."""

import re
import sys
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
SIZE = (760, 600)


def shown():
    """The names of the pictures that the pages link to."""
    pages = [HERE.parents[1] / "README.md", *HERE.parent.rglob("*.md")]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    return set(re.findall(r"images/([\w-]+\.png)", text))


def shrink(source, target):
    picture = Image.open(source).convert("RGB")
    picture.thumbnail(SIZE, Image.Resampling.LANCZOS)
    picture.quantize(method=Image.Quantize.MAXCOVERAGE).save(target, optimize=True)


if __name__ == "__main__":
    for name in shown():
        if drawn := sorted(Path(sys.argv[1]).rglob(name)):
            shrink(drawn[0], HERE / name)
            print(f"Renewed {name}")
