/* Version numbers such as "1.10" and "v2.0.1-beta", and ranges of them such as ">= 1.2, < 2". */
#pragma once

#include <stdbool.h>

/* Whether the text begins with a number, so that it can be compared. */
bool version_is_comparable(const char *version);
/* Returns a negative number, zero or a positive number as `a` is older than, the same as or newer
 * than `b`. Numbers are compared part by part, and a missing part is 0. As in Semantic Versioning,
 * "2.0-beta" comes before "2.0", and whatever follows a + is ignored. */
int version_compare(const char *a, const char *b);

/* The characters that begin a bound. "!" is among them only so that it is reported as malformed. */
#define VERSION_OPERATOR_SIGNS "<>=^~!"

typedef enum RangeFit { RANGE_FITS, RANGE_TOO_OLD, RANGE_TOO_NEW, RANGE_MALFORMED } RangeFit;

/* Tests a version against a range: any number of bounds, all of which must hold. A bound is a
 * version after <, <=, =, >=, >, ^ (no older, with the same first part) or ~ (no older, with the
 * same first two parts). A bare version is a lower bound. An empty range admits every version. */
RangeFit version_fit(const char *version, const char *range);
