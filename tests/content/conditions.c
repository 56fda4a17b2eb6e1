/* The conditions in the field descriptors agree with the rules. These tests change the typed rows
 * in place, and compare the hashes of short, scripted runs. */
#include "support/loading.h"

#include "screens/registry.h"
#include "storm/snapshot.h"
#include "storm/storm.h"
#include "tables/condition.h"
#include "tide/tide.h"

enum { WORLDS_A_GAME = 50, TICKS = 240 };

typedef void Visit(void *context, const Field *field, const Scope *scope);

/* Visits every field of every row, outer ones first. */
static void each_field(const Scope *scope, Visit *visit, void *context) {
    for (int i = 0; i < scope->desc->count; i++) {
        const Field *field = &scope->desc->fields[i];
        visit(context, field, scope);
        if (field->type == FIELD_GROUP)
            each_field(&(Scope){scope, field->desc, field_address(field, scope->values)}, visit,
                       context);
        if (field->type != FIELD_TABLE && field->type != FIELD_LEVELS) continue;
        for (int row = 0; row < field_rows(field, scope->values).count; row++)
            each_field(&(Scope){scope, field->desc, field_row(field, scope->values, row)}, visit,
                       context);
    }
}

static Scope scope_of(Tables tables) {
    return (Scope){NULL, tables.schema->desc, tables.rows};
}

static void check_valid(void *facts, const Field *field, const Scope *scope) {
    assert_string_equal(conditions_are_valid(field, scope, facts) ? "" : field->name, "");
}

static void every_condition_names_real_fields_choices_and_facts(void **state) {
    const Content *content = shipped_content("{}");
    for (int game = 0; game < GAME_COUNT; game++) {
        const Tables tables = content_tables(content, GAMES[game]->schema);
        const Scope scope = scope_of(tables);
        Facts facts = {0};
        tables.schema->survey(tables.rows, &facts);
        each_field(&scope, check_valid, &facts);
        assert_false(conditions_are_valid(&(Field){WHEN("the moon is full")}, &scope, &facts));
        facts_release(&facts);
    }
}

/* The player walks in a square with pauses, and fires while turning. */
static uint64_t hash_of_run(const Game *game, Tables tables) {
    Error error;
    Drive *drive =
        drive_create(game, tables, &(Setup){.seed = 1, .players = 1}, SEAT_PLAYER, &error);
    assert_non_null(drive);
    uint64_t hash = 0;
    for (int tick = 0; tick < TICKS && run_status(drive->run).outcome == OUTCOME_ALIVE; tick++) {
        const int side = tick / 40;
        const Vec2 way = vec2_from_angle((float)side * TAU / 4);
        const Input inputs[MAX_PLAYERS] = {
            {.move = stick_from(vec2_scale(way, tick % 40 < 20 ? 1 : 0)),
             .aim = stick_from(vec2_from_angle((float)tick / 9)),
             .buttons = BUTTON_FIRE | (tick == TICKS - 40 ? BUTTON_BOMB : 0)}};
        run_step(drive->run, inputs);
        drive->run->events.count = 0;
        if (tick % 10 == 0) hash = hash * 31 + run_hash(drive->run);
    }
    drive_destroy(drive);
    return hash;
}

/* Gives a number, flag, choice or reference another valid value. */
static void change(Tables tables, const Field *field, const void *owner) {
    double value = field_number(field, owner);
    if (field->type == FIELD_FLAG) {
        value = value == 0;
    } else if (field->type == FIELD_CHOICE) {
        value = field->choices[(int)value + 1] ? value + 1 : 0;
    } else if (field->type == FIELD_REF) {
        value = value == NO_ROW
                    ? table_row_count(tables.schema->desc, tables.rows, field->table) - 1
                    : NO_ROW;
    } else {
        const double larger = value * 3 + fmin(field->max / 2, 30);
        value = larger <= field->max ? larger : value < field->max ? field->max : field->min;
    }
    field_set_number(field, (void *)owner, value);
}

static bool has_one_value(const Field *field) {
    return field->type <= FIELD_REF && !field->presentation;
}

static bool applies(Tables tables, const Field *field, const Scope *scope) {
    Facts facts = {0};
    tables.schema->survey(tables.rows, &facts);
    bool met = !condition_unmet(field, scope, &facts);
    for (; scope->up; scope = scope->up)
        for (int i = 0; i < scope->up->desc->count; i++) {
            const Field *outer = &scope->up->desc->fields[i];
            if (outer->desc == scope->desc) met &= !condition_unmet(outer, scope->up, &facts);
        }
    facts_release(&facts);
    return met;
}

typedef struct Scrambler {
    const Game *game;
    Tables tables;
    int changes;
    uint64_t hash;     /* The run's hash before any change. */
    const char *world; /* If set, each change is checked by itself, to name the field at fault. */
} Scrambler;

/* Changes the field if it applies neither before nor after the change. */
static void change_if_idle(void *context, const Field *field, const Scope *scope) {
    Scrambler *scrambler = context;
    if (!has_one_value(field) || applies(scrambler->tables, field, scope)) return;
    const double before = field_number(field, scope->values);
    change(scrambler->tables, field, scope->values);
    const bool lacks_row = field->type == FIELD_REF && field->required;
    if (lacks_row || applies(scrambler->tables, field, scope)) {
        field_set_number(field, (void *)scope->values, before);
        return;
    }
    scrambler->changes++;
    if (scrambler->world && hash_of_run(scrambler->game, scrambler->tables) != scrambler->hash)
        assert_string_equal(json("%s in %s", field->name, scrambler->world), "");
}

/* Replaces each <a|b|c> in the text with one of its alternatives. */
static const char *pick_alternatives(const char *text, Random *random) {
    Bytes out = {0};
    for (const char *open; (open = strchr(text, '<')); text = strchr(open, '>') + 1) {
        bytes_put(&out, text, (size_t)(open - text));
        int count = 1;
        for (const char *at = open; *at != '>'; at++) count += *at == '|';
        const char *chosen = open + 1;
        for (int skipped = random_below(random, count); skipped > 0; skipped--)
            chosen = strchr(chosen, '|') + 1;
        bytes_put(&out, chosen, strcspn(chosen, "|>"));
    }
    const char *picked = json("%s%s", bytes_as_text(&out), text);
    bytes_release(&out);
    return picked;
}

/* Every trigger heals, since even one that does nothing draws a random number. */
#define ANY_WEAPON                                                                                 \
    "'weight': 0, 'shape': '<bolt|bolt|bolt|aura|arc|orbit|chain|zone|beam>', 'size': 30, "        \
    "'motion': '<straight|homing|boomerang|bounce|lobbed|pet>', 'walls': '<pass|stop|bounce>', "   \
    "'edge': '<pass|bounce>', 'follows': <false|true>, 'max_alive': <0|3>, 'angle': <0|30>, "      \
    "'aim': '<nearest|facing|random>', "                                                           \
    "'range': 200, 'speed': 200, 'amount': <1|2>, 'pierce': <0|2>, 'slow': <0|0.5>, "              \
    "'burn': <0|5>, 'turn': <0|90>, 'levels': {'2': {'pierce': <0|1>, "                            \
    "'turn': <0|40>, 'slow': <0|0.2>}, '3': {'burn': 2}}, 'triggers': {'1': {"                     \
    "'on': '<hit|kill|expiry|hurt|still>', 'heal': 1, 'chance': 0.8, 'seconds': <0|1>, "           \
    "'lend': {'might': <0|1>}}}"
#define ANY_FOE                                                                                    \
    "'xp': 0, 'health': 25, 'speed': <0|80|80>, 'rank': '<common|common|elite|prop>', "            \
    "'movement': '<chase|charge|keep_distance|flock>', 'charge': {'cooldown': 1}, "                \
    "'splits_into': '<|z>', 'explodes': '<||e>', 'attacks': {'1': {'weapon': '<|d>', "             \
    "'summon': '<|z>', 'cooldown': 1, 'windup': 0.2, 'max_alive': <0|9|9>}}"
static const char TIDE_WORLD[] =
    "{'tide': {'rules': {'tick_hz': 60, 'max_alive': 60, 'max_attacks': 300, 'mercy': 0.01, "
    "  'crowd_drag': <0|0.2>, 'crowd_push': <0|0.2>},"
    "'heroes': {'hero': {'health': 1e6, 'extra_weapons': {'a': <1|2|3>, 'b': <1|3>},"
    "  'stats': {'amount': <0|1>}}},"
    "'weapons': {'a': {" ANY_WEAPON ", 'burst': '<|c>'}, 'b': {" ANY_WEAPON "}, 'c': {" ANY_WEAPON
    "}, 'd': {" ANY_WEAPON ", 'burst': '<|e>'}, 'e': {" ANY_WEAPON "}, 'z': {'weight': 0}},"
    "'foes': {'a': {" ANY_FOE ", 'phases': {'2': {'foe': 'c', 'below': <0|0.9>}}}, 'b': {" ANY_FOE
    "}, 'c': {" ANY_FOE "}, 'z': {'xp': 0}},"
    "'obstacles': {'rock': {}},"
    "'stages': {'field': {'obstacles': {<|'rock': 1>}, 'obstacle_chance': <0|1>,"
    "  'geometry': {<|'pen': {'kind': 'bounds', 'radius': 200}>}}},"
    "'formations': {'near': {'layout': 'around', 'count': 24, 'size': 250},"
    "  'far': {'layout': '<scatter|cluster|ring|wall>', 'count': <1|2|6>, 'ranks': <1|2>}},"
    "'waves': {'near': {'stage': 'field', 'foes': {'a': 1, 'b': 1}, 'formation': 'near', 'rate': "
    "0},"
    "  'far': {'stage': 'field', 'foes': {'z': 1}, 'formation': 'far', 'until': <0|9>}}}}";

#define ANY_BEHAVIOUR                                                                              \
    "'behaviour': '<wander|seek|split|orbit|snake|rocket|hole>', 'into': '<|z>', 'count': <0|2>, " \
    "'segments': <0|1|4>, 'weave': <0|50>, 'dodge': <0|200>, 'capacity': 1"
#define ANY_SHOT                                                                                   \
    "'motion': '<straight|homing|orbit>', 'aim': '<facing|nearest>', 'pierce': <0|2>, "            \
    "'walls': '<pass|stop|bounce>', 'duration': 0.5"
static const char STORM_WORLD[] =
    "{'storm': {'rules': {'tick_hz': 60, 'shield_time': 600, 'warp_time': 0.1, 'life_score': 200, "
    "  'bomb_score': 200, 'warp_distance': 60, 'geom_magnet': <0|95>},"
    "'modes': {'test': {'gun': '<|a|a|a>', 'bombs': <0|1>, 'awards': <true|false>,"
    "  'gates': <true|false>, 'zones': <0|0|1>}},"
    "'guns': {'a': {'barrels': {'1': {}}, 'cooldown': 0.03, 'next': '<|b>', 'lasts': 1,"
    "  " ANY_SHOT ", 'triggers': {'1': {'on': 'hit', 'fire': 'c', 'cooldown': 0.2}}},"
    "  'c': {'barrels': {'1': {}}, 'next': '<|b>', " ANY_SHOT "},"
    "  'b': {'barrels': {'1': {}, '2': {'angle': 180}}}},"
    "'foes': {'a': {" ANY_BEHAVIOUR "}, 'b': {" ANY_BEHAVIOUR "}, 'z': {}},"
    "'formations': {'some': {'layout': '<cluster|corners|ring|spiral>'}},"
    "'director': {'a': {'mode': 'test', 'foes': {'a': 1, 'b': 1}, 'every': 0.5, 'batch': 8,"
    "  'formations': {'some': 1}, 'gate_rate': <0|2>},"
    "  'b': {'mode': 'test', 'foes': {'z': <0|1>}, 'batch': <0|2>}}}}";

/* Returns whether the run is the same after every field that does not apply has been changed. */
static bool survives_changes(const Game *game, const char *world, bool one_by_one) {
    const Tables tables = load_tables(game->schema, world, "{}");
    Scrambler scrambler = {game, tables, 0, hash_of_run(game, tables), one_by_one ? world : NULL};
    const Scope scope = scope_of(tables);
    each_field(&scope, change_if_idle, &scrambler);
    assert_true(scrambler.changes >= 20);
    return hash_of_run(game, tables) == scrambler.hash;
}

static void check_random_worlds(const Game *game, const char *pattern) {
    for (int seed = 0; seed < WORLDS_A_GAME; seed++) {
        Random random = random_stream(seed, "conditions");
        const char *world = pick_alternatives(pattern, &random);
        assert_true(survives_changes(game, world, false) || survives_changes(game, world, true));
    }
}

static void changing_the_fields_that_do_not_apply_never_changes_a_run(void **state) {
    check_random_worlds(&TIDE_GAME, TIDE_WORLD);
    check_random_worlds(&STORM_GAME, STORM_WORLD);
}

/* Whether another value of the field changes the run. A number is also tried at a low value, since
 * a larger limit may never be reached. */
static bool changes_run(const Game *game, Tables tables, uint64_t unchanged, const Field *field,
                        const void *row) {
    const double before = field_number(field, row);
    change(tables, field, row);
    bool changed = hash_of_run(game, tables) != unchanged;
    if (!changed && field_is_numeric(field)) {
        field_set_number(field, (void *)row, field->min > 0 ? field->min : 1);
        changed = hash_of_run(game, tables) != unchanged;
    }
    field_set_number(field, (void *)row, before);
    return changed;
}

/* Checks each of the first row's numbers and choices that has conditions. It must change no run in
 * which it does not apply. If it applies in any of the worlds, it must change the run in one. The
 * list of worlds ends with NULL. */
static void check_both_ways(const Game *game, const char *table_name, const char *const *worlds) {
    const Field *table = desc_field(game->schema->desc, table_name);
    bool *applied = ARENA_ARRAY(test_arena(), bool, table->desc->count),
         *changed = ARENA_ARRAY(test_arena(), bool, table->desc->count);
    for (const char *const *world = worlds; *world; world++) {
        const Tables tables = load_tables(game->schema, *world, "{}");
        const Scope all = scope_of(tables),
                    row = {&all, table->desc, field_row(table, tables.rows, 0)};
        const uint64_t unchanged = hash_of_run(game, tables);
        for (int i = 0; i < row.desc->count; i++) {
            const Field *field = &row.desc->fields[i];
            const bool is_drafted =
                strcmp(field->name, "weight") == 0; /* These runs have no draft. */
            if (!has_one_value(field) || !field->when || !*field->when || is_drafted) continue;
            const bool expected = applies(tables, field, &row);
            if (expected && changed[i]) continue;
            applied[i] |= expected;
            if (!changes_run(game, tables, unchanged, field, row.values)) continue;
            assert_string_equal(expected ? "" : json("%s acts in %s", field->name, *world), "");
            changed[i] = true;
        }
    }
    for (int i = 0; i < table->desc->count; i++)
        assert_string_equal(applied[i] == changed[i]
                                ? ""
                                : json("%s is idle in %s", table->desc->fields[i].name, *worlds),
                            "");
}

static const char *world_with_weapon(const char *form, const char *numbers) {
    return json(
        "{'tide': {'rules': {'tick_hz': 60, 'max_alive': 40},"
        "'heroes': {'hero': {'health': 1e6, 'weapon': 'gun'}},"
        "'stages': {'field': {'geometry': {'pen': {'kind': 'bounds', 'radius': 1500}}}},"
        "'weapons': {'gun': {%s, %s, 'amount': 2, 'size': %d, 'interval': 0.1, 'slow': 0.2, "
        "  'linger': 0.6}, 'spark': {'shape': 'aura', 'weight': 0}},"
        "'foes': {'post': {'health': 1e6, 'xp': 0}},"
        "'formations': {'near': {'layout': 'around', 'count': 12, 'size': 260}},"
        "'waves': {'near': {'stage': 'field', 'foes': {'post': 1}, 'formation': 'near'}}}}",
        form, numbers, strstr(form, "arc") ? 75 : 40);
}

static void a_weapons_field_changes_the_run_exactly_if_it_applies(void **state) {
    const char *const forms[] = {
        "'motion': 'straight'", "'motion': 'homing'", "'motion': 'boomerang'", "'motion': 'bounce'",
        "'motion': 'lobbed'",   "'motion': 'pet'",    "'shape': 'aura'",       "'shape': 'arc'",
        "'shape': 'orbit'",     "'shape': 'chain'",   "'shape': 'zone'",       "'shape': 'beam'"};
    const char *near = "'pierce': 3, 'range': 50, 'speed': 60, 'duration': 0.3";
    /* Only a fast bolt reaches the edge of the view and the bounds. */
    const char *far = "'pierce': 99, 'range': 4000, 'speed': 9000, 'turn': 1, 'aim': 'facing'";
    for (int i = 0; i < COUNT_OF(forms); i++)
        check_both_ways(&TIDE_GAME, "weapons",
                        (const char *const[]){
                            world_with_weapon(forms[i], near),
                            strstr(forms[i], "motion") ? world_with_weapon(forms[i], far) : NULL,
                            NULL});
}

static void a_guns_field_changes_the_run_exactly_if_it_applies(void **state) {
    const char *const forms[] = {"'motion': 'straight'", "'motion': 'homing'", "'motion': 'orbit'",
                                 "'aim': 'nearest', 'pierce': 9", "'pierce': 9, 'speed': 100"};
    const char *const users[] = {
        "'gun': 'gun'", "'triggers': {'1': {'on': 'timer', 'every': 0.1, 'do': {'1': {'effect': "
                        "'fire', 'gun': 'gun', 'side': 'party', 'from': 'ship'}}}}"};
    for (int i = 0; i < COUNT_OF(forms) * COUNT_OF(users); i++)
        check_both_ways(
            &STORM_GAME, "guns",
            (const char *const[]){
                json("{'storm': {'rules': {'tick_hz': 60, 'shield_time': 600, 'warp_time': 0.1, "
                     "  'warp_distance': 60}, 'modes': {'test': {%s}},"
                     "'guns': {'gun': {%s, 'barrels': {'1': {}}, 'range': 150, 'size': 20, 'next': "
                     "'more', "
                     "  'lasts': 2}, 'more': {'barrels': {'1': {}, '2': {'angle': 90}}}},"
                     "'foes': {'post': {'health': 1000, 'speed': 0}},"
                     "'formations': {'ring': {'layout': 'ring', 'size': 150}},"
                     "'director': {'a': {'mode': 'test', 'foes': {'post': 1}, 'batch': 5, 'every': "
                     "9, "
                     "  'formations': {'ring': 1}}}}}",
                     users[i % COUNT_OF(users)], forms[i / COUNT_OF(users)]),
                NULL});
}

static const char *storm_world_of(const char *behaviour, const char *foe, const char *mode,
                                  const char *rules) {
    return json(
        "{'storm': {'rules': {'tick_hz': 60, 'warp_time': 0.1, 'warp_distance': 60, %s},"
        "'modes': {'test': {'gun': 'pea', 'lives': 0%s}},"
        "'arenas': {'sea': {'geometry': {'barge': {'kind': 'zone', 'x': 400, 'radius': 9}}}},"
        "'guns': {'pea': {'barrels': {'1': {}}, 'cooldown': 0.02}},"
        "'foes': {'foe': {'behaviour': '%s', 'into': 'mote', 'segments': 4, 'tail_start': 0.2, "
        "  'tail_end': 0.2, %s}, 'mote': {'behaviour': 'seek'}},"
        "'formations': {'ring': {'layout': 'ring', 'size': 150}},"
        "'director': {'a': {'mode': 'test', 'foes': {'foe': 1}, 'batch': 8, 'every': 9, "
        "  'formations': {'ring': 1}},"
        "  'b': {'mode': 'test', 'foes': {'mote': 1}, 'batch': 20}}}}",
        rules, mode, behaviour, foe);
}

/* The second world has armour, a ward and foes that are killed as they feed. In the third the ship
 * dies. */
static void a_storm_foes_field_changes_the_run_exactly_if_it_applies(void **state) {
    const Field *behaviour = desc_field(desc_field(STORM_SCHEMA.desc, "foes")->desc, "behaviour");
    for (const char *const *kind = behaviour->choices; *kind; kind++)
        check_both_ways(
            &STORM_GAME, "foes",
            (const char *const[]){
                storm_world_of(*kind, "'capacity': 1, 'health': 3, 'x': 200", "",
                               "'shield_time': 600"),
                storm_world_of(
                    *kind, "'capacity': 99, 'health': 6, 'guard': 90, 'x': 200, 'size': 30",
                    ", 'goal': 'escort', 'ward': 'barge', 'arena': 'sea'", "'shield_time': 600"),
                storm_world_of(*kind, "'health': 999, 'size': 90, 'y': 100", "",
                               "'shield_time': 0"),
                NULL});
}

RUN_TESTS(TEST(every_condition_names_real_fields_choices_and_facts),
          TEST(changing_the_fields_that_do_not_apply_never_changes_a_run),
          TEST(a_weapons_field_changes_the_run_exactly_if_it_applies),
          TEST(a_guns_field_changes_the_run_exactly_if_it_applies),
          TEST(a_storm_foes_field_changes_the_run_exactly_if_it_applies))
