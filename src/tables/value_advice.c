/* The tables are walked twice. A value that has no effect in its own row may have one in a row that
 * copies it with `like`, so the first walk finds the values that apply anywhere, and the second
 * reports the rest. */
#include "tables/value_advice.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tables/condition.h"
#include "tables/parts.h"
#include "tables/patch.h"
#include "tables/value.h"

typedef struct Walk {
    const Adviser *adviser;
    Facts facts;
    bool *applies, *out_of_range; /* By Spot index. */
    bool reporting;
    const RowHistory *row;      /* The row being walked. */
    const RowHistory *wildcard; /* The "*" row of its table, or NULL. */
} Walk;

/* A field that does not apply. If it is a group, one warning covers all that is within it. */
typedef struct Unmet {
    const JsonPath *path;
    const char *condition;
    bool reported;
} Unmet;

static void warn_of_plus_sign(const Field *field, const JsonPath *path) {
    const char *text = cJSON_GetStringValue(path->value);
    if (!text || field->increment || value_is_formula(path->value) ||
        !(field_is_numeric(field) || field->type == FIELD_WEIGHTS))
        return;
    text += strspn(text, " ");
    if (*text != '+') return;
    const ShortString number = short_string("%.*s", (int)strcspn(text + 1, " "), text + 1);
    report_warning(path,
                   "\"+%.30s\" sets the value to %.30s, and does not add to it; write {\"add\": "
                   "%.30s}, or the total that you want with no plus sign",
                   number.text, number.text, number.text);
}

static bool is_constant(const Formula *formula) {
    for (int i = 0; i < formula->length; i++) {
        const Opcode opcode = formula->code[i].opcode;
        if (opcode == OP_LEVEL || opcode_reads_run(opcode) || opcode == OP_RANDOM) return false;
    }
    return true;
}

/* Returns whether it has warned. A formula's result is held within its range, and is no error. */
static bool warn_if_out_of_range(const Field *field, const Formula *formula, const JsonPath *path) {
    if (!formula || !is_constant(formula)) return false;
    Formula unbounded = *formula;
    unbounded.min = -FORMULA_LARGEST;
    unbounded.max = FORMULA_LARGEST;
    const double value = formula_evaluate(&unbounded, &(FormulaScope){0}),
                 held = clamp_d(value, field->min, field->max);
    if (value == held) return false;
    report_warning(path,
                   "this comes to %s, which is out of range and counts as %s; use %s to %s%s%s",
                   format_exact(value, false).text, format_exact(held, false).text,
                   format_exact(field->min, false).text, format_exact(field->max, false).text,
                   field->unit ? " " : "", field->unit ? field->unit : "");
    return true;
}

/* `owner` is the struct that holds the field, or NULL for one weight. */
static void visit_value(Walk *walk, const Field *field, const JsonPath *path, const void *owner,
                        Unmet *unmet) {
    bool *applies = &walk->applies[json_spot_index(path->value)];
    *applies |= !unmet;
    const RowHistory *writer = history_writer(walk->adviser->history, path->value);
    if (!walk->reporting || !writer || (writer != walk->row && writer != walk->wildcard)) return;
    warn_of_plus_sign(field, path);
    bool *is_out_of_range = &walk->out_of_range[json_spot_index(path->value)];
    if (owner && !*is_out_of_range)
        *is_out_of_range = warn_if_out_of_range(field, field_formula(field, owner), path);
    const bool is_default = owner && !field->required && field_is_default(field, owner);
    if (!unmet || unmet->reported || *applies || is_default) return;
    unmet->reported = true;
    *applies = true; /* A wildcard's value is in many places, and needs only one warning. */
    report_warning(unmet->path, "this has no effect, since it applies only when %s",
                   unmet->condition);
}

static void walk_struct(Walk *walk, const Scope *scope, const JsonPath *path, Unmet *unmet);

/* Walks the entries of a FIELD_LEVELS or FIELD_WEIGHTS field. */
static void walk_entries(Walk *walk, const Field *field, const Scope *scope, const JsonPath *path,
                         Unmet *unmet) {
    for (const cJSON *member = path->value->child; member; member = member->next) {
        const JsonPath entry = json_path_to(path, member);
        if (cJSON_IsNull(member)) continue;
        if (field->type == FIELD_WEIGHTS) {
            visit_value(walk, field, &entry, NULL, unmet);
        } else {
            const void *values = entry_with_key(field, scope->values, entry.key);
            walk_struct(walk, &(Scope){scope, field->desc, values}, &entry, unmet);
        }
    }
}

static void walk_field(Walk *walk, const Field *field, const Scope *scope, const JsonPath *path,
                       Unmet *unmet) {
    const bool is_single = !cJSON_IsObject(path->value);
    if (is_single && !history_writer(walk->adviser->history, path->value)) return;
    Unmet own = {path, unmet ? NULL : condition_unmet(field, scope, &walk->facts), false};
    if (own.condition) unmet = &own;
    if (is_single)
        visit_value(walk, field, path, scope->values, unmet);
    else if (field->type == FIELD_GROUP)
        walk_struct(walk, &(Scope){scope, field->desc, field_address(field, scope->values)}, path,
                    unmet);
    else
        walk_entries(walk, field, scope, path, unmet);
}

static void walk_struct(Walk *walk, const Scope *scope, const JsonPath *path, Unmet *unmet) {
    for (const cJSON *member = path->value->child; member; member = member->next) {
        const JsonPath value = json_path_to(path, member);
        if (!cJSON_IsNull(member))
            walk_field(walk, desc_field(scope->desc, value.key), scope, &value, unmet);
    }
}

static void walk_table(Walk *walk, const Field *table, const Scope *game) {
    const Adviser *adviser = walk->adviser;
    const JsonPath rows = json_path_to_key(adviser->game, table->name);
    if (!json_path_is_set(&rows)) return;
    if (table->type == FIELD_GROUP) {
        walk->row = history_of_row(adviser->history, table, "");
        walk_field(walk, table, game, &rows, NULL);
        return;
    }
    walk->wildcard = history_of_row(adviser->history, table, WILDCARD);
    int index = 0;
    for (const cJSON *member = rows.value->child; member; member = member->next) {
        if (cJSON_IsNull(member)) continue;
        const JsonPath row = json_path_to(&rows, member);
        const Scope scope = {game, table->desc, field_row(table, game->values, index++)};
        walk->row = history_of_row(adviser->history, table, row.key);
        /* A stray row lacks the fields of the row that was meant, and already has a warning. */
        if (!row_set_has(adviser->strays, scope.values)) walk_struct(walk, &scope, &row, NULL);
    }
}

void advise_on_values(const Adviser *adviser) {
    const Schema *schema = adviser->tables.schema;
    const Scope game = {NULL, schema->desc, adviser->tables.rows};
    const size_t spots = (size_t)adviser->game->reader->spots.count;
    Walk walk = {.adviser = adviser,
                 .applies = memory_alloc(spots, sizeof(bool)),
                 .out_of_range = memory_alloc(spots, sizeof(bool))};
    schema->survey(game.values, &walk.facts);
    for (int pass = 0; pass < 2; pass++) {
        walk.reporting = pass == 1;
        for (int i = 0; i < game.desc->count; i++) walk_table(&walk, &game.desc->fields[i], &game);
    }
    facts_release(&walk.facts);
    free(walk.applies);
    free(walk.out_of_range);
}
