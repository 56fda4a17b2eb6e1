/* Runs each Ember Tide recipe of docs/cookbook.md, and checks what its text says that it does. */
#include "support/cookbook.h"
#include "support/tide_world.h"

#include "mechanics/counters.h"
#include "mechanics/statuses.h"
#include "tide/foes/foes.h"
#include "tide/heroes/loadout.h"
#include "tide/stage/pickups.h"
#include "tide/tide.h"
#include "tide/weapons/hits.h"

/* Starts the recipe on an empty marsh. The scene adds a plain hero, the harmless "post" with 1,000
 * health, the "biter" whose touch deals 10, and the "poke", an aura that deals 10 each second. */
static World *cook_with(const char *title, const char *hero, const char *replaces) {
    const char *scene =
        json("{'game_version': '1.1', 'replaces': ['tide.sites'%s], 'tide': {"
             "'heroes': {'*': {'weapon': '', 'stats': {'critical': 0}}, 'plain': {'speed': 100, "
             "'radius': 10}},"
             "'weapons': {'poke': {'shape': 'aura', 'size': 50}},"
             "'foes': {'post': {'health': 1000, 'speed': 0, 'radius': 10, 'damage': 0, 'xp': 0},"
             "         'biter': {'like': 'post', 'damage': 10}}}}",
             replaces);
    Setup setup = {.seed = 1, .players = 1};
    setup_set(&setup, test_arena(), "hero", hero);
    setup_set(&setup, test_arena(), "stage", "marsh");
    return world_on(cookbook_tables(&TIDE_SCHEMA, title, scene), setup);
}

static World *cook_as(const char *title, const char *hero) {
    return cook_with(title, hero, ", 'tide.waves'");
}

static World *cook(const char *title) {
    return cook_as(title, "plain");
}

static void give_weapon(World *world, const char *id, int levels) {
    hero_add_levels(world->tide, world->hero, HOLDING_WEAPON, row_of(world, "weapons", id), levels);
}

static World *with_weapon(const char *title, const char *id) {
    World *world = cook(title);
    give_weapon(world, id, 1);
    return world;
}

static World *with_charm(const char *title, const char *id, int level) {
    World *world = cook(title);
    hero_add_levels(world->tide, world->hero, HOLDING_CHARM, row_of(world, "charms", id), level);
    return world;
}

static Id post_at(World *world, float x, float y) {
    return place_foe(world, "post", vec2(x, y));
}

static Foe *record(const World *world, Id foe) {
    return foe_at(world->tide, store_find(&world->tide->foes, foe));
}

static bool is_gone(const World *world, Id foe) {
    return store_find(&world->tide->foes, foe) == NOBODY;
}

static void walk(World *world, Vec2 lean, double seconds) {
    world->inputs[0].move = stick_from(lean);
    step_seconds(world, seconds);
    world->inputs[0].move = (Stick){0};
}

static void press_ability(World *world) {
    world->inputs[0].buttons = BUTTON_ABILITY;
    step_ticks(world, 1);
    world->inputs[0].buttons = 0;
}

static Vec2 attack_place(const World *world, int index) {
    assert_true(index < world->tide->attacks.count);
    return store_place(&world->tide->attacks, index);
}

static float might(World *world) {
    step_ticks(world, 1);
    return world->hero->stats.of[STAT_MIGHT];
}

static void the_whip_strikes_ahead_and_then_behind(void **state) {
    World *world = with_weapon("A whip that alternates sides", "whip");
    const Id ahead = post_at(world, 100, 0), behind = post_at(world, -100, 0);
    for (int firings = 1; firings <= 4; firings++) {
        step_seconds(world, firings == 1 ? 0.4 : 0.8);
        assert_near(damage_to(world, ahead), 15 * (firings - (firings >> 1)), 0);
        assert_near(damage_to(world, behind), 15 * (firings >> 1), 0);
    }
}

static void five_mines_wait_and_one_blows_up_the_foe_that_touches_it(void **state) {
    World *world = with_weapon("Mines", "mine");
    walk(world, vec2(1, 0), 9);
    assert_int_equal(world->tide->attacks.count, 5);
    const Id near = post_at(world, 0, 70);
    step_seconds(world, 1);
    assert_near(damage_to(world, near), 0, 0);
    post_at(world, 0, 0);
    step_ticks(world, 2);
    assert_near(damage_to(world, near), 40, 0);
}

static void the_turret_fires_from_where_it_was_put_until_it_ends(void **state) {
    World *world = with_weapon("A turret", "turret");
    const Id foe = post_at(world, -300, 0);
    walk(world, vec2(1, 0), 7.5);
    assert_near(damage_to(world, foe), 12 * 12, 0);
    assert_int_equal(world->tide->attacks.count, 0);
}

static void the_pet_follows_the_hero_and_hunts_only_within_range(void **state) {
    World *world = with_weapon("A pet", "tame_gull");
    const Id far = post_at(world, 0, 400);
    walk(world, vec2(1, 0), 5);
    assert_int_equal(world->tide->attacks.count, 1);
    assert_true(vec2_distance(attack_place(world, 0), world->hero->pose.now) < 150);
    assert_near(damage_to(world, far), 0, 0);
    const Id near = post_at(world, 500, 200);
    give_weapon(world, "tame_gull", 1);
    step_seconds(world, 4);
    assert_true(damage_to(world, near) >= 24);
    assert_int_equal(world->tide->attacks.count, 2);
}

static void the_trail_burns_where_the_hero_has_walked(void **state) {
    World *world = with_charm("A trail", "ember_boots", 1);
    const Id foe = post_at(world, 100, 25);
    step_seconds(world, 1);
    assert_int_equal(world->tide->mechanics.state.placed_count, 0);
    walk(world, vec2(1, 0), 3);
    step_seconds(world, 4);
    assert_near(damage_to(world, foe), 3 * 20, 0);
    assert_near(health_lost(world), 0, 0);
    assert_int_equal(world->tide->mechanics.state.placed_count, 0);
}

static void the_vortex_draws_foes_to_where_it_landed(void **state) {
    World *world = with_weapon("A vortex", "whirlpool_jar");
    post_at(world, 200, 0);
    const Id outer = post_at(world, 330, 0), beyond = post_at(world, 200, 300);
    step_seconds(world, 3);
    assert_true(vec2_distance(place_of(world, outer), vec2(200, 0)) < 40);
    assert_near(place_of(world, beyond).y, 300, 0);
    assert_near(world->hero->pose.now.x, 0, 0);
}

static void a_turned_foe_fights_the_others_and_spares_the_hero_for_a_while(void **state) {
    World *world = with_weapon("Turning foes to your side", "siren_song");
    const Id turned = place_foe(world, "biter", vec2(60, 0)), victim = post_at(world, 80, 0);
    step_seconds(world, 0.5);
    give_weapon(world, "siren_song", -1);
    world->hero->pose.now = vec2(45, 0);
    step_seconds(world, 5);
    assert_true(record(world, turned)->flags & IS_ALLY);
    assert_true(damage_to(world, victim) >= 100);
    assert_near(health_lost(world), 0, 0);
    step_seconds(world, 4);
    assert_true(health_lost(world) > 0);
}

static void execution_finishes_weak_foes_but_no_boss(void **state) {
    World *world = with_charm("Execution", "headsman", 1);
    const Id weak = post_at(world, 30, 0), sound = post_at(world, -30, 0),
             boss = post_at(world, 0, 30);
    record(world, weak)->health = record(world, boss)->health = 205;
    record(world, sound)->health = 215;
    record(world, boss)->rank = RANK_BOSS;
    give_weapon(world, "poke", 1);
    step_ticks(world, 1);
    assert_true(is_gone(world, weak));
    assert_false(is_gone(world, sound) || is_gone(world, boss));
}

static void lightning_jumps_twice_and_forks(void **state) {
    World *world = with_weapon("Chain lightning", "forked_bolt");
    Id line[4];
    for (int i = 0; i < COUNT_OF(line); i++) line[i] = post_at(world, 100 * (float)(i + 1), 0);
    const Id aside = post_at(world, 200, 40);
    step_ticks(world, 1);
    assert_near(damage_to(world, line[0]), 20, 0);
    assert_near(damage_to(world, aside), 20, 0);
    assert_near(damage_to(world, line[1]), 5, 0);
    assert_near(damage_to(world, line[3]), 0, 0);
}

static void poison_stacks_and_a_poisoned_foe_explodes(void **state) {
    World *world = with_weapon("Stacking poison with exploding kills", "venom_dart");
    const Id poisoned = post_at(world, 60, 0), neighbour = post_at(world, 60, 70);
    step_seconds(world, 8);
    const double before = damage_to(world, poisoned);
    step_seconds(world, 1);
    assert_near(damage_to(world, poisoned) - before, 10 * 3 + 2 * 2, 0);
    give_weapon(world, "venom_dart", -1);
    store_clear(&world->tide->attacks);
    record(world, poisoned)->health = 1;
    step_seconds(world, 1);
    assert_near(damage_to(world, neighbour), 10 * 10, 0);
}

static void the_magazine_fires_six_and_then_reloads(void **state) {
    World *world = with_weapon("A magazine and a reload", "pepperbox");
    step_seconds(world, 2.7);
    assert_int_equal(count_events(world->run, TIDE_FIRED), 6);
    step_seconds(world, 1);
    assert_int_equal(count_events(world->run, TIDE_FIRED), 12);
}

static void the_curse_strikes_two_seconds_after_the_first_hit(void **state) {
    World *world = with_weapon("A curse that strikes later", "black_mark");
    const Id foe = post_at(world, 30, 0);
    step_seconds(world, 1.9);
    assert_near(damage_to(world, foe), 4, 0);
    step_seconds(world, 0.3);
    assert_near(damage_to(world, foe), 104, 0);
}

static void a_growing_shot_is_larger_and_stronger_far_away(void **state) {
    World *world = with_weapon("Growing shots", "snowball");
    const Id near = post_at(world, 50, 45), far = post_at(world, 500, 60);
    step_seconds(world, 3);
    assert_near(damage_to(world, near), 0, 0);
    assert_near(damage_to(world, far), 29, 2);
}

static void a_wavy_shot_swings_to_both_sides(void **state) {
    World *world = with_weapon("Wavy shots", "eel_bolt");
    step_seconds(world, 0.25);
    assert_near(attack_place(world, 0).y, 45, 8);
    step_seconds(world, 0.5);
    assert_near(attack_place(world, 0).y, -45, 8);
    assert_true(attack_place(world, 0).x > 150);
}

static void a_shell_splits_into_a_fan_of_three(void **state) {
    World *world = with_weapon("Splitting shots", "shell");
    const Id foes[] = {post_at(world, 380, 0), post_at(world, 380, 100), post_at(world, 380, -100)};
    step_seconds(world, 1.5);
    for (int i = 0; i < COUNT_OF(foes); i++) assert_near(damage_to(world, foes[i]), 6, 0);
}

static void a_ricochet_comes_back_from_the_edge_stronger(void **state) {
    World *world = with_weapon("Shots that bounce off the edge", "ricochet");
    const Id behind = post_at(world, -200, 0);
    step_seconds(world, 3.2);
    assert_near(damage_to(world, behind), 12.5, 0);
}

static void life_steal_heals_a_share_of_the_health_taken(void **state) {
    World *world = with_charm("Life steal", "leech", 2);
    world->hero->health = 50;
    post_at(world, 30, 0);
    record(world, post_at(world, -30, 0))->health = 4;
    give_weapon(world, "poke", 1);
    step_ticks(world, 1);
    assert_near(world->hero->health, 50 + 0.1 * (10 + 4), 1e-6);
}

static void thorns_hurt_the_foe_that_touched(void **state) {
    World *world = with_charm("Thorns", "urchin_coat", 1);
    const Id biter = place_foe(world, "biter", vec2(15, 0));
    step_ticks(world, 1);
    assert_near(damage_to(world, biter), 30, 0);
}

static void the_shield_soaks_up_damage_and_fills_again(void **state) {
    World *world = with_charm("A shield", "sea_glass", 1);
    const Id biter = place_foe(world, "biter", vec2(15, 0));
    step_seconds(world, 0.9);
    assert_near(health_lost(world), 0, 0);
    step_seconds(world, 0.3);
    assert_near(health_lost(world), 9, 0);
    foe_remove(world->tide, store_find(&world->tide->foes, biter));
    step_seconds(world, 30);
    assert_near(counter_read(&world->tide->mechanics, player_body(0),
                             (Symbol){"shield", symbol_key("shield")}),
                20, 0);
}

static void dodging_avoids_its_share_of_the_blows(void **state) {
    World *world = with_charm("Dodging", "eel_skin", 5);
    place_foe(world, "biter", vec2(15, 0));
    int hurts = 0;
    for (int blows = 0; blows < 400; blows++) {
        world->hero->health = 100;
        step_seconds(world, world->tide->rules->mercy);
        hurts += health_lost(world) > 0;
    }
    assert_near(hurts, 0.4 * 400, 30);
}

static void might_follows_missing_health(void **state) {
    World *world = with_charm("Damage by missing health", "last_gasp", 2);
    assert_near(might(world), 0, 0);
    world->hero->health = 25;
    const Id foe = post_at(world, 30, 0);
    give_weapon(world, "poke", 1);
    step_ticks(world, 1);
    assert_near(damage_to(world, foe), 17.5, 1e-5);
}

static void might_follows_coins_up_to_its_cap(void **state) {
    World *world = with_charm("Damage by coins", "gilded_edge", 1);
    world->tide->state.coins = 250;
    assert_near(might(world), 0.25, 1e-6);
    world->tide->state.coins = 9000;
    assert_near(might(world), 1, 0);
}

static void a_tagged_bonus_counts_only_for_weapons_with_the_tag(void **state) {
    World *world = with_charm("A bonus by tag", "bellows", 1);
    const Id foe = post_at(world, 40, 0);
    give_weapon(world, "ember_bolt", 1);
    give_weapon(world, "lantern_ring", 1);
    give_weapon(world, "poke", 1);
    step_ticks(world, 1);
    const float ring = world->tide->tables->weapons.rows[row_of(world, "weapons", "lantern_ring")]
                           .power.of[POWER_DAMAGE];
    assert_near(world->hero->damage_by_slot[1], 1.5 * ring, 1e-4);
    assert_near(world->hero->damage_by_slot[2], 10, 0);
    assert_true(damage_to(world, foe) > 10);
}

static void standing_still_builds_a_bonus_that_a_step_ends(void **state) {
    World *world = with_charm("A bonus for standing still", "sea_legs", 1);
    step_seconds(world, 1);
    assert_near(might(world), 0.1, 1e-4);
    step_seconds(world, 5);
    assert_near(might(world), 0.3, 1e-6);
    walk(world, vec2(1, 0), 0.1);
    assert_near(might(world), 0, 0);
}

static const Draft *next_draft(World *world) {
    world->hero->drafts_owed = 1;
    step_ticks(world, 1);
    assert_int_equal(world->tide->state.drafting, 0);
    return &world->tide->state.draft;
}

static void a_union_needs_both_weapons_and_frees_a_slot(void **state) {
    World *world = with_weapon("A union of two weapons", "rime_bell");
    give_weapon(world, "anchor", 99);
    assert_int_not_equal(next_draft(world)->offers[0].kind, OFFER_EVOLUTION);
    world->tide->state.drafting = NO_PLAYER;
    give_weapon(world, "rime_bell", 99);
    assert_int_equal(next_draft(world)->offers[0].kind, OFFER_EVOLUTION);
    give_command(world, 0, COMMAND_PICK, 0);
    assert_int_equal(world->hero->hand.weapons.count, 1);
    assert_int_equal(world->hero->hand.weapons.held[0].row,
                     row_of(world, "weapons", "frost_anchor"));
}

static void a_streak_grows_with_kills_and_lapses(void **state) {
    World *world = with_charm("A kill streak", "tally_stick", 1);
    for (int i = 0; i < 3; i++) record(world, post_at(world, 30, 20 * (float)(i - 1)))->health = 1;
    give_weapon(world, "poke", 1);
    step_seconds(world, 1.5);
    assert_near(might(world), 0.03, 1e-6);
    step_seconds(world, 1);
    assert_near(might(world), 0, 0);
}

static void overkill_passes_down_a_line_of_foes(void **state) {
    World *world = with_charm("Overkill that carries on", "follow_through", 1);
    record(world, post_at(world, 40, 0))->health = 2;
    record(world, post_at(world, 140, 0))->health = 3;
    const Id last = post_at(world, 240, 0);
    give_weapon(world, "poke", 1);
    step_ticks(world, 1);
    assert_int_equal(world->tide->state.kills, 2);
    assert_near(damage_to(world, last), 5, 0);
}

static void a_freeze_hurts_and_slows_the_foes_round_it(void **state) {
    World *world = with_charm("A freeze that spreads cold", "hoar_frost", 1);
    const Id frozen = post_at(world, 200, 0), near = post_at(world, 250, 0),
             far = post_at(world, 400, 0);
    status_give(&world->tide->mechanics, (Body){KIND_FOE, frozen},
                (Dose){STATUS_FREEZE, 1, 1, 1, player_cause(0)});
    statuses_commit(&world->tide->mechanics, (Body){KIND_FOE, frozen});
    step_ticks(world, 5);
    assert_near(damage_to(world, near), 15, 0);
    assert_true(record(world, near)->flags & IS_SLOWED);
    assert_near(damage_to(world, far), 0, 0);
}

static void healing_beyond_full_health_becomes_coins(void **state) {
    World *world = with_charm("Spare healing becomes coins", "ships_cook", 1);
    const int food = row_of(world, "pickups", "food");
    world->hero->health = 95;
    pickups_drop(world->tide, food, vec2(0, 0));
    step_ticks(world, 3);
    assert_near(world->tide->state.coins, world->tide->tables->pickups.rows[food].value - 5, 0);
}

static void the_caul_blocks_one_fatal_blow(void **state) {
    World *world = cook_as("Cheating death once", "diver");
    const Id biter = place_foe(world, "biter", vec2(15, 0));
    world->hero->health = 1;
    step_seconds(world, 1);
    assert_true(hero_is_alive(world->hero));
    assert_near(place_of(world, biter).x, 215, 10);
    assert_int_equal(world->hero->hand.relics.count, 0);
    assert_string_equal(((const TideSnapshot *)run_snapshot(world->run))->mechanics.announcement,
                        "Not today.");
    world->hero->health = 1;
    place_foe(world, "biter", vec2(15, 0));
    step_ticks(world, 1);
    assert_int_equal(count_events(world->run, TIDE_HURT), 1);
}

static void might_grows_with_the_level(void **state) {
    World *world = cook_as("One per cent a level", "apprentice");
    world->tide->state.level = 30;
    assert_near(might(world), 0.3, 1e-6);
}

static void a_dash_crosses_foes_unhurt_and_has_a_cooldown(void **state) {
    World *world = cook_as("A dash", "runner");
    place_foe(world, "biter", vec2(80, 0));
    press_ability(world);
    step_seconds(world, 1);
    press_ability(world);
    step_seconds(world, 1);
    assert_near(world->hero->pose.now.x, 160, 0.01);
    assert_int_equal(count_events(world->run, TIDE_HURT), 0);
    press_ability(world);
    step_seconds(world, 1);
    assert_near(world->hero->pose.now.x, 320, 0.01);
}

static void drafts_fill_only_the_slots_that_the_hero_has(void **state) {
    World *world = cook_as("A hero with fewer slots", "duellist");
    for (int drafts = 0; drafts < 40; drafts++) {
        const Draft *draft = next_draft(world);
        int pick = 0;
        while (pick + 1 < draft->count && draft->offers[pick].kind != OFFER_WEAPON) pick++;
        give_command(world, 0, COMMAND_PICK, pick);
    }
    assert_int_equal(world->hero->hand.weapons.count, world->tide->rules->weapon_slots - 4);
}

static void a_parried_shot_hurts_the_foe_that_fired_it(void **state) {
    World *world = cook_as("A parry", "fencer");
    const Id spitter = place_foe(world, "spitter", vec2(250, 0));
    for (int ticks = 0; !world->tide->attacks.count || vec2_length(attack_place(world, 0)) > 60;
         ticks++) {
        assert_true(ticks < 1200);
        step_ticks(world, 1);
    }
    store_teleport(&world->tide->foes, store_find(&world->tide->foes, spitter),
                   vec2_scale(attack_place(world, 0), 2));
    press_ability(world);
    step_seconds(world, 0.5);
    assert_int_equal(count_events(world->run, TIDE_HURT), 0);
    assert_true(world->hero->other_damage > 0);
}

static void the_healer_mends_the_three_worst_hurt_nearby(void **state) {
    World *world = cook("A healer");
    place_foe(world, "surgeon", vec2(280, 0));
    Id posts[4];
    for (int i = 0; i < COUNT_OF(posts); i++) {
        posts[i] = post_at(world, 250 + 25 * (float)i, 30);
        record(world, posts[i])->health = 400 - 100 * i;
    }
    step_seconds(world, 2.1);
    for (int i = 0; i < COUNT_OF(posts); i++)
        assert_near(record(world, posts[i])->health, (i ? 600 : 400) - 100 * i, 1e-3);
}

static void the_shield_bearer_is_hurt_only_from_behind(void **state) {
    World *world = with_weapon("A shield that faces one way", "ember_bolt");
    const Id bearer = place_foe(world, "bulwark", vec2(300, 0));
    step_seconds(world, 2.5);
    assert_true(world->tide->state.hits > 0);
    assert_near(damage_to(world, bearer), 0, 0);
    const Hit hit = hit_of_weapon(
        world->tide, (Cause){{0, 0}, row_of(world, "weapons", "ember_bolt"), 1}, player_body(0), 1);
    burst_queue(world->tide, hit, vec2_add(place_of(world, bearer), vec2(80, 0)), vec2(-1, 0));
    step_seconds(world, 0.5);
    assert_near(damage_to(world, bearer), hit.power.of[POWER_DAMAGE], 0);
}

static void the_teleporter_appears_near_the_hero_on_different_sides(void **state) {
    World *world = cook("A teleporter");
    const Id foe = place_foe(world, "blinker", vec2(600, 0));
    step_seconds(world, 4);
    const Vec2 first = place_of(world, foe);
    step_seconds(world, 4);
    assert_near(vec2_length(first), 150, 0.1);
    assert_near(vec2_length(place_of(world, foe)), 150, 0.1);
    assert_true(vec2_distance(first, place_of(world, foe)) > 10);
}

static void spiral_bullets_turn_and_hurt_the_hero(void **state) {
    World *world = cook("Spiral bullets");
    place_foe(world, "sprinkler", vec2(150, 0));
    step_seconds(world, 0.45);
    assert_int_equal(world->tide->attacks.count, 6);
    const double expected[] = {18, 138, -102, 36, 156, -84};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_near(vec2_degrees(attack_at(world->tide, i)->heading), expected[i], 0.1);
    step_seconds(world, 4);
    assert_true(health_lost(world) > 0);
    assert_near(fmod(health_lost(world), 8), 0, 0);
}

static void bounds_and_pillars_hold_the_hero(void **state) {
    World *world = cook("A bounded map");
    walk(world, vec2(0, 1), 6);
    assert_near(world->hero->pose.now.y, 370, 0.01);
    world->hero->pose.now = vec2(0, 0);
    walk(world, vec2(1, 0), 10);
    assert_near(world->hero->pose.now.x, 630, 0.01);
    walk(world, vec2(1, 1), 12);
    assert_near(world->hero->pose.now.x, 1190, 0.01);
    assert_near(world->hero->pose.now.y, 190, 0.01);
}

static void acid_hurts_everyone_and_the_river_carries_them(void **state) {
    World *world = cook("Hazards");
    const Id swimmer = post_at(world, 0, -250);
    step_seconds(world, 1);
    assert_near(place_of(world, swimmer).x, 110, 0.01);
    assert_near(health_lost(world), 0, 0);
    const Placed *pool = world->tide->mechanics.placed;
    while (pool->damage == 0 || pool->box.centre.y < 0) pool++;
    world->hero->pose.now = pool->box.centre;
    const Id bather = post_at(world, pool->box.centre.x + 40, pool->box.centre.y);
    step_seconds(world, 2);
    assert_near(health_lost(world), 24, 0);
    assert_near(damage_to(world, bather), 24, 0);
}

static void the_ambush_comes_on_time_and_the_wave_ebbs(void **state) {
    World *world = cook("Timed events");
    world->tide->state.invulnerable = true;
    step_seconds(world, 29.9);
    assert_int_equal(world->tide->foes.count, 0);
    step_seconds(world, 0.1);
    assert_int_equal(world->tide->foes.count, 24);
    assert_near(vec2_length(store_place(&world->tide->foes, 7)), 400, 0.1);
    step_seconds(world, 60);
    assert_int_equal(world->tide->foes.count, 48);

    world = cook_with("Timed events", "plain", "");
    world->tide->state.invulnerable = true;
    const int *alive = &world->tide->waves[row_of(world, "waves", "ebb_and_flow")].alive;
    step_seconds(world, 30);
    assert_int_equal(*alive, 1);
    step_seconds(world, 30);
    assert_near(*alive, 1 + 2 * 60 / PI, 1);
}

static void the_circle_closes_on_a_hero_who_stays_out(void **state) {
    World *world = cook("A closing circle");
    world->hero->pose.now = vec2(1452, 0);
    step_seconds(world, 9.5);
    assert_near(health_lost(world), 0, 0);
    step_seconds(world, 3);
    assert_near(health_lost(world), 15, 0);
}

RUN_TESTS(
    TEST(the_whip_strikes_ahead_and_then_behind),
    TEST(five_mines_wait_and_one_blows_up_the_foe_that_touches_it),
    TEST(the_turret_fires_from_where_it_was_put_until_it_ends),
    TEST(the_pet_follows_the_hero_and_hunts_only_within_range),
    TEST(the_trail_burns_where_the_hero_has_walked), TEST(the_vortex_draws_foes_to_where_it_landed),
    TEST(a_turned_foe_fights_the_others_and_spares_the_hero_for_a_while),
    TEST(execution_finishes_weak_foes_but_no_boss), TEST(lightning_jumps_twice_and_forks),
    TEST(poison_stacks_and_a_poisoned_foe_explodes), TEST(the_magazine_fires_six_and_then_reloads),
    TEST(the_curse_strikes_two_seconds_after_the_first_hit),
    TEST(a_growing_shot_is_larger_and_stronger_far_away), TEST(a_wavy_shot_swings_to_both_sides),
    TEST(a_shell_splits_into_a_fan_of_three), TEST(a_ricochet_comes_back_from_the_edge_stronger),
    TEST(life_steal_heals_a_share_of_the_health_taken), TEST(thorns_hurt_the_foe_that_touched),
    TEST(the_shield_soaks_up_damage_and_fills_again), TEST(dodging_avoids_its_share_of_the_blows),
    TEST(might_follows_missing_health), TEST(might_follows_coins_up_to_its_cap),
    TEST(a_tagged_bonus_counts_only_for_weapons_with_the_tag),
    TEST(standing_still_builds_a_bonus_that_a_step_ends),
    TEST(a_union_needs_both_weapons_and_frees_a_slot), TEST(a_streak_grows_with_kills_and_lapses),
    TEST(overkill_passes_down_a_line_of_foes), TEST(a_freeze_hurts_and_slows_the_foes_round_it),
    TEST(healing_beyond_full_health_becomes_coins), TEST(the_caul_blocks_one_fatal_blow),
    TEST(might_grows_with_the_level), TEST(a_dash_crosses_foes_unhurt_and_has_a_cooldown),
    TEST(drafts_fill_only_the_slots_that_the_hero_has),
    TEST(a_parried_shot_hurts_the_foe_that_fired_it),
    TEST(the_healer_mends_the_three_worst_hurt_nearby),
    TEST(the_shield_bearer_is_hurt_only_from_behind),
    TEST(the_teleporter_appears_near_the_hero_on_different_sides),
    TEST(spiral_bullets_turn_and_hurt_the_hero), TEST(bounds_and_pillars_hold_the_hero),
    TEST(acid_hurts_everyone_and_the_river_carries_them),
    TEST(the_ambush_comes_on_time_and_the_wave_ebbs),
    TEST(the_circle_closes_on_a_hero_who_stays_out))
