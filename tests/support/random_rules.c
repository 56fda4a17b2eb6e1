#include "support/random_rules.h"

#include "mechanics/tables/triggers.h"

typedef struct Writer {
    Bytes text;
    Tables base;
    Random *random;
    float wildness;
} Writer;

#define PICK(writer, ...)                                                                          \
    ((const char *const[]){__VA_ARGS__})[random_below(                                             \
        (writer)->random, COUNT_OF(((const char *const[]){__VA_ARGS__})))]

static bool chance(Writer *writer, float odds) {
    return random_chance(writer->random, odds);
}

/* The base tables use these as ids, so they serve as tags and counters too. */
static const char *any_symbol(Writer *writer) {
    return PICK(writer, "a", "b", "c");
}

static const Word *any_word(Writer *writer) {
    const Vocabulary *vocabulary = writer->base.schema->vocabulary;
    const Word *words = chance(writer, 0.15f) ? vocabulary->own : vocabulary->shared;
    int count = 0;
    while (words[count].name) count++;
    return &words[random_below(writer->random, count)];
}

/* Writes a name that means something where `knows` is known. */
static void put_name(Writer *writer, unsigned knows) {
    const struct {
        const char *prefix;
        unsigned kinds, needs;
    } roles[] = {{"", 0, 0},
                 {"hero.", KIND_PLAYER, 0},
                 {"self.", knows & (KIND_BODY | KIND_WORLD), 0},
                 {"foe.", KIND_FOE, KNOWS_FOE},
                 {"attack.", KIND_ATTACK, KNOWS_ATTACK},
                 {"target.", KIND_BODY, KNOWS_TARGET},
                 {"event.", KIND_EVENT, KNOWS_EVENT}};
    for (;;) {
        const Word *word = any_word(writer);
        const int role = random_below(writer->random, COUNT_OF(roles));
        if ((role ? !(word->kinds & roles[role].kinds) : word->kinds != 0) ||
            (word->needs | roles[role].needs) & ~knows)
            continue;
        bytes_print(&writer->text, "%s%s", roles[role].prefix, word->name);
        if (word->argument == ARGUMENT_NUMBER)
            bytes_print(&writer->text, "(%s)", PICK(writer, "50", "300", "1e9", "-1"));
        else if (word->argument != ARGUMENT_NONE)
            bytes_print(&writer->text, "('%s')", any_symbol(writer));
        return;
    }
}

static void put_formula(Writer *writer, unsigned knows, int depth) {
    if (depth > 0) {
        bytes_print(&writer->text, "%s(", PICK(writer, "", "", "abs", "sin", "sqrt"));
        put_formula(writer, knows, depth - 1);
        bytes_print(&writer->text, " %s ", PICK(writer, "+", "-", "*", "/", "%", "<", ">", "or"));
        put_formula(writer, knows, random_below(writer->random, depth));
        bytes_print(&writer->text, ")");
    } else if (chance(writer, writer->wildness)) {
        bytes_print(&writer->text, "%s", PICK(writer, "1e18", "-1e18", "1e-30", "0"));
    } else if (chance(writer, 0.3f)) {
        bytes_print(&writer->text, "%s",
                    knows & KNOWS_EVENT ? PICK(writer, "random(3)", "stat.might", "2")
                                        : PICK(writer, "stat.might", "stat.health", "2"));
    } else {
        put_name(writer, knows);
    }
}

static double any_number(Writer *writer, const Field *field) {
    if (chance(writer, writer->wildness)) return chance(writer, 0.5f) ? field->min : field->max;
    const bool is_length = field->unit && strncmp(field->unit, "units", 5) == 0;
    const double value =
        random_between(writer->random, field->min < 0 ? -1 : 0, 3) * (is_length ? 80 : 1);
    return clamp_d(field->type == FIELD_INT ? ceil(value) : value, field->min, field->max);
}

static void put_struct(Writer *writer, const StructDesc *desc, unsigned knows, float share);

static void put_list(Writer *writer, const Field *field, unsigned knows) {
    bytes_print(&writer->text, "{");
    for (int left = 1 + random_below(writer->random, 3); left > 0; left--) {
        bytes_print(&writer->text, "\"%c\": ", 'a' + left - 1);
        put_struct(writer, field->desc, knows, 0.25f);
    }
    bytes_print(&writer->text, "},");
}

/* Returns what the value adds to the knowledge of the fields after it. */
static unsigned put_value(Writer *writer, const Field *field, unsigned knows) {
    bytes_print(&writer->text, "\"%s\": ", field->name);
    if (field->formula_offset && chance(writer, 0.4f)) {
        bytes_print(&writer->text, "\"0 + ");
        put_formula(writer, knows, random_below(writer->random, 3));
        bytes_print(&writer->text, "\",");
    } else if (field_is_numeric(field)) {
        bytes_print(&writer->text, "%.17g,", any_number(writer, field));
    } else if (field->type == FIELD_CHOICE) {
        int count = 0;
        while (field->choices[count]) count++;
        const int choice = random_below(writer->random, count);
        bytes_print(&writer->text, "\"%s\",", field->choices[choice]);
        return field->choice_knows ? field->choice_knows[choice] : 0;
    } else if (field->type == FIELD_REF && field->choices && chance(writer, 0.3f)) {
        bytes_print(&writer->text, "\"%s\",", PICK(writer, "burn", "slow", "freeze"));
    } else if (field->type == FIELD_REF || field->type == FIELD_SYMBOL) {
        bytes_print(&writer->text, "\"%s\",", any_symbol(writer));
    } else if (field->type == FIELD_TAGS) {
        bytes_print(&writer->text, "[\"%s\"],", any_symbol(writer));
    } else if (field->type == FIELD_FLAG) {
        bytes_print(&writer->text, "%s,", PICK(writer, "true", "false"));
    } else if (field->type == FIELD_GROUP) {
        put_struct(writer, field->desc, knows, desc_field(field->desc, "tag") ? 0.08f : 0.35f);
    } else {
        put_list(writer, field, knows);
    }
    return 0;
}

/* An effect needs its references, and a trigger its effects, so those are nearly always given. */
static void put_struct(Writer *writer, const StructDesc *desc, unsigned knows, float share) {
    bytes_print(&writer->text, "{");
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        const bool is_needed = field->named || field->type == FIELD_GROUP ||
                               (field->type == FIELD_REF && desc_field(desc, "effect"));
        if (!field->presentation && field->type != FIELD_WEIGHTS &&
            (field->required || chance(writer, is_needed ? 0.85f : share)))
            knows |= put_value(writer, field, knows | field->knows);
    }
    bytes_print(&writer->text, "},");
}

static bool is_of_the_language(const Field *table, const Field *field) {
    const bool is_weapon = desc_field(table->desc, "motion");
    return !field->presentation &&
           (field->formula_offset || field->knows || field->type == FIELD_TAGS ||
            strcmp(table->name, "statuses") == 0 || strcmp(table->name, "counters") == 0 ||
            (is_weapon && (field->type == FIELD_CHOICE || field->type == FIELD_FLAG)));
}

static void put_table(Writer *writer, const Field *table) {
    bytes_print(&writer->text, "\"%s\": {", table->name);
    for (int row = 0; row < field_rows(table, writer->base.rows).count; row++) {
        bytes_print(&writer->text, "\"%s\": {", row_id(field_row(table, writer->base.rows, row)));
        for (const Field *field = table->desc->fields;
             field < table->desc->fields + table->desc->count; field++)
            if (is_of_the_language(table, field) && chance(writer, field->named ? 0.7f : 0.25f))
                put_value(writer, field, field->knows);
        bytes_print(&writer->text, "},");
    }
    bytes_print(&writer->text, "},");
}

const char *random_rules(Tables base, Random *random, float wildness) {
    Writer writer = {.base = base, .random = random, .wildness = wildness};
    const StructDesc *desc = base.schema->desc;
    bytes_print(&writer.text, "{\"%s\": {", base.schema->id);
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++)
        if (table->type == FIELD_TABLE) put_table(&writer, table);
    bytes_print(&writer.text, "}}");
    const char *text = arena_copy_text(test_arena(), bytes_as_text(&writer.text));
    bytes_release(&writer.text);
    return text;
}
