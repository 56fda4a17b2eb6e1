/* Validation that field descriptors cannot express. tide_check reports errors and tide_advise
 * reports warnings. They implement Schema.check and Schema.advise. */
#pragma once

#include "tables/adviser.h"

void tide_check(const void *rows, const JsonPath *game);
void tide_advise(const Adviser *adviser);
/* Implements Schema.multiplier. */
ShortString tide_multiplier(const NumberSite *site);
