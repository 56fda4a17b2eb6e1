/* Warnings that only Ember Tide's tables give. content/advice.c tests the rest. */
#include "support/tide_world.h"

#include "tide/weapons/hits.h"

static const char *report_of(const char *tables) {
    return load_mods(&(Mod){.path = "mod.json", .text = json("{'tide': {%s}}", tables)}, 1)->report;
}

static void a_starting_relic_above_its_top_level_is_reported(void **state) {
    assert_contains(report_of("'relics': {'zz_idol': {'stats': {'might': 1}}},"
                              "'heroes': {'warden': {'relics': {'zz_idol': 3}}}"),
                    "the top level of \"zz_idol\" is 1, so it starts there");
}

static void range_can_be_given_to_a_tag_without_a_warning(void **state) {
    assert_string_equal(report_of("'charms': {'zz_lens': {'stats': {'tag': 'fire', 'range': 1}}}"),
                        "");
    World *world = quiet_world(
        "'weapons': {'gun': {'range': 100, 'tags': 'long'}},"
        "'heroes': {'hero': {'weapon': 'gun', 'stats': {'tag': 'long', 'range': 0.5}}}");
    const Cause cause = {{0, 0}, row_of(world, "weapons", "gun"), 1, 0};
    assert_near(hit_of_weapon(world->tide, cause, player_body(0), 1).power.of[POWER_RANGE], 150, 0);
}

RUN_TESTS(TEST(a_starting_relic_above_its_top_level_is_reported),
          TEST(range_can_be_given_to_a_tag_without_a_warning))
