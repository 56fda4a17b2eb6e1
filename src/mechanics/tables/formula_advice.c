#include "mechanics/tables/formula_advice.h"

#include "mechanics/tables/trigger_advice.h"
#include "mechanics/tables/words.h"

/* The party shares its level, what it is played on, and most of a game's own words. */
static bool describes_one_body(const Instruction *name) {
    const int word = name->word->id;
    return name->role != ROLE_PLAYER ||
           (word != WORD_LEVEL && word != WORD_HAS && word < FIRST_GAME_WORD);
}

/* Whether the formula names `role`, and has the same value for every target. */
static bool mistakes_for_target(const Formula *formula, Role role) {
    bool names_role = false;
    for (int i = 0; formula && i < formula->length; i++) {
        const Instruction *name = &formula->code[i];
        if (name->opcode == OP_RANDOM || (name->word && name->role == ROLE_TARGET)) return false;
        names_role |= name->word && name->role == role && describes_one_body(name);
    }
    return names_role;
}

static void advise_on_filter(const RuleGame *game, const TablePart *part, const char *key,
                             Number filter) {
    const EffectTarget to = ((const Effect *)part->values)->to;
    if (to != TO_FOES && to != TO_ATTACKS && to != TO_PARTY) return;
    const Role role = to == TO_FOES ? ROLE_FOE : to == TO_ATTACKS ? ROLE_ATTACK : ROLE_PLAYER;
    const char *word = role == ROLE_FOE      ? "foe"
                       : role == ROLE_ATTACK ? "attack"
                                             : game->book->tables.schema->vocabulary->player;
    if (mistakes_for_target(filter.formula, role))
        part_warn(part, key,
                  "this is the same for every target, since it describes only one %s; write "
                  "\"target.\" for each that the effect finds, or test that %s in the trigger's "
                  "\"if\"",
                  word, word);
}

/* Returns the number of a weapon that the property comes from, or NULL. An angle only turns an
 * attack further, and its pierce is counted down from what it was at first. */
static const char *number_behind(Property property) {
    switch (property) {
    case SET_DAMAGE: return "damage";
    case SET_RADIUS: return "size";
    case SET_SPEED: return "speed";
    case SET_SECONDS: return "duration";
    default: return NULL;
    }
}

bool is_number_in_flight(const Field *field, const void *weapon) {
    for (Property property = 0; PROPERTIES[property]; property++)
        if (number_behind(property) && strcmp(number_behind(property), field->name) == 0)
            return formula_changes_in_flight(field_formula(field, weapon));
    return false;
}

static void advise_on_change(const RuleGame *game, const TablePart *part) {
    const Effect *effect = part->values;
    const char *number = number_behind(effect->set);
    if (effect->effect != DO_CHANGE || !number || !attack_of_trigger(game, part->up) ||
        (effect->to != TO_ATTACK && effect->to != TO_SELF) ||
        part_has_from_wildcard(part, "effect"))
        return;
    const Field *field = desc_field(part->table->desc, number);
    if (field && is_number_in_flight(field, part->up->up->values))
        part_warn(part, "effect",
                  "this is undone within a step, since the %s's \"%s\" is worked out again in "
                  "flight; set a counter on the attack, and name it in that formula",
                  game->weapon_key, number);
}

void advise_on_effect_formulas(const RuleGame *game, const TablePart *part) {
    const Effect *effect = part->values;
    advise_on_filter(game, part, "if", effect->condition);
    advise_on_filter(game, part, "by", effect->by);
    advise_on_change(game, part);
}

/* Returns the stat that a word about the player follows, or "". */
static const char *stat_behind(const Instruction *name) {
    if (!name->word || (name->role != ROLE_PLAYER && name->role != ROLE_SELF)) return "";
    if (name->word->id == WORD_MAX_HEALTH) return "health";
    return name->word->id == WORD_SPEED ? "speed" : "";
}

static void advise_on_stat(const RuleGame *game, const TablePart *part, int stat) {
    const Formula *formula = ((const Bonus *)part->values)->formulas[stat];
    const char *key = formula ? part->field->desc->fields[stat].name : NULL;
    for (int i = 0; formula && i < formula->length; i++) {
        const Instruction *name = &formula->code[i];
        if (!(name->opcode == OP_STAT && name->index == stat) &&
            strcmp(stat_behind(name), key) != 0)
            continue;
        const ShortString mend =
            strcmp(key, "health") == 0
                ? short_string("write %s.base_health, which is the health before stats",
                               game->book->tables.schema->vocabulary->player)
                : short_string("name another stat, or a counter");
        part_warn(part, key,
                  "this stat reads itself, so in each tick it builds on its own last result; %s",
                  mend.text);
    }
}

/* Stats with a tag are no part of the totals that formulas read. */
void advise_on_stat_formulas(const RuleGame *game, const TablePart *part) {
    for (int stat = 0; stat < MAX_STATS && !((const Bonus *)part->values)->tag.key; stat++)
        advise_on_stat(game, part, stat);
}
