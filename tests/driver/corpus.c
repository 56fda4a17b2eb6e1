/* Checks that the replays in tests/corpus verify, and that together they cover every stage, every
 * mode, every value of the weapons' and foes' choice fields, and every event and effect. */
#include "support/loading.h"

#include "mechanics/rulebook.h"
#include "platform/folders.h"
#include "profile/replay_file.h"
#include "screens/registry.h"
#include "storm/snapshot.h"
#include "tide/snapshot.h"

typedef struct Coverage {
    Bytes seen;     /* Lines such as "tide.weapons.shape=beam". */
    Rulebook book;  /* That of the replay being played. */
    bool *went_off; /* For each of its rules. */
} Coverage;

static void note(Coverage *coverage, ShortString line) {
    if (!strstr(bytes_as_text(&coverage->seen), line.text))
        bytes_print(&coverage->seen, "%s", line.text);
}

static void note_row(Coverage *coverage, Tables tables, const char *name, int index) {
    const Field *table = desc_field(tables.schema->desc, name);
    for (const Field *field = table->desc->fields; field < table->desc->fields + table->desc->count;
         field++)
        if (field->type == FIELD_CHOICE)
            note(coverage, short_string("%s.%s.%s=%s\n", tables.schema->id, name, field->name,
                                        field->choices[(int)field_number(
                                            field, field_row(table, tables.rows, index))]));
}

static void note_trigger(void *observer, const TriggerNote *trigger) {
    Coverage *coverage = observer;
    for (int i = 0; i < coverage->book.rule_count; i++) {
        const Rule *rule = &coverage->book.rules[i];
        if (rule->trigger->id != trigger->trigger || coverage->went_off[i]) continue;
        coverage->went_off[i] = true;
        note(coverage, short_string("on=%s\n", trigger->on));
        for (int j = 0; j < rule->effect_count; j++)
            note(
                coverage,
                short_string("effect=%s\n",
                             EFFECT_KINDS[coverage->book.effects[rule->first_effect + j]->effect]));
    }
}

static void assert_covers_names(const Coverage *coverage, const char *key,
                                const char *const *names) {
    for (; *names; names++)
        assert_contains(bytes_as_text(&coverage->seen), short_string("%s=%s\n", key, *names).text);
}

static void play(const char *path, Coverage *coverage) {
    Error error = {{0}};
    Replay *replay = replay_load(path, GAMES, GAME_COUNT, &error);
    assert_string_equal(error.message, "");
    Drive *drive = drive_create_playback(replay, &error);
    const bool tide = replay->game == GAMES[0];
    rulebook_build(&coverage->book, replay->tables, tide ? "weapons" : "guns", 1, test_arena());
    coverage->went_off = ARENA_ARRAY(test_arena(), bool, coverage->book.rule_count);
    drive->run->events.observe_trigger = note_trigger;
    drive->run->events.observer = coverage;
    bool fired[TABLE_MAX_ROWS] = {0}, slain[TABLE_MAX_ROWS] = {0};
    for (Events *events = &drive->run->events; drive_tick(drive); events->count = 0)
        for (const Event *event = events->queue; event < events->queue + events->count; event++) {
            if (tide && event->kind == TIDE_HIT && event->row != NO_ROW) fired[event->row] = true;
            if (tide && event->kind == TIDE_REVIVED && replay->setup.players > 1)
                note(coverage,
                     short_string("raised with shop=%s\n", setup_get(&replay->setup, "shop")));
            if (event->kind == (tide ? (int)TIDE_KILLED : (int)STORM_KILLED))
                slain[event->row] = true;
        }
    assert_string_equal(drive->playback.fault.message, "");
    for (int row = 0; row < TABLE_MAX_ROWS; row++) {
        if (fired[row]) note_row(coverage, replay->tables, "weapons", row);
        if (slain[row]) note_row(coverage, replay->tables, "foes", row);
    }
    note(coverage, short_string("%s=%s\n", tide ? "stages" : "modes",
                                setup_get(&replay->setup, tide ? "stage" : "mode")));
    drive_destroy(drive);
    replay_destroy(replay);
}

static void assert_covers_choices(const Coverage *coverage, const Schema *schema,
                                  const char *name) {
    const StructDesc *desc = desc_field(schema->desc, name)->desc;
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++)
        for (int i = 0; field->type == FIELD_CHOICE && field->choices[i]; i++)
            assert_contains(
                bytes_as_text(&coverage->seen),
                short_string("%s.%s.%s=%s\n", schema->id, name, field->name, field->choices[i])
                    .text);
}

static void assert_covers_rows(const Coverage *coverage, const Schema *schema, const char *name) {
    const void *rows = content_tables(shipped_content("{}"), schema).rows;
    for (int row = 0; row < table_row_count(schema->desc, rows, name); row++)
        assert_contains(
            bytes_as_text(&coverage->seen),
            short_string("%s=%s\n", name, table_row_id(schema->desc, rows, name, row)).text);
}

static void
the_corpus_verifies_and_covers_every_stage_mode_behaviour_and_weapon_part(void **state) {
    const Path folder = corpus_folder();
    const Listing listing = folder_list(folder.text, test_arena());
    Coverage coverage = {0};
    for (int i = 0; i < listing.count; i++)
        if (strstr(listing.entries[i].name, ".replay"))
            play(path_format("%s/%s", folder.text, listing.entries[i].name).text, &coverage);
    assert_covers_rows(&coverage, &TIDE_SCHEMA, "stages");
    assert_covers_rows(&coverage, &STORM_SCHEMA, "modes");
    assert_covers_choices(&coverage, &TIDE_SCHEMA, "weapons");
    assert_covers_choices(&coverage, &TIDE_SCHEMA, "foes");
    assert_covers_choices(&coverage, &STORM_SCHEMA, "foes");
    assert_covers_names(&coverage, "on", TRIGGER_EVENTS);
    assert_covers_names(&coverage, "effect", EFFECT_KINDS);
    assert_contains(bytes_as_text(&coverage.seen), "raised with shop=none\n");
    bytes_release(&coverage.seen);
}

RUN_TESTS(TEST(the_corpus_verifies_and_covers_every_stage_mode_behaviour_and_weapon_part))
