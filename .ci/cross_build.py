"""Builds the extensions of setup.py, in place and with another system's compiler.

Usage: ``python .ci/cross_build.py SUFFIX COMPILER [FLAG...]``. The flags follow the sources, so
they may name libraries.
"""

import runpy
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

suffix, compiler, *flags = sys.argv[1:]
with patch("setuptools.setup") as setup:
    runpy.run_path("setup.py", run_name="__main__")
for extension in setup.call_args.kwargs["ext_modules"]:
    sources = [Path(name) for name in extension.sources]
    for source in sources:
        if source.suffix == ".pyx":
            subprocess.run([sys.executable, "-m", "cython", source], check=True)
    c_files = [source.with_suffix(".c") for source in sources]
    includes = [f"-I{folder}" for folder in extension.include_dirs]
    options = [*extension.extra_compile_args, "-shared", *includes]
    module = extension.name.replace(".", "/") + suffix
    subprocess.run([compiler, *options, *c_files, *flags, "-o", module], check=True)
