# The kernel compiles with Clang for both kinds of Mac, without a warning. Nothing is run.
pip_install ziglang
for processor in aarch64 x86_64; do
    find solver/kernel/*/ -name '*.c' | while read -r source; do
        "$python" -m ziglang cc -target "$processor-macos" -std=c11 -O3 -Wall -Wextra -Werror \
            -Isolver/kernel -c "$source" -o "$work/object.o"
    done
    echo "The kernel compiles for $processor."
done
