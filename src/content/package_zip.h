/* Packs a mod's files into a zip. */
#pragma once

#include "content/package.h"

/* Appends a zip of the package's files, which leaves out its litter and its strays. The bytes
 * depend only on the files' names and contents, and not on their dates, the clock or the time
 * zone. */
bool package_zip(const Package *package, Bytes *out, Error *error);
