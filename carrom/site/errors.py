"""The one error that a build shows to its user."""


class BuildError(Exception):
    """Why the site cannot be built or served, and what to do about it, in one line."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(" ".join(f"{cause.rstrip('. ')}. {remedy}".split()))
