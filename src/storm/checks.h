/* What the descriptors cannot say about the tables. See Schema. */
#pragma once

#include "tables/report.h"

void storm_check(const void *rows, const JsonPath *game);
void storm_advise(const void *rows, const JsonPath *game);
