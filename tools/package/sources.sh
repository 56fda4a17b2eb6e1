#!/bin/sh
# Unpacks the libraries' sources into build/sources, from this Debian's or Ubuntu's own archive.
set -eu

PACKAGES='SDL2:libsdl2 libsodium:libsodium miniupnpc:miniupnpc libpng:libpng1.6 libogg:libogg
libvorbis:libvorbis cJSON:cjson libzip:libzip utf8proc:utf8proc cmocka:cmocka'

[ ! -d build/sources ] || exit 0
if ! command -v apt-get >/dev/null; then
    echo "The libraries' sources are fetched with apt, so this needs Debian or Ubuntu." >&2
    exit 1
fi
rm -rf build/sources.part
mkdir -p build/sources.part/apt/lists/partial
cd build/sources.part/apt

# It has lists of its own, so nothing of the system's changes and no root is needed.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)" "$@"
}

# fetch NAME PACKAGE [/RELEASE]
fetch() {
    echo "Fetching the source of $1"
    if private_apt source --download-only "$2${3:-}" 2>/dev/null; then
        dpkg-source -q --no-check --no-copy -x "$2"_*.dsc "../$1" >/dev/null
        return
    fi
    # Some mirrors lack a signature that the package lists. Its security patches still apply.
    private_apt source --download-only --tar-only "$2${3:-}"
    mkdir "../$1"
    tar -xf "$2"_*.orig.tar.?z -C "../$1" --strip-components=1
    tar -xf "$2"_*.debian.tar.?z -C "../$1"
    (cd "../$1" && dpkg-source --before-build . >/dev/null)
}

# shellcheck disable=SC2016 # apt fills these in.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT) # $(ORIGIN)' \
    'Created-By: Packages' | grep -E ' (main|universe) # (Debian|Ubuntu)$' | sort -u >sources.list
private_apt update
for pair in $PACKAGES; do fetch "${pair%:*}" "${pair#*:}"; done
# Not every mirror has the archive that zlib's security update refers to. Only the site uses this source.
fetch zlib zlib "/$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)"

# Debian 12's libunibreak has the line-breaking rules of Unicode 6, so there the next release's is taken.
sed -i -n '/ bookworm main /{s/ bookworm / trixie /p;d}; / bookworm-/!p' sources.list
private_apt update
fetch libunibreak libunibreak
cd ../..
rm -rf sources.part/apt
mv sources.part sources
