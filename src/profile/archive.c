#include "profile/archive.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/sort.h"
#include "platform/folders.h"
#include "platform/wall_clock.h"
#include "sim/rules_version.h"

typedef struct RunInfoField {
    const char *name;
    size_t offset;
} RunInfoField;

#define AT(member)                                                                                 \
    { #member, offsetof(RunInfo, member) }

static const RunInfoField TEXTS[] = {AT(name),   AT(version),    AT(game),  AT(kind),
                                     AT(tables), AT(conversion), AT(place), AT(emblem),
                                     AT(terms),  AT(icons),      AT(player)},
                          NUMBERS[] = {AT(time),
                                       AT(players),
                                       AT(outcome),
                                       AT(score),
                                       AT(seconds),
                                       AT(speed),
                                       {"marks", offsetof(RunInfo, flags)},
                                       AT(ranked),
                                       AT(kept),
                                       AT(unfinished),
                                       AT(rules),
                                       AT(serial)};

static const KeyValueFormat RUN_INFO_FORMAT = {1, NULL};

static Path path_of(const Archive *archive, const char *id, const char *extension) {
    return *archive->folder.text ? path_format("%s/%s.%s", archive->folder.text, id, extension)
                                 : (Path){{0}};
}

Path archive_replay_path(const Archive *archive, const char *id) {
    return path_of(archive, id, "replay");
}

Path archive_savestate_path(const Archive *archive, const char *id) {
    return path_of(archive, id, "state");
}

static RunInfo *insert_first(Archive *archive) {
    archive->runs =
        memory_grow(archive->runs, &archive->capacity, archive->count + 1, sizeof(RunInfo));
    memmove(archive->runs + 1, archive->runs, (size_t)archive->count++ * sizeof(RunInfo));
    return memset(archive->runs, 0, sizeof(RunInfo));
}

static bool read_run_info(const Archive *archive, RunInfo *info, Error *error) {
    KeyValueStore store = {0};
    const bool ok = kv_store_open(&store, path_of(archive, info->id.text, "json").text,
                                  RUN_INFO_FORMAT, archive->worker, error);
    info->read_only = !*store.path.text;
    for (const RunInfoField *field = TEXTS; field < TEXTS + COUNT_OF(TEXTS); field++)
        *(ShortString *)((char *)info + field->offset) =
            short_string("%s", kv_store_text(&store, field->name));
    for (const RunInfoField *field = NUMBERS; field < NUMBERS + COUNT_OF(NUMBERS); field++)
        *(int64_t *)(void *)((char *)info + field->offset) = kv_store_get(&store, field->name);
    /* Files from Tidestorm 1.0 have no rules version. */
    if (!info->rules) info->rules = RULES_VERSION_FIRST;
    info->is_imported = !*info->game.text;
    kv_store_release(&store);
    return ok;
}

void archive_save(const Archive *archive, const RunInfo *info) {
    if (info->read_only) return;
    const RunInfo imported = {.id = info->id, .name = info->name, .kept = info->kept};
    if (info->is_imported) info = &imported;
    KeyValueStore store = {.path = path_of(archive, info->id.text, "json"),
                           .version = RUN_INFO_FORMAT.version};
    for (const RunInfoField *field = TEXTS; field < TEXTS + COUNT_OF(TEXTS); field++)
        kv_store_set_text(&store, field->name, (const char *)info + field->offset);
    for (const RunInfoField *field = NUMBERS; field < NUMBERS + COUNT_OF(NUMBERS); field++)
        kv_store_set(&store, field->name,
                     *(const int64_t *)(const void *)((const char *)info + field->offset));
    kv_store_save(&store, archive->worker);
    kv_store_release(&store);
}

static int newest_first(const void *left, const void *right) {
    const RunInfo *a = left, *b = right;
    if (a->is_imported != b->is_imported) return a->is_imported - b->is_imported;
    if (a->serial != b->serial) return a->serial < b->serial ? 1 : -1;
    return (a->time < b->time) - (a->time > b->time);
}

static int64_t next_serial(const Archive *archive) {
    const int64_t newest = archive->count ? archive->runs[0].serial : 0;
    return newest + (newest < INT64_MAX);
}

bool archive_open(Archive *archive, const char *folder, Worker *worker, Error *error) {
    *archive = (Archive){.folder = path_format("%s", folder), .worker = worker};
    return archive_scan(archive, error);
}

bool archive_scan(Archive *archive, Error *error) {
    if (!*archive->folder.text) return true;
    bool ok = true;
    Arena arena = {0};
    const Listing listing = folder_list(archive->folder.text, &arena);
    archive->runs = memory_grow(archive->runs, &archive->capacity, archive->count + listing.count,
                                sizeof(RunInfo));
    const Archive known = *archive;
    for (int i = listing.count - 1; i >= 0; i--) {
        const char *name = listing.entries[i].name, *dot = strrchr(name, '.');
        if (!dot || strcmp(dot, ".replay") != 0) continue;
        const ShortString id = short_string("%.*s", (int)(dot - name), name);
        if (archive_find(&known, id.text)) continue;
        RunInfo *info = &archive->runs[archive->count++];
        *info = (RunInfo){.id = id};
        ok &= read_run_info(archive, info, error);
        if (info->is_imported) info->time = listing.entries[i].time;
    }
    sort_stable(archive->runs, archive->count, sizeof(RunInfo), newest_first);
    arena_release(&arena);
    return ok;
}

void archive_release(Archive *archive) {
    free(archive->runs);
    *archive = (Archive){0};
}

RunInfo *archive_find(const Archive *archive, const char *id) {
    for (int i = 0; i < archive->count; i++)
        if (strcmp(archive->runs[i].id.text, id) == 0) return &archive->runs[i];
    return NULL;
}

/* An id looks like "2031-04-09-1830-01-tide", so that sorting the files by name sorts by date. The
 * number after the time tells apart the runs that began in the same minute. */
static ShortString unused_id(const Archive *archive, const char *game, int64_t time) {
    const ShortString when = format_wall_time(time),
                      minute = short_string("%.10s-%.2s%.2s-", when.text, when.text + 11,
                                            when.text + 14);
    const size_t length = strlen(minute.text);
    int nth = 1;
    for (int i = 0; i < archive->count; i++) {
        const char *id = archive->runs[i].id.text;
        if (strncmp(id, minute.text, length) == 0)
            nth = max_i(nth, (int)(strtol(id + length, NULL, 10) % 100000) + 1);
    }
    return short_string("%s%02d-%s", minute.text, nth, game);
}

RunInfo *archive_add(Archive *archive, const char *game, int64_t time) {
    const ShortString id = unused_id(archive, game, time);
    const int64_t serial = next_serial(archive);
    RunInfo *info = insert_first(archive);
    info->serial = serial;
    info->id = id;
    info->game = short_string("%s", game);
    info->time = time;
    info->rules = RULES_VERSION_LATEST;
    return info;
}

RunInfo *archive_touch(Archive *archive, const char *id, int64_t time) {
    const RunInfo *found = archive_find(archive, id), info = *found;
    const int64_t serial = next_serial(archive);
    memmove(archive->runs + 1, archive->runs, (size_t)(found - archive->runs) * sizeof(RunInfo));
    archive->runs[0] = info;
    archive->runs[0].time = time;
    archive->runs[0].serial = serial;
    return archive->runs;
}

void archive_remove(Archive *archive, const RunInfo *info) {
    const char *id = info->id.text;
    const Path files[] = {archive_replay_path(archive, id), archive_savestate_path(archive, id),
                          backup_of(path_of(archive, id, "json").text),
                          path_of(archive, id, "json")};
    for (int i = 0; archive->worker && i < COUNT_OF(files); i++)
        worker_remove(archive->worker, files[i].text);
    const ptrdiff_t index = info - archive->runs;
    memmove(archive->runs + index, info + 1, (size_t)(--archive->count - index) * sizeof(RunInfo));
}
