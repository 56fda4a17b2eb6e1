#include "tide/tables/weapon_roles.h"

static void fire_at_level(WeaponRole *role, int level) {
    role->top_level = max_i(role->top_level, level);
}

static void hold_at_level(WeaponRole *role, int level) {
    role->held = true;
    fire_at_level(role, level);
}

static void mark_triggered(WeaponRole *roles, Triggers triggers, int level) {
    for (int i = 0; i < triggers.count; i++)
        if (triggers.rows[i].fire != NO_ROW) fire_at_level(&roles[triggers.rows[i].fire], level);
}

static void mark_heroes_weapons(const TideTables *tables, WeaponRole *roles) {
    for (int i = 0; i < tables->evolutions.count; i++) {
        roles[tables->evolutions.rows[i].into].evolved = true;
        hold_at_level(&roles[tables->evolutions.rows[i].into], 1);
    }
    for (int i = 0; i < tables->weapons.count; i++)
        if (tables->weapons.rows[i].weight > 0 && !roles[i].evolved)
            hold_at_level(&roles[i], weapon_top_level(&tables->weapons.rows[i]));
    for (int i = 0; i < tables->heroes.count; i++) {
        const HeroRow *hero = &tables->heroes.rows[i];
        if (hero->weapon != NO_ROW) hold_at_level(&roles[hero->weapon], 1);
        for (int j = 0; j < hero->extra_weapons.count; j++) {
            const Weight extra = hero->extra_weapons.rows[j];
            hold_at_level(
                &roles[extra.row],
                min_i((int)extra.value, weapon_top_level(&tables->weapons.rows[extra.row])));
        }
        mark_triggered(roles, hero->triggers, 1);
    }
    for (int i = 0; i < tables->charms.count; i++)
        mark_triggered(roles, tables->charms.rows[i].triggers, tables->charms.rows[i].max_level);
}

/* An effect may fire a weapon at any level and for either side. So may the shorthand, on a row
 * other than a hero, weapon or charm. */
static void mark_effects_weapons(const TideTables *tables, const Rulebook *book,
                                 WeaponRole *roles) {
    for (const Entry *entry = book->entries; entry < book->entries + book->entry_count; entry++) {
        const bool is_followed = !strcmp(entry->table, "heroes") ||
                                 !strcmp(entry->table, "weapons") ||
                                 !strcmp(entry->table, "charms");
        for (const Rule *rule = book->rules + entry->first_rule;
             rule < book->rules + entry->first_rule + entry->rule_count; rule++)
            for (int i = is_followed ? rule->effect_count - rule->trigger->effects.count : 0;
                 i < rule->effect_count; i++) {
                const Effect *effect = book->effects[rule->first_effect + i];
                if (effect->weapon == NO_ROW) continue;
                if (effect->effect == DO_GRANT)
                    hold_at_level(&roles[effect->weapon],
                                  weapon_top_level(&tables->weapons.rows[effect->weapon]));
                if (effect->effect != DO_FIRE) continue;
                fire_at_level(&roles[effect->weapon], MAX_ITEM_LEVEL);
                roles[effect->weapon].foe_releases = true;
            }
    }
}

/* A foe's weapon ignores the shorthand of its triggers, and has a burst only if it is a bolt. */
static void mark_foes_bursts(const TideTables *tables, WeaponRole *roles, int weapon) {
    for (const WeaponRow *row = &tables->weapons.rows[weapon];
         row->shape == SHAPE_BOLT && row->burst != NO_ROW && !roles[row->burst].foe_releases;
         row = &tables->weapons.rows[row->burst])
        roles[row->burst].foe_releases = true;
}

static void mark_foes_weapons(const TideTables *tables, WeaponRole *roles) {
    for (int i = 0; i < tables->foes.count; i++) {
        const TideFoeRow *foe = &tables->foes.rows[i];
        if (foe->explodes != NO_ROW) roles[foe->explodes].foe_releases = true;
        for (int j = 0; j < foe->attacks.count; j++)
            if (foe->attacks.rows[j].weapon != NO_ROW)
                roles[foe->attacks.rows[j].weapon].foe_aims = true;
    }
}

/* Lists the weapons that this one fires, and returns how many there are. */
static int list_children(const WeaponRow *weapon, int children[1 + MAX_TRIGGERS]) {
    int count = 0;
    if (weapon->burst != NO_ROW) children[count++] = weapon->burst;
    for (int i = 0; i < weapon->triggers.count; i++)
        if (weapon->triggers.rows[i].fire != NO_ROW)
            children[count++] = weapon->triggers.rows[i].fire;
    return count;
}

/* A weapon fires its children at its own level. Higher levels are passed on first, so each weapon
 * is visited once. */
static void pass_levels_on(const TideTables *tables, WeaponRole *roles, Arena *arena) {
    int *stack = ARENA_ARRAY(arena, int, tables->weapons.count);
    for (int level = MAX_ITEM_LEVEL; level > 0; level--) {
        int depth = 0;
        for (int i = 0; i < tables->weapons.count; i++)
            if (roles[i].top_level == level) stack[depth++] = i;
        while (depth > 0) {
            int children[1 + MAX_TRIGGERS];
            const int count = list_children(&tables->weapons.rows[stack[--depth]], children);
            for (int i = 0; i < count; i++) {
                if (roles[children[i]].top_level >= level) continue;
                roles[children[i]].top_level = level;
                stack[depth++] = children[i];
            }
        }
    }
}

static void mark_bursts(const TideTables *tables, const Rulebook *book, WeaponRole *roles) {
    for (int i = 0; i < tables->weapons.count; i++)
        if (tables->weapons.rows[i].burst != NO_ROW)
            roles[tables->weapons.rows[i].burst].is_burst = true;
    for (int i = 0; i < book->effect_count; i++)
        if (book->effects[i]->effect == DO_FIRE && book->effects[i]->weapon != NO_ROW)
            roles[book->effects[i]->weapon].is_burst = true;
}

static bool has_role(const WeaponRole *role) {
    return role->top_level > 0 || role->foe_aims || role->foe_releases;
}

static void spread_roles(const TideTables *tables, WeaponRole *roles, Arena *arena) {
    pass_levels_on(tables, roles, arena);
    for (int i = 0; i < tables->weapons.count; i++)
        if (roles[i].foe_aims || roles[i].foe_releases) mark_foes_bursts(tables, roles, i);
}

const WeaponRole *weapon_roles_find(const TideTables *tables, const Rulebook *book, Arena *arena) {
    WeaponRole *roles = ARENA_ARRAY(arena, WeaponRole, tables->weapons.count);
    mark_heroes_weapons(tables, roles);
    mark_foes_weapons(tables, roles);
    mark_effects_weapons(tables, book, roles);
    spread_roles(tables, roles, arena);
    for (int i = 0; i < tables->weapons.count; i++)
        if (!has_role(&roles[i]))
            roles[i] = (WeaponRole){
                .top_level = MAX_ITEM_LEVEL, .held = true, .foe_aims = true, .foe_releases = true};
    spread_roles(tables, roles, arena);
    mark_bursts(tables, book, roles);
    return roles;
}
