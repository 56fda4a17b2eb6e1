/* What effects do, and what their formulas can still see when they act later. */
#include "support/tide_world.h"

#include "mechanics/counters.h"
#include "tide/heroes/loadout.h"

#define ID(name) "\\u0027" name "\\u0027"
#define KILLER "'shape': 'aura', 'size': 100, 'damage': 2000, 'cooldown': 100"

static double heros(const World *world, const char *name) {
    return counter_read(&world->tide->mechanics, player_body(0), (Symbol){name, symbol_key(name)});
}

/* The hero holds the weapon, and has one trigger with these fields and one effect. */
static World *with_trigger(const char *weapon, const char *trigger, const char *effect) {
    return quiet_world(json("'weapons': {'gun': {%s}}, 'heroes': {'hero': {'weapon': 'gun', "
                            "'triggers': {'t': {%s, 'do': {'1': {%s}}}}}}",
                            weapon, trigger, effect));
}

static bool has_reached(const World *world, Limit limit) {
    return world->run->limits.reached[limit];
}

static void a_delayed_effect_sees_a_slain_foe_as_it_was(void **state) {
    World *world = with_trigger(KILLER, "'on': 'kill', 'delay': 1",
                                "'effect': 'counter', 'counter': 'n', 'amount': "
                                "'foe.max_health + foe.x + foe.is(" ID("post") ")'");
    place_foe(world, "post", vec2(50, 0));
    step_seconds(world, 1.1);
    assert_near(heros(world, "n"), 1051, 0);
}

static void a_delayed_effect_sees_an_ended_attack_as_it_was(void **state) {
    World *world =
        with_trigger("'damage': 7, 'duration': 0.1, 'cooldown': 100", "'on': 'expiry', 'delay': 1",
                     "'effect': 'counter', 'counter': 'n', 'amount': 'attack.damage'");
    step_seconds(world, 1.3);
    assert_near(heros(world, "n"), 7, 0);
}

static void a_shape_sees_its_repeat_its_target_and_a_slain_foe(void **state) {
    World *world = with_trigger(KILLER, "'on': 'kill'",
                                "'effect': 'field', 'to': 'foe', 'repeat': 2, 'shape': {'radius': "
                                "'foe.max_health + target.radius + index'}");
    place_foe(world, "post", vec2(50, 0));
    step_seconds(world, 1);
    assert_int_equal(world->tide->mechanics.state.placed_count, 2);
    for (int i = 0; i < 2; i++)
        assert_near(world->tide->mechanics.placed[i].box.radius, 1010 + i, 0);
}

static void a_copy_spawns_the_row_of_the_slain_foe(void **state) {
    World *world = with_trigger(KILLER, "'on': 'kill', 'delay': 1",
                                "'effect': 'spawn', 'copy': true, 'amount': 2");
    place_foe(world, "post", vec2(50, 0));
    step_seconds(world, 1.1);
    assert_int_equal(world->tide->foes.count, 2);
}

static void an_aura_counts_its_hits(void **state) {
    World *world = with_trigger(KILLER, "'on': 'hit'",
                                "'effect': 'counter', 'counter': 'n', 'amount': 'attack.hits'");
    for (int i = 0; i < 3; i++) place_foe(world, "post", vec2(50, 30 * (float)(i - 1)));
    step_ticks(world, 1);
    assert_near(heros(world, "n"), 1 + 2 + 3, 0);
}

static void each_level_of_an_item_is_a_gain(void **state) {
    World *world = with_trigger("'levels': {'2': {}, '3': {}}",
                                "'on': 'gain', 'if': 'event.is(" ID("gun") ")'",
                                "'effect': 'counter', 'counter': 'n', 'amount': 'event.amount'");
    for (int level = 1; level <= 4; level++) {
        step_ticks(world, 2);
        hero_add_levels(world->tide, world->hero, (Offer){OFFER_WEAPON, 0}, 1);
    }
    assert_near(heros(world, "n"), 1 + 2 + 3, 0);
}

static void a_weapon_that_recharges_itself_fires_once_a_step(void **state) {
    World *world = with_trigger("'shape': 'aura', 'size': 100, 'damage': 1, 'cooldown': 100",
                                "'on': 'fire'", "'effect': 'recharge'");
    const Id foe = place_foe(world, "post", vec2(50, 0));
    step_ticks(world, 10);
    assert_near(damage_to(world, foe), 10, 0);
}

static void a_recharge_readies_only_the_trigger_that_it_names(void **state) {
    const char *slow = "{'on': 'timer', 'every': 0.1, 'cooldown': 100, 'do': {'1': {'effect': "
                       "'counter', 'counter':";
    World *world = quiet_world(
        json("'heroes': {'hero': {'triggers': {'a': %s 'a'}}}, 'b': %s 'b'}}}, 'c': {'on': "
             "'timer', 'at': 1, 'do': {'1': {'effect': 'recharge', 'of': 'a'}}}}}}",
             slow, slow));
    step_seconds(world, 2);
    assert_near(heros(world, "a"), 2, 0);
    assert_near(heros(world, "b"), 1, 0);
}

static void a_status_can_weaken_the_touch_of_its_bearer(void **state) {
    World *world = quiet_world(
        "'statuses': {'weak': {'triggers': {'t': {'on': 'before_hit', 'do': {'1': {'effect': "
        "'block', 'amount': 'strength * event.amount'}}}}}},"
        "'foes': {'post': {'damage': 20, 'triggers': {'t': {'on': 'spawn', 'do': {'1': {'effect': "
        "'status', 'to': 'self', 'status': 'weak', 'strength': 0.25}}}}}}");
    place_foe(world, "post", vec2(5, 0));
    step_ticks(world, 1);
    assert_near(health_lost(world), 15, 0);
}

static void a_status_that_an_attack_gives_itself_goes_to_its_hero(void **state) {
    World *world = armed_world("'triggers': {'t': {'on': 'launch', 'do': {'1': {'effect': "
                               "'status', 'to': 'self', 'status': 'slow', 'strength': 0.5}}}}",
                               "'statuses': {}");
    step_ticks(world, 1);
    assert_near(world->tide->mechanics.game.host->detail(world->tide, KIND_PLAYER, 0).speed, 50, 0);
}

static void an_offset_moves_a_foes_shot_and_does_not_turn_it(void **state) {
    World *world = quiet_world(
        "'weapons': {'spit': {'speed': 100}}, 'foes': {'post': {'triggers': {'t': {'on': 'start', "
        "'do': {'1': {'effect': 'fire', 'weapon': 'spit', 'y': 30}}}}}}");
    place_foe(world, "post", vec2(300, 0));
    step_seconds(world, 1);
    assert_near(store_place(&world->tide->attacks, 0).x, 200, 4);
    assert_near(store_place(&world->tide->attacks, 0).y, 30, 0.01);
}

static void a_foes_zone_lands_no_further_than_its_range(void **state) {
    World *world = quiet_world(
        "'weapons': {'pool': {'shape': 'zone', 'range': 40}}, 'foes': {'post': {'triggers': {'t': "
        "{'on': 'start', 'do': {'1': {'effect': 'fire', 'weapon': 'pool'}}}}}}");
    place_foe(world, "post", vec2(300, 0));
    step_ticks(world, 3);
    assert_near(store_place(&world->tide->attacks, 0).x, 260, 0.01);
}

static void a_share_of_base_health_does_not_feed_on_itself(void **state) {
    World *world =
        quiet_world("'heroes': {'hero': {'stats': {'health': '-hero.base_health / 2'}}}");
    step_ticks(world, 10);
    assert_near(world->hero->stats.of[STAT_HEALTH], -50, 0);
}

static void a_spawn_with_no_room_is_reported(void **state) {
    const char *tables =
        "'rules': {'max_alive': 5}, 'heroes': {'hero': {'triggers': {'t': {'on': "
        "'start', 'do': {'1': {'effect': 'spawn', 'foe': 'post', 'amount': %d}}}}}}";
    for (int amount = 5; amount <= 6; amount++) {
        World *world = quiet_world(json(tables, amount));
        step_ticks(world, 2);
        assert_int_equal(has_reached(world, LIMIT_SPAWN_ROOM), amount == 6);
    }
}

static void a_formula_above_its_range_is_reported_unless_it_is_a_chance(void **state) {
    World *sure = with_trigger("", "'on': 'start', 'chance': '2 + time'", "'effect': 'heal'"),
          *many = with_trigger("", "'on': 'start'", "'effect': 'heal', 'repeat': '1000 + time'");
    step_ticks(sure, 2);
    step_ticks(many, 2);
    assert_false(has_reached(sure, LIMIT_FORMULA_RANGE));
    assert_true(has_reached(many, LIMIT_FORMULA_RANGE));
}

static void a_crowd_among_too_many_walls_is_reported_and_the_hero_is_still_held(void **state) {
    const char *far = "{'count': 100, 'x': 5000, 'radius': 900}";
    World *world = quiet_world(
        json("'rules': {'max_alive': 9000}, 'stages': {'field': {'geometry': {'a': %s, 'b': %s, "
             "'c': %s, 'near': {'x': 30, 'radius': 10}}}}",
             far, far, far));
    step_ticks(world, 1);
    for (int i = 0; i < 9000; i++) place_foe(world, "post", vec2(5000, 0));
    world->inputs[0].move = stick_from(vec2(1, 0));
    step_ticks(world, 12);
    assert_true(has_reached(world, LIMIT_WALL_BUDGET));
    assert_near(world->hero->pose.now.x, 10, 0.01);
}

static void a_prop_is_put_within_the_bounds(void **state) {
    World *world = quiet_world("'foes': {'post': {'rank': 'prop'}}, 'stages': {'field': "
                               "{'geometry': {'rim': {'kind': 'bounds', 'radius': 200}}}}");
    assert_near(place_of(world, place_foe(world, "post", vec2(500, 0))).x, 190, 0.01);
}

static void a_formula_knows_a_foes_owner_in_tables_with_no_effects(void **state) {
    World *world = quiet_world("'foes': {'post': {'health': 1}, 'mother': {'like': 'post', "
                               "'attacks': {'1': {'summon': 'post', 'count': 1,"
                               "'windup': 0, 'cooldown': 0.1, 'max_alive': 1}}}}, 'statuses': "
                               "{'s': {'damage': 'foe.owner'}},"
                               "'stages': {'field': {'geometry': {'z': {'kind': 'zone', 'radius': "
                               "999, 'affects': 'foes', 'status': 's'}}}}");
    const Id mother = place_foe(world, "mother", vec2(200, 0));
    step_seconds(world, 2);
    assert_true(world->tide->state.kills > 0);
    assert_near(damage_to(world, mother), 0, 0);
}

RUN_TESTS(TEST(a_delayed_effect_sees_a_slain_foe_as_it_was),
          TEST(a_delayed_effect_sees_an_ended_attack_as_it_was),
          TEST(a_shape_sees_its_repeat_its_target_and_a_slain_foe),
          TEST(a_copy_spawns_the_row_of_the_slain_foe), TEST(an_aura_counts_its_hits),
          TEST(each_level_of_an_item_is_a_gain),
          TEST(a_weapon_that_recharges_itself_fires_once_a_step),
          TEST(a_recharge_readies_only_the_trigger_that_it_names),
          TEST(a_status_can_weaken_the_touch_of_its_bearer),
          TEST(a_status_that_an_attack_gives_itself_goes_to_its_hero),
          TEST(an_offset_moves_a_foes_shot_and_does_not_turn_it),
          TEST(a_foes_zone_lands_no_further_than_its_range),
          TEST(a_share_of_base_health_does_not_feed_on_itself),
          TEST(a_spawn_with_no_room_is_reported),
          TEST(a_formula_above_its_range_is_reported_unless_it_is_a_chance),
          TEST(a_crowd_among_too_many_walls_is_reported_and_the_hero_is_still_held),
          TEST(a_prop_is_put_within_the_bounds),
          TEST(a_formula_knows_a_foes_owner_in_tables_with_no_effects))
