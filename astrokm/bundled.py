"""Folders that sit beside the package in a checkout, and inside it once installed."""

from pathlib import Path


def bundled(folder: str) -> Path:
    """The path of `migrations` or `data`."""
    package = Path(__file__).resolve().parent
    return (package if (package / "migrations" / "env.py").is_file() else package.parent) / folder
