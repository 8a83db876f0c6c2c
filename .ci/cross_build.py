"""Builds the extensions that pyproject.toml lists, in place and with another system's compiler.

Usage: ``python .ci/cross_build.py SUFFIX COMPILER [FLAG...]``. The flags follow the sources, so
they may name libraries.
"""

import subprocess
import sys
import tomllib
from pathlib import Path

suffix, compiler, *flags = sys.argv[1:]
project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
for extension in project["tool"]["setuptools"]["ext-modules"]:
    sources = [Path(name) for name in extension["sources"]]
    for source in sources:
        if source.suffix == ".pyx":
            subprocess.run([sys.executable, "-m", "cython", source], check=True)
    c_files = [source.with_suffix(".c") for source in sources]
    includes = [f"-I{folder}" for folder in extension.get("include-dirs", [])]
    options = [*extension["extra-compile-args"], "-shared", *includes]
    module = extension["name"].replace(".", "/") + suffix
    subprocess.run([compiler, *options, *c_files, *flags, "-o", module], check=True)
