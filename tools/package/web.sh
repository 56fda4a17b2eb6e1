#!/bin/sh
# web.sh BUILD PYTHON: the static site, with the licences of all that is linked into it.
set -eu

build=$1 python=$2
# shellcheck source=tools/package/stage.sh
. tools/package/stage.sh

root=$(fresh_folder web)
"$python" tools/web/lay_out.py "$build" "$root"
stage_licences "$root"
for name in SDL2 zlib libpng libogg libvorbis cJSON libzip utf8proc libunibreak; do
    stage_library_licence "$name" "$root/licences"
done
cp /usr/share/doc/emscripten/copyright "$root/licences/Emscripten.txt"
echo "$root"
