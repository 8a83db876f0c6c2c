# The app on an emulated ARM64 processor gives the words and values that it gives here.
install_packages gcc gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
pip_install cython setuptools -e .

# Debian's own Python for ARM is unpacked into a folder, which leaves this system as it is.
root="$work/arm"
mkdir -p "$work/apt/lists/partial" "$work/apt/archives/partial"
touch "$work/apt/status"
arm_apt() {
    apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User=root \
        -o Dir::State="$work/apt" -o Dir::State::status="$work/apt/status" -o Dir::Cache="$work/apt" "$@"
}
arm_apt update
arm_apt install -y --download-only --no-install-recommends python3.11 libpython3.11-dev libstdc++6
for package in "$work"/apt/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
pip_install --target "$root/site" --platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 \
    --python-version 3.11 --only-binary=:all: numpy msgspec
"$python" .ci/cross_build.py .cpython-311-aarch64-linux-gnu.so aarch64-linux-gnu-gcc -fPIC \
    -I"$root/usr/include/python3.11" -idirafter "$root/usr/include"

PYTHONPATH="$root/site" qemu-aarch64 -L "$root" "$root/usr/bin/python3.11" -m tests.fingerprint |
    tee "$work/arm.txt"
"$python" -m tests.fingerprint | diff - "$work/arm.txt"
