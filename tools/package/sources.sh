#!/bin/sh
# Unpacks the libraries' sources into build/sources, from this Debian's or Ubuntu's own archive.
set -eu

PACKAGES='SDL2:libsdl2 libsodium:libsodium miniupnpc:miniupnpc libpng:libpng1.6 libogg:libogg
libvorbis:libvorbis cJSON:cjson libzip:libzip utf8proc:utf8proc libunibreak:libunibreak cmocka:cmocka'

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

# shellcheck disable=SC2016 # apt fills these in.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT) # $(ORIGIN)' \
    'Created-By: Packages' | grep -E ' (main|universe) # (Debian|Ubuntu)$' | sort -u >sources.list
private_apt update
for pair in $PACKAGES; do
    name=${pair%:*} package=${pair#*:}
    echo "Fetching the source of $name"
    if private_apt source --download-only "$package" 2>/dev/null; then
        dpkg-source -q --no-check -x "$package"_*.dsc "../$name" >/dev/null
    else # Some mirrors serve only the makers' own archive, without the distribution's patches.
        private_apt source --download-only --tar-only "$package"
        mkdir "../$name"
        tar -xf "$package"_*.orig.tar.?z -C "../$name" --strip-components=1
    fi
done
cd ../..
rm -rf sources.part/apt
mv sources.part sources
