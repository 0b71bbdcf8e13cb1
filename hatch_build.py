"""Builds the web client into the package. A wheel carries the result, so only an install from source needs Node."""

import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

OLDEST_NODE = 20
NEEDS_NODE = (
    f"Installing zhaniao from source builds its web client, which needs Node.js {OLDEST_NODE} or later "
    "with npm (https://nodejs.org). {problem} A built wheel needs no Node."
)


def find_npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None or npm is None:
        raise SystemExit(NEEDS_NODE.format(problem=f"There is no {'npm' if node else 'node'} on PATH."))
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=True).stdout.strip()
    if int(re.findall(r"\d+", version)[0]) < OLDEST_NODE:
        raise SystemExit(NEEDS_NODE.format(problem=f"This machine has {version}."))
    return npm


class ClientBuild(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm, web = find_npm(), Path(self.root, "web")
        installed = web / "node_modules/.package-lock.json"
        if not installed.exists() or installed.stat().st_mtime < (web / "package-lock.json").stat().st_mtime:
            # The build tools are dev dependencies, which NODE_ENV=production would leave out.
            subprocess.run([npm, "ci", "--include=dev", "--no-audit", "--no-fund"], cwd=web, check=True)
        subprocess.run([npm, "run", "build", "--", "--logLevel=warn"], cwd=web, check=True)
        build_data["artifacts"].append("/src/zhaniao/server/static/")
