/* A made-up game with a field of every kind, for testing the table loader apart from what the real
 * games happen to hold. Everything that these return is freed at the end of the test. */
#pragma once

#include "support/loading.h"

extern const Schema TOY_SCHEMA;

/* `data` stands for a data folder: it alternates the names of tables and their files' JSON, and
 * ends with NULL. `mods` are applied in turn, and also end with NULL. All of the JSON has single
 * quotes, so a formula quotes an id in backquotes. The tables are those that remain after any mod
 * is refused. */
Loaded load_toy(const char *const *data, const char *const *mods);
/* Returns the value at a path such as "foes.crab.health" in the tables' dump, as JSON with single
 * quotes, or "absent". */
const char *dumped_value(Tables tables, const char *path);
