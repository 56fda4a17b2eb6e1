/* Works out which director rows and waves each mode has, and which modes use them. */
#pragma once

#include "base/arena.h"
#include "storm/tables.h"

/* A mode's own rows of one table: those that name it as their `mode`. */
typedef struct OwnRows {
    bool exist;
    float used_until; /* The longest time limit of the modes that use them, or 0 if none does. */
} OwnRows;

typedef struct ModeRole {
    int director_from, waves_from; /* The modes whose rows it uses, which may be itself. */
    OwnRows director, waves;
    bool sends_gates;     /* One of its own director rows has a gate_rate. */
    bool used_with_gates; /* A mode with gates uses its own director rows. */
} ModeRole;

/* Returns one role for each mode. */
const ModeRole *mode_roles_find(const StormTables *tables, Arena *arena);

/* Counts through the modes and then the levels. */
static inline const ModeRow *mode_or_level(const StormTables *tables, int nth) {
    return nth < tables->modes.count ? &tables->modes.rows[nth]
                                     : &tables->levels.rows[nth - tables->modes.count];
}
