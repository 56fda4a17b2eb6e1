/* Loads and saves a KeyValueStore as versioned JSON. Every save also writes a backup, so that a
 * crash or a damaged file loses nothing. Entries that this build does not know are preserved. */
#pragma once

#include "base/error.h"
#include "platform/worker.h"
#include "profile/kv_store.h"
#include "tables/source.h"

/* The current version of a file format, and its migrations: `steps[n - 1]` upgrades a store from
 * version n to version n + 1. */
typedef struct KeyValueFormat {
    int version;
    void (*const *steps)(KeyValueStore *store);
} KeyValueFormat;

/* Loads the file into a zeroed store and migrates it to the current version. If neither the file
 * nor its backup exists, the store is empty. Returns false if there is a problem to show the
 * player, but the store is always usable:
 * - A damaged file is renamed, and the backup is loaded instead.
 * - A file that is unreadable or from a newer version is left untouched, and the store is in memory
 *   only.
 * If `worker` is NULL, nothing on disk is changed. */
bool kv_store_open(KeyValueStore *store, const char *path, KeyValueFormat format, Worker *worker,
                   Error *error);
/* Queues a save, whose failure worker_check reports later. Does nothing if `worker` is NULL or the
 * store is in memory only. */
void kv_store_save(const KeyValueStore *store, Worker *worker);

/* READ_UNSUPPORTED means that the file is unreadable or from a newer version, and must be left
 * alone. */
typedef enum Reading { READ_OK, READ_ABSENT, READ_DAMAGED, READ_UNSUPPORTED } Reading;

/* Convert from and to JSON text without touching the disk. A failed parse leaves the store
 * empty. */
Reading kv_store_parse(KeyValueStore *store, const Source *source, KeyValueFormat format,
                       Error *error);
void kv_store_print(const KeyValueStore *store, Bytes *text);
