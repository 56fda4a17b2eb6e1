#include "tide/tables/checks.h"

#include "base/arena.h"
#include "mechanics/tables/advice.h"
#include "mechanics/tables/multiplier.h"
#include "mechanics/tables/survey.h"
#include "tables/cycles.h"
#include "tables/parts.h"
#include "tide/heroes/offer.h"
#include "tide/stage/terrain.h"
#include "tide/tables/evolution_advice.h"
#include "tide/tables/weapon_roles.h"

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

ShortString tide_multiplier(const NumberSite *site) {
    const char *table = site->table;
    if (strcmp(table, "statuses") == 0) return multiplier_in_status(site);
    if (strcmp(table, "charms") == 0 || strcmp(table, "relics") == 0 || strcmp(table, "perks") == 0)
        return multiplier_in_stacking_item(site);
    if (strcmp(table, "pickups") == 0 || strcmp(table, "shop") == 0)
        return multiplier_of_levelled_stats(site);
    return (ShortString){{0}};
}

/* Warns if a hero starts with more items of one kind than a hand can hold, or with an item above
 * its top level. `asked` is the hero's field of that name. */
static void advise_on_starting_items(const TideTables *tables, int hero, OfferKind kind,
                                     Weights asked, const char *field, const JsonPath *game) {
    const Hand hand = hand_starting(tables, hero);
    const char *hero_id = tables->heroes.rows[hero].id;
    for (const Weight *wanted = asked.rows; wanted < asked.rows + asked.count; wanted++) {
        const Offer item = {kind, wanted->row};
        const int level = hand_level(&hand, item);
        const char *id = kind == OFFER_WEAPON ? tables->weapons.rows[item.row].id
                                              : item_charm_row(tables, item)->id;
        if (level == 0) {
            report_advice(game, "heroes", hero_id, field,
                          "a hand holds at most %d, so \"%s\" and those after it are left out",
                          MAX_SLOTS, id);
            return;
        }
        if (level < (int)wanted->value)
            report_advice(game, "heroes", hero_id, field,
                          "the top level of \"%s\" is %d, so it starts there", id, level);
    }
}

/* Warns about values that the game will clamp. */
static void advise_on_caps(const TideTables *tables, const JsonPath *game) {
    for (int i = 0; i < tables->heroes.count; i++) {
        const HeroRow *hero = &tables->heroes.rows[i];
        advise_on_starting_items(tables, i, OFFER_WEAPON, hero->extra_weapons, "extra_weapons",
                                 game);
        advise_on_starting_items(tables, i, OFFER_CHARM, hero->charms, "charms", game);
        advise_on_starting_items(tables, i, OFFER_RELIC, hero->relics, "relics", game);
    }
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

static void advise_on_pickup(const Adviser *adviser, const TablePart *part) {
    const PickupRow *pickup = part->values;
    if (pickup->triggers.count && !part_has(part, "effect") &&
        adviser_is_new_row(adviser, "pickups", pickup) &&
        !history_of_row(adviser->history, part->table, pickup->id)->has_like)
        report_warning(part->path,
                       "this is also a gem, since \"effect\" is \"xp\" by default; write "
                       "\"effect\": \"none\" to run only its triggers, or \"xp\" if you mean it");
}

/* A weapon that sets `edge` too is ready for any stage, and its author knows the two apart. */
static void advise_on_weapon_without_walls(const TablePart *part) {
    const WeaponRow *weapon = part->values;
    if (weapon->shape == SHAPE_BOLT && weapon->walls != REBOUND_PASS &&
        weapon->edge == REBOUND_PASS)
        part_warn(part, "walls",
                  NO_EFFECT "there are no walls, and obstacles do not count; add some under a "
                            "stage's \"geometry\", or set \"edge\" for the edge of the view");
}

typedef struct RowAdvice {
    const Adviser *adviser;
    bool has_walls;
} RowAdvice;

static void advise_on_row(void *context, const TablePart *part) {
    const RowAdvice *advice = context;
    if (part->up) return;
    if (strcmp(part->table->name, "pickups") == 0) advise_on_pickup(advice->adviser, part);
    if (strcmp(part->table->name, "weapons") == 0 && !advice->has_walls)
        advise_on_weapon_without_walls(part);
}

static const WeaponUse *find_weapon_uses(const TideTables *tables, const Rulebook *book,
                                         Arena *arena) {
    const WeaponRole *roles = weapon_roles_find(tables, book, arena);
    const bool *changes_side = survey_changed_weapons(book, tables->weapons.count, SET_SIDE, arena);
    const bool *changes_pierce =
        survey_changed_weapons(book, tables->weapons.count, SET_PIERCE, arena);
    const bool has_walls = survey_has_walls(book);
    WeaponUse *uses = ARENA_ARRAY(arena, WeaponUse, tables->weapons.count);
    for (int i = 0; i < tables->weapons.count; i++) {
        const WeaponRow *weapon = &tables->weapons.rows[i];
        const AttackShape shape = weapon->shape;
        uses[i] = (WeaponUse){
            .held = roles[i].held,
            .by_player = roles[i].top_level > 0 || changes_side[i],
            .by_foe = roles[i].foe_aims || roles[i].foe_releases || changes_side[i],
            .has_body = shape != SHAPE_AURA && shape != SHAPE_ARC && shape != SHAPE_CHAIN,
            .hits_once = shape == SHAPE_BOLT && weapon->power.of[POWER_PIERCE] == 0 &&
                         !weapon->formulas[POWER_PIERCE] && !changes_pierce[i],
            .meets_walls = shape == SHAPE_BOLT && (weapon->edge != REBOUND_PASS ||
                                                   (weapon->walls != REBOUND_PASS && has_walls))};
    }
    return uses;
}

static bool pickup_acts(const void *row) {
    return ((const PickupRow *)row)->effect != EFFECT_NONE;
}

static bool relic_is_dealt(const void *row) {
    return ((const CharmRow *)row)->weight > 0;
}

static const Dependent DEPENDENTS[] = {
    {"foes", "name it among the \"foes\" of a wave, as a stage's \"boss\", or in a spawn effect",
     NULL},
    {"relics", "give it a weight, or name it among a hero's \"relics\" or in a grant effect",
     relic_is_dealt},
    {"challenges", "name it as a feat's \"challenge\"", NULL},
    {0},
};

void tide_advise(const Adviser *adviser) {
    const TideTables *tables = adviser->tables.rows;
    Arena arena = {0};
    Rulebook book;
    rulebook_build(&book, adviser->tables, "weapons", 1, &arena);
    advise_on_caps(tables, adviser->game);
    advise_on_evolutions(adviser, &book, &arena);
    advise_on_rules(
        adviser, &(RuleGame){.book = &book,
                             .players = "heroes",
                             .weapons = "weapons",
                             .weapon_key = "weapon",
                             .uses = find_weapon_uses(tables, &book, &arena),
                             .how_to_meet_walls =
                                 "its attacks meet no wall; make it a bolt, and set \"edge\", or "
                                 "\"walls\" where a stage has some, to \"stop\" or \"bounce\"",
                             .events = ALL_EVENTS & ~EVENT_BIT(ON_BOMB),
                             .tick_hz = tables->rules.tick_hz,
                             .pickup_acts = pickup_acts,
                             .dependents = DEPENDENTS});
    parts_visit(adviser, advise_on_row, &(RowAdvice){adviser, survey_has_walls(&book)});
    advise_on_stages(adviser, &arena);
    advise_on_arrivals(adviser);
    arena_release(&arena);
}
