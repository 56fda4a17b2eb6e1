#!/bin/sh
# headers.sh FOLDER: makes the headers that the libraries' own build scripts would, and copies those
# that are the same on every system.
set -eu

out=$1 sources=build/sources
[ ! -d "$out" ] || exit 0
rm -rf "$out.part"
mkdir -p "$out.part/ogg" "$out.part/cjson"
cp -RL /usr/include/sodium.h /usr/include/sodium /usr/include/miniupnpc /usr/include/zipconf.h \
    /usr/include/stb/stb_truetype.h /usr/include/stb/stb_rect_pack.h "$out.part/"
cp /usr/include/ogg/config_types.h "$out.part/ogg/"
cp $sources/cJSON/cJSON.h "$out.part/cjson/"
cp $sources/cJSON/cJSON.h "$out.part/"
cp $sources/libpng/scripts/pnglibconf.h.prebuilt "$out.part/pnglibconf.h"

# This config.h is libzip's.
{
    echo '#include "zipconf.h"'
    for feature in FILENO FSEEKO FTELLO LOCALTIME_R MKSTEMP SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H \
        STRTOLL STRTOULL; do
        echo "#define HAVE_$feature"
    done
    echo '#define SIZEOF_OFF_T 8'
    echo '#define SIZEOF_SIZE_T 4'
} >"$out.part/config.h"

# libzip's error messages stand in zip.h's comments, each after a letter that gives its type.
errors() {
    sed -n "s|^#define ZIP_ER_[A-Z_]* [0-9]* */\* \([NSZ]\) \(.*\) \*/|$1,|p" $sources/libzip/lib/zip.h
}
cat >"$out.part/zip_err_str.c" <<END
#include "zipint.h"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
const char *const _zip_err_str[] = {$(errors '"\2"')};
const int _zip_err_type[] = {$(errors '\1')};
const int _zip_nerr_str = sizeof _zip_err_type / sizeof(int);
END
mv "$out.part" "$out"
