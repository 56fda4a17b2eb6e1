#include "profile/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* The index of the entry, or where it belongs. Numbers come first, and then texts, each by name. */
static int place_of(const Ledger *ledger, const char *name, bool is_text, bool *found) {
    int low = 0, high = ledger->count;
    *found = false;
    while (low < high) {
        const int middle = (low + high) / 2;
        const LedgerEntry *entry = &ledger->entries[middle];
        const int kinds = (entry->text != NULL) - is_text,
                  order = kinds ? kinds : strcmp(entry->name, name);
        *found |= order == 0;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const LedgerEntry *find(const Ledger *ledger, const char *name, bool is_text) {
    bool found;
    const int place = place_of(ledger, name, is_text, &found);
    return found ? &ledger->entries[place] : NULL;
}

static LedgerEntry *find_or_add(Ledger *ledger, const char *name, bool is_text) {
    bool found;
    const int place = place_of(ledger, name, is_text, &found);
    if (found) return &ledger->entries[place];
    ledger->entries =
        memory_grow(ledger->entries, &ledger->capacity, ledger->count + 1, sizeof(LedgerEntry));
    LedgerEntry *entry = &ledger->entries[place];
    memmove(entry + 1, entry, (size_t)(ledger->count++ - place) * sizeof(LedgerEntry));
    *entry = (LedgerEntry){.name = arena_copy_text(&ledger->names, name)};
    return entry;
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
