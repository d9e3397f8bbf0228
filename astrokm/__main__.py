"""`python -m astrokm`."""

from astrokm.cli.main import main

main()
