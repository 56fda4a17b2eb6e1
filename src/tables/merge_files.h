/* Merges a mod's files into the document: their metadata, `replaces`, and each game's tables. */
#pragma once

#include "tables/document_state.h"

/* `files` is an array of patches on the whole document, with the mod's main file first. */
void merge_files(Document *document, const cJSON *files);
