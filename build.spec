# PyInstaller: `pyinstaller build.spec` builds for the system that it runs on.
# docs/building.md lists what it leaves in dist/.
import re
import shutil
import struct
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

sys.path.insert(0, SPECPATH)
import resources

NAME, TITLE = "wordle-helper", "Wordle Helper"
OLDEST_MACOS = "14.0"  # NumPy's wheels need it.
LINUX, WINDOWS, MACOS = (sys.platform == name for name in ("linux", "win32", "darwin"))

UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "numpy.f2py", "numpy.testing"),
    *("asyncio", "multiprocessing", "pydoc", "_hashlib", "tkinter", "unittest"),
    *("setuptools", "resources.build", "numpy.random", "_curses", "_uuid", "_zstd", "readline"),
    # urllib3 can use these, and the tests' tools install some of them.
    *("cryptography", "OpenSSL", "idna", "h2", "socks", "brotli", "brotlicffi"),
]
UNUSED_FILES = re.compile(
    r"Qt/?translations|/translations/|opengl32sw"
    r"|plugins/(egldeviceintegrations|generic|tls|networkinformation|iconengines)/"
    r"|plugins/platforms/\w*(eglfs|linuxfb|minimal|vkkhr|vnc)"
    r"|(qgtk3|virtualkeyboard\w*|qpdf|qsvg)\."
)
# The desktop's own must be used: an older copy breaks its graphics drivers and font settings.
DESKTOP_LIBRARIES = re.compile(
    r"lib(stdc\+\+|gcc_s|fontconfig|freetype|X11|X11-xcb|glib-2\.0|dbus-1)\.so"
)
# Stripping would damage the libraries that NumPy brings, and Qt's are stripped already.
HAS_DEBUG_SYMBOLS = re.compile(r"^lib|lib-dynload/|^solver/")
# Qt sorts text and changes its case with ICU. Nothing here uses ICU's legacy encodings, its rules
# for breaking and spelling out text, or each locale's formats and names for things.
UNUSED_ICU_DATA = re.compile(
    rb"/(brkitr|curr|lang|rbnf|region|translit|unit|zone)/|\.cnv$"
    rb"|^\w+/[a-z]{2,3}(_[A-Z0-9]\w*)?\.res$"
)


def needed_libraries(files):
    """Drops the libraries that only the desktop's own, or the files left out, had asked for."""
    libraries = {Path(name).name: source for name, source, kind in files if kind == "BINARY"}
    waiting = [source for name, source, kind in files if kind == "EXTENSION" or "plugins" in name]
    needed = {name for name in libraries if name.startswith("libpython")}
    needed |= {Path(source).name for source in waiting}
    while waiting:
        headers = subprocess.check_output(["objdump", "-p", waiting.pop()], text=True)
        for name in re.findall(r"NEEDED +(\S+)", headers):
            if name in libraries and name not in needed and not DESKTOP_LIBRARIES.match(name):
                needed.add(name)
                waiting.append(libraries[name])
    return needed


def without_unused_icu_data(library):
    """Blanks the unused items. They then compress to nothing, and ICU takes them for missing."""
    header = library.index(b"CmnD") - 12
    table = header + struct.unpack_from("<H", library, header)[0]
    [count] = struct.unpack_from("<I", library, table)
    items = struct.iter_unpack("<II", library[table + 4 : table + 4 + 8 * count])
    blanked = bytearray(library)
    for (name, start), (_, end) in pairwise(items):
        if UNUSED_ICU_DATA.search(library[table + name : library.index(0, table + name)]):
            blanked[table + start : table + end] = bytes(end - start)
    return blanked


def smaller(name, source):
    copy = Path(workpath, "smaller", name)
    copy.parent.mkdir(parents=True, exist_ok=True)
    if "libicudata" in name:
        copy.write_bytes(without_unused_icu_data(Path(source).read_bytes()))
    elif HAS_DEBUG_SYMBOLS.search(name):
        subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    else:
        return source
    return str(copy)


def pythons_own(name, source):
    """Where a conda Python and the system both have a library, Python needs its own, newer one."""
    own = Path(sys.base_prefix, "lib", name)
    return str(own) if Path(sys.base_prefix, "conda-meta").exists() and own.is_file() else source


def trimmed(analysis):
    files = analysis.binaries + analysis.datas
    files = [entry for entry in files if not UNUSED_FILES.search(Path(entry[0]).as_posix())]
    if not LINUX:
        return files
    files = [
        (name, pythons_own(name, source) if kind == "BINARY" else source, kind)
        for name, source, kind in files
    ]
    needed = needed_libraries(files)
    return [
        (name, source if kind in ("DATA", "SYMLINK") else smaller(name, source), kind)
        for name, source, kind in files
        if kind == "DATA" or Path(name).name in needed
    ]


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, resources.VERSION.split(".")), 0)
    texts = {"ProductName": TITLE, "FileDescription": TITLE, "ProductVersion": resources.VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), english]
    )


analysis = Analysis(
    ["main.py"],
    datas=[
        (f"resources/{name}", f"resources/{name}")
        for name in ("data", "fonts", "icons", "licences")
    ],
    excludes=UNUSED_MODULES,
)
files = trimmed(analysis)
program = PYZ(analysis.pure), analysis.scripts
options = {"name": NAME, "console": False, "upx": False}
if WINDOWS:
    options |= {"icon": str(resources.ICON.with_suffix(".ico")), "version": windows_version()}

if not MACOS:
    EXE(*program, files, **options)
# The folder starts sooner, and in it Qt can be replaced, as the LGPL requires.
folder = COLLECT(EXE(*program, exclude_binaries=True, **options), files, name=f"{NAME}-folder")
if MACOS:
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(resources.ICON.with_suffix(".icns")),
        bundle_identifier=NAME,
        version=resources.VERSION,
        info_plist={
            "NSHighResolutionCapable": True,
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.image", "public.plain-text"],
                }
            ],
        },
    )
for place in map(Path, [DISTPATH, folder.name]):
    (place / "NOTICES.txt").write_text(resources.notices(), encoding="utf-8")
    for extra in [resources.ICON, resources.ICON.with_suffix(".desktop")] * LINUX:
        shutil.copy(extra, place)
