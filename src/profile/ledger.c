#include "profile/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static LedgerEntry *find(const Ledger *ledger, const char *name, bool is_text) {
    for (int i = 0; i < ledger->count; i++)
        if (strcmp(ledger->entries[i].name, name) == 0 &&
            (ledger->entries[i].text != NULL) == is_text)
            return &ledger->entries[i];
    return NULL;
}

static LedgerEntry *find_or_add(Ledger *ledger, const char *name, bool is_text) {
    LedgerEntry *entry = find(ledger, name, is_text);
    if (entry) return entry;
    ledger->entries =
        memory_grow(ledger->entries, &ledger->capacity, ledger->count + 1, sizeof(LedgerEntry));
    ledger->entries[ledger->count] = (LedgerEntry){.name = arena_copy_text(&ledger->names, name)};
    return &ledger->entries[ledger->count++];
}

int64_t ledger_get_or(const Ledger *ledger, const char *name, int64_t usual) {
    const LedgerEntry *entry = find(ledger, name, false);
    return entry ? entry->value : usual;
}

int64_t ledger_get(const Ledger *ledger, const char *name) {
    return ledger_get_or(ledger, name, 0);
}

void ledger_set(Ledger *ledger, const char *name, int64_t value) {
    find_or_add(ledger, name, false)->value = value;
}

const char *ledger_text(const Ledger *ledger, const char *name) {
    const LedgerEntry *entry = find(ledger, name, true);
    return entry ? entry->text : "";
}

void ledger_set_text(Ledger *ledger, const char *name, const char *text) {
    find_or_add(ledger, name, true)->text = arena_copy_text(&ledger->names, text);
}

void ledger_forget(Ledger *ledger, const char *prefix,
                   bool (*is_spared)(const void *context, const char *name), const void *context) {
    int kept = 0;
    for (int i = 0; i < ledger->count; i++)
        if (strncmp(ledger->entries[i].name, prefix, strlen(prefix)) != 0 ||
            (is_spared && is_spared(context, ledger->entries[i].name)))
            ledger->entries[kept++] = ledger->entries[i];
    ledger->count = kept;
}

void ledger_release(Ledger *ledger) {
    free(ledger->entries);
    arena_release(&ledger->names);
    *ledger = (Ledger){0};
}
