#include "storm/checks.h"

#include "mechanics/tables/advice.h"
#include "mechanics/tables/multiplier.h"
#include "mechanics/tables/survey.h"
#include "storm/gun_roles.h"
#include "storm/mode_roles.h"
#include "tables/cycles.h"

void storm_check(const void *rows, const JsonPath *game) {
    const StormTables *tables = rows;
    report_cycles((Tables){.schema = &STORM_SCHEMA, .rows = rows}, game, "foes", "into",
                  "this foe ends up splitting into itself, for ever");
    report_cycles((Tables){.schema = &STORM_SCHEMA, .rows = rows}, game, "guns", "next",
                  "this gun ends up growing into itself");
    for (int i = 0; i < tables->director.count; i++) {
        const DirectorRow *row = &tables->director.rows[i];
        if (row->until < row->from)
            report_field(game, "director", row->id, "until", "the row ends before it begins, at %s",
                         format_exact(row->from, true).text);
    }
}

ShortString storm_multiplier(const NumberSite *site) {
    return strcmp(site->table, "statuses") == 0 ? multiplier_in_status(site) : (ShortString){{0}};
}

/* Warns about a new mode that has no foes, and about new rows that no mode ever plays. */
static void advise_on_modes(const Adviser *adviser, const ModeRole *roles) {
    const StormTables *tables = adviser->tables.rows;
    for (int i = 0; i < tables->modes.count; i++)
        if (!roles[roles[i].director_from].director.exist &&
            !roles[roles[i].waves_from].waves.exist &&
            adviser_is_new_row(adviser, "modes", &tables->modes.rows[i]))
            report_advice(adviser->game, "modes", tables->modes.rows[i].id, NULL,
                          "this mode has no waves and no director rows, so no foe comes; add some "
                          "with \"mode\": \"%s\"",
                          tables->modes.rows[i].id);
    for (int i = 0; i < tables->director.count; i++) {
        const DirectorRow *row = &tables->director.rows[i];
        const float used_until = roles[row->mode].director.used_until;
        if (!adviser_is_new_row(adviser, "director", row)) continue;
        if (used_until == 0)
            report_advice(adviser->game, "director", row->id, "mode",
                          "this row has no effect, since that mode uses another's director rows; "
                          "set the mode's \"director\" to null");
        else if (row->from > used_until)
            report_advice(adviser->game, "director", row->id, "from",
                          "this row has no effect, since its mode ends at %s seconds",
                          format_exact(used_until, true).text);
        else if (row->until == row->from)
            report_advice(adviser->game, "director", row->id, "until",
                          "this row has no effect, since it ends as it begins");
        else if (!weights_can_draw(row->foes) && row->gate_rate == 0)
            report_advice(adviser->game, "director", row->id, "foes",
                          "this row has no effect until one of its foes has a weight above 0");
    }
    for (int i = 0; i < tables->waves.count; i++)
        if (roles[tables->waves.rows[i].mode].waves.used_until == 0 &&
            adviser_is_new_row(adviser, "waves", &tables->waves.rows[i]))
            report_advice(adviser->game, "waves", tables->waves.rows[i].id, "mode",
                          "this wave has no effect, since that mode uses another's waves; set the "
                          "mode's \"waves\" to null");
}

static const WeaponUse *find_gun_uses(const StormTables *tables, const Rulebook *book,
                                      Arena *arena) {
    const GunRole *roles = gun_roles_find(tables, book, arena);
    const bool *changes_side = survey_changed_weapons(book, tables->guns.count, SET_SIDE, arena);
    const bool *changes_pierce =
        survey_changed_weapons(book, tables->guns.count, SET_PIERCE, arena);
    WeaponUse *uses = ARENA_ARRAY(arena, WeaponUse, tables->guns.count);
    for (int i = 0; i < tables->guns.count; i++)
        uses[i] =
            (WeaponUse){.held = roles[i].held,
                        .by_player = true,
                        .by_foe = roles[i].fired || changes_side[i],
                        .has_body = true,
                        .hits_once = !number_is_set(tables->guns.rows[i].numbers[GUN_PIERCE]) &&
                                     !changes_pierce[i],
                        .meets_walls = tables->guns.rows[i].motion != SHOT_ORBIT};
    return uses;
}

static const Dependent DEPENDENTS[] = {
    {"foes", "name it in a director row, a wave or a spawn effect", NULL},
    {"dashes", "name it as a ship's \"dash\"", NULL},
    {"arenas", "name it as a mode's \"arena\"", NULL},
    {"pickups", "name it among a foe's \"drops\", or in a drop effect", NULL},
    {0},
};

void storm_advise(const Adviser *adviser) {
    const StormTables *tables = adviser->tables.rows;
    const JsonPath *game = adviser->game;
    Arena arena = {0};
    advise_on_modes(adviser, mode_roles_find(tables, &arena));
    Rulebook book;
    rulebook_build(&book, adviser->tables, "guns", 1, &arena);
    advise_on_rules(
        adviser, &(RuleGame){.book = &book,
                             .players = "ships",
                             .weapons = "guns",
                             .weapon_key = "gun",
                             .uses = find_gun_uses(tables, &book, &arena),
                             .how_to_meet_walls =
                                 "an orbit passes through walls; give the gun another \"motion\"",
                             .events = ALL_EVENTS & ~EVENT_BIT(ON_CRITICAL),
                             .tick_hz = tables->rules.tick_hz,
                             .has_outer_walls = true,
                             .has_usual_drop = true,
                             .dependents = DEPENDENTS});
    arena_release(&arena);
    for (int i = 0; i < tables->foes.count; i++) {
        const StormFoeRow *foe = &tables->foes.rows[i];
        if (foe->behaviour == BEHAVIOUR_SPLIT && foe->into == NO_ROW)
            report_advice(game, "foes", foe->id, "behaviour",
                          "it splits into nothing; name a foe under \"into\"");
    }
}
