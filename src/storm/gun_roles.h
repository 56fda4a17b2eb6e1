/* Works out who can fire each gun, by following modes, ships, grants and fire effects. */
#pragma once

#include "base/arena.h"
#include "mechanics/rulebook.h"
#include "storm/tables.h"

typedef struct GunRole {
    bool held;  /* It can be a ship's gun. */
    bool fired; /* An effect fires it, for either side. */
} GunRole;

/* Returns one role for each gun. A gun that nothing uses yet is given both, since its author may
 * mean it for either. */
const GunRole *gun_roles_find(const StormTables *tables, const Rulebook *book, Arena *arena);
