/* What the descriptors cannot say about the tables. See Schema. */
#pragma once

#include "tables/report.h"

void tide_check(const void *rows, const JsonPath *game);
void tide_advise(const void *rows, const JsonPath *game);
