#include "storm/gun_roles.h"
#include "storm/mode_roles.h"

/* A ship that holds a gun goes on to hold those that it grows into. */
static void hold(const StormTables *tables, GunRole *roles, int gun) {
    for (; gun != NO_ROW && !roles[gun].held; gun = tables->guns.rows[gun].next)
        roles[gun].held = true;
}

const GunRole *gun_roles_find(const StormTables *tables, const Rulebook *book, Arena *arena) {
    GunRole *roles = ARENA_ARRAY(arena, GunRole, tables->guns.count);
    for (int i = 0; i < tables->modes.count + tables->levels.count; i++)
        hold(tables, roles, mode_or_level(tables, i)->gun);
    for (int i = 0; i < tables->ships.count; i++) hold(tables, roles, tables->ships.rows[i].gun);
    for (int i = 0; i < book->effect_count; i++) {
        const Effect *effect = book->effects[i];
        if (effect->effect == DO_GRANT) hold(tables, roles, effect->weapon);
        if (effect->effect == DO_FIRE && effect->weapon != NO_ROW)
            roles[effect->weapon].fired = true;
    }
    for (int i = 0; i < tables->guns.count; i++) {
        if (roles[i].held || roles[i].fired) continue;
        hold(tables, roles, i);
        roles[i].fired = true;
    }
    return roles;
}
