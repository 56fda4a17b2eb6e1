#include "tide/tables/checks.h"

#include "base/arena.h"
#include "tables/cycles.h"
#include "tide/heroes/offer.h"
#include "tide/stage/terrain.h"
#include "tide/tables/tables.h"

void tide_check(const void *rows, const JsonPath *game) {
    const TideTables *tables = rows;
    report_cycles((Tables){.schema = &TIDE_SCHEMA, .rows = rows}, game, "weapons", "burst",
                  "this weapon ends up bursting into itself, for ever");
    report_cycles((Tables){.schema = &TIDE_SCHEMA, .rows = rows}, game, "foes", "splits_into",
                  "this foe ends up splitting into itself, for ever");
    for (int i = 0; i < tables->evolutions.count; i++) {
        const EvolutionRow *evolution = &tables->evolutions.rows[i];
        if (evolution->into == evolution->weapon)
            report_field(game, "evolutions", evolution->id, "into",
                         "a weapon cannot evolve into itself");
    }
    for (int i = 0; i < tables->waves.count; i++) {
        const TideWaveRow *wave = &tables->waves.rows[i];
        if (wave->until < wave->from)
            report_field(game, "waves", wave->id, "until", "the wave ends before it begins, at %s",
                         format_exact(wave->from, true).text);
    }
}

/* Flags, by row, for the weapons and charms that at least one hero can obtain. */
typedef struct Obtainable {
    bool *weapons, *charms;
} Obtainable;

static void mark_all(bool *held, Weights rows) {
    for (int i = 0; i < rows.count; i++) held[rows.rows[i].row] = true;
}

static Obtainable find_obtainable(const TideTables *tables, Arena *arena) {
    const Obtainable obtainable = {ARENA_ARRAY(arena, bool, tables->weapons.count),
                                   ARENA_ARRAY(arena, bool, tables->charms.count)};
    const EvolutionRow *first = tables->evolutions.rows;
    const int evolutions = tables->evolutions.count;
    for (int i = 0; i < tables->weapons.count; i++)
        obtainable.weapons[i] = tables->weapons.rows[i].weight > 0;
    for (int i = 0; i < tables->charms.count; i++)
        obtainable.charms[i] = tables->charms.rows[i].weight > 0 && tables->rules.charm_slots > 0;
    for (int i = 0; i < evolutions; i++) obtainable.weapons[first[i].into] = false;
    for (int i = 0; i < tables->heroes.count; i++) {
        const HeroRow *hero = &tables->heroes.rows[i];
        if (hero->weapon != NO_ROW) obtainable.weapons[hero->weapon] = true;
        mark_all(obtainable.weapons, hero->extra_weapons);
        mark_all(obtainable.charms, hero->charms);
    }
    /* Follow chains of evolutions. No run is long enough to complete a longer chain than this. */
    for (int link = 0; link < MAX_ITEM_LEVEL; link++)
        for (int i = 0; i < evolutions; i++)
            obtainable.weapons[first[i].into] |=
                obtainable.weapons[first[i].weapon] &&
                (first[i].charm == NO_ROW || obtainable.charms[first[i].charm]);
    return obtainable;
}

/* Warns if a hero starts with more items than a hand can hold, or with an item above its top
 * level. */
static void advise_on_hero(const TideTables *tables, const HeroRow *hero, const JsonPath *game) {
    const Hand hand = hand_starting(tables, (int)(hero - tables->heroes.rows));
    for (int weapons = 0; weapons <= 1; weapons++) {
        const Weights asked = weapons ? hero->extra_weapons : hero->charms;
        const char *field = weapons ? "extra_weapons" : "charms";
        for (const Weight *item = asked.rows; item < asked.rows + asked.count; item++) {
            const int level = slots_level(weapons ? &hand.weapons : &hand.charms, item->row);
            const char *id =
                weapons ? tables->weapons.rows[item->row].id : tables->charms.rows[item->row].id;
            if (level == 0) {
                report_advice(game, "heroes", hero->id, field,
                              "a hand holds at most %d, so \"%s\" and those after it are left out",
                              MAX_SLOTS, id);
                break;
            }
            if (level < (int)item->value)
                report_advice(game, "heroes", hero->id, field,
                              "the top level of \"%s\" is %d, so it starts there", id, level);
        }
    }
}

/* Warns about values that the game will clamp. */
static void advise_on_caps(const TideTables *tables, const JsonPath *game) {
    for (int i = 0; i < tables->heroes.count; i++)
        advise_on_hero(tables, &tables->heroes.rows[i], game);
    for (int i = 0; i < tables->pickups.count; i++) {
        const PickupRow *pickup = &tables->pickups.rows[i];
        if (pickup->effect == EFFECT_CHEST &&
            (pickup->value < 1 || pickup->value > CHEST_MAX_PRIZES))
            report_advice(game, "pickups", pickup->id, "value", "a chest holds 1 to %d upgrades",
                          CHEST_MAX_PRIZES);
    }
    for (const StageRow *stage = tables->stages.rows;
         stage < tables->stages.rows + tables->stages.count; stage++)
        for (int i = 0; i < stage->obstacles.count; i++) {
            const ObstacleRow *obstacle = &tables->obstacles.rows[stage->obstacles.rows[i].row];
            if (obstacle->radius * (float)obstacle->count > terrain_max_extent(stage))
                report_advice(game, "stages", stage->id, "obstacles",
                              "\"%s\" is cut down to fit its square; raise obstacle_spacing",
                              obstacle->id);
        }
}

/* A stage whose boss comes at once needs no waves. */
static void advise_on_stages(const Adviser *adviser, Arena *arena) {
    enum { LONGEST_WAIT_FOR_BOSS = 30 };
    const TideTables *tables = adviser->tables.rows;
    bool *has_waves = ARENA_ARRAY(arena, bool, tables->stages.count);
    for (int i = 0; i < tables->waves.count; i++) has_waves[tables->waves.rows[i].stage] = true;
    for (int i = 0; i < tables->stages.count; i++) {
        const StageRow *stage = &tables->stages.rows[i];
        const bool is_duel = stage->boss != NO_ROW && stage->seconds <= LONGEST_WAIT_FOR_BOSS;
        if (!has_waves[i] && !is_duel && adviser_is_new_row(adviser, "stages", stage))
            report_advice(adviser->game, "stages", stage->id, NULL,
                          "this stage has no waves, and \"like\" does not copy them; add rows to "
                          "tide.waves with \"stage\": \"%s\"",
                          stage->id);
    }
}

/* Warns about new waves and sites that never add anything. In an existing row the same values are a
 * way to turn it off. */
static void advise_on_arrivals(const Adviser *adviser) {
    const TideTables *tables = adviser->tables.rows;
    for (int i = 0; i < tables->waves.count; i++) {
        const TideWaveRow *wave = &tables->waves.rows[i];
        const StageRow *stage = &tables->stages.rows[wave->stage];
        if (!adviser_is_new_row(adviser, "waves", wave)) continue;
        if (stage->boss == NO_ROW && wave->from > stage->seconds)
            report_advice(adviser->game, "waves", wave->id, "from",
                          "this wave has no effect, since its stage ends at %s seconds",
                          format_exact(stage->seconds, true).text);
        if (!weights_can_draw(wave->foes))
            report_advice(adviser->game, "waves", wave->id, "foes",
                          "this wave has no effect until one of its foes has a weight above 0");
        if (wave->max_alive == 0)
            report_advice(adviser->game, "waves", wave->id, "max_alive",
                          "this wave has no effect until max_alive is above 0");
    }
    for (int i = 0; i < tables->sites.count; i++)
        if (!weights_can_draw(tables->sites.rows[i].pickups) &&
            adviser_is_new_row(adviser, "sites", &tables->sites.rows[i]))
            report_advice(adviser->game, "sites", tables->sites.rows[i].id, "pickups",
                          "this site has no effect until one of its pickups has a weight above 0");
}

void tide_advise(const Adviser *adviser) {
    const TideTables *tables = adviser->tables.rows;
    const JsonPath *game = adviser->game;
    advise_on_caps(tables, game);
    Arena arena = {0};
    const Obtainable obtainable = find_obtainable(tables, &arena);
    for (int i = 0; i < tables->evolutions.count; i++) {
        const EvolutionRow *evolution = &tables->evolutions.rows[i];
        const char *lacking = !obtainable.weapons[evolution->weapon] ? "weapon"
                              : evolution->charm != NO_ROW && !obtainable.charms[evolution->charm]
                                  ? "charm"
                                  : NULL;
        if (lacking)
            report_advice(game, "evolutions", evolution->id, lacking,
                          "nobody can reach this evolution: no hero starts with its %s, and no "
                          "draft offers it",
                          lacking);
    }
    advise_on_stages(adviser, &arena);
    advise_on_arrivals(adviser);
    arena_release(&arena);
}
