/* Recognises the files that editors, archivers and sync tools leave among a mod's own. */
#pragma once

#include <stdbool.h>

#include "platform/paths.h"

/* Whether the file, or any folder in its path, is hidden, a backup or a system's metadata. */
bool is_litter(const char *path);
/* Returns the path in lower case, without the marks that tools give to a copy: "tide/Heroes -
 * Copy.json" and "tide/heroes (1).json" both give "tide/heroes.json". Such a copy is litter only
 * if its original is there. */
Path without_copy_marks(const char *path);
/* Whether the name is that of a read-me, a licence or another text that is meant for people. */
bool is_document(const char *file_name);
