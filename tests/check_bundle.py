"""Checks what a folder build holds: ``python -m tests.check_bundle FOLDER [--oldest-linux]``.

Every library in it must have a notice. With ``--oldest-linux``, none may need a newer system than
PySide6 does.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path

import resources

OURS = {"gui", "main", "resources", "solver"}
# What Python and PyInstaller generate or add.
GENERATED = re.compile(r"_sysconfigdata|_?pyi|PYZ")
SHARED_LIBRARY = re.compile(r"\.(so[.\d]*|dll|dylib|pyd|framework)$", re.IGNORECASE)
PART_OF_A_PACKAGE = re.compile(r"\.pyd$|\.(abi3|cpython-[\w-]+)\.so$|/plugins/")
# The C and C++ libraries of RHEL 9, which the manylinux_2_34 wheels are built on.
NEWEST_SYMBOLS = {"GLIBC": (2, 34), "GLIBCXX": (3, 4, 29), "CXXABI": (1, 3, 13), "GCC": (7, 0, 0)}


def credits_text():
    return (resources.FOLDER / "licences" / "NOTICES.md").read_text(encoding="utf-8")


def noticed():
    """The names in backticks, of the entries that give a licence's text or address."""
    complete = re.findall(r"^- .*(?:\]|https://\S+)$", credits_text(), re.MULTILINE)
    return {name.lower() for entry in complete for name in re.findall("`(.+?)`", entry)}


def without_notice(libraries):
    """A name covers its versions and parts: `Qt` covers libQt6Gui.so.6 and QtGui.framework."""
    names = "|".join(re.escape(name.removeprefix("lib")) for name in noticed())
    covered = re.compile(rf"(?i:(lib)?({names}))(?![a-z])")
    return sorted(name for name in set(libraries) if not covered.match(name))


def third_parties(modules, paths):
    """The libraries that these Python modules and files belong to."""
    names = set()
    modules = list(modules)
    for path in paths:
        if PART_OF_A_PACKAGE.search(path.as_posix()):
            modules.append(path.parts[0])
        elif SHARED_LIBRARY.search(path.name):
            names.add(path.name)
    packages = {module.split(".")[0] for module in modules} - OURS - sys.stdlib_module_names
    return names | {name for name in packages if not GENERATED.match(name)}


def too_new(headers):
    """The symbol versions beyond the oldest Linux, of those that `objdump -p` lists as needed."""
    needed = headers.partition("Version References:")[2]
    return [
        f"{library}_{version}"
        for library, version in re.findall(rf"\b({'|'.join(NEWEST_SYMBOLS)})_(\S+)", needed)
        # One with a name, such as GLIBC_ABI_DT_RELR, is newer than these too.
        if not version[0].isdigit() or tuple(map(int, version.split("."))) > NEWEST_SYMBOLS[library]
    ]


def check(folder, oldest_linux):
    from PyInstaller.archive.readers import pkg_archive_contents

    [program] = [path for path in folder.glob("wordle-helper*") if path.suffix in ("", ".exe")]
    inside = folder / "_internal"
    paths = [path.relative_to(inside) for path in inside.rglob("*")]
    libraries = third_parties(pkg_archive_contents(str(program)), paths)
    assert {"numpy", "PySide6", "urllib3"} <= libraries, libraries
    faults = [f"{name} has no entry in NOTICES.md" for name in without_notice(libraries)]
    if oldest_linux:
        for path in [program, *inside.rglob("*.so*")]:
            headers = subprocess.check_output(["objdump", "-p", path], text=True)
            faults += [f"{path.name} needs {version}" for version in too_new(headers)]
    if faults:
        sys.exit("\n".join(faults))
    print(f"All {len(libraries)} libraries in {folder} pass.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--oldest-linux", action="store_true")
    check(**vars(parser.parse_args()))
