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

typedef struct LabelField {
    const char *name;
    size_t offset;
} LabelField;

#define AT(member)                                                                                 \
    { #member, offsetof(Label, member) }

static const LabelField TEXTS[] = {AT(name),       AT(version), AT(game),   AT(kind),  AT(tables),
                                   AT(conversion), AT(place),   AT(emblem), AT(terms), AT(icons)},
                        NUMBERS[] = {AT(time),    AT(players),    AT(outcome), AT(score),
                                     AT(seconds), AT(speed),      AT(marks),   AT(ranked),
                                     AT(kept),    AT(unfinished), AT(rules)};

static const LedgerFormat LABEL_FORMAT = {1, NULL};

static Path path_of(const Archive *archive, const char *id, const char *extension) {
    return *archive->folder.text ? path_format("%s/%s.%s", archive->folder.text, id, extension)
                                 : (Path){{0}};
}

Path archive_replay_path(const Archive *archive, const char *id) {
    return path_of(archive, id, "replay");
}

Path archive_shortcut_path(const Archive *archive, const char *id) {
    return path_of(archive, id, "state");
}

static Label *insert_first(Archive *archive) {
    archive->labels =
        memory_grow(archive->labels, &archive->capacity, archive->count + 1, sizeof(Label));
    memmove(archive->labels + 1, archive->labels, (size_t)archive->count++ * sizeof(Label));
    return memset(archive->labels, 0, sizeof(Label));
}

static bool read_label(const Archive *archive, Label *label, Error *error) {
    Ledger ledger = {0};
    const bool sound = ledger_open(&ledger, path_of(archive, label->id.text, "json").text,
                                   LABEL_FORMAT, archive->worker, error);
    label->sealed = !*ledger.path.text;
    for (const LabelField *field = TEXTS; field < TEXTS + COUNT_OF(TEXTS); field++)
        *(Words *)((char *)label + field->offset) = words("%s", ledger_text(&ledger, field->name));
    for (const LabelField *field = NUMBERS; field < NUMBERS + COUNT_OF(NUMBERS); field++)
        *(int64_t *)(void *)((char *)label + field->offset) = ledger_get(&ledger, field->name);
    if (!label->rules) label->rules = RULES_VERSION_FIRST; /* Tidestorm 1.0 did not write it. */
    ledger_release(&ledger);
    return sound;
}

void archive_save(const Archive *archive, const Label *label) {
    if (label->sealed) return;
    Ledger ledger = {.path = path_of(archive, label->id.text, "json"),
                     .version = LABEL_FORMAT.version};
    for (const LabelField *field = TEXTS; field < TEXTS + COUNT_OF(TEXTS); field++)
        ledger_set_text(&ledger, field->name, (const char *)label + field->offset);
    for (const LabelField *field = NUMBERS; field < NUMBERS + COUNT_OF(NUMBERS); field++)
        ledger_set(&ledger, field->name,
                   *(const int64_t *)(const void *)((const char *)label + field->offset));
    ledger_save(&ledger, archive->worker);
    ledger_release(&ledger);
}

static int newest_first(const void *left, const void *right) {
    const int64_t a = ((const Label *)left)->time, b = ((const Label *)right)->time;
    return (a < b) - (a > b);
}

bool archive_open(Archive *archive, const char *folder, Worker *worker, Error *error) {
    bool sound = true;
    *archive = (Archive){.folder = path_format("%s", folder), .worker = worker};
    Arena arena = {0};
    const Listing listing = folder_list(folder, &arena);
    archive->labels = memory_grow(NULL, &archive->capacity, listing.count, sizeof(Label));
    for (int i = listing.count - 1; i >= 0; i--) {
        const char *name = listing.entries[i].name, *dot = strrchr(name, '.');
        if (!dot || strcmp(dot, ".replay") != 0) continue;
        Label *label = &archive->labels[archive->count++];
        *label = (Label){.id = words("%.*s", (int)(dot - name), name)};
        sound &= read_label(archive, label, error);
    }
    sort_stable(archive->labels, archive->count, sizeof(Label), newest_first);
    arena_release(&arena);
    return sound;
}

void archive_release(Archive *archive) {
    free(archive->labels);
    *archive = (Archive){0};
}

Label *archive_find(const Archive *archive, const char *id) {
    for (int i = 0; i < archive->count; i++)
        if (strcmp(archive->labels[i].id.text, id) == 0) return &archive->labels[i];
    return NULL;
}

/* An id reads "2031-04-09-1830-01-tide", so that a file manager sorts them by date too. */
Label *archive_add(Archive *archive, const char *game, int64_t time) {
    const Words when = wall_time_words(time);
    int nth = 1;
    Words id = words("%.10s-%.2s%.2s-", when.text, when.text + 11, when.text + 14);
    for (int i = 0; i < archive->count; i++)
        if (strncmp(archive->labels[i].id.text, id.text, strlen(id.text)) == 0)
            nth = max_i(
                nth,
                (int)(strtol(archive->labels[i].id.text + strlen(id.text), NULL, 10) % 100000) + 1);
    Label *label = insert_first(archive);
    label->id = words("%s%02d-%s", id.text, nth, game);
    label->game = words("%s", game);
    label->time = time;
    label->rules = RULES_VERSION_LATEST;
    return label;
}

Label *archive_renew(Archive *archive, const char *id, int64_t time) {
    const Label *found = archive_find(archive, id), label = *found;
    memmove(archive->labels + 1, archive->labels,
            (size_t)(found - archive->labels) * sizeof(Label));
    archive->labels[0] = label;
    archive->labels[0].time = time;
    return archive->labels;
}

void archive_remove(Archive *archive, const Label *label) {
    const char *id = label->id.text;
    const Path files[] = {archive_replay_path(archive, id), archive_shortcut_path(archive, id),
                          backup_of(path_of(archive, id, "json").text),
                          path_of(archive, id, "json")};
    for (int i = 0; archive->worker && i < COUNT_OF(files); i++)
        worker_remove(archive->worker, files[i].text);
    const ptrdiff_t index = label - archive->labels;
    memmove(archive->labels + index, label + 1, (size_t)(--archive->count - index) * sizeof(Label));
}

Words label_take(const char **list) {
    const size_t length = strcspn(*list, "|");
    const Words item = words("%.*s", (int)length, *list);
    *list += length + ((*list)[length] == '|');
    return item;
}

void label_append(Words *list, const char *item) {
    if (*item && strlen(list->text) + strlen(item) + 1 < sizeof list->text)
        *list = words("%s%s%s", list->text, *list->text ? "|" : "", item);
}
