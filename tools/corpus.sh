#!/bin/sh
# Verifies tests/corpus with each compiler, optimisation level and vector path, and on aarch64 under
# qemu. Every replay holds a hash for each second, so one that verifies is the same run.
#
# With BRIEF_TESTS set, each of the three slow builds takes only one of the paths.
set -eu

OUT=build/corpus
PATHS='off 128 widest'
SOURCES=$(echo tests/corpus/verify.c src/base/*.c src/tables/*.c src/sim/*.c src/mechanics/*.c \
    src/mechanics/*/*.c src/sight/*.c src/tide/*.c src/tide/*/*.c src/storm/*.c \
    src/storm/*/*.c src/driver/*.c)
FLAGS="-std=c11 -ffp-contract=off -fno-math-errno -Isrc $(pkg-config --cflags libcjson zlib)"
ARM=$PWD/$OUT/arm64
ARM_LIBRARIES=$ARM/usr/lib/aarch64-linux-gnu

# The two libraries are unpacked here, so that the system needs no second architecture.
fetch_arm_libraries() {
    [ -d "$ARM_LIBRARIES" ] && return
    if ! command -v apt-get >/dev/null; then
        echo "The aarch64 build needs apt, to fetch cJSON and zlib for it." >&2
        exit 1
    fi
    mkdir -p "$ARM/lists/partial" "$ARM/cache"
    set -- -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::status=/dev/null \
        -o Dir::State::Lists="$ARM/lists" -o Dir::Cache="$ARM/cache"
    apt-get "$@" update
    (cd "$ARM" && apt-get "$@" download libcjson1 libcjson-dev zlib1g-dev)
    for package in "$ARM"/*.deb; do dpkg -x "$package" "$ARM"; done
}

# check NAME BRIEF_PATHS RUNNER COMPILER ARGUMENT...
check() {
    name=$1 paths=$2 runner=$3 compiler=$4
    shift 4
    [ -n "${BRIEF_TESTS:-}" ] || paths=$PATHS
    # shellcheck disable=SC2086 # These are lists of words.
    $compiler $FLAGS $SOURCES "$@" -lcjson -lm -o "$OUT/$name"
    for path in $paths; do
        # shellcheck disable=SC2086
        TIDESTORM_SIMD=$path $runner "$OUT/$name" tests/corpus/*.replay tests/corpus/*/*.replay \
            >"$OUT/$name-$path.hashes"
        echo "$name, $path: $(wc -l <"$OUT/$name-$path.hashes") replays verify"
    done
}

# The corpus is only ever added to.
sha256sum --quiet --check tests/corpus/SHA256SUMS
mkdir -p "$OUT"
rm -f "$OUT"/*.hashes
fetch_arm_libraries
check aarch64-O2 widest "qemu-aarch64 -L /usr/aarch64-linux-gnu -E LD_LIBRARY_PATH=$ARM_LIBRARIES" \
    aarch64-linux-gnu-gcc -O2 -L"$ARM_LIBRARIES" "$ARM_LIBRARIES/libz.a" &
arm=$!
check gcc-O0 widest env gcc -O0 -lz
check clang-O0 off env clang -O0 -lz
for compiler in gcc clang; do check "$compiler-O2" "$PATHS" env "$compiler" -O2 -lz; done
wait "$arm"
for hashes in "$OUT"/*.hashes; do cmp "$hashes" "$OUT/gcc-O2-off.hashes"; done
