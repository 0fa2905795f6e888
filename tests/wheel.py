"""Cardroom as a user installs it."""

import os
import shutil
import subprocess
import sys

from tests.loopback.process import ROOT


def install(folder):
    """Builds the wheel, and returns the folder that it is installed in."""
    source, site = folder / "source", folder / "site"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "docs", "build"))
    return pip_install(source, site)


def pip_install(source, site):
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation", "--no-index"]
    subprocess.run([*pip, "--target", site, source], check=True)
    return site


def path_with(site):
    return os.pathsep.join([str(site), os.environ["PYTHONPATH"]])
