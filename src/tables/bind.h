/* Turns one game's part of the merged document into typed rows, checking every value. */
#pragma once

#include "base/arena.h"
#include "tables/field.h"
#include "tables/report.h"

/* Returns a struct of `desc`, which lives in the arena and borrows nothing from the tree.
 * It is fit to use only if no error was reported. */
const void *bind_tables(const StructDesc *desc, const JsonPath *game, Arena *arena);
