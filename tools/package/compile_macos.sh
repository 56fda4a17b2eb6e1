#!/bin/sh
# compile_macos.sh FLAG...: compiles the game and its tests for both of macOS's processors, with
# zig. It links nothing and runs nothing.
set -eu

: "${ZIG:=zig}"
OUT=build/macos-objects

if ! command -v "$ZIG" >/dev/null; then
    echo "This needs zig, which conda-forge has; ZIG=PATH names one that is not on the path." >&2
    exit 1
fi
sh tools/package/sources.sh

# The system's own SDL headers are configured for Linux. These few are the same everywhere.
mkdir -p $OUT/include
for header in zlib.h zconf.h zip.h zipconf.h cjson/cJSON.h png.h pngconf.h pnglibconf.h ogg vorbis \
    sodium.h sodium miniupnpc utf8proc.h; do
    cp -RL /usr/include/$header $OUT/include/
done
for folder in $OUT/include build/sources/SDL2/include build/sources/libunibreak/src build/sources/cmocka/include; do
    set -- "$@" -isystem "$folder"
done
for target in aarch64-macos x86_64-macos; do
    for source in src/*/*.c src/*/*/*.c src/*/*/*/*.c tests/*/*.c; do
        case $source in tests/*) lenient='-Wno-error -w' ;; *) lenient= ;; esac
        # shellcheck disable=SC2086 # A list of words.
        "$ZIG" cc -target $target -O2 "$@" $lenient -Wno-date-time -Isrc -Itests -c "$source" \
            -o $OUT/last.o
    done
    echo "Every source compiles for $target."
done
