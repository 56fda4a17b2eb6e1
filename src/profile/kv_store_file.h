/* A ledger on the disk: versioned JSON with a backup beside it, and never lost to a fault. Names
 * that this build does not know are kept too. */
#pragma once

#include "base/error.h"
#include "platform/worker.h"
#include "profile/kv_store.h"
#include "tables/source.h"

/* `steps[n - 1]` turns a ledger of version n into one of version n + 1. */
typedef struct KeyValueFormat {
    int version;
    void (*const *steps)(KeyValueStore *store);
} KeyValueFormat;

/* Reads into a zeroed ledger, and brings it up to date. A missing file is an empty ledger. Fails if
 * there is something to tell the player, but the ledger can always be used:
 * - A damaged file is set aside, and the backup takes its place.
 * - One that is newer or unreadable is left as it is, and the ledger is kept nowhere.
 * With no worker nothing on the disk changes. */
bool kv_store_open(KeyValueStore *store, const char *path, KeyValueFormat format, Worker *worker,
                   Error *error);
/* The worker tells of any failure later. Does nothing without one. */
void kv_store_save(const KeyValueStore *store, Worker *worker);

typedef enum Reading { READ_WELL, READ_ABSENT, READ_DAMAGED, READ_NOT_OURS } Reading;

/* The two halves without the disk. After a failure the ledger is empty. */
Reading kv_store_parse(KeyValueStore *store, const Source *source, KeyValueFormat format,
                       Error *error);
void kv_store_print(const KeyValueStore *store, Bytes *text);
