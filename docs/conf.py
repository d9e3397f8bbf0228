"""The documentation site. Sphinx reads the repository's root, so the README is its first page."""

import re
import shutil
from pathlib import Path

from docutils import nodes
from jupyter_client import KernelManager
from latex2mathml.converter import convert
from pygments.lexers.special import TextLexer

from astrokm import __version__

project, release = "astrokm", __version__
extensions = ["myst_nb", "sphinx.ext.autodoc", "sphinx.ext.napoleon"]
root_doc = "README"
include_patterns = ["README.md", "CHANGELOG.md", "docs/**"]
exclude_patterns = ["**/.ipynb_checkpoints", "docs/contents.txt"]

myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 4
nb_execution_mode = "force"
nb_execution_in_temp = True
nb_execution_raise_on_error = True
nb_execution_timeout = 600
KernelManager.transport_encryption.default_value = "auto"  # The kernel warns if it has none.

default_role = "literal"
autodoc_member_order = "bysource"
autodoc_typehints = "none"
napoleon_google_docstring = False
napoleon_use_param = False
smartquotes = False  # it would turn the two hyphens of a flag into a dash

html_theme = "furo"
html_title = f"astrokm {release}"
html_static_path, html_css_files = ["site.css"], ["site.css"]
html_show_copyright = False
html_math_renderer = "mathml"


def add_contents(app, page, source):
    """The sidebar's list is kept apart, so that the README stays plain Markdown."""
    if page == root_doc:
        source[0] += "\n" + Path(__file__).with_name("contents.txt").read_text(encoding="utf-8")


def as_mathml(display):
    """Browsers draw MathML themselves, so equations need no script and no network."""

    def visit(translator, node):
        # TeX sets a thin space beside a function's name, which the converter leaves out.
        spaced = re.sub(r"(\\ln|\\exp)\b", r"\\,\1\\,", node.astext())
        mathml = convert(spaced, display=display)
        translator.body.append(
            f'<div class="math">{mathml}</div>' if display == "block" else mathml
        )
        raise nodes.SkipNode

    return visit, None


def add_index(app, error):
    """A web server looks for index.html."""
    if error is None:
        shutil.copy(app.outdir / f"{root_doc}.html", app.outdir / "index.html")


def setup(app):
    """Sphinx calls this once."""
    app.add_html_math_renderer("mathml", as_mathml("inline"), as_mathml("block"))
    app.add_lexer("csv", TextLexer)
    app.connect("source-read", add_contents)
    app.connect("build-finished", add_index)
