#include "support/tide_world.h"

#include "tide/foes/foes.h"

/* Creates a world whose weapon fires on the first tick, with a cooldown longer than any test. */
static World *one_shot(const char *weapon) {
    return armed_world(json("'cooldown': 100, 'damage': 10, %s", weapon), "");
}

static Id post_at(World *world, float x, float y) {
    return place_foe(world, "post", vec2(x, y));
}

static Vec2 first_attack_heading(World *world) {
    step_ticks(world, 1);
    assert_true(world->tide->attacks.count > 0);
    return ((const Attack *)store_record(&world->tide->attacks, 0))->heading;
}

static void weapons_keep_their_own_rates_at_any_tick_rate(void **state) {
    const int rates[] = {5, 30, 60, 120};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        World *world = quiet_world(json(
            "'rules': {'tick_hz': %d}, 'heroes': {'hero': {'weapon': 'fast', 'extra_weapons': "
            "{'slow': 1}}},"
            "'weapons': {'fast': {'shape': 'aura', 'size': 50, 'damage': 1, 'cooldown': 0.013},"
            "'slow': {'like': 'fast', 'cooldown': 0.7}}",
            rates[i]));
        post_at(world, 30, 0);
        step_seconds(world, 10);
        assert_near(world->hero->damage_by_slot[0], 770, 0);
        assert_near(world->hero->damage_by_slot[1], 15, 0);
    }
}

static void no_shot_tunnels_at_any_tick_rate(void **state) {
    const int rates[] = {5, 30, 60, 120};
    for (int i = 0; i < COUNT_OF(rates); i++)
        for (int distance = 200; distance < 400; distance += 23) {
            World *world = armed_world(
                "'cooldown': 100, 'damage': 10, 'speed': 10000, 'size': 1, 'aim': 'facing'",
                json("'rules': {'tick_hz': %d}, 'foes': {'post': {'radius': 1}}", rates[i]));
            const Id foe = post_at(world, (float)distance, 1);
            step_seconds(world, 0.2);
            assert_near(damage_to(world, foe), 10, 0);
        }
}

static void a_bolt_with_no_target_flies_along_the_facing(void **state) {
    World *world = one_shot("'range': 100");
    post_at(world, 500, 0);
    world->inputs[0].move = stick_from(vec2(0, -1));
    assert_near(first_attack_heading(world).y, -1, 1e-6);
}

static void each_aim_picks_its_own_target(void **state) {
    const char *const aims[] = {"nearest", "strongest", "densest", "facing"};
    const Vec2 headings[] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    for (int i = 0; i < COUNT_OF(aims); i++) {
        World *world = armed_world(json("'aim': '%s'", aims[i]),
                                   "'foes': {'ogre': {'like': 'post', 'health': 5000}}");
        post_at(world, 0, 100);
        place_foe(world, "ogre", vec2(-300, 0));
        for (int k = 0; k < 4; k++) post_at(world, 0, -300 - 20 * (float)k);
        assert_near(vec2_dot(first_attack_heading(world), headings[i]), 1, 1e-5);
    }
}

static void a_random_aim_reaches_every_foe_in_range_and_no_other(void **state) {
    World *world = armed_world(
        "'aim': 'random', 'shape': 'chain', 'range': 300, 'cooldown': 0.05, 'damage': 1", "");
    const Id near = post_at(world, 50, 0), far = post_at(world, -280, 0),
             beyond = post_at(world, 0, 330);
    step_seconds(world, 10);
    assert_near(damage_to(world, near), 100, 25);
    assert_near(damage_to(world, far), 100, 25);
    assert_near(damage_to(world, beyond), 0, 0);
}

static void a_bolt_stops_after_its_pierce_and_meets_foes_in_order(void **state) {
    World *world = one_shot("'aim': 'facing', 'pierce': 1, 'speed': 10000");
    const Id third = post_at(world, 120, -8), first = post_at(world, 40, 8),
             second = post_at(world, 80, 8);
    step_seconds(world, 1);
    assert_near(damage_to(world, first), 10, 0);
    assert_near(damage_to(world, second), 10, 0);
    assert_near(damage_to(world, third), 0, 0);
    assert_int_equal(world->tide->attacks.count, 0);
}

static void a_lasting_attack_hits_once_per_interval_at_any_tick_rate(void **state) {
    const char *const weapons[] = {"'shape': 'zone'", "'shape': 'beam'",
                                   "'pierce': 99999, 'speed': 1",
                                   "'shape': 'orbit', 'range': 30, 'speed': 100"};
    const int rates[] = {5, 60, 120};
    for (int i = 0; i < COUNT_OF(weapons) * COUNT_OF(rates); i++) {
        World *world = armed_world(
            json("'cooldown': 100, 'damage': 1, 'size': 300, 'duration': 1.8, 'interval': 0.5, %s",
                 weapons[i / 3]),
            json("'rules': {'tick_hz': %d}", rates[i % 3]));
        Id foes[100];
        for (int k = 0; k < 100; k++)
            foes[k] = post_at(world, (float)(k % 10 * 21 + 30), (float)(k / 10 % 10 * 21 - 95));
        step_seconds(world, 3);
        for (int k = 0; k < 100; k++) assert_near(damage_to(world, foes[k]), 4, 0);
    }
}

static void two_bolts_may_hit_one_foe_together(void **state) {
    World *world = one_shot("'amount': 2, 'spread': 0, 'pierce': 5");
    const Id foe = post_at(world, 100, 0);
    step_seconds(world, 1);
    assert_near(damage_to(world, foe), 20, 0);
}

static void an_aura_strikes_all_that_it_touches(void **state) {
    World *world = one_shot("'shape': 'aura', 'size': 90");
    const Id inside = post_at(world, -40, 0), edge = post_at(world, 0, 99),
             outside = post_at(world, 101, 0);
    step_ticks(world, 1);
    assert_near(damage_to(world, inside) + damage_to(world, edge), 20, 0);
    assert_near(damage_to(world, outside), 0, 0);
}

static void an_arc_strikes_only_within_its_angle(void **state) {
    for (int amount = 1; amount <= 2; amount++) {
        World *world = one_shot(json(
            "'shape': 'arc', 'aim': 'facing', 'size': 100, 'spread': 90, 'amount': %d", amount));
        const Id ahead = post_at(world, 80, 20), grazed = post_at(world, 50, -60),
                 aside = post_at(world, 0, 60), behind = post_at(world, -60, 0);
        step_ticks(world, 1);
        assert_near(damage_to(world, ahead) + damage_to(world, grazed), 20, 0);
        assert_near(damage_to(world, aside), 0, 0);
        assert_near(damage_to(world, behind), amount == 2 ? 10 : 0, 0);
    }
}

static void blades_circle_the_hero_wherever_it_goes(void **state) {
    World *world =
        one_shot("'shape': 'orbit', 'amount': 2, 'range': 80, 'speed': 125.66, 'duration': 5");
    world->inputs[0].move = stick_from(vec2(1, 0));
    step_seconds(world, 1);
    const Vec2 first = store_place(&world->tide->attacks, 0),
               second = store_place(&world->tide->attacks, 1);
    assert_near(vec2_distance(first, vec2(100, -80)), 0, 0.1);
    assert_near(vec2_distance(second, vec2(100, 80)), 0, 0.1);
}

static void a_chain_jumps_to_new_foes_within_its_reach(void **state) {
    for (int jumps = 1; jumps <= 9; jumps += 8) {
        World *world = one_shot(json("'shape': 'chain', 'size': 100, 'pierce': %d", jumps));
        const Id foes[] = {post_at(world, 100, 0), post_at(world, 190, 0), post_at(world, 285, 0),
                           post_at(world, 400, 0)};
        step_ticks(world, 1);
        for (int i = 0; i < 4; i++)
            assert_near(damage_to(world, foes[i]), i <= min_i(jumps, 2) ? 10 : 0, 0);
    }
}

static void a_chain_jumps_to_the_farthest_foe_that_it_can_reach(void **state) {
    World *world = one_shot("'shape': 'chain', 'size': 100, 'pierce': 1");
    post_at(world, 100, 0);
    const Id near = post_at(world, 130, 0), far = post_at(world, 100, 90);
    step_ticks(world, 1);
    assert_true(damage_to(world, near) == 0 && damage_to(world, far) == 10);
}

static void a_chain_holds_its_fire_until_there_is_a_foe(void **state) {
    World *world = one_shot("'shape': 'chain'");
    step_seconds(world, 1);
    const Id foe = post_at(world, 100, 0);
    step_ticks(world, 2);
    assert_near(damage_to(world, foe), 10, 0);
}

static void a_zone_lies_on_its_target_and_a_beam_reaches_its_range(void **state) {
    World *zone = one_shot("'shape': 'zone', 'size': 30"),
          *beam = one_shot("'shape': 'beam', 'range': 300");
    const Id target = post_at(zone, 200, 0), beside = post_at(zone, 225, 0),
             apart = post_at(zone, 300, 0);
    const Id near = post_at(beam, 50, 0), far = post_at(beam, 290, 5),
             beyond = post_at(beam, 330, 0);
    step_ticks(zone, 1);
    step_ticks(beam, 1);
    assert_near(damage_to(zone, target) + damage_to(zone, beside) + damage_to(beam, near) +
                    damage_to(beam, far),
                40, 0);
    assert_near(damage_to(zone, apart) + damage_to(beam, beyond), 0, 0);
}

static void only_a_homing_bolt_turns_to_its_target(void **state) {
    for (int homing = 0; homing <= 1; homing++) {
        World *world =
            one_shot(json("'aim': 'facing', 'motion': '%s'", homing ? "homing" : "straight"));
        const Id foe = post_at(world, 0, 300);
        step_seconds(world, 1.5);
        assert_near(damage_to(world, foe), 10 * homing, 0);
    }
}

static void a_homing_bolt_is_not_fooled_when_its_targets_slot_is_reused(void **state) {
    World *world = one_shot("'motion': 'homing', 'duration': 3");
    const Id target = post_at(world, 300, 0), next = post_at(world, 300, 200);
    step_ticks(world, 5);
    store_remove(&world->tide->foes, store_find(&world->tide->foes, target));
    const Id stranger = post_at(world, -450, -100);
    assert_int_equal(stranger.slot, target.slot);
    step_seconds(world, 3);
    assert_near(damage_to(world, next), 10, 0);
    assert_near(damage_to(world, stranger), 0, 0);
}

static void a_boomerang_hits_on_its_way_out_and_back(void **state) {
    World *world = one_shot("'motion': 'boomerang', 'pierce': 9, 'duration': 2");
    const Id foe = post_at(world, 100, 0), beyond = post_at(world, 240, 0);
    step_seconds(world, 1.98);
    assert_near(store_place(&world->tide->attacks, 0).x, 0, 10);
    assert_near(damage_to(world, foe), 20, 0);
    assert_near(damage_to(world, beyond), 0, 0);
}

static void a_bouncing_bolt_turns_to_the_next_foe(void **state) {
    World *world = one_shot("'motion': 'bounce', 'pierce': 1");
    const Id first = post_at(world, 100, 0), aside = post_at(world, 100, 150),
             ahead = post_at(world, 400, 0);
    step_seconds(world, 1.5);
    assert_near(damage_to(world, first) + damage_to(world, aside), 20, 0);
    assert_near(damage_to(world, ahead), 0, 0);
}

static void a_lobbed_bolt_flies_over_foes_and_strikes_where_it_lands(void **state) {
    World *world =
        armed_world("'cooldown': 100, 'motion': 'lobbed', 'aim': 'strongest', 'size': 40",
                    "'foes': {'ogre': {'like': 'post', 'health': 5000}}");
    const Id beneath = post_at(world, 100, 0), target = place_foe(world, "ogre", vec2(300, 0)),
             beside = post_at(world, 300, 35);
    step_seconds(world, 1);
    assert_near(damage_to(world, beneath), 0, 0);
    assert_near(damage_to(world, target) + damage_to(world, beside), 20, 0);
}

static void a_hit_bursts_into_another_weapon_and_its_slot_gets_the_credit(void **state) {
    World *world = quiet_world("'heroes': {'hero': {'weapon': 'gun'}}, 'weapons': {'gun': "
                               "{'cooldown': 100, 'burst': 'blast'},"
                               "'blast': {'shape': 'aura', 'size': 60, 'damage': 3}}");
    const Id struck = post_at(world, 200, 0), beside = post_at(world, 200, 50);
    step_seconds(world, 1);
    assert_near(damage_to(world, struck), 13, 0);
    assert_near(damage_to(world, beside), 3, 0);
    assert_near(world->hero->damage_by_slot[0], 16, 0);
}

static void critical_hits_come_at_their_chance(void **state) {
    World *world = armed_world(
        "'shape': 'aura', 'size': 50, 'damage': 0.1, 'cooldown': 0.01, 'critical': 0.25",
        "'rules': {'critical_damage': 3}");
    const Id foe = post_at(world, 30, 0);
    step_seconds(world, 20);
    assert_near(damage_to(world, foe), 2000 * 0.1 * 1.5, 12);
}

static void a_full_pool_of_attacks_fires_no_more(void **state) {
    World *world = armed_world("'amount': 9", "'rules': {'max_attacks': 4}");
    step_ticks(world, 1);
    assert_int_equal(world->tide->attacks.count, 4);
}

static void a_slain_foe_is_counted_once_and_overkill_is_not_credited(void **state) {
    World *world = one_shot("'shape': 'arc', 'size': 99, 'spread': 360, 'amount': 3");
    foe_at(world->tide, store_find(&world->tide->foes, post_at(world, 50, 0)))->health = 4;
    step_ticks(world, 1);
    assert_int_equal(world->tide->foes.count, 0);
    assert_int_equal(run_status(world->run).kills, 1);
    assert_near(world->hero->damage_by_slot[0], 4, 0);
}

/* A foe starts 500 units away, walks in at 100 units a second and is hit once. Returns its x
 * position after two seconds. */
static float after_a_hit(const char *effect, const char *resists, int tick_hz, double *damage) {
    World *world = armed_world(
        json("'cooldown': 100, 'shape': 'aura', 'size': 600, 'damage': 0, %s", effect),
        json("'rules': {'tick_hz': %d}, 'foes': {'post': {'speed': 100, 'resists': {%s}}}", tick_hz,
             resists));
    const Id foe = post_at(world, 500, 0);
    step_seconds(world, 2);
    *damage = damage_to(world, foe);
    return place_of(world, foe).x;
}

static void status_effects_last_their_time_and_can_be_resisted(void **state) {
    const int rates[] = {5, 60, 120};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        double damage;
        assert_near(after_a_hit("'knockback': 80", "", rates[i], &damage), 380, 0.1);
        assert_near(after_a_hit("'knockback': 80", "'knockback': 0.75", rates[i], &damage), 320,
                    0.1);
        assert_near(after_a_hit("'slow': 0.4, 'linger': 1", "", rates[i], &damage), 340, 1);
        assert_near(after_a_hit("'slow': 0.4, 'linger': 1", "'slow': 0.5", rates[i], &damage), 320,
                    1);
        assert_near(after_a_hit("'freeze': 1.5", "", rates[i], &damage), 450, 2);
        assert_near(after_a_hit("'freeze': 1.5", "'freeze': 1", rates[i], &damage), 300, 0.1);
        after_a_hit("'burn': 6, 'linger': 1.5", "", rates[i], &damage);
        assert_near(damage, 9, 0);
        after_a_hit("'burn': 6, 'linger': 1.5", "'burn': 0.5", rates[i], &damage);
        assert_near(damage, 4.5, 0);
    }
}

RUN_TESTS(TEST(weapons_keep_their_own_rates_at_any_tick_rate),
          TEST(no_shot_tunnels_at_any_tick_rate),
          TEST(a_bolt_with_no_target_flies_along_the_facing), TEST(each_aim_picks_its_own_target),
          TEST(a_random_aim_reaches_every_foe_in_range_and_no_other),
          TEST(a_bolt_stops_after_its_pierce_and_meets_foes_in_order),
          TEST(a_lasting_attack_hits_once_per_interval_at_any_tick_rate),
          TEST(two_bolts_may_hit_one_foe_together), TEST(an_aura_strikes_all_that_it_touches),
          TEST(an_arc_strikes_only_within_its_angle), TEST(blades_circle_the_hero_wherever_it_goes),
          TEST(a_chain_jumps_to_new_foes_within_its_reach),
          TEST(a_chain_jumps_to_the_farthest_foe_that_it_can_reach),
          TEST(a_chain_holds_its_fire_until_there_is_a_foe),
          TEST(a_zone_lies_on_its_target_and_a_beam_reaches_its_range),
          TEST(only_a_homing_bolt_turns_to_its_target),
          TEST(a_homing_bolt_is_not_fooled_when_its_targets_slot_is_reused),
          TEST(a_boomerang_hits_on_its_way_out_and_back),
          TEST(a_bouncing_bolt_turns_to_the_next_foe),
          TEST(a_lobbed_bolt_flies_over_foes_and_strikes_where_it_lands),
          TEST(a_hit_bursts_into_another_weapon_and_its_slot_gets_the_credit),
          TEST(critical_hits_come_at_their_chance), TEST(a_full_pool_of_attacks_fires_no_more),
          TEST(a_slain_foe_is_counted_once_and_overkill_is_not_credited),
          TEST(status_effects_last_their_time_and_can_be_resisted))
