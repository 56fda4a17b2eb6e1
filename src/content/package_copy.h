/* Copies a mod, as installing it does. */
#pragma once

#include "content/package.h"

/* Copies a mod, provided that it opens without errors. The copy is atomic: it appears complete or
 * not at all. A folder's strays are not copied, so on success `error` is either empty or the
 * warning about them, which loading the copy cannot give. */
bool package_copy(const char *from, const char *to, Schemas games, Error *error);
