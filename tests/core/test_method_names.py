"""A stored run's method is loaded by its name alone."""

import subprocess
import sys


def test_a_new_process_finds_each_of_the_methods():
    script = """
from astrokm.core.method import method_named
for name in ("kmeans", "groups", "recorded"):
    assert method_named(name).name == name
"""
    subprocess.run([sys.executable, "-c", script], check=True)
