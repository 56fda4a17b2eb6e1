/* sim --trace. */
#include "support/command.h"

#include "driver/trace.h"
#include "screens/registry.h"
#include "support/tide_world.h"
#include "tables/json.h"

static void release_json(void *tree) {
    cJSON_Delete(tree);
}

/* Returns the lines as a list, and checks what every line must have. */
static const cJSON *parse_trace(const char *text) {
    cJSON *lines = test_defer(release_json, cJSON_CreateArray());
    double last = 0;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        cJSON *line = cJSON_ParseWithLength(text, (size_t)(end - text));
        assert_non_null(line);
        cJSON_AddItemToArray(lines, line);
        assert_true(cJSON_IsString(json_member(line, "event")) &&
                    cJSON_IsString(json_member(line, "row")));
        assert_true(json_member(line, "seconds")->valuedouble >= last);
        last = json_member(line, "seconds")->valuedouble;
    }
    assert_string_equal(text, "");
    return lines;
}

static int count_lines(const cJSON *lines, const char *event, const char *row) {
    int count = 0;
    for (const cJSON *line = lines->child; line; line = line->next)
        count += !strcmp(json_member(line, "event")->valuestring, event) &&
                 (!row || !strcmp(json_member(line, "row")->valuestring, row));
    return count;
}

static void gather(void *text, const Bytes *line) {
    bytes_put(text, line->data, line->size);
}

static const char *trace_of(World *world, double seconds) {
    Bytes text = {0};
    Trace trace;
    trace_begin(&trace, world->run, gather, &text);
    step_seconds(world, seconds);
    trace_end(&trace);
    const char *kept = arena_copy_text(test_arena(), bytes_as_text(&text));
    bytes_release(&text);
    return kept;
}

static void tracing_changes_nothing_and_lists_every_kill(void **state) {
    const char *path = test_path("trace.jsonl");
    for (int game = 0; game < GAME_COUNT; game++) {
        const char *id = GAMES[game]->schema->id;
        const CommandResult traced =
            TIDESTORM("sim", id, "--seed", "1", "--seconds", "20", "--json", "--trace", path);
        assert_string_equal(traced.out,
                            TIDESTORM("sim", id, "--seed", "1", "--seconds", "20", "--json").out);
        const cJSON *lines = parse_trace(bytes_as_text(test_read(path))),
                    *result = test_defer(release_json, cJSON_Parse(traced.out));
        assert_true(json_member(result, "kills")->valuedouble > 0);
        assert_true(count_lines(lines, "kill", NULL) >= json_member(result, "kills")->valuedouble);
        assert_int_equal(count_lines(lines, "end", ""), 1);
    }
}

static void every_kind_of_event_has_its_own_name_and_the_docs_list_it(void **state) {
    const char *page = bytes_as_text(test_read("docs/tools.md"));
    for (int game = 0; game < GAME_COUNT; game++)
        for (int kind = 0; kind < GAMES[game]->event_types.count; kind++) {
            const EventType *types = GAMES[game]->event_types.rows;
            assert_non_null(types[kind].name);
            assert_contains(page, short_string("`%s`", types[kind].name).text);
            assert_true(!types[kind].table ||
                        desc_field(GAMES[game]->schema->desc, types[kind].table));
            for (int other = 0; other < kind; other++)
                assert_string_not_equal(types[kind].name, types[other].name);
        }
}

static void no_event_is_lost_when_the_queue_is_full(void **state) {
    World *world =
        armed_world("'shape': 'aura', 'size': 2000, 'damage': 1", "'rules': {'max_alive': 5000}");
    for (int x = 0; x < 70; x++)
        for (int y = 0; y < 70; y++)
            place_foe(world, "post", vec2(10 * (float)(x - 35), 10 * (float)(y - 35)));
    const cJSON *lines = parse_trace(trace_of(world, 1.0 / 60));
    assert_true(world->tide->state.hits > EVENTS_QUEUED);
    assert_int_equal(count_lines(lines, "hit", "gun"), world->tide->state.hits);
}

static void a_trigger_and_its_damage_are_listed_under_their_row(void **state) {
    World *world = quiet_world(
        "'heroes': {'hero': {'triggers': {'zap': {'on': 'timer', 'every': 1, 'do': {'1': "
        "{'effect': 'damage', 'to': 'foes', 'radius': 100, 'amount': 2.5}}}}}}");
    place_foe(world, "post", vec2(50, 0));
    const char *text = trace_of(world, 3.5);
    assert_int_equal(count_lines(parse_trace(text), "trigger", "hero"), 3);
    assert_contains(text, json("'table':'heroes','trigger':'zap','on':'timer','player':1"));
    assert_contains(
        text, json("'event':'damage','row':'hero','table':'heroes','player':1,'amount':2.500}"));
}

static void a_trigger_that_waits_is_listed_and_so_is_the_limit(void **state) {
    World *world = quiet_world("'foes': {'post': {'triggers': {"
                               "'first': {'on': 'start', 'do': {'1': {'effect': 'damage', 'to': "
                               "'self', 'amount': 0.001}}},"
                               "'again': {'on': 'hurt', 'do': {'1': {'effect': 'damage', 'to': "
                               "'self', 'amount': 0.001}}}}}}");
    place_foe(world, "post", vec2(50, 0));
    const char *text = trace_of(world, 0.1);
    assert_true(count_lines(parse_trace(text), "trigger_waits", "post") > 0);
    assert_contains(text, json("'event':'limit','row':'','limit':'trigger_budget'"));
}

/* Returns the batch and the foe of each spawn, one a line. */
static const char *spawns_of(const char *mode, bool idle) {
    const char *path = test_path("trace.jsonl");
    const char *arguments[] = {"sim",    "storm", "--seed",  "5",  "--seconds", "3",
                               "--mode", mode,    "--trace", path, "--idle"};
    assert_int_equal(run_arguments(COUNT_OF(arguments) - !idle, arguments).status, EXIT_OK);
    const char *spawns = "";
    for (const cJSON *line = parse_trace(bytes_as_text(test_read(path)))->child; line;
         line = line->next)
        if (strcmp(json_member(line, "event")->valuestring, "spawn") == 0)
            spawns = json("%s%s %s\n", spawns, json_member(line, "batch")->valuestring,
                          json_member(line, "row")->valuestring);
    return spawns;
}

static void a_batch_has_the_same_id_however_the_run_is_played(void **state) {
    assert_contains(spawns_of("evolved", false), "director.evolved_1_calm.1 ");
    assert_string_equal(spawns_of("evolved", false), spawns_of("evolved", true));
    assert_contains(spawns_of("waves", false), "waves.");
    assert_string_equal(spawns_of("waves", false), spawns_of("waves", true));
}

static void a_trace_that_cannot_be_written_is_refused_before_the_run(void **state) {
    const char *mod = test_file("mod.json", "{}"), *out = test_path("out");
    const CommandResult results[] = {
        TIDESTORM("sim", "tide", "--trace", test_path("missing/trace")),
        TIDESTORM("sim", "tide", "--mod", mod, "--trace", mod),
        TIDESTORM("sim", "tide", "--record", out, "--trace", out)};
    for (int i = 0; i < COUNT_OF(results); i++) {
        assert_int_equal(results[i].status, EXIT_BAD_INPUT);
        assert_string_equal(results[i].out, "");
    }
    assert_string_equal(bytes_as_text(test_read(mod)), "{}");
}

RUN_TESTS(TEST(tracing_changes_nothing_and_lists_every_kill),
          TEST(every_kind_of_event_has_its_own_name_and_the_docs_list_it),
          TEST(no_event_is_lost_when_the_queue_is_full),
          TEST(a_trigger_and_its_damage_are_listed_under_their_row),
          TEST(a_trigger_that_waits_is_listed_and_so_is_the_limit),
          TEST(a_batch_has_the_same_id_however_the_run_is_played),
          TEST(a_trace_that_cannot_be_written_is_refused_before_the_run))
