#include "tide/tables/evolution_advice.h"

#include "mechanics/tables/survey.h"
#include "tide/heroes/offer.h"
#include "tide/tables/tables.h"

/* Flags, by row, for the weapons and charms that at least one hero can obtain. */
typedef struct Obtainable {
    bool *weapons, *charms;
} Obtainable;

/* An ingredient that no hero can obtain. `field` is NULL if there is none. */
typedef struct Lack {
    const char *field, *id;
} Lack;

static Lack find_lack(const TideTables *tables, Obtainable obtainable, const EvolutionRow *row) {
    if (!obtainable.weapons[row->weapon])
        return (Lack){"weapon", tables->weapons.rows[row->weapon].id};
    if (row->charm != NO_ROW && !obtainable.charms[row->charm])
        return (Lack){"charm", tables->charms.rows[row->charm].id};
    for (int i = 0; i < row->extra_weapons.count; i++)
        if (!obtainable.weapons[row->extra_weapons.rows[i].row])
            return (Lack){"extra_weapons", tables->weapons.rows[row->extra_weapons.rows[i].row].id};
    for (int i = 0; i < row->charms.count; i++)
        if (!obtainable.charms[row->charms.rows[i].row])
            return (Lack){"charms", tables->charms.rows[row->charms.rows[i].row].id};
    return (Lack){0};
}

static void mark_all(bool *held, Weights rows) {
    for (int i = 0; i < rows.count; i++) held[rows.rows[i].row] = true;
}

static void mark_drafted(const TideTables *tables, const Rulebook *book, Obtainable obtainable) {
    const bool has_charm_slots =
        tables->rules.charm_slots > 0 || survey_gives_stat(book->tables, STAT_CHARM_SLOTS);
    for (int i = 0; i < tables->weapons.count; i++)
        obtainable.weapons[i] = tables->weapons.rows[i].weight > 0;
    for (int i = 0; i < tables->charms.count; i++)
        obtainable.charms[i] = tables->charms.rows[i].weight > 0 && has_charm_slots;
    for (int i = 0; i < tables->evolutions.count; i++)
        obtainable.weapons[tables->evolutions.rows[i].into] = false;
}

static void mark_given(const TideTables *tables, const Rulebook *book, Obtainable obtainable) {
    for (int i = 0; i < tables->heroes.count; i++) {
        const HeroRow *hero = &tables->heroes.rows[i];
        if (hero->weapon != NO_ROW) obtainable.weapons[hero->weapon] = true;
        mark_all(obtainable.weapons, hero->extra_weapons);
        mark_all(obtainable.charms, hero->charms);
    }
    for (int i = 0; i < book->effect_count; i++) {
        const Effect *effect = book->effects[i];
        if (effect->effect != DO_GRANT || (!effect->amount.formula && effect->amount.value < 1))
            continue;
        if (effect->weapon != NO_ROW) obtainable.weapons[effect->weapon] = true;
        if (effect->charm != NO_ROW) obtainable.charms[effect->charm] = true;
    }
}

static Obtainable find_obtainable(const TideTables *tables, const Rulebook *book, Arena *arena) {
    const Obtainable obtainable = {ARENA_ARRAY(arena, bool, tables->weapons.count),
                                   ARENA_ARRAY(arena, bool, tables->charms.count)};
    mark_drafted(tables, book, obtainable);
    mark_given(tables, book, obtainable);
    /* Follow chains of evolutions. No run is long enough to complete a longer chain than this. */
    bool has_grown = true;
    for (int link = 0; link < MAX_ITEM_LEVEL && has_grown; link++) {
        has_grown = false;
        for (int i = 0; i < tables->evolutions.count; i++) {
            const EvolutionRow *row = &tables->evolutions.rows[i];
            if (obtainable.weapons[row->into] || find_lack(tables, obtainable, row).field) continue;
            obtainable.weapons[row->into] = has_grown = true;
        }
    }
    return obtainable;
}

/* Evolutions with an `if` may never be earned together, so they do not count as filling a draft. */
static void advise_on_choices(const Adviser *adviser, Arena *arena) {
    const TideTables *tables = adviser->tables.rows;
    int *counts = ARENA_ARRAY(arena, int, tables->weapons.count);
    /* The shipped rows are counted first, so that the warning goes to a mod's. */
    for (int is_new = 0; is_new <= 1; is_new++)
        for (int i = 0; i < tables->evolutions.count; i++) {
            const EvolutionRow *row = &tables->evolutions.rows[i];
            if (adviser_is_new_row(adviser, "evolutions", row) != is_new ||
                row->condition.formula || row->condition.value == 0 ||
                ++counts[row->weapon] <= DRAFT_MAX_OFFERS)
                continue;
            report_advice(
                adviser->game, "evolutions", row->id, "weapon",
                "\"%s\" has more than %d evolutions, and of those earned together a draft offers "
                "only the first %d by id; remove one, or keep them apart with \"if\"",
                tables->weapons.rows[row->weapon].id, DRAFT_MAX_OFFERS, DRAFT_MAX_OFFERS);
        }
}

void advise_on_evolutions(const Adviser *adviser, const Rulebook *book, Arena *arena) {
    const TideTables *tables = adviser->tables.rows;
    const Obtainable obtainable = find_obtainable(tables, book, arena);
    for (int i = 0; i < tables->evolutions.count; i++) {
        const EvolutionRow *row = &tables->evolutions.rows[i];
        const Lack lack = find_lack(tables, obtainable, row);
        if (weights_value(row->extra_weapons, row->weapon) > 0)
            report_advice(adviser->game, "evolutions", row->id, "extra_weapons",
                          "\"%s\" is the weapon that evolves, and a hand holds only one of it; "
                          "list only the other weapons here",
                          tables->weapons.rows[row->weapon].id);
        else if (weights_value(row->extra_weapons, row->into) > 0)
            report_advice(adviser->game, "evolutions", row->id, "extra_weapons",
                          "nobody can reach this evolution: it needs \"%s\", and is never offered "
                          "to a hero who has that; remove it here",
                          tables->weapons.rows[row->into].id);
        else if (lack.field)
            report_advice(adviser->game, "evolutions", row->id, lack.field,
                          "nobody can reach this evolution: no hero starts with \"%s\", no draft "
                          "offers it, and nothing grants it; give it a weight, or grant it",
                          lack.id);
    }
    advise_on_choices(adviser, arena);
}
