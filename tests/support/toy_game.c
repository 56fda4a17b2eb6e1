#include "support/toy_game.h"

#include "base/memory.h"

typedef struct Move {
    const char *id;
    bool heavy;
    float delay;
    int summon;
} Move;

typedef struct Foe {
    const char *id, *name;
    double health;
    float chance, aim;
    int count, splits_into;
    Number damage;
    Tags tags;
    ROWS(Move) moves;
    Weights escort;
} Foe;

typedef struct Wave {
    const char *id;
    int leader, size;
} Wave;

typedef struct Toy {
    ROWS(Foe) foes;
    ROWS(Wave) waves;
} Toy;

static double usual_delay(const void *move) {
    return ((const Move *)move)->heavy ? 3 : 1;
}

static const Field MOVE_FIELDS[] = {
    {FIELD(Move, heavy, FLAG)},
    {NUMBER(Move, delay, 0, 100, 0), .default_of = usual_delay},
    {REFERENCE(Move, summon, "foes")},
};
static const StructDesc MOVE_DESC = STRUCT_DESC(Move, MOVE_FIELDS);

static const Field FOE_FIELDS[] = {
    {SHOWN(Foe, name, TEXT)},
    {FIELD(Foe, health, DOUBLE), RANGE(1, 1000), .default_value = 10},
    {NUMBER(Foe, chance, 0, 0.3, 0.1)},
    {NUMBER(Foe, aim, 0, 360, UNSET)},
    {INTEGER(Foe, count, 0, 100, 5)},
    {REFERENCE(Foe, splits_into, "foes")},
    {FORMULA(Foe, damage, 0, 1000, 4)},
    {FIELD(Foe, tags, TAGS)},
    {FIELD(Foe, moves, LEVELS), .desc = &MOVE_DESC, .named = true, RANGE(1, 8)},
    {FIELD(Foe, escort, WEIGHTS), .table = "foes", RANGE(0, 100)},
};

static const Field WAVE_FIELDS[] = {
    {REFERENCE(Wave, leader, "foes"), .required = true, .help = "Who leads it."},
    {INTEGER(Wave, size, 1, 100, 1)},
};

static const Field TABLES[] = {{TABLE(Toy, foes, Foe, FOE_FIELDS)},
                               {TABLE(Toy, waves, Wave, WAVE_FIELDS)}};

static void check_nothing(const void *tables, const struct JsonPath *game) {
}

static const Word WORDS[] = {{.name = "time"}, {.name = "has", .argument = ARGUMENT_ROW}, {0}};
static const char *const NO_NAMES[] = {NULL};

const Schema TOY_SCHEMA = {
    .id = "toy",
    .desc = &(const StructDesc)STRUCT_DESC(Toy, TABLES),
    .check = check_nothing,
    .vocabulary = &(const Vocabulary){.shared = WORDS,
                                      .own = &WORDS[COUNT_OF(WORDS) - 1],
                                      .player = "hero",
                                      .stats = &MOVE_DESC,
                                      .built_in_statuses = NO_NAMES,
                                      .labels = NO_NAMES},
};

static Source source_of(const char *name, const char *text) {
    char *quoted = arena_copy_text(test_arena(), json("%s", text));
    for (char *at = quoted; (at = strchr(at, '`'));) *at = '\'';
    return (Source){name, quoted, strlen(quoted)};
}

Loaded load_toy(const char *const *data, const char *const *mods) {
    const Schema *schema = &TOY_SCHEMA;
    Problems *problems = NEW(Problems);
    Document *document = document_create(&schema, 1, problems);
    for (; *data; data += 2) {
        const Source file = source_of(json("data/%s.json", data[0]), data[1]);
        document_add_table(document, schema, data[0], &file);
    }
    for (int i = 0; mods[i]; i++) {
        const Source file = source_of("mod.json", mods[i]);
        problems_begin(problems, i + 1);
        document_apply_mod(document, &file, NULL, 0);
    }
    problems_begin(problems, 0);
    const Tables tables = document_bind(document, schema, test_arena());
    document_destroy(document);
    return (Loaded){tables, keep_problems(problems)};
}

const char *dumped_value(Tables tables, const char *path) {
    assert_non_null(tables.rows);
    cJSON *root = cJSON_Parse(dump_of(tables));
    const cJSON *value = root->child;
    for (char *key = strtok(arena_copy_text(test_arena(), path), "."); key; key = strtok(NULL, "."))
        value = json_member(value, key);
    char *text = value ? test_defer(cJSON_free, cJSON_PrintUnformatted(value)) : NULL;
    for (char *at = text; at && (at = strchr(at, '"'));) *at = '\'';
    cJSON_Delete(root);
    return text ? text : "absent";
}
