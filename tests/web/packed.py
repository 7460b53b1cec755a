"""Node for tests, and the npm package as a user gets it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tests.browser import _missing

ROOT = Path(__file__).parents[2]
WEB = ROOT / "plaguecore" / "web"


def run(program, *arguments, cwd=WEB, check=True, **options):
    """Runs `node`, `npm` or `npx` with this Python first on PATH. Skips without Node."""
    if not (path := shutil.which(program)):
        _missing(f"there is no {program} on PATH")
    if not (WEB / "node_modules").exists():
        _missing("run `npm install` in plaguecore/web")
    search = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    options |= {"cwd": cwd, "env": os.environ | {"PATH": search}, "encoding": "utf-8"}
    ran = subprocess.run([path, *map(str, arguments)], capture_output=True, **options)
    assert not (check and ran.returncode), ran.stdout[-3000:] + ran.stderr[-3000:]
    return ran


def node(*arguments, **options):
    return run("node", *arguments, **options).stdout


def install(folder):
    """Packs the package, installs it in a new folder, and builds the example page there."""
    shutil.copytree(ROOT / "docs/examples/browser", folder)
    run("npm", "pack", "--pack-destination", folder)
    quietly = "--prefer-offline", "--no-audit", "--no-fund"
    run("npm", "install", *quietly, next(folder.glob("*.tgz")), cwd=folder)
    run("npx", "--no", "vite", "build", cwd=folder)


@pytest.fixture(scope="session")
def installed(tmp_path_factory, worker_id):
    """That folder, made once for all workers. The built page is in its `dist`."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "installed"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            install(folder)
    assert (folder / "dist").exists(), "the package could not be installed; see the first error"
    return folder
