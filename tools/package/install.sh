#!/bin/sh
# install.sh add|remove BUILD DESTDIR PREFIX
set -eu

action=$1 build=$2 destdir=$3 root=$3$4
share=$root/share
# shellcheck source=tools/package/stage.sh
. tools/package/stage.sh

# Calls the function with each single file: its mode, where it comes from, and where it goes.
each_file() {
    "$1" 755 "$build/tidestorm" bin/tidestorm
    "$1" 644 tools/package/tidestorm.desktop share/applications/tidestorm.desktop
    "$1" 644 tools/package/tidestorm.xml share/mime/packages/tidestorm.xml
    "$1" 644 tools/package/tidestorm.metainfo.xml share/metainfo/game.tidestorm.Tidestorm.metainfo.xml
    "$1" 644 tools/package/tidestorm.6 share/man/man6/tidestorm.6
    "$1" 644 assets/art/app-icon.svg share/icons/hicolor/scalable/apps/tidestorm.svg
    "$1" 644 assets/sprites/app-icon.png share/icons/hicolor/128x128/apps/tidestorm.png
}

add_file() {
    mkdir -p "$(dirname "$root/$3")"
    install -m "$1" "$2" "$root/$3"
}

remove_file() {
    rm -f "$root/$3"
}

# A package manager does this itself.
tell_desktop() {
    [ -z "$destdir" ] || return 0
    update-mime-database "$share/mime" >/dev/null 2>&1 || true
    update-desktop-database "$share/applications" >/dev/null 2>&1 || true
}

# The desktop's caches are made of those folders' entries, and go with the last of them.
remove_empty_caches() {
    if rmdir "$share/mime/packages" 2>/dev/null; then rm -rf "$share/mime"; fi
    if [ "$(ls -A "$share/applications" 2>/dev/null)" = mimeinfo.cache ]; then
        rm "$share/applications/mimeinfo.cache"
    fi
}

# An older version's files must not linger among a newer one's.
rm -rf "$share/tidestorm" "$share/doc/tidestorm"
if [ "$action" = add ]; then
    each_file add_file
    stage_game "$share/tidestorm"
    stage_manual "$share/doc/tidestorm"
    tell_desktop
else
    each_file remove_file
    tell_desktop
    remove_empty_caches
fi
