#!/bin/sh
# Finds and installs what the build needs.
#
#   deps.sh check GROUP...     names what is missing, and fails; installs nothing
#   deps.sh install GROUP...   says what it installs, and uses sudo only for that
#   deps.sh cflags             prints where the stb headers are
#   deps.sh copy-fonts DIR     copies the interface's fonts there, if the system has them
set -eu

: "${CC:=cc}" "${PKG_CONFIG:=pkg-config}"

# One need a line: its groups, how to look for it, and its package under apt, dnf, pacman,
# Homebrew and MSYS2. A dash means that the system has no such package.
DEPS='
game         compiler        gcc,libc6-dev     gcc               gcc         -            gcc
game         pkg-config      pkg-config        pkgconf-pkg-config pkgconf    pkgconf      pkgconf
game         pc:sdl2         libsdl2-dev       SDL2-devel        sdl2        sdl2         SDL2
game         pc:libsodium    libsodium-dev     libsodium-devel   libsodium   libsodium    libsodium
game         pc:miniupnpc    libminiupnpc-dev  miniupnpc-devel   miniupnpc   miniupnpc    miniupnpc
game         pc:libcjson     libcjson-dev      cjson-devel       cjson       cjson        cjson
game         pc:zlib         zlib1g-dev        zlib-devel        zlib        zlib         zlib
game         pc:libzip       libzip-dev        libzip-devel      libzip      libzip       libzip
game         pc:libpng       libpng-dev        libpng-devel      libpng      libpng       libpng
game         pc:vorbisfile   libvorbis-dev     libvorbis-devel   libvorbis   libvorbis    libvorbis
game         pc:libutf8proc  libutf8proc-dev   utf8proc-devel    libutf8proc utf8proc     libutf8proc
game         pc:libunibreak  libunibreak-dev   libunibreak-devel libunibreak libunibreak  libunibreak
game         stb             libstb-dev        stb-devel         stb         -            stb
fonts        inter           fonts-inter       rsms-inter-fonts  inter-font  font-inter   -
fonts        microhei        fonts-wqy-microhei wqy-microhei-fonts wqy-microhei font-wenquanyi-micro-hei -
test         pc:cmocka       libcmocka-dev     libcmocka-devel   cmocka      cmocka       cmocka
test         ffmpeg          ffmpeg            ffmpeg            ffmpeg      ffmpeg       ffmpeg
lint         clang-format    clang-format      clang-tools-extra clang       clang-format clang-tools-extra
lint         clang-tidy      clang-tidy        clang-tools-extra clang       llvm         clang-tools-extra
lint         shellcheck      shellcheck        ShellCheck        shellcheck  shellcheck   -
lint         npm             npm               npm               npm         node         nodejs
lint         py:flake8       python3-flake8    python3-flake8    flake8      flake8       python-flake8
lint         py:mypy         python3-mypy      python3-mypy      mypy        mypy         mypy
lint         py:jsonschema   python3-jsonschema python3-jsonschema python-jsonschema -    python-jsonschema
fuzz         libfuzzer       clang,libclang-rt-dev clang,compiler-rt clang,compiler-rt llvm -
corpus       gcc             gcc               gcc               gcc         -            gcc
corpus       clang           clang             clang             clang       llvm         clang
corpus       aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu,libc6-dev-arm64-cross - - -      -
corpus       qemu-aarch64    qemu-user         qemu-user         qemu-user   -            -
routers      file:/usr/sbin/nft nftables        -                 -           -            -
routers      ip              iproute2          -                 -           -            -
deb,libraries dpkg-source    dpkg-dev          -                 -           -            -
libraries    libtoolize      autoconf,automake,libtool -         -           -            -
libraries    cmake           cmake             -                 -           -            -
windows      x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32 -  -           -            -
windows      file:/usr/x86_64-w64-mingw32/lib/zlib1.dll libz-mingw-w64-dev - - -          -
web          emcc            emscripten        -                 -           -            -
browser      chromedriver    chromium,chromium-driver -          -           -            -
browser      py:selenium     python3-selenium  -                 -           -            -
zip          zip             zip               zip               zip         -            -
wine         wine            wine,wine64       -                 -           -            -
lint,assets  py:numpy        python3-numpy     python3-numpy     python-numpy numpy       python-numpy
assets       rsvg-convert    librsvg2-bin      librsvg2-tools    librsvg     librsvg      librsvg
assets       pngquant        pngquant          pngquant          pngquant    pngquant     pngquant
assets       oggenc          vorbis-tools      vorbis-tools      vorbis-tools vorbis-tools vorbis-tools
'

# Homebrew has no stb, so there its two headers are fetched from their makers, and checked.
STB_URL=https://raw.githubusercontent.com/nothings/stb/8b5f1f3
STB_FETCHED=build/stb
STB_SUMS='a34d8d536ce7c11b9163ab2d524721c1f4df1452cce6595c4f11d3048384f925  stb_truetype.h
6388366a30de57c1b4c29b6eed4ed1c7d758fc1443d2dd95cfce943370bb3aa1  stb_rect_pack.h'

have() {
    command -v "$1" >/dev/null 2>&1
}

manager() {
    if [ -n "${MINGW_PACKAGE_PREFIX:-}" ]; then
        echo msys2
        return
    fi
    for name in apt-get dnf pacman brew; do
        if have "$name"; then
            echo "$name"
            return
        fi
    done
    echo unknown
}

stb_folder() {
    for folder in "${MINGW_PREFIX:-/usr}/include/stb" /usr/local/include/stb "$STB_FETCHED"; do
        if [ -f "$folder/stb_truetype.h" ]; then
            echo "$folder"
            return
        fi
    done
}

# Prints the path of the first installed font file with one of these names.
find_font() {
    for name in "$@"; do
        find /usr/share/fonts /usr/local/share/fonts "${HOME:-}/Library/Fonts" \
            "${HOME:-}/.local/share/fonts" -name "$name" 2>/dev/null || true
    done | head -n 1
}

is_present() {
    case $1 in
    compiler) echo '#include <stdio.h>' | $CC -E - >/dev/null 2>&1 ;;
    libfuzzer) [ -n "$(find "$(clang -print-resource-dir 2>/dev/null)" -name '*fuzzer*.a' 2>/dev/null)" ] ;;
    pkg-config) have "$PKG_CONFIG" ;;
    pc:*) "$PKG_CONFIG" --exists "${1#pc:}" 2>/dev/null ;;
    py:*) "$(command -v /usr/bin/python3 || echo python3)" -c "import ${1#py:}" 2>/dev/null ;;
    file:*) [ -f "${1#file:}" ] ;;
    stb) [ -n "$(stb_folder)" ] ;;
    microhei) [ -n "$(find_font wqy-microhei.ttc)" ] ;;
    inter) [ -n "$(find_font 'Inter-Bold.?tf' Inter.ttc)" ] ;;
    *) have "$1" ;;
    esac
}

# Prints the packages that these groups lack, on one line. What has none is shown in brackets.
missing() {
    system=$(manager)
    echo "$DEPS" | while read -r groups probe apt dnf pacman brew msys2; do
        for group in "$@"; do
            case ",$groups," in *",$group,"*) ;; *) continue ;; esac
            is_present "$probe" </dev/null && continue
            case $system in
            apt-get) package=$apt ;;
            dnf) package=$dnf ;;
            pacman) package=$pacman ;;
            brew) package=$brew ;;
            msys2) package=$MINGW_PACKAGE_PREFIX-$msys2 ;;
            *) package=- ;;
            esac
            case $package in *-) echo "[${probe#*:}]" ;; *) echo "$package" ;; esac
        done
    done | tr , '\n' | sort -u | paste -s -d ' ' -
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $*" >&2
        exit 1
    fi
}

install_packages() {
    echo "Installing with $(manager): $*"
    case $(manager) in
    apt-get)
        as_root apt-get update -qq || echo "The package lists did not update; trying the old ones."
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    msys2) pacman -S --needed --noconfirm "$@" ;;
    esac
}

fetch_stb() {
    echo "Fetching stb_truetype.h and stb_rect_pack.h into $STB_FETCHED"
    mkdir -p "$STB_FETCHED.part"
    for header in stb_truetype.h stb_rect_pack.h; do
        curl -fsSL -o "$STB_FETCHED.part/$header" "$STB_URL/$header"
    done
    (cd "$STB_FETCHED.part" && echo "$STB_SUMS" | shasum -a 256 -c -)
    mv "$STB_FETCHED.part" "$STB_FETCHED"
}

install() {
    packages=
    set -f # The brackets around a name are no pattern.
    for package in $(missing "$@"); do
        case $(manager):$package in
        'brew:[stb]') fetch_stb ;;
        *:\[*) echo "No package is known for $package; install it yourself if you need it." ;;
        *) packages="$packages $package" ;;
        esac
    done
    # shellcheck disable=SC2086 # One word per package.
    [ -z "$packages" ] || install_packages $packages
}

check() {
    packages=$(missing "$@")
    [ -z "$packages" ] && return
    echo "Missing: $packages" >&2
    echo "Install them, or let 'make run' or 'make test' do it." >&2
    exit 1
}

# copy_font DIR NAME...: copies the first of these fonts that is installed, unless DIR has one.
copy_font() {
    folder=$1
    shift
    for name in "$@"; do
        [ ! -f "$folder/$name" ] || return 0
    done
    font=$(find_font "$@")
    [ -n "$font" ] || return 0
    mkdir -p "$folder"
    cp -f "$font" "$folder/"
}

copy_fonts() {
    for weight in Medium Bold Black; do
        copy_font "$1" "Inter-$weight.otf" "Inter-$weight.ttf" Inter.ttc
    done
    copy_font "$1" wqy-microhei.ttc
}

action=${1:-}
[ $# -eq 0 ] || shift
case $action in
check) check "$@" ;;
install) install "$@" ;;
cflags) stb_folder | sed 's/^/-I/' ;;
copy-fonts) copy_fonts "$1" ;;
*)
    echo "usage: deps.sh check|install GROUP... | cflags | copy-fonts DIR" >&2
    exit 2
    ;;
esac
