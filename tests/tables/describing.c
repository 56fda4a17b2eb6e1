#include "support/test.h"

#include "tables/describe.h"
#include "tables/json.h"

/* Only the schema is made from these, so the fields need no offsets. */
#define HOLDS(key, kind, list)                                                                     \
    {                                                                                              \
        .name = (key), .type = FIELD_##kind, .desc = &(const StructDesc) {                         \
            0, list, COUNT_OF(list)                                                                \
        }                                                                                          \
    }

static const Field STATS[] = {{.name = "might", .formula_offset = 1}},
                   SAME_STATS[] = {{.name = "might", .formula_offset = 1}},
                   OTHER_STATS[] = {{.name = "luck"}}, EFFECT[] = {{.name = "amount"}};
static const Field TRIGGER[] = {HOLDS("lend", GROUP, STATS), HOLDS("do", LEVELS, EFFECT)};
static const Field HERO[] = {HOLDS("stats", GROUP, STATS), HOLDS("triggers", LEVELS, TRIGGER)},
                   CHARM[] = {HOLDS("stats", GROUP, SAME_STATS),
                              HOLDS("triggers", LEVELS, TRIGGER)},
                   FOE[] = {HOLDS("stats", GROUP, OTHER_STATS), HOLDS("rage", GROUP, OTHER_STATS)};
static const Field TABLES[] = {HOLDS("heroes", TABLE, HERO), HOLDS("charms", TABLE, CHARM),
                               HOLDS("foes", TABLE, FOE)};

static const char *schema_text(void) {
    const Schema *schema =
        &(Schema){.id = "toy", .desc = &(StructDesc){0, TABLES, COUNT_OF(TABLES)}};
    Bytes text = {0};
    describe_mods(&schema, 1, false, &text);
    const char *kept = arena_copy_text(test_arena(), bytes_as_text(&text));
    bytes_release(&text);
    return kept;
}

static int occurrences(const char *part) {
    int count = 0;
    for (const char *at = schema_text(); (at = strstr(at, json("%s", part))); at++) count++;
    return count;
}

static void an_object_that_repeats_is_described_once(void **state) {
    assert_int_equal(occurrences("'might':"), 1);
    assert_int_equal(occurrences("'#/definitions/stats'"), 3);
    assert_int_equal(occurrences("'#/definitions/triggers'"), 2);
}

static void an_object_that_repeats_only_within_a_shared_one_stays_there(void **state) {
    assert_int_equal(occurrences("'amount':"), 1);
    assert_int_equal(occurrences("'#/definitions/do'"), 0);
}

static void different_objects_under_one_key_get_different_names(void **state) {
    assert_int_equal(occurrences("'luck':"), 1);
    assert_int_equal(occurrences("'#/definitions/toy-stats'"), 2);
}

static void only_a_field_that_may_be_a_formula_is_marked_so(void **state) {
    assert_int_equal(occurrences("'x-formula':true"), 1);
    assert_int_equal(occurrences("'#/definitions/relative-formula'"), 1);
}

RUN_TESTS(TEST(an_object_that_repeats_is_described_once),
          TEST(an_object_that_repeats_only_within_a_shared_one_stays_there),
          TEST(different_objects_under_one_key_get_different_names),
          TEST(only_a_field_that_may_be_a_formula_is_marked_so))
