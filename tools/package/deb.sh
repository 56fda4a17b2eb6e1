#!/bin/sh
# deb.sh BUILD: a .deb that uses the system's libraries, but for those that are linked in.
set -eu

build=$1
# shellcheck source=tools/package/stage.sh
. tools/package/stage.sh

architecture=$(dpkg --print-architecture)
maintainer="${DEBFULLNAME:-The Tidestorm authors} <${DEBEMAIL:-authors@tidestorm.invalid}>"
root=$(fresh_folder deb)/debian/tidestorm
doc=$root/usr/share/doc/tidestorm
package=build/dist/tidestorm_${VERSION}_$architecture.deb

sh tools/package/install.sh add "$build" "$root" /usr
mv "$root/usr/bin" "$root/usr/games" # Debian Policy, section 11.11
strip --remove-section=.comment "$root/usr/games/tidestorm"
copy_tree build/libraries/static/share/licenses "$doc/licences"
mv "$doc/LICENSE" "$doc/copyright"
printf 'tidestorm (%s) stable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
    "$VERSION" "$VERSION" "$maintainer" "$(date -R)" >"$doc/changelog"
gzip -9n "$doc/changelog" "$root/usr/share/man/man6/tidestorm.6"

mkdir "$root/DEBIAN"
: >build/dist/deb/debian/control # dpkg-shlibdeps insists on one.
depends=$(cd build/dist/deb && dpkg-shlibdeps -O debian/tidestorm/usr/games/tidestorm)
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
cat >"$root/DEBIAN/control" <<END
Package: tidestorm
Version: $VERSION
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -ks "$root/usr" | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Recommends: libgl1
Section: games
Priority: optional
Description: survivors-like and neon twin-stick shooter
 Ember Tide sets one light against thousands of foes, and Prism Storm is played
 on a warping grid. Both have co-op for four, moddable tables and replays.
END
dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
rm -rf build/dist/deb
echo "$package"
