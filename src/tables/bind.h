/* Binding: converts one game's part of the merged JSON document into C structs, validating every
 * value. */
#pragma once

#include "base/arena.h"
#include "tables/field.h"
#include "tables/report.h"
#include "tables/schema.h"

/* Returns a struct of the type that `desc` describes. It lives in the arena and keeps no pointers
 * into the JSON tree. Use it only if no error was reported. */
const void *bind_tables(const Schema *schema, const JsonPath *game, Arena *arena);
/* The same for a file of settings, such as a sprite's, which has no formulas and names no rows. */
const void *bind_settings(const StructDesc *desc, const JsonPath *path, Arena *arena);
/* Binds one struct by itself, so that a default that depends on its fields can be worked out. It
 * reports nothing, and as there are no tables, every reference in the result is NO_ROW. */
const void *bind_alone(const Schema *schema, const StructDesc *desc, const JsonPath *path,
                       Arena *arena);
