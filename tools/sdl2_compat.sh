#!/bin/sh
# Finds sdl2-compat, the SDL2 that runs on SDL3, and prints the library to preload. It prints
# nothing if that is the system's SDL2 already. Otherwise it uses SDL2_COMPAT, or has micromamba
# install conda-forge's build in build/sdl2-compat.
set -eu

: "${PKG_CONFIG:=pkg-config}"
PREFIX=$PWD/build/sdl2-compat
LIBRARY=$PREFIX/lib/libSDL2-2.0.so.0

if [ -n "${SDL2_COMPAT:-}" ]; then
    echo "$SDL2_COMPAT"
    exit
fi

# The third part of sdl2-compat's version counts from 50.
[ "$("$PKG_CONFIG" --modversion sdl2 | cut -d . -f 3)" -lt 50 ] || exit 0

if [ ! -f "$LIBRARY" ]; then
    if ! command -v micromamba >/dev/null; then
        cat >&2 <<EOF
These tests need sdl2-compat, and this system's SDL2 is the original. Do one of these:
- Install micromamba, and this will fetch sdl2-compat into build/.
- Install the system's sdl2-compat package, as on Arch, Fedora or Homebrew.
- Build sdl2-compat, and set SDL2_COMPAT to the path of its libSDL2-2.0.so.0.
EOF
        exit 1
    fi
    echo "Installing with micromamba: sdl2-compat, in $PREFIX" >&2
    micromamba create --quiet --yes --prefix "$PREFIX" --override-channels --channel conda-forge \
        'sdl2>=2.32.56' >&2
fi
echo "$LIBRARY"
