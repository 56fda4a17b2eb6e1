/* Validation of Prism Storm's tables beyond what the field descriptors can express. These are the
 * `check` (errors) and `advise` (warnings) hooks of its Schema. */
#pragma once

#include "tables/adviser.h"

void storm_check(const void *rows, const JsonPath *game);
void storm_advise(const Adviser *adviser);
/* Implements Schema.multiplier. */
ShortString storm_multiplier(const NumberSite *site);
