#!/bin/sh
# Builds the libraries that a package carries, with no codec that the game does not use.
#
#   libraries.sh windows|static|linux
#
# Linux has two sets. `static` is linked into the program: those libraries whose names change with
# every release of Debian. `linux` is the rest, which only the tar.gz carries.
#
# build/libraries/SYSTEM is then laid out as MSYS2's prefix is: bin, include, lib, share/licenses.
set -eu

system=$1 shared=ON static=OFF linking=--disable-static
[ "$system" != static ] || shared=OFF static=ON linking=--disable-shared
MINGW=x86_64-w64-mingw32
sources=$PWD/build/sources prefix=$PWD/build/libraries/$system
jobs=$(getconf _NPROCESSORS_ONLN)
unset MAKEFLAGS MFLAGS

with_configure() {
    [ -f "$sources/$name/configure" ] || autoreconf --install "$sources/$name"
    [ "$system" != windows ] || set -- --host=$MINGW "$@"
    "$sources/$name/configure" --prefix="$prefix" $linking --disable-rpath "$@" &&
        make -j"$jobs" && make install
}

with_cmake() {
    [ "$system" != windows ] || set -- -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$MINGW-gcc \
        -DCMAKE_RC_COMPILER=$MINGW-windres -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY "$@"
    cmake "$sources/$name" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=$shared \
        -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib "$@" &&
        make -j"$jobs" && make install
}

# library NAME METHOD OPTION...
library() {
    name=$1 work=$prefix/objects/$1
    shift
    [ ! -f "$work.done" ] || return 0
    echo "Building $name for $system"
    mkdir -p "$work" "$prefix/share/licenses/$name"
    (cd "$work" && "$@") >"$work.log" 2>&1 || { tail -n 30 "$work.log" && exit 1; }
    find "$sources/$name" -maxdepth 1 \( -name 'LICEN[CS]E*' -o -name COPYING \) \
        -exec cp {} "$prefix/share/licenses/$name/" \;
    rm -rf "$work"
    touch "$work.done"
}

# The distribution has this one ready-made.
borrow_zlib() {
    mkdir -p "$prefix/bin" "$prefix/include" "$prefix/lib/pkgconfig" "$prefix/share/licenses/zlib"
    cp -p /usr/$MINGW/lib/zlib1.dll "$prefix/bin/"
    cp -p /usr/$MINGW/include/zlib.h /usr/$MINGW/include/zconf.h "$prefix/include/"
    cp -p /usr/$MINGW/lib/libz.dll.a "$prefix/lib/"
    cp -p /usr/$MINGW/lib/pkgconfig/zlib.pc "$prefix/lib/pkgconfig/"
    sed '/^#ifndef ZLIB_H/,$d' /usr/$MINGW/include/zlib.h >"$prefix/share/licenses/zlib/LICENSE"
}

sh tools/package/sources.sh
# cJSON must read numbers exactly, which the strtod of Windows's old C library does not.
export CFLAGS="-O2 -D__USE_MINGW_ANSI_STDIO=1 -ffile-prefix-map=$sources="
if [ "$system" = windows ]; then
    export CC=$MINGW-gcc PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig" LDFLAGS=-static-libgcc
    borrow_zlib
    mkdir -p "$prefix/share/licenses/mingw-w64" # Parts of its C library are linked in.
    cp /usr/share/doc/mingw-w64-common/copyright "$prefix/share/licenses/mingw-w64/"
    library cmocka with_cmake -DWITH_EXAMPLES=OFF
fi
if [ "$system" != static ]; then
    library SDL2 with_configure
    library libpng with_cmake -DPNG_STATIC=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
    library libogg with_configure
    library libvorbis with_configure --with-ogg="$prefix" --disable-oggtest
    library libsodium with_configure --disable-dependency-tracking --enable-minimal
    library cJSON with_cmake -DENABLE_CJSON_TEST=OFF -DENABLE_CUSTOM_COMPILER_FLAGS=OFF
fi
if [ "$system" != linux ]; then
    library miniupnpc with_cmake -DUPNPC_BUILD_SHARED=$shared -DUPNPC_BUILD_STATIC=$static \
        -DUPNPC_BUILD_TESTS=OFF -DUPNPC_BUILD_SAMPLE=OFF
    library utf8proc with_cmake
    library libunibreak with_configure
    library libzip with_cmake -DENABLE_BZIP2=OFF -DENABLE_LZMA=OFF -DENABLE_ZSTD=OFF \
        -DENABLE_GNUTLS=OFF -DENABLE_MBEDTLS=OFF -DENABLE_OPENSSL=OFF -DENABLE_WINDOWS_CRYPTO=OFF \
        -DBUILD_TOOLS=OFF -DBUILD_REGRESS=OFF -DBUILD_EXAMPLES=OFF -DBUILD_DOC=OFF
fi
