"""Gather the licences of what a bundle holds: Python, packages and native libraries."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from importlib import metadata
from pathlib import Path, PurePosixPath

_LICENCE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
_SOURCE = "https://pypi.org/project/{0.name}/{0.version}/#files"

_INTRODUCTION = """\
War is bundled with the software below. Each folder here holds the licences of one part.
The libraries are separate, unmodified files, and can be replaced with other builds.
The source of each package is at the address beside it, under the licence in its folder.
Where a package has a folder named sboms, that gives the exact origin of its native libraries.
"""


def gather(folder: Path, modules: list[str], libraries: list[str], scratch: Path) -> None:
    """Fill `folder`. A package with no licence to be found is an `OSError`."""
    parts = [f"Python {platform.python_version()}"]
    _copy(_python_licence(), folder / "Python" / "LICENSE.txt")
    for package in _packages(modules):
        parts.append(f"{package.name} {package.version}: {_SOURCE.format(package)}")
        _copy_package_licences(package, folder / package.name)
        if package.name.startswith("pygame"):
            _copy_pygame_library_licences(package, folder / package.name / "libraries", scratch)
    names = sorted({Path(library).name for library in libraries})
    if shutil.which("dpkg-query"):
        for name in names:
            _copy_debian_notices(name, folder / "libraries")
    listing = "\n".join([_INTRODUCTION, *parts, "", "Native libraries:", *names, ""])
    (folder / "README.txt").write_text(listing, encoding="utf-8")


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if (path := Path(folder, name)).is_file():
                return path
    raise FileNotFoundError("this Python has no LICENSE.txt")


def _packages(modules: list[str]) -> list[metadata.Distribution]:
    tops = {module.partition(".")[0] for module in modules} - {"war"}
    # PyInstaller's own loader is in every bundle, though it is not among the modules.
    names = {"pyinstaller"}
    # Before 3.11, `packages_distributions` knows only the packages built with setuptools.
    for package in metadata.distributions():
        if tops & {file.parts[0].partition(".")[0] for file in package.files or ()}:
            names.add(package.name)
    return [metadata.distribution(name) for name in sorted(names, key=str.lower)]


def _copy_package_licences(package: metadata.Distribution, folder: Path) -> None:
    files = [file for file in package.files or () if file.suffix not in (".py", ".pyc")]
    texts = {}
    for file in files:
        top, *below = file.parts
        if top.endswith(".dist-info") and below[0] in ("licenses", "sboms"):
            # With their folders, as several may be called LICENSE.
            texts["/".join(below).removeprefix("licenses/")] = file
        elif _LICENCE.match(file.name):
            texts.setdefault(file.name, file)
    if not any(map(_LICENCE.search, texts)):
        raise FileNotFoundError(f"{package.name} has no licence file")
    for name, text in texts.items():
        _copy(Path(text.locate()), folder / name)


def _copy_pygame_library_licences(
    package: metadata.Distribution, folder: Path, scratch: Path
) -> None:
    """pygame's wheel holds SDL and its codecs, but only its source archive has their licences."""
    # pip would try to build the archive that it downloads.
    download = [sys.executable, "-m", "unearth", "--no-binary", "--download", str(scratch)]
    requirement = f"{package.name}=={package.version}"
    subprocess.run([*download, requirement], check=True, stdout=subprocess.DEVNULL)
    folder.mkdir(parents=True)
    with tarfile.open(next(scratch.glob("pygame*.tar.gz"))) as archive:
        for member in archive:
            path = PurePosixPath(member.name)
            if path.match("docs/licenses/*") and (text := archive.extractfile(member)):
                (folder / path.name).write_bytes(text.read())
    if not any(folder.iterdir()):
        raise FileNotFoundError(f"the source of {requirement} has no docs/licenses")


def _copy_debian_notices(library: str, folder: Path) -> None:
    """Debian's notice for the library of this name, if installed, and the texts it points to."""
    # Wheels add a version and a digest: libpulse-5b5d1e90.so.0 is a build of libpulse.
    stem = re.split(r"-\d|-[0-9a-f]{8}|\.so", library)[0]
    search = ["dpkg-query", "--search", f"/*/{stem}.so.*", f"/*/{stem}-[0-9]*.so*"]
    for line in subprocess.run(search, capture_output=True, text=True).stdout.splitlines():
        notice = Path("/usr/share/doc", line.partition(":")[0], "copyright")
        if notice.is_file():
            _copy(notice, folder / f"{stem}.txt")
            for text in map(Path, _COMMON_LICENCE.findall(notice.read_text(errors="replace"))):
                if text.is_file():
                    _copy(text, folder / "common-licenses" / text.name)
            return


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
