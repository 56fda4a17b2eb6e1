#include "storm/facts.h"

#include "mechanics/tables/survey.h"
#include "storm/gun_roles.h"
#include "storm/mode_roles.h"

static void survey_modes(const StormTables *tables, const Rulebook *book, const ModeRole *roles,
                         Facts *facts) {
    const bool grants = rulebook_has_effect(book, DO_GRANT);
    bool awards = grants, bombs = false, gates = false, zones = false, chains = false,
         gun = grants || rulebook_has_effect(book, DO_FIRE);
    facts_record(facts, tables, ANY_GRANT, grants);
    facts_record(facts, tables, ANY_PICKUP, tables->pickups.count > 0);
    for (int i = 0; i < tables->modes.count; i++) {
        const ModeRow *mode = &tables->modes.rows[i];
        const ModeRole *own = &roles[i], *director = &roles[own->director_from];
        facts_record(facts, mode, GATES_ARE_SENT, director->sends_gates);
        facts_record(facts, mode, EITHER_HAS_DIRECTOR,
                     own->director.exist || director->director.exist);
        facts_record(facts, mode, EITHER_HAS_WAVES,
                     own->waves.exist || roles[own->waves_from].waves.exist);
    }
    for (int i = 0; i < tables->modes.count + tables->levels.count; i++) {
        const ModeRow *mode = mode_or_level(tables, i);
        chains |= mode->chain_score > 0;
        awards |= mode->awards;
        bombs |= mode->bombs > 0;
        gates |= mode->gates;
        zones |= mode->zones > 0;
        gun |= mode->gun != NO_ROW;
    }
    facts_record(facts, tables, ANY_AWARDS, awards);
    facts_record(facts, tables, ANY_BOMBS, bombs || awards);
    facts_record(facts, tables, ANY_CHAINS, chains);
    facts_record(facts, tables, ANY_GATES, gates);
    facts_record(facts, tables, ANY_ZONES, zones);
    facts_record(facts, tables, ANY_GUN, gun);
    facts_record(facts, tables, ANY_WAVES, tables->waves.count > 0);
}

static void survey_guns(const StormTables *tables, const Rulebook *book, Facts *facts,
                        Arena *arena) {
    const GunRole *roles = gun_roles_find(tables, book, arena);
    const bool *gains_pierce = survey_changed_weapons(book, tables->guns.count, SET_PIERCE, arena);
    const bool stats_pierce = survey_gives_stat(book->tables, SHIP_PIERCE);
    for (int i = 0; i < tables->guns.count; i++) {
        const GunRow *gun = &tables->guns.rows[i];
        facts_record(facts, gun, SHIP_HOLDS, roles[i].held);
        facts_record(facts, gun, SHOTS_PIERCE,
                     number_is_set(gun->numbers[GUN_PIERCE]) || stats_pierce || gains_pierce[i]);
    }
}

static void survey_foes(const StormTables *tables, Facts *facts) {
    bool dodger = false, snake = false, hole = false, split = false;
    for (int i = 0; i < tables->foes.count; i++) {
        const StormFoeRow *foe = &tables->foes.rows[i];
        dodger |= foe->dodge > 0;
        snake |= foe->behaviour == BEHAVIOUR_SNAKE;
        hole |= foe->behaviour == BEHAVIOUR_HOLE;
        split |= foe->into != NO_ROW;
    }
    facts_record(facts, tables, ANY_DODGER, dodger);
    facts_record(facts, tables, ANY_SNAKE, snake);
    facts_record(facts, tables, ANY_HOLE, hole);
    facts_record(facts, tables, ANY_SPLIT, split);
}

static void survey_formations(const StormTables *tables, Facts *facts, Arena *arena) {
    bool *only_for_waves = ARENA_ARRAY(arena, bool, tables->formations.count);
    for (int i = 0; i < tables->waves.count; i++)
        for (int j = 0; j < tables->waves.rows[i].groups.count; j++) {
            const int formation = tables->waves.rows[i].groups.rows[j].formation;
            if (formation != NO_ROW) only_for_waves[formation] = true;
        }
    for (int i = 0; i < tables->director.count; i++)
        for (int j = 0; j < tables->director.rows[i].formations.count; j++)
            only_for_waves[tables->director.rows[i].formations.rows[j].row] = false;
    for (int i = 0; i < tables->formations.count; i++)
        facts_record(facts, &tables->formations.rows[i], NOT_ONLY_FOR_WAVES, !only_for_waves[i]);
}

void storm_survey(const void *rows, Facts *facts) {
    const StormTables *tables = rows;
    Arena arena = {0};
    const ModeRole *roles = mode_roles_find(tables, &arena);
    Rulebook book;
    rulebook_build(&book, (Tables){.schema = &STORM_SCHEMA, .rows = rows}, "guns", 1, &arena);
    survey_modes(tables, &book, roles, facts);
    survey_guns(tables, &book, facts, &arena);
    survey_foes(tables, facts);
    survey_formations(tables, facts, &arena);
    for (int i = 0; i < tables->director.count; i++) {
        const DirectorRow *row = &tables->director.rows[i];
        facts_record(facts, row, SENDS_FOES, weights_can_draw(row->foes));
        facts_record(facts, row, MODE_HAS_GATES,
                     row->level == NO_ROW ? roles[row->mode].used_with_gates
                                          : tables->levels.rows[row->level].gates);
    }
    arena_release(&arena);
}
