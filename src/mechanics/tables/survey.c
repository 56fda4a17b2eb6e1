#include "mechanics/tables/survey.h"

static bool has_geometry(Tables tables, bool zones) {
    const StructDesc *desc = tables.schema->desc;
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++) {
        const Field *geometry = desc_field(table->desc, "geometry");
        for (int row = 0; geometry && row < field_rows(table, tables.rows).count; row++) {
            const Shapes *shapes = field_address(geometry, field_row(table, tables.rows, row));
            for (int i = 0; i < shapes->count; i++)
                if ((shapes->rows[i].kind == SHAPE_KIND_ZONE) == zones) return true;
        }
    }
    return false;
}

bool survey_has_walls(const Rulebook *book) {
    return rulebook_has_effect(book, DO_WALL) || has_geometry(book->tables, false);
}

bool survey_has_zones(const Rulebook *book) {
    return rulebook_has_effect(book, DO_FIELD) || has_geometry(book->tables, true);
}

/* `bonus_desc` describes a Bonus, and `desc` describes the struct `owner`. */
static bool gives_stat(const StructDesc *bonus_desc, const StructDesc *desc, const void *owner,
                       int stat) {
    if (desc == bonus_desc)
        return ((const Bonus *)owner)->of[stat] > 0 || ((const Bonus *)owner)->formulas[stat];
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        if (field->type == FIELD_GROUP &&
            gives_stat(bonus_desc, field->desc, field_address(field, owner), stat))
            return true;
        if (field->type != FIELD_TABLE && field->type != FIELD_LEVELS) continue;
        for (int i = 0; i < field_rows(field, owner).count; i++)
            if (gives_stat(bonus_desc, field->desc, field_row(field, owner, i), stat)) return true;
    }
    return false;
}

bool survey_gives_stat(Tables tables, int stat) {
    return gives_stat(tables.schema->vocabulary->stats, tables.schema->desc, tables.rows, stat);
}

/* A weapon's trigger on one of its own attacks changes only that weapon, unless it looks for other
 * attacks. Any other trigger may change any weapon. */
const bool *survey_changed_weapons(const Rulebook *book, int count, Property property,
                                   Arena *arena) {
    bool *changed = ARENA_ARRAY(arena, bool, count), changes_any = false;
    for (const Rule *rule = book->rules; rule < book->rules + book->rule_count; rule++) {
        const int weapon = rule->entry - book->first_weapon;
        for (int i = 0; i < rule->effect_count; i++) {
            const Effect *effect = book->effects[rule->first_effect + i];
            if (effect->effect != DO_CHANGE || effect->set != property) continue;
            if (weapon >= 0 && weapon < count && EVENT_BIT(rule->trigger->on) & ATTACK_EVENTS &&
                (effect->to == TO_ATTACK || effect->to == TO_SELF))
                changed[weapon] = true;
            else
                changes_any = true;
        }
    }
    for (int i = 0; changes_any && i < count; i++) changed[i] = true;
    return changed;
}
