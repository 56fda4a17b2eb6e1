#!/bin/sh
# What every package holds. The scripts beside this one read it in, with the build folder as `build`.

: "${build:?}" "${VERSION:?}"
umask 022

# copy_tree FROM TO, with the modes of the umask and not of the checkout.
copy_tree() {
    mkdir -p "$2"
    cp -R "$1/." "$2/"
    chmod -R u=rwX,go=rX "$2"
}

# What the program reads, into that folder.
stage_game() {
    for folder in data assets/bench assets/lang assets/music assets/sounds assets/sprites assets/text; do
        copy_tree "$folder" "$1/$folder"
    done
    if [ -d "$build/fonts" ]; then
        copy_tree "$build/fonts" "$1/fonts"
    else
        echo "Inter is not installed, so the game will write in one of the system's fonts." >&2
    fi
}

# The manual and the licences, into that folder.
stage_manual() {
    copy_tree docs "$1/docs"
    cp README.md "$1/"
    stage_licences "$1"
}

# stage_library_licence NAME FOLDER, for a library of build/sources.
stage_library_licence() {
    mkdir -p "$2/$1"
    find "build/sources/$1" -maxdepth 1 \( -name 'LICEN[CS]E*' -o -name COPYING \) -exec cp {} "$2/$1/" \;
    [ "$1" != zlib ] || sed '/^#ifndef ZLIB_H/,$d' build/sources/zlib/zlib.h >"$2/zlib/LICENSE"
}

stage_licences() {
    mkdir -p "$1/licences"
    cp LICENSE "$1/"
    cp tools/package/NOTICES.txt "$1/licences/"
    inter=/usr/share/doc/fonts-inter/copyright
    [ ! -f $inter ] || cp $inter "$1/licences/Inter.txt"
    microhei=/usr/share/doc/fonts-wqy-microhei/copyright
    [ ! -f $microhei ] || cp $microhei "$1/licences/WenQuanYi-Micro-Hei.txt"
}

# Prints the name of a new, empty folder in build/dist.
fresh_folder() {
    rm -rf "build/dist/$1"
    mkdir -p "build/dist/$1"
    echo "build/dist/$1"
}
