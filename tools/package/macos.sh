#!/bin/sh
# macos.sh BUILD: Tidestorm.app with its libraries, and a zip of that.
set -eu

build=$1
# shellcheck source=tools/package/stage.sh
. tools/package/stage.sh

app=$(fresh_folder Tidestorm.app)
program=$app/Contents/MacOS/tidestorm
frameworks=$app/Contents/Frameworks
resources=$app/Contents/Resources

# Prints the file that a load command of the binary $2 stands for.
locate() {
    case $1 in
    @*)
        for folder in "$(dirname "$2")" "${HOMEBREW_PREFIX:-$(brew --prefix)}/lib"; do
            if [ -f "$folder/${1##*/}" ]; then
                echo "$folder/${1##*/}"
                return
            fi
        done
        echo "Cannot find $1, which $2 needs." >&2
        return 1
        ;;
    *) echo "$1" ;;
    esac
}

# A Homebrew keg keeps its licence at its top.
add_licence() (
    keg=$(cd "$(dirname "$1")" && cd "$(dirname "$(readlink "$1" || echo .)")/.." && pwd -P)
    mkdir -p "$resources/licences/${2%%.*}"
    find "$keg" -maxdepth 1 -type f \( -iname 'LICEN*' -o -iname 'COPYING*' \) \
        -exec cp -f {} "$resources/licences/${2%%.*}/" \;
)

# add_library FILE NAME. These run in subshells, since they recurse.
add_library() (
    [ ! -f "$frameworks/$2" ] || return 0
    cp -L "$1" "$frameworks/$2"
    chmod 644 "$frameworks/$2"
    install_name_tool -id "@executable_path/../Frameworks/$2" "$frameworks/$2"
    add_licence "$1" "$2"
    relink "$frameworks/$2" "$1"
)

# relink COPY ORIGINAL: points the copy at the bundle's own libraries, and brings those in.
relink() (
    for needed in $(otool -L "$1" | awk 'NR > 1 { print $1 }'); do
        case $needed in /usr/lib/* | /System/* | @executable_path/*) continue ;; esac
        file=$(locate "$needed" "$2")
        add_library "$file" "${needed##*/}"
        install_name_tool -change "$needed" "@executable_path/../Frameworks/${needed##*/}" "$1"
    done
)

mkdir -p "$app/Contents/MacOS" "$frameworks" "$resources"
cp "$build/tidestorm" "$program"
cp assets/icons/tidestorm.icns "$resources/"
sed "s/@VERSION@/$VERSION/; s/@MACOS@/$MACOSX_DEPLOYMENT_TARGET/" tools/package/Info.plist >"$app/Contents/Info.plist"
stage_game "$resources"
stage_manual "$resources"
relink "$program" "$build/tidestorm"
# Where SDL2 is a layer over SDL3, it opens that by name, which no load command shows.
if grep -q libSDL3 "$frameworks"/libSDL2-*.dylib; then
    sdl3=$(locate @rpath/libSDL3.dylib "$program")
    add_library "$sdl3" libSDL3.dylib
fi
# Apple's own processors run nothing unsigned. This signature is nobody's.
codesign --force --sign - "$frameworks"/*.dylib "$app"
zip=tidestorm-$VERSION-macos-$(uname -m).zip
(cd build/dist && rm -f "$zip" && zip -qry "$zip" Tidestorm.app)
echo "build/dist/$zip"
