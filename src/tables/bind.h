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
