"""An empty package in place of the game's dependencies, so that set-up needs no index."""

import re
from zipfile import ZipFile


def depend_on_toy(machine, version="1"):
    wheels = machine.home.parent / "wheels"
    wheels.mkdir(exist_ok=True)
    info = f"toy-{version}.dist-info"
    with ZipFile(wheels / f"toy-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("toy.py", "")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: toy\nVersion: {version}\n"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")
    machine.env |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": wheels.as_uri()}
    pyproject = machine.download / "pyproject.toml"
    listed = f'dependencies = [\n"toy=={version}",\n]'
    text = re.sub(r"(?ms)^dependencies = \[.*?^\]", listed, pyproject.read_text(encoding="utf-8"))
    pyproject.write_text(text, encoding="utf-8")
