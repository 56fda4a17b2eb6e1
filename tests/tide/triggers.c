#include "support/tide_world.h"

/* Creates a world whose hero has half health, the weapon "gun" and the given trigger. */
static World *triggered(const char *trigger, const char *gun) {
    World *world = quiet_world(json(
        "'heroes': {'hero': {'weapon': 'gun', 'triggers': {'1': {%s}}}},"
        "'weapons': {'gun': {%s}, 'nova': {'shape': 'aura', 'size': 30, 'damage': 7, 'weight': 0}},"
        "'foes': {'gnat': {'like': 'post', 'health': 1}, 'biter': {'like': 'post', 'damage': 1}}",
        trigger, gun));
    world->hero->health = 50;
    return world;
}

static const char AURA[] = "'shape': 'aura', 'size': 300, 'damage': 1, 'cooldown': 100";

static void each_event_sets_off_its_trigger_and_no_other(void **state) {
    const char *const events[] = {"hit", "kill", "expiry", "hurt", "level_up", "still"};
    for (int on = 0; on < COUNT_OF(events); on++)
        for (int done = 0; done < COUNT_OF(events); done++) {
            World *world =
                triggered(json("'on': '%s', 'heal': 20, 'cooldown': 100", events[on]),
                          done <= ON_KILL     ? AURA
                          : done == ON_EXPIRY ? "'duration': 0.2"
                                              : "'shape': 'aura', 'size': 1, 'cooldown': 100");
            world->inputs[0].move.y = done == ON_STILL ? 0 : 10;
            if (done <= ON_KILL) place_foe(world, done == ON_HIT ? "post" : "gnat", vec2(200, 0));
            if (done == ON_HURT) place_foe(world, "biter", vec2(18, 0));
            if (done == ON_LEVEL_UP) world->tide->state.xp = 5;
            step_seconds(world, 0.6);
            assert_int_equal(world->hero->health > 60,
                             on == done || (on == ON_HIT && done == ON_KILL));
        }
}

static void chance_and_cooldown_limit_how_often_a_trigger_runs(void **state) {
    World *world = triggered("'on': 'still', 'after': 0, 'heal': 1, 'cooldown': 1", AURA);
    step_seconds(world, 9.5);
    assert_near(world->hero->health, 60, 0);
    world = triggered("'on': 'still', 'after': 0, 'heal': 0.125, 'cooldown': 0.01, 'chance': 0.25",
                      AURA);
    step_ticks(world, 800);
    assert_near(world->hero->health, 75, 4);
}

static void a_trigger_fires_from_where_it_happened_and_cannot_feed_itself_for_ever(void **state) {
    World *world = triggered("'on': 'hit', 'fire': 'nova', 'cooldown': 0.01",
                             "'shape': 'aura', 'size': 200, 'damage': 1, 'cooldown': 100");
    place_foe(world, "post", vec2(200, 0));
    const Id beyond = place_foe(world, "post", vec2(230, 0));
    step_seconds(world, 1);
    assert_near(damage_to(world, beyond), 7, 0);
    assert_near(world->hero->other_damage, 14, 0);
}

static void a_buff_is_renewed_but_never_stacks_and_then_ends(void **state) {
    World *world = triggered("'on': 'still', 'lend': {'might': 0.5}, 'seconds': 1", AURA);
    step_seconds(world, 0.4);
    assert_near(world->hero->stats.of[STAT_MIGHT], 0, 0);
    step_seconds(world, 3);
    world->inputs[0].move.x = 127;
    step_seconds(world, 0.8);
    assert_near(world->hero->stats.of[STAT_MIGHT], 0.5, 0);
    step_seconds(world, 0.3);
    assert_near(world->hero->stats.of[STAT_MIGHT], 0, 0);
}

static void a_weapon_triggers_only_on_its_own_hits_and_a_charm_scales_with_its_level(void **state) {
    World *world =
        quiet_world(json("'heroes': {'hero': {'weapon': 'gun', 'extra_weapons': {'idle': 1}, "
                         "'charms': {'bead': 3}}},"
                         "'weapons': {'gun': {%s, 'triggers': {'1': {'on': 'hit', 'heal': 1}}}, "
                         "'idle': {'shape': 'aura', 'triggers': {'1': {'on': 'hit', 'heal': 40}}}},"
                         "'charms': {'bead': {'triggers': {'1': {'on': 'hit', 'heal': 2}}}}",
                         AURA));
    world->hero->health = 10;
    place_foe(world, "post", vec2(200, 0));
    step_ticks(world, 5);
    assert_near(world->hero->health, 17, 0);
}

static void a_burst_has_the_level_of_the_weapon_that_sets_it_off(void **state) {
    World *world = quiet_world(
        json("'heroes': {'hero': {'extra_weapons': {'gun': 3}}}, 'weapons': {'gun': {%s, 'burst': "
             "'nova', 'levels': {'2': {}, '3': {}}},"
             "'nova': {'shape': 'aura', 'damage': 10, 'levels': {'2': {'damage': 100}}}}",
             AURA));
    const Id foe = place_foe(world, "post", vec2(200, 0));
    step_ticks(world, 5);
    assert_near(damage_to(world, foe), 111, 0);
}

static void count_hit(void *count, const Event *event) {
    *(int *)count += event->kind == TIDE_HIT;
}

static void a_trace_hears_of_an_effects_damage_however_full_the_queue_is(void **state) {
    World *world = quiet_world(
        "'heroes': {'hero': {'triggers': {'t': {'on': 'timer', 'at': 0.1,"
        "'do': {'1': {'effect': 'damage', 'to': 'foes', 'radius': 500, 'amount': 3}}}}}}");
    place_foe(world, "post", vec2(100, 0));
    int hits = 0;
    Events *events = &world->run->events;
    events->count = EVENTS_QUEUED - EVENTS_KEPT_FOR_NOTABLE;
    events->observe_event = count_hit;
    events->observer = &hits;
    step_seconds(world, 0.5);
    assert_int_equal(hits, 1);
}

RUN_TESTS(TEST(a_trace_hears_of_an_effects_damage_however_full_the_queue_is),
          TEST(each_event_sets_off_its_trigger_and_no_other),
          TEST(chance_and_cooldown_limit_how_often_a_trigger_runs),
          TEST(a_trigger_fires_from_where_it_happened_and_cannot_feed_itself_for_ever),
          TEST(a_buff_is_renewed_but_never_stacks_and_then_ends),
          TEST(a_weapon_triggers_only_on_its_own_hits_and_a_charm_scales_with_its_level),
          TEST(a_burst_has_the_level_of_the_weapon_that_sets_it_off))
