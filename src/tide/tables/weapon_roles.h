/* Works out who can fire each weapon, by following hands, evolutions, triggers, bursts and foes. */
#pragma once

#include "base/arena.h"
#include "mechanics/rulebook.h"
#include "tide/tables/tables.h"

typedef struct WeaponRole {
    int top_level;     /* The highest level at which a hero can fire it, or 0 if none can. */
    bool held;         /* It can be in a hero's hand. */
    bool evolved;      /* An evolution makes it, so no draft offers it or raises its level. */
    bool is_burst;     /* A trigger or another weapon fires it. */
    bool foe_aims;     /* It is the weapon of a foe's attack. */
    bool foe_releases; /* A foe's death or a foe's bolt fires it, at no target. */
} WeaponRole;

/* Returns one role for each weapon. A weapon that nothing uses yet is given every role, since its
 * author may mean it for any. */
const WeaponRole *weapon_roles_find(const TideTables *tables, const Rulebook *book, Arena *arena);
