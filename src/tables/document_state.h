/* What a Document holds. Only the files that implement document.h include this. */
#pragma once

#include "tables/document.h"
#include "tables/history.h"

struct Document {
    const Schema *const *schemas;
    int count;
    JsonReader reader;
    cJSON *root;          /* NULL until the first file. */
    cJSON *shipped;       /* A copy of `root` from before the first mod, or NULL until then. */
    cJSON *shipped_files; /* An array of the shipped files as they were read. */
    int first_mod_spot;   /* Spots below this index come from the shipped files. */
    History history;
};
