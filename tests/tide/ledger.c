/* Damage by source, the biggest blow, and the other figures of `sim`. */
#include "support/crowd_world.h"

#include "cli/run_figures.h"
#include "tide/foes/damage.h"

static void delete_json(void *value) {
    cJSON_Delete(value);
}

static const cJSON *figures_of(const World *world) {
    RunFigures figures = run_figures_of(world->run);
    Summary summary = {.json = true};
    summary_figures(&summary, "", &figures);
    cJSON *parsed = cJSON_Parse(json("%s}", bytes_as_text(&summary.text)));
    bytes_release(&summary.text);
    run_figures_release(&figures);
    assert_non_null(parsed);
    return test_defer(delete_json, parsed);
}

static double figure(const World *world, const char *group, const char *name) {
    const cJSON *all = figures_of(world);
    return cJSON_GetNumberValue(
        cJSON_GetObjectItem(group ? cJSON_GetObjectItem(all, group) : all, name));
}

static void each_firing_is_a_blow_of_its_own(void **state) {
    World *world = armed_world("'shape': 'aura', 'size': 400, 'damage': 5000, 'cooldown': 0.5", "");
    for (int firing = 0; firing < 3; firing++) {
        for (int i = 0; i < 5 + firing % 2; i++) place_foe(world, "post", vec2(100, 30 * (float)i));
        step_seconds(world, 0.5);
    }
    assert_int_equal(world->tide->state.kills, 16);
    assert_near(figure(world, NULL, "biggest_blow"), 6, 0);
    assert_near(figure(world, "damage", "gun"), 16000, 0);
    assert_near(figure(world, NULL, "crowd_share"), 0, 0);
}

static void a_fire_is_one_blow_however_long_it_runs(void **state) {
    World *world =
        crowd_world("'triggers': {'t': {'on': 'timer', 'at': 0.1, 'do': {'1': {'effect': 'status',"
                    "'status': 'fire', 'to': 'foes', 'radius': 5000, 'limit': 1}}}}",
                    "'statuses': {'fire': {'seconds': 1, 'damage': 4000, 'interval': 0.25,"
                    "'spread': {'generations': 1000, 'reach': 8}}}");
    pack_disc(world, "walker", vec2(0, 0), 700);
    step_seconds(world, 8);
    assert_int_equal(world->tide->state.kills, 700);
    assert_near(figure(world, NULL, "biggest_blow"), 700, 0);
    assert_near(figure(world, "damage", "spread"), 69900, 1);
    assert_near(figure(world, "damage", "fire"), 100, 1);
    assert_near(figure(world, NULL, "crowd_share"), 699.0 / 700, 0.001);
}

static void a_burn_counts_as_the_weapon_that_lit_it(void **state) {
    World *world = armed_world(
        "'shape': 'aura', 'size': 400, 'damage': 1, 'cooldown': 100, 'burn': 10, 'linger': 2", "");
    const Id foe = place_foe(world, "post", vec2(100, 0));
    step_seconds(world, 4);
    assert_true(damage_to(world, foe) > 10);
    assert_near(figure(world, "damage", "gun"), damage_to(world, foe), 0.1);
}

static void a_boss_fight_is_timed_from_its_coming_to_its_fall(void **state) {
    World *world = quiet_world("'foes': {'king': {'like': 'post', 'rank': 'boss'}}");
    step_seconds(world, 2);
    const Id king = place_foe(world, "king", vec2(200, 0));
    step_seconds(world, 7);
    assert_true(isnan(figure(world, "boss_seconds", "king")));
    foe_take_damage(world->tide, store_find(&world->tide->foes, king), 1e9, 0, NO_ENTRY);
    step_seconds(world, 3);
    assert_near(figure(world, "boss_seconds", "king"), 7, 0.1);
}

static void a_draft_of_only_healing_and_coins_counts_as_empty(void **state) {
    World *world = quiet_world("");
    world->hero->drafts_owed = 2;
    step_ticks(world, 1);
    give_command(world, 0, COMMAND_PICK, 0);
    give_command(world, 0, COMMAND_PICK, 0);
    assert_near(figure(world, NULL, "empty_drafts"), 2, 0);
    world = armed_world("'levels': {'2': {'damage': 1}}", "");
    world->hero->drafts_owed = 1;
    step_ticks(world, 1);
    assert_true(run_status(world->run).waiting);
    assert_near(figure(world, NULL, "empty_drafts"), 0, 0);
}

RUN_TESTS(TEST(each_firing_is_a_blow_of_its_own), TEST(a_fire_is_one_blow_however_long_it_runs),
          TEST(a_burn_counts_as_the_weapon_that_lit_it),
          TEST(a_boss_fight_is_timed_from_its_coming_to_its_fall),
          TEST(a_draft_of_only_healing_and_coins_counts_as_empty))
