/* Whole numbers and texts by name, kept in one versioned JSON file. Names that this build does not
 * know are kept too. A zeroed Ledger is empty, and is kept nowhere. */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "platform/paths.h"
#include "platform/worker.h"

#include <stdint.h>

typedef struct Ledger {
    struct LedgerEntry *entries;
    int count, capacity;
    Path path; /* Empty if it is not to be saved. */
    Arena names;
} Ledger;

/* A missing file is an empty ledger. One that is damaged, or from a newer version, fails; it is
 * then never written over. */
bool ledger_open(Ledger *ledger, const char *path, Error *error);
/* The worker tells of any failure later. */
void ledger_save(const Ledger *ledger, Worker *worker);
void ledger_release(Ledger *ledger);

/* Names are in lower case. One that was never set is 0. */
int64_t ledger_get(const Ledger *ledger, const char *name);
int64_t ledger_get_or(const Ledger *ledger, const char *name, int64_t usual);
void ledger_set(Ledger *ledger, const char *name, int64_t value);
/* One that was never set is "". */
const char *ledger_text(const Ledger *ledger, const char *name);
void ledger_set_text(Ledger *ledger, const char *name, const char *text);
