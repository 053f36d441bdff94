import json
import shutil
from pathlib import Path

from carrom.site import headers, sources, tools

PATHS = [
    *("/", "/index.html", "/sw.js", "/manifest.webmanifest", "/licences.txt"),
    *("/v/pyodide.0123.wasm", "/v/game.0123.bin", "/v/runtime.0123/core.js"),
]


def test_netlify_reads_the_configuration_as_we_do(tmp_path):
    shutil.copy(sources.ROOT / "netlify.toml", tmp_path)
    script = Path(__file__).with_name("netlify.mjs")
    read = json.loads(tools.check([tools.node(), script, tmp_path, *PATHS], "parse netlify.toml"))
    assert read["errors"] == []
    assert read["build"]["command"] == "make site"
    assert Path(read["build"]["publish"]) == tmp_path / "dist"
    for path, rules in zip(PATHS, read["sent"], strict=True):
        # As a list, since Netlify would join the values of a header that two rules set.
        sent = sorted(pair for rule in rules for pair in rule.items())
        assert sent == sorted(headers.for_path(path).items()), path
