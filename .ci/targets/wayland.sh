# The self-test under a headless Wayland compositor, from source and frozen.
install_packages binutils gcc weston libwayland-cursor0 libwayland-egl1 "${QT_LIBRARIES[@]}"
pip_install -e '.[dev]'
"$python" -m PyInstaller -y --log-level WARN build.spec

export XDG_RUNTIME_DIR="$work/runtime" WAYLAND_DISPLAY=trial QT_QPA_PLATFORM=wayland
unset DISPLAY
mkdir -m 700 "$XDG_RUNTIME_DIR"
weston --backend=headless-backend.so --use-pixman --socket="$WAYLAND_DISPLAY" 2>"$work/weston.log" &
compositor=$!
clean_up() { kill "$compositor"; }
timeout 20 sh -c 'until [ -S "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY" ]; do sleep 0.1; done'

self_test() {
    WAYLAND_DEBUG=client "$@" --self-test 2>"$work/protocol.log" ||
        { grep -v '^\[' "$work/protocol.log" >&2; return 1; }
    # The desktop finds the app's icon and name by this id.
    grep -m 1 -o 'set_app_id("wordle-helper")' "$work/protocol.log"
}
self_test "$python" main.py
self_test dist/wordle-helper
