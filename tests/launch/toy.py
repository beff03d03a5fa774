"""An empty package in place of the game's dependencies, so that set-up needs no index."""

import re
from zipfile import ZipFile


def offer_wheel(machine, name, version, platform="any"):
    """Add an empty package to the only place where this machine's pip looks, and return that."""
    wheels = machine.home.parent / "wheels"
    wheels.mkdir(exist_ok=True)
    info = f"{name}-{version}.dist-info"
    with ZipFile(wheels / f"{name}-{version}-py3-none-{platform}.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", "")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")
    machine.env |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": wheels.as_uri()}
    return wheels


def depend_on_toy(machine, version="1"):
    offer_wheel(machine, "toy", version)
    pyproject = machine.download / "pyproject.toml"
    listed = f'dependencies = [\n"toy=={version}",\n]'
    text = re.sub(r"(?ms)^dependencies = \[.*?^\]", listed, pyproject.read_text(encoding="utf-8"))
    pyproject.write_text(text, encoding="utf-8")
