#!/bin/sh
# windows.sh BUILD PREFIX OBJDUMP: a zip of the program and all that it needs of that prefix.
set -eu

build=$1 prefix=$2 objdump=$3
# shellcheck source=tools/package/stage.sh
. tools/package/stage.sh

name=tidestorm-$VERSION-windows-x86_64
root=$(fresh_folder "$name")

# A DLL that the prefix lacks is Windows's own.
add_libraries_of() {
    for library in $("$objdump" -p "$1" | tr -d '\r' | awk '/DLL Name:/ { print $3 }'); do
        if [ -f "$prefix/bin/$library" ] && [ ! -f "$root/$library" ]; then
            cp "$prefix/bin/$library" "$root/"
            add_libraries_of "$root/$library"
        fi
    done
}

# MSYS2's prefix holds far more than the zip does, so there each DLL's package is asked.
licence_folders() {
    if [ -z "${MINGW_PREFIX:-}" ]; then
        find "$prefix/share/licenses" -mindepth 1 -maxdepth 1 ! -name cmocka
        return
    fi
    for library in "$root"/*.dll; do
        pacman -Qlq "$(pacman -Qqo "$prefix/bin/${library##*/}")"
    done | grep '/share/licenses/[^/]*/$' | sort -u
}

cp "$build/tidestorm.exe" "$build/tidestorm.com" "$root/"
add_libraries_of "$root/tidestorm.exe"
"${objdump%objdump}strip" "$root"/*.dll
stage_game "$root"
stage_manual "$root"
licence_folders | while read -r folder; do
    copy_tree "$folder" "$root/licences/$(basename "$folder")"
done
rm -f "$root.zip"
(cd build/dist && zip -qrX "$name.zip" "$name")
rm -rf "$root"
echo "$root.zip"
