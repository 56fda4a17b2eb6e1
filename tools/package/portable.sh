#!/bin/sh
# portable.sh BUILD: a tar.gz that runs wherever it is unpacked, and carries its libraries.
set -eu

build=$1
# shellcheck source=tools/package/stage.sh
. tools/package/stage.sh

name=tidestorm-$VERSION-linux-$(uname -m)
root=$(fresh_folder "$name")
libraries=build/libraries/linux

mkdir "$root/lib"
install -m 755 "$build/tidestorm" "$root/"
for needed in $(objdump -p "$build/tidestorm" | awk '$1 == "NEEDED" { print $2 }'); do
    [ ! -e "$libraries/lib/$needed" ] || install -s -m 644 "$libraries/lib/$needed" "$root/lib/"
done
stage_game "$root"
stage_manual "$root"
copy_tree $libraries/share/licenses "$root/licences"
copy_tree build/libraries/static/share/licenses "$root/licences"
tar -C build/dist --owner=0 --group=0 --numeric-owner --sort=name -czf "$root.tar.gz" "$name"
rm -rf "$root"
echo "$root.tar.gz"
