#include "sim/setup.h"

#include <assert.h>
#include <string.h>

#include "base/maths.h"
#include "base/short_string.h"

static int find_option(const Setup *setup, const char *name) {
    int index = 0;
    while (index < setup->option_count && strcmp(setup->options[index].name, name) != 0) index++;
    return index;
}

const char *setup_get(const Setup *setup, const char *name) {
    const int index = find_option(setup, name);
    return index < setup->option_count ? setup->options[index].value : "";
}

void setup_set(Setup *setup, Arena *arena, const char *name, const char *value) {
    const int index = find_option(setup, name);
    assert(index < SETUP_MAX_OPTIONS);
    char *lower = arena_copy_text(arena, value);
    text_lower(lower);
    setup->options[index] = (SetupOption){arena_copy_text(arena, name), lower};
    setup->option_count = max_i(setup->option_count, index + 1);
}

Setup setup_copy(const Setup *setup, Arena *arena) {
    Setup copy = *setup;
    for (int i = 0; i < setup->option_count; i++)
        setup_set(&copy, arena, setup->options[i].name, setup->options[i].value);
    return copy;
}
