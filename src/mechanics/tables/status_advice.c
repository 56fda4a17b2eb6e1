#include "mechanics/tables/status_advice.h"

#include <math.h>

#include "mechanics/tables/effect_advice.h"
#include "mechanics/tables/trigger_advice.h"
#include "mechanics/tables/words.h"

static bool names_strength(const TablePart *part) {
    const StructDesc *desc = part->field->desc;
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        const Formula *formula = field_formula(field, part->values);
        for (int i = 0; formula && i < formula->length; i++)
            if (formula->code[i].word && formula->code[i].word->id == WORD_STRENGTH) return true;
    }
    return false;
}

static unsigned kinds_in_zone(const RuleGame *game, const TablePart *part) {
    const Affects affects = ((const Shape *)part->values)->affects;
    const bool is_players = part->field->desc == &EFFECT_SHAPE_DESC &&
                            ((const Effect *)part->up->values)->side != SIDE_FOES &&
                            participants_of_trigger(game, part->up->up).self == KIND_PLAYER;
    return affects == AFFECTS_FOES || (affects == AFFECTS_ENEMIES && is_players)
               ? KIND_FOE
               : KIND_PLAYER | KIND_FOE;
}

static void add_part(void *context, const TablePart *part) {
    const StatusUses *uses = context;
    const StructDesc *desc = part->field->desc;
    if (strcmp(part->table->name, "statuses") == 0)
        uses->of_row[part->row].names_strength |= names_strength(part);
    if (desc == &STAGE_SHAPE_DESC || desc == &EFFECT_SHAPE_DESC) {
        const int row = ((const Shape *)part->values)->status;
        if (row > NO_ROW) uses->of_row[row].bearers |= kinds_in_zone(uses->game, part);
    } else if (strcmp(part->field->name, "do") == 0) {
        const Effect *effect = part->values;
        if (effect->effect == DO_STATUS && effect->status > NO_ROW)
            uses->of_row[effect->status].bearers |=
                kinds_of_target(effect->to, participants_of_trigger(uses->game, part->up));
    }
}

StatusUses status_uses_find(const Adviser *adviser, const RuleGame *game, Arena *arena) {
    const Tables tables = adviser->tables;
    const int count = table_row_count(tables.schema->desc, tables.rows, "statuses");
    StatusUses uses = {game, ARENA_ARRAY(arena, StatusUse, count)};
    parts_visit(adviser, add_part, &uses);
    return uses;
}

void advise_on_bearers(StatusUses uses, const TablePart *part) {
    const StatusRow *status = part->values;
    if (uses.of_row[part->row].bearers == KIND_FOE && bonus_changes_a_stat(&status->stats))
        part_warn(part, "stats",
                  NO_EFFECT "only players have stats, and only foes are given this status; use its "
                            "own \"speed\", \"damage\" or \"damage_taken\"");
}

static bool has_plain_number(const StatusRow *status) {
    for (int stat = 0; stat < MAX_STATS; stat++)
        if (status->stats.of[stat] != 0) return true;
    return (!status->speed.formula && number_is_set(status->speed)) ||
           (!status->damage_taken.formula && number_is_set(status->damage_taken));
}

static bool ignores_strength(StatusUses uses, int row) {
    const StatusRow *status = rulebook_status(uses.game->book, row);
    return status->damage.formula && !uses.of_row[row].names_strength && !has_plain_number(status);
}

void advise_on_dose(StatusUses uses, const TablePart *part) {
    const Effect *effect = part->values;
    if (effect->effect != DO_STATUS || effect->status == NO_ROW) return;
    const Number amount = effect->amount, strength = effect->strength;
    const float stacks = amount.value < 0 ? -floorf(-amount.value) + 0.0f : floorf(amount.value);
    if (!amount.formula && stacks != amount.value)
        part_warn(part, "amount",
                  "this counts as %s, since it is a whole number of stacks; write how strong the "
                  "status is as \"strength\"",
                  format_exact(stacks, true).text);
    else if (effect->status == STATUS_SLOW && !part_has(part, "strength") &&
             (amount.formula || stacks > 0))
        part_warn(part, "status",
                  "this stops its target dead, since \"strength\" is the share of speed that is "
                  "lost, and is 1 by default; add one, such as \"strength\": 0.3");
    if ((strength.formula || strength.value != 1) && ignores_strength(uses, effect->status))
        part_warn(part, "strength",
                  "this does not change the damage of \"%s\", since a formula gives the whole "
                  "value; multiply that formula by strength",
                  rulebook_status(uses.game->book, effect->status)->id);
}
