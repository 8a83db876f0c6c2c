"""The compiled kernel. The rest of the package is described in pyproject.toml."""

from pathlib import Path

from setuptools import Extension, setup


def kernel_files(pattern: str) -> list[str]:
    return sorted(path.as_posix() for path in Path("solver/kernel").glob(pattern))


kernel = Extension(
    "solver.kernel._native",
    sources=kernel_files("_native.pyx") + kernel_files("*/*.c"),
    # This also puts these files in the sdist.
    depends=kernel_files("*/*.h") + kernel_files("[a-z]*.pyx"),
    include_dirs=["solver/kernel"],
    # Hidden names cannot be mistaken for the C library's own. MSVC ignores both flags with a
    # warning; its default is already to optimise and to hide.
    extra_compile_args=["-O3", "-fvisibility=hidden"],
)
setup(ext_modules=[kernel])
