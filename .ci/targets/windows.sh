# The tests, the executable and its self-test under Wine, with the kernel built by MinGW.
# A Python for Windows comes from conda-forge, so micromamba must be installed.
command -v micromamba >/dev/null || { echo "Install micromamba first." >&2; exit 1; }
install_packages wine wine64 gcc-mingw-w64-x86-64-win32 xvfb xauth fonts-dejavu-core
mingw=x86_64-w64-mingw32-gcc
home="$work/python"
system="$work/prefix/drive_c/windows/system32"

install_python() {
    micromamba create -y -q -p "$home" --platform win-64 -c conda-forge python=3.11 icu=78
    # Windows would take this leftover of the Unix layout for its own Lib.
    rm -rf "$home/lib"
    "$python" - >"$work/requirements.txt" <<'PYTHON'
import tomllib

with open("pyproject.toml", "rb") as file:
    print(*tomllib.load(file)["project"]["dependencies"], sep="\n")
PYTHON
    # pip goes by the system that it runs on, so what only Windows needs has to be named.
    pip_install --no-compile --target "$home/Lib/site-packages" --platform win_amd64 \
        --python-version 3.11 --only-binary=:all: -r "$work/requirements.txt" \
        pytest pytest-qt pyinstaller pefile pywin32-ctypes colorama
}

start_wine() {
    export WINEPREFIX="$work/prefix" WINEDEBUG=-all LANG=C.UTF-8
    export WINEPATH="Z:$home;Z:$home/Library/bin"
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    Xvfb -displayfd 3 -screen 0 1280x900x24 3>"$work/display" 2>/dev/null &
    screen=$!
    clean_up() { wineserver -k || true; kill "$screen"; }
    until [ -s "$work/display" ]; do sleep 0.1; done
    DISPLAY=":$(cat "$work/display")"
    export DISPLAY
    { wineboot -i && wine winecfg -v win10 && wineserver -w; } </dev/null >/dev/null 2>&1
    supply_missing_libraries
    # Services that a later command started would keep its pipe open for ever.
    { wineserver -p && wineboot; } </dev/null >/dev/null 2>&1
}

# Wine 8 lacks parts of three system libraries that NumPy and Qt load.
supply_missing_libraries() {
    cp --remove-destination "$home/ucrtbase.dll" "$home"/Library/bin/icu{uc,dt}78.dll "$system"
    rm "$home"/Library/bin/icu*.dll "$system/mscms.dll"
    # Windows has ICU's functions without a version in their names, so a library forwards them.
    "$mingw" -shared -nostdlib -Wl,-e,0 -o "$system/icuuc.dll" "$(icu_forwards)"
    # Qt asks for the screen's colour profile, and accepts being told that there is none.
    printf '__declspec(dllexport) void *%s(void) { return 0; }\n' OpenColorProfileW \
        CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile |
        "$mingw" -shared -nostdlib -Wl,-e,0 -o "$system/mscms.dll" -x c -
    WINEDLLOVERRIDES+=';ucrtbase,mscms=n,b'
}

icu_forwards() {
    x86_64-w64-mingw32-objdump -p "$home/Lib/site-packages/PySide6/Qt6Core.dll" |
        grep -oE '\b(ucnv|UCNV)_\w+' | sort -u | sed 's/.*/& = icuuc78.&_78/; 1i EXPORTS' \
        >"$work/icuuc.def"
    echo "$work/icuuc.def"
}

# Under Wine, Python cannot start with its output sent straight to a file.
on_windows() { wine "$@" </dev/null 2>&1 | cat; }

install_python
start_wine
pip_install cython setuptools
"$python" .ci/cross_build.py .cp311-win_amd64.pyd "$mingw" -s -static-libgcc -DMS_WIN64 \
    -I"$home/include" "$home/python311.dll"

echo "== The executable"
on_windows "$home/python.exe" -m PyInstaller -y --log-level WARN build.spec
on_windows dist/wordle-helper.exe --self-test
on_windows dist/wordle-helper-folder/wordle-helper.exe --self-test
on_windows "$home/python.exe" -m tests.check_bundle dist/wordle-helper-folder
echo "== A reader that closes the pipe early"
timeout 120 wine dist/wordle-helper.exe advise --pool all --json --seconds 0 </dev/null 2>/dev/null |
    head -c 1 >/dev/null
echo "== The tests"
on_windows "$home/python.exe" -m pytest -q --tb=short
