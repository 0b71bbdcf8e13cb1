"""Write the phone edition into a folder, as static files: `python run.py site DIR`.

It needs the package installed, which also installs the tools that build the client.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WEB = ROOT / "web"
PYODIDE = HERE / "node_modules/pyodide"
LISTING = "edition.json"
NOT_LISTED = ("service-worker.js", "faces.json", ".nojekyll")
"""The browser keeps the first by itself, and the page never asks for the others."""


def run(program: str, *arguments: str | Path, folder: Path = HERE) -> None:
    found = shutil.which(program) or sys.exit(f"Building the site needs {program}, which is not on PATH.")
    if subprocess.run([found, *arguments], cwd=folder).returncode:
        sys.exit(f"The site was not written, because {Path(program).name} failed.")


def install_pyodide() -> None:
    installed = HERE / "node_modules/.package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (HERE / "package-lock.json").stat().st_mtime:
        run("npm", "ci", "--no-audit", "--no-fund", "--loglevel=error")


def installed_wheels(info: dict[str, str]) -> Path:
    """Give the folder of Pyodide's msgspec and NumPy, which is kept from one build to the next."""
    wanted = (HERE / "requirements.txt").read_bytes() + json.dumps(info).encode()
    folder = HERE / "node_modules/.wheels" / sha256(wanted).hexdigest()[:16]
    if not folder.exists():
        folder.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            install_wheels(Path(scratch, "wheels"), info)
            Path(scratch, "wheels").rename(folder)
    return folder


def install_wheels(target: Path, info: dict[str, str]) -> None:
    options = [
        "--quiet",
        "--disable-pip-version-check",
        "--root-user-action=ignore",
        "--no-compile",
        "--no-deps",
        "--ignore-requires-python",
    ]
    options += [f"--platform=pyemscripten_{info['abi_version']}_wasm32", f"--python-version={info['python']}"]
    run(sys.executable, "-m", "pip", "install", *options, "--target", target, "-r", "requirements.txt")


def write_licences(site: Path, wheels: Path) -> None:
    texts = {
        "Zhaniao": ROOT / "LICENSE",
        "Svelte": WEB / "node_modules/svelte/LICENSE.md",
        "noble-hashes": WEB / "node_modules/@noble/hashes/LICENSE",
        "uqr": WEB / "node_modules/uqr/LICENSE",
        "LXGW WenKai": WEB / "public/LICENSE-LXGW-WenKai.txt",
        **{
            path.relative_to(wheels).as_posix(): path
            for path in sorted(wheels.glob("*.dist-info/licenses/**/*"))
            if path.is_file()
        },
        **{path.stem: path for path in sorted(HERE.glob("licences/*.txt"))},
    }
    parts = (f"{'=' * 72}\n{name}\n{'=' * 72}\n\n{path.read_text('utf-8')}" for name, path in texts.items())
    # The mark tells a browser the encoding, which a static host may not.
    (site / "licences.txt").write_text("\n\n".join(parts), "utf-8-sig")


def server_address(typed: str) -> str:
    """Read `--server`: the server's origin, or "/" for the one whose name the site is served under."""
    address = typed.strip().lower().rstrip("/")
    if typed.strip() == "/":
        return "/"
    # A page on HTTPS may ask nothing of plain HTTP, except on its own machine.
    if found := re.fullmatch(
        r"(https://|http://(?=(?:localhost|127[\d.]+)(?::|$)))([\w.-]+)(:\d{1,5})?", address
    ):
        return f"{found[1]}{found[2].encode('idna').decode()}{found[3] or ''}"
    raise argparse.ArgumentTypeError(
        f"give an address with no path, such as https://mahjong.example.org, not {typed!r}"
    )


def name_server(site: Path, server: str) -> None:
    """Tell the page where its server is, and let its Content-Security-Policy reach that."""
    page = (site / "index.html").read_text("utf-8")
    page = page.replace("<head>", f'<head><meta name="server" content="{server}">')
    if server != "/":
        page = page.replace("connect-src ", f"connect-src {server} ")
    (site / "index.html").write_text(page, "utf-8")


def write_listing(site: Path) -> None:
    """List each file with its size and hash, and stamp the page with the version that they come to."""
    paths = sorted(path for path in site.rglob("*") if path.is_file() and path.name not in NOT_LISTED)
    files = {
        path.relative_to(site).as_posix(): {
            "size": path.stat().st_size,
            "sha256": sha256(path.read_bytes()).hexdigest(),
        }
        for path in paths
    }
    version = sha256(json.dumps(files).encode()).hexdigest()[:16]
    page = site / "index.html"
    page.write_bytes(page.read_bytes().replace(b"EDITION", version.encode()))
    files["index.html"] = {"size": page.stat().st_size, "sha256": sha256(page.read_bytes()).hexdigest()}
    (site / LISTING).write_text(json.dumps({"version": version, "files": files}))


def write_client(site: Path) -> None:
    config = ("--config", "vite.phone.config.ts", "--logLevel=warn")
    run("npm", "run", "--silent", "build", "--", *config, "--outDir", site, folder=WEB)
    shutil.copytree(WEB / "src/phone/static", site, dirs_exist_ok=True)


def write_python(site: Path) -> None:
    install_pyodide()
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    wheels = installed_wheels(info)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(PYODIDE / name, site / "python" / name)
    (site / "python/pyodide-lock.json").write_text(json.dumps({"info": info, "packages": {}}))
    run("node", "pack.js", ROOT, wheels, site)
    write_licences(site, wheels)


def build(site: Path, server: str | None) -> None:
    (site / "python").mkdir(parents=True)
    with ThreadPoolExecutor() as pool:
        for part in [pool.submit(write, site) for write in (write_client, write_python)]:
            part.result()
    # Without it GitHub Pages leaves out files whose names begin with an underscore.
    (site / ".nojekyll").touch()
    if server:
        name_server(site, server)
    write_listing(site)


def replace_site(folder: Path, site: Path) -> None:
    """Remove the files of an earlier site and no others: the folder may be a checkout, or hold a CNAME."""
    if (folder / LISTING).exists():
        earlier = json.loads((folder / LISTING).read_bytes())["files"]
        for path in folder.rglob("*"):
            if path.relative_to(folder).as_posix() in earlier:
                path.unlink()
    shutil.copytree(site, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run.py site", description="Write the phone edition.")
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new folder, or one with an earlier site")
    parser.add_argument(
        "--server", metavar="URL", type=server_address, help="where friends play; / for the site's own host"
    )
    arguments = parser.parse_args()
    folder = arguments.folder
    if (folder / "index.html").exists() and not (folder / LISTING).exists():
        parser.error(f"{folder} holds another site's index.html. Name a folder of its own.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as scratch:
            build(Path(scratch, "site"), arguments.server)
            replace_site(folder, Path(scratch, "site"))
    except OSError as error:
        sys.exit(f"The site was not written: {error}")
    print(f"The phone edition is in {folder}. Put that folder on any HTTPS host.")


if __name__ == "__main__":
    main()
