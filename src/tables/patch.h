/* Applies a patch to one row, or to another struct of fields. This is JSON Merge Patch (RFC 7386),
 * with these additions, which need the fields' descriptors:
 *
 *     "health": {"times": 2}                a relative patch; see relative.h
 *     "tags": {"fire": true, "old": null}   adds and removes tags
 *     "levels": {"*": {...}}                a wildcard, for every entry of a list
 *     "stats": {"*": {"times": 2}}          a wildcard, for every number that is set in a group
 *     "2": {"only_if_present": true, ...}   skipped if there is no such entry or number
 *
 * Patches are resolved as they are merged, so the document holds only plain values. merge.h does
 * the same for the rows of a table. */
#pragma once

#include "base/map.h"
#include "tables/report.h"
#include "tables/schema.h"

#define WILDCARD "*"
#define ONLY_IF_PRESENT "only_if_present"
#define SINCE "since" /* See additions.h. */

/* What all the patches of one mod share. Start it with patch_log_begin. */
typedef struct PatchLog {
    /* How many more values `like` and wildcards may copy, so that a small mod cannot expand into a
     * huge one. */
    int copies_left;
    Map used_wildcards; /* By Spot index. */
} PatchLog;

static inline PatchLog patch_log_begin(void) {
    return (PatchLog){.copies_left = SCAN_MAX_VALUES};
}

/* Warns of each wildcard in the patch that has matched nothing. */
void patch_log_check(const PatchLog *log, const JsonPath *patch);
void patch_log_release(PatchLog *log);

typedef struct Patcher {
    const Schema *schema;
    Spots *spots;
    PatchLog *log;
    bool in_wildcard;
    const char *table, *row; /* The row that is being patched, or NULL in a table with no rows. */
} Patcher;

static inline Patcher patcher_in_row(const Patcher *patcher, const char *table, const cJSON *row) {
    Patcher inner = *patcher;
    inner.table = table;
    inner.row = row->string;
    return inner;
}

/* Merges `patch`, which is an object, into `target` without changing `patch`. A value that is
 * simply wrong is copied as it is, for binding to report. */
void patch_fields(const Patcher *patcher, const StructDesc *desc, cJSON *target,
                  const JsonPath *patch);
/* The same for a FIELD_GROUP, which is always there and so cannot be optional. */
void patch_group(const Patcher *patcher, const StructDesc *desc, cJSON *target,
                 const JsonPath *patch);
/* The same for a wildcard, which is an object, and one of the rows or entries that it matches. */
void patch_by_wildcard(const Patcher *patcher, const StructDesc *desc, cJSON *target,
                       const JsonPath *wildcard);

/* Whether the patch on a row or an entry says "only_if_present": true. */
bool patch_is_optional(const JsonPath *patch);
/* Reports the unknown fields in a patch that is skipped, and which binding so never sees. */
void patch_check_skipped(const StructDesc *desc, const JsonPath *patch);
/* Charges the mod for a copy of `value`. Past the limit, it reports an error at `cause` and returns
 * false. */
bool patcher_may_copy(const Patcher *patcher, const cJSON *value, const JsonPath *cause);
