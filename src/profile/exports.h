/* The files that a player makes to share: exported replays, clips and screenshots. Each kind has a
 * folder among the player's files. Any thread may call these. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "platform/paths.h"

typedef enum ExportKind { EXPORT_REPLAY, EXPORT_CLIP, EXPORT_SCREENSHOT } ExportKind;

/* Makes the kind's folder within `user_folder`, and finds a path there that is not in use. The
 * file is named after `title`, without whatever some system forbids in a name. */
bool export_choose_path(const char *user_folder, ExportKind kind, const char *title, Path *path,
                        Error *error);
/* Chooses a path in the same way, and writes the file. */
bool export_write(const char *user_folder, ExportKind kind, const char *title,
                  const Bytes *contents, Path *path, Error *error);
