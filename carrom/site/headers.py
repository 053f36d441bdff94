"""The headers of netlify.toml, for serving the site as Netlify would."""

import fnmatch
import functools
import tomllib
from typing import Any

from carrom.site import sources


@functools.cache
def _rules() -> list[dict[str, Any]]:
    return list(tomllib.loads((sources.ROOT / "netlify.toml").read_text("utf-8"))["headers"])


def for_path(path: str) -> dict[str, str]:
    """The headers of every rule that matches the path of an address."""
    matching = (rule for rule in _rules() if fnmatch.fnmatchcase(path, rule["for"]))
    return {name: value for rule in matching for name, value in rule["values"].items()}
