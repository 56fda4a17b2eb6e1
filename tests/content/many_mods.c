/* Each mod is validated on a slice of the tables. That must change nothing but the time taken. */
#include "support/mods.h"

#include "base/random.h"
#include "tide/tables/tables.h"

/* Returns a mod of a few rows out of a small pool, so that mods often meet and often break. */
static const char *random_patch(Random *random) {
    static const char *const IDS[] = {"a", "b", "c", "d", "anchor", "tar_pot"};
    const char *id = IDS[random_below(random, COUNT_OF(IDS))],
               *other = IDS[random_below(random, COUNT_OF(IDS))];
    const int number = (int)random_below(random, 9);
    switch (random_below(random, 12)) {
    case 0: return json("{'weapons': {'%s': {'damage': %d}}}", id, number - 1);
    case 1:
    case 2: return json("{'weapons': {'%s': {'burst': '%s'}}}", id, other);
    case 3: return json("{'weapons': {'%s': {'like': '%s'}}}", id, other);
    case 4: return json("{'heroes': {'%s': {'extra_weapons': {'%s': 1}}}}", id, other);
    case 5:
        return json("{'waves': {'marsh_drift': {'%s': %d}}}", number % 2 ? "from" : "until",
                    number);
    case 6:
        return json("{'weapons': {'%s': {'levels': {'%d': {'damage': 1}}}}}", id, 2 + number % 2);
    case 7: return json("{'weapons': {'%s': %s}}", id, number < 3 ? "null" : "{'burst': null}");
    case 8: return json("{'weapons': {'*': {'damage': {'times': 0.%d, 'add': 1}}}}", number);
    case 9: return json("{'weapons': {'%s': {'only_if_present': true, 'burst': '%s'}}}", id, other);
    case 10: return json("{'heroes': {'*': {'extra_weapons': {'%s': {'add': 1}}}}}", other);
    default:
        return json("{'rules': {'tick_hz': %s}, 'weapons': {'%s': {}}}", number ? "30" : "null",
                    id);
    }
}

static void a_slice_gives_what_the_whole_document_gives(void **state) {
    enum { MODS = 40 };
    int refused = 0;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Random random = {seed};
        Mod sliced[MODS], whole[MODS];
        for (int i = 0; i < MODS; i++) {
            const char *patch = random_patch(&random), *path = json("%d.json", i);
            sliced[i] = (Mod){path, json("{'tide': %s}", patch), .installed = true};
            /* A mod with "replaces" is never given a slice. */
            whole[i] = (Mod){path, json("{'tide': %s, 'replaces': []}", patch), .installed = true};
        }
        const Content *content = load_mods(sliced, MODS), *expected = load_mods(whole, MODS);
        assert_string_equal(content->report, expected->report);
        assert_string_equal(content->notes, expected->notes);
        assert_string_equal(dump_of(content->games[0]), dump_of(expected->games[0]));
        for (int i = 0; i < MODS; i++) refused += mod_is_refused(&content->mods[i]);
    }
    assert_in_range(refused, 10, 5 * MODS / 2);
}

static int rows_checked;

static void count_rows(const void *tables, const struct JsonPath *game) {
    rows_checked += ((const TideTables *)tables)->weapons.count;
    TIDE_SCHEMA.check(tables, game);
}

static int rows_checked_for(int count) {
    Mod *mods = ARENA_ARRAY(test_arena(), Mod, count);
    for (int i = 0; i < count; i++)
        mods[i] = (Mod){.path = json("%d.json", i),
                        .text = json("{'tide': {'weapons': {'w%d': {'like': 'anchor', 'burst': "
                                     "'x%d'}, 'x%d': {'like': 'tar_pot', 'damage': {'add': 1}}}, "
                                     "'shop': {'*': {'only_if_present': true}}}}",
                                     i, i, i)};
    Schema counting = TIDE_SCHEMA;
    counting.check = count_rows;
    rows_checked = 0;
    content_destroy(content_load(&(Recipe){{&counting}, 1, mods, count}));
    return rows_checked;
}

static void ten_times_the_mods_validate_at_most_ten_times_the_rows(void **state) {
    const int few = rows_checked_for(30);
    assert_in_range(rows_checked_for(300), 5 * few, 10 * few);
}

static void an_error_is_shown_however_many_notes_come_before_it(void **state) {
    enum { MODS = 1200 };
    Mod *mods = ARENA_ARRAY(test_arena(), Mod, MODS);
    for (int i = 0; i < MODS; i++)
        mods[i] = (Mod){.path = json("%d.json", i),
                        .text = json("{'tide': {'heroes': {'warden': {'health': %d}}}}",
                                     MODS - 2 * (i == MODS - 1) * MODS)};
    assert_refused(load_mods(mods, MODS), "1199.json:1:43: error: tide.heroes.warden.health");
}

RUN_TESTS(TEST(a_slice_gives_what_the_whole_document_gives),
          TEST(ten_times_the_mods_validate_at_most_ten_times_the_rows),
          TEST(an_error_is_shown_however_many_notes_come_before_it))
