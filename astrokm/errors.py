"""The error that a user's mistake raises."""


class AstrokmError(ValueError):
    """A request that cannot be met. The message names the cause and the way out."""
