/* Describes the names and functions of formulas, for editors and for the reference page. */
#pragma once

#include <cJSON.h>

#include "tables/vocabulary.h"

/* Returns a list with an object for each word: its `name`, with any argument, whether it may stand
 * `alone`, the roles that it may come `after`, and a `description`. */
cJSON *describe_names(const Vocabulary *vocabulary);
/* Returns an object that maps a call of each function to what it gives. */
cJSON *describe_functions(void);
