/* Tells a modder about each file that the game does not read, and where it belongs. */
#pragma once

#include "content/package.h"

/* Reports a warning, or only a note for what mods keep for people, such as a read-me or the source
 * of a picture. `name` is the file's name within the package, and `path` the one for messages. */
void report_unread_file(const Package *package, Schemas games, const char *name, const char *path,
                        Problems *problems);
/* Reports each of the package's strays in the same way. */
void report_stray_files(const Package *package, Schemas games, Problems *problems);
/* Reports a warning that the file is not read, and why. */
void warn_unread(const char *path, const char *reason, Problems *problems);
