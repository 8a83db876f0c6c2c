"""The compiled kernel. The rest of the package is described in pyproject.toml."""

from pathlib import Path

from setuptools import Extension, setup

KERNEL = Path("solver/kernel")
# Cython leaves a C file beside each of its own, and compiles that itself.
C_FILES = {path for path in KERNEL.rglob("*.c") if not path.with_suffix(".pyx").exists()}
BOARDS = {path for path in C_FILES if path.name.startswith("boards_")}


def extension(name: str, c_files: set[Path]) -> Extension:
    return Extension(
        f"solver.kernel.{name}",
        sources=[path.as_posix() for path in [KERNEL / f"{name}.pyx", *sorted(c_files)]],
        # This also puts the headers in the sdist.
        depends=[path.as_posix() for path in sorted(KERNEL.rglob("*.h"))],
        include_dirs=[KERNEL.as_posix()],
        # Hidden names cannot be mistaken for the C library's own. MSVC ignores both flags with a
        # warning; its default is already to optimise and to hide.
        extra_compile_args=["-O3", "-fvisibility=hidden"],
    )


setup(ext_modules=[extension("_native", C_FILES - BOARDS), extension("boards_native", BOARDS)])
