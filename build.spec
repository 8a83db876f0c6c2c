# PyInstaller: `pyinstaller build.spec` builds for the system that it runs on.
#   Linux    dist/wordle-helper, and dist/wordle-helper-folder/, which starts sooner
#   Windows  dist/wordle-helper.exe
#   macOS    dist/Wordle Helper.app
import re
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
import resources

NAME, TITLE = "wordle-helper", "Wordle Helper"
OLDEST_MACOS = "14.0"  # Qt needs it.
LINUX, WINDOWS, MACOS = (sys.platform == name for name in ("linux", "win32", "darwin"))

UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "numpy.f2py", "numpy.testing"),
    *("asyncio", "multiprocessing", "pydoc", "_hashlib", "tkinter", "unittest"),
    *("setuptools", "resources.build", "numpy.random"),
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
DESKTOP_LIBRARIES = re.compile(r"lib(stdc\+\+|gcc_s|fontconfig|freetype|X11|X11-xcb)\.so")
# Stripping everything would damage the libraries that NumPy brings.
HAS_DEBUG_SYMBOLS = re.compile(r"^libpython|lib-dynload/|^solver/")


def needed_libraries(files):
    """Drops the libraries that only the files left out had asked for."""
    from PyInstaller.depend.bindepend import get_imports

    libraries = {Path(name).name: source for name, source, kind in files if kind == "BINARY"}
    waiting = [source for name, source, kind in files if kind == "EXTENSION" or "plugins" in name]
    needed = {name for name in libraries if name.startswith("libpython")}
    needed |= {Path(source).name for source in waiting}
    while waiting:
        for name, _ in get_imports(waiting.pop()):
            if name in libraries and name not in needed:
                needed.add(name)
                waiting.append(libraries[name])
    return {name for name in needed if not DESKTOP_LIBRARIES.match(name)}


def stripped(source):
    copy = Path(workpath, "stripped", Path(source).name)
    copy.parent.mkdir(exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return str(copy)


def trimmed(analysis):
    files = analysis.binaries + analysis.datas
    files = [entry for entry in files if not UNUSED_FILES.search(Path(entry[0]).as_posix())]
    if not LINUX:
        return files
    needed = needed_libraries(files)
    return [
        (
            name,
            stripped(source) if HAS_DEBUG_SYMBOLS.search(name) and kind != "SYMLINK" else source,
            kind,
        )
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
if not WINDOWS:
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
for place in map(Path, [DISTPATH, folder.name] if LINUX else [DISTPATH]):
    (place / "NOTICES.txt").write_text(resources.notices(), encoding="utf-8")
    for extra in [resources.ICON, resources.ICON.with_suffix(".desktop")] * LINUX:
        shutil.copy(extra, place)
