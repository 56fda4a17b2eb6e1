/* Whole numbers and texts by name. A zeroed Ledger is empty, and is kept nowhere. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "platform/paths.h"

typedef struct LedgerEntry {
    const char *name; /* in lower case */
    int64_t value;
    const char *text; /* NULL for a number */
} LedgerEntry;

typedef struct Ledger {
    LedgerEntry *entries;
    int count, capacity;
    Arena names;

    Path path; /* Empty if it is not to be saved. */
    int version;
} Ledger;

void ledger_release(Ledger *ledger);

/* One that was never set is 0. */
int64_t ledger_get(const Ledger *ledger, const char *name);
int64_t ledger_get_or(const Ledger *ledger, const char *name, int64_t usual);
void ledger_set(Ledger *ledger, const char *name, int64_t value);
/* One that was never set is "". */
const char *ledger_text(const Ledger *ledger, const char *name);
void ledger_set_text(Ledger *ledger, const char *name, const char *text);
/* Removes all whose names begin so, but for any that `is_spared` says to. That may be NULL. */
void ledger_forget(Ledger *ledger, const char *prefix,
                   bool (*is_spared)(const void *context, const char *name), const void *context);
