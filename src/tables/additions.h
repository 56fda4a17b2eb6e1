/* Keeps what a release adds to the shipped tables out of the mods that were made before it.
 *
 * The shipped files mark each row or list entry that came after 1.0 with "since": "1.1", and the
 * new fields of an older one with "since": {"tags": "1.1"}. A mod predates a release unless its
 * game_version asks for that release or a later one. */
#pragma once

#include "tables/document_state.h"

/* Call it before merging a mod's files. It removes from the document the additions that the mod
 * predates, if they are in a game that it converts, or are rows whose ids it uses for rows of its
 * own. What refers to them loses that reference. Returns whether anything was removed. */
bool additions_withdraw(Document *document, const cJSON *files);
