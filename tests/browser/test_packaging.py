"""Installed far from the checkout, `carrom serve` builds the game and serves it."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from carrom.site import sources

PIP = [sys.executable, "-m", "pip", "--quiet"]


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True, capture_output=True)


@pytest.fixture
def project(tmp_path):
    """A copy of the working tree, without what git ignores."""
    ignored = [line.strip("/") for line in (sources.ROOT / ".gitignore").read_text().split()]
    ignore = shutil.ignore_patterns(".git", *ignored)
    return shutil.copytree(sources.ROOT, tmp_path / "project", ignore=ignore)


def from_wheel(project, environment):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", project / "wheels", project)
    run(*PIP, "--python", environment, "install", "--no-compile", *project.glob("wheels/*.whl"))


def from_git(project, environment):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=All"]):
        run("git", *author, *step, cwd=project)
    run(*PIP, "--python", environment, "install", "--no-deps", f"git+{project.as_uri()}")
    # The wheel's test installs the dependencies. This one borrows ours, to save the time.
    packages = sysconfig.get_path("purelib", "venv", {"base": str(environment)})
    Path(packages, "borrowed.pth").write_text(sysconfig.get_path("purelib"))


@pytest.mark.parametrize("install", [from_wheel, from_git])
def test_an_installed_carrom_serves_the_game(install, project, tmp_path, open_page):
    environment, elsewhere = tmp_path / "environment", tmp_path / "some other folder"
    venv.create(environment)
    install(project, environment)
    shutil.rmtree(project, ignore_errors=True)
    elsewhere.mkdir()
    carrom = Path(sysconfig.get_path("scripts", "venv", {"base": str(environment)}), "carrom")
    command = [carrom, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=elsewhere, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with open_page(f"{url}?play=ladder") as page:
                assert page.locator("#board").is_visible()
        finally:
            server.terminate()
