/* Tests each change in sim/rules_version.h twice: version 2 follows the new rule, and version 1
 * behaves as release 1.0 did. */
#include "support/tide_world.h"

#include "tide/foes/damage.h"
#include "tide/stage/pickups.h"

static World *world_under(int rules_version, int players, const char *tables) {
    return world_of((Setup){.seed = 1, .players = players, .rules_version = rules_version}, tables);
}

/* Two heroes each have an aura that deals 10 damage a second. Returns the damage that the second
 * deals in the tick after it is rescued, having been down for a minute. */
static double damage_after_rescue(int rules_version) {
    World *world = world_under(rules_version, 2,
                               "'rules': {'rescue_reach': 100, 'rescue_time': 60},"
                               "'heroes': {'hero': {'weapon': 'aura'}},"
                               "'weapons': {'aura': {'shape': 'aura', 'size': 500, 'damage': 10}},"
                               "'foes': {'post': {'health': 1e6}}");
    Hero *fallen = &world->tide->state.heroes[1];
    fallen->health = 0;
    place_foe(world, "post", vec2(300, 0));
    while (!hero_is_alive(fallen)) step_ticks(world, 1);
    step_ticks(world, 1);
    return fallen->damage_by_slot[0];
}

static void a_rescued_hero_fires_once(void **state) {
    assert_near(damage_after_rescue(2), 10, 0);
}

static void in_version_1_a_rescued_hero_fires_every_missed_shot(void **state) {
    assert_near(damage_after_rescue(1), 610, 10);
}

/* The hero, 12 weapons and 12 charms each have four triggers that heal 1 on a level-up. */
static World *after_a_level_up_with_every_trigger(int rules_version) {
    const char *trigger = "{'on': 'level_up', 'heal': 1}",
               *triggers = json("'triggers': {'1': %s, '2': %s, '3': %s, '4': %s}", trigger,
                                trigger, trigger, trigger),
               *held = "", *rows = "";
    for (int i = 0; i < MAX_SLOTS; i++) {
        held = json("%s 'i%d': 1,", held, i);
        rows = json("%s 'i%d': {%s},", rows, i, triggers);
    }
    World *world = world_under(
        rules_version, 1,
        json("'heroes': {'hero': {'health': 1000, 'extra_weapons': {%s}, 'charms': {%s}, %s}},"
             "'weapons': {%s}, 'charms': {%s}",
             held, held, triggers, rows, rows));
    world->hero->health = 1;
    world->tide->state.xp = 5;
    step_ticks(world, 1);
    return world;
}

static void every_trigger_of_a_full_hand_runs(void **state) {
    const World *world = after_a_level_up_with_every_trigger(2);
    assert_near(world->hero->health, 1 + 100, 0);
    assert_int_equal(world->run->limits.count, 0);
}

static void in_version_1_only_32_triggers_run_and_that_is_reported(void **state) {
    const World *world = after_a_level_up_with_every_trigger(1);
    assert_near(world->hero->health, 1 + 32, 0);
    assert_true(world->run->limits.reached[LIMIT_TRIGGERS]);
}

/* The gun fires once and bursts into the weapon "child". `parent` and `child` are the JSON for the
 * two weapons' triggers. */
static World *after_a_burst(int rules_version, const char *parent, const char *child) {
    World *world = world_under(
        rules_version, 1,
        json(
            "'heroes': {'hero': {'extra_weapons': {'gun': 2}}}, 'weapons': {"
            "'gun': {'shape': 'aura', 'size': 100, 'damage': 0, 'cooldown': 100, 'burst': 'child',"
            "        'levels': {'2': {}}, 'triggers': {%s}},"
            "'child': {'shape': 'aura', 'size': 60, 'damage': 0, 'burn': 400, 'linger': 10, "
            "'triggers': {%s}},"
            "'nuke': {'shape': 'aura', 'size': 2000, 'damage': 1, 'levels': {'2': {'damage': 6}}}}",
            parent, child));
    world->hero->health = 50;
    place_foe(world, "post", vec2(100, 0));
    place_foe(world, "post", vec2(-500, 0));
    step_seconds(world, 4);
    assert_int_equal(world->tide->foes.count, 1);
    return world;
}

static double damage_to_bystander(const World *world) {
    return damage_to(world, store_id(&world->tide->foes, 0));
}

static const char FIRE_ON_HIT[] = "'1': {'on': 'hit', 'fire': 'nuke'}",
                  HEAL_ON_KILL[] = "'1': {'on': 'kill', 'heal': 5}";

static void a_weapon_that_another_fires_runs_its_own_triggers_at_that_level(void **state) {
    assert_near(damage_to_bystander(after_a_burst(2, "", FIRE_ON_HIT)), 7, 0);
}

static void in_version_1_a_weapon_that_another_fires_runs_no_triggers(void **state) {
    assert_near(damage_to_bystander(after_a_burst(1, "", FIRE_ON_HIT)), 0, 0);
}

static void a_kill_by_burning_belongs_to_the_weapon_that_lit_it(void **state) {
    assert_near(after_a_burst(2, "", HEAL_ON_KILL)->hero->health, 55, 0);
    assert_near(after_a_burst(2, HEAL_ON_KILL, "")->hero->health, 50, 0);
}

static void in_version_1_a_kill_belongs_to_the_weapon_in_the_slot(void **state) {
    assert_near(after_a_burst(1, "", HEAL_ON_KILL)->hero->health, 50, 0);
    assert_near(after_a_burst(1, HEAL_ON_KILL, "")->hero->health, 55, 0);
}

static void a_buff_from_a_weapon_that_is_not_held_is_saved_and_ends(void **state) {
    World *world = after_a_burst(2, "", "'1': {'on': 'hit', 'lend': {'might': 1}, 'seconds': 5}");
    Bytes image = {0};
    run_save(world->run, &image);
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_near(world->hero->stats.of[STAT_MIGHT], 1, 0);
        step_seconds(world, 1.1);
        assert_near(world->hero->stats.of[STAT_MIGHT], 0, 0);
        run_restore(world->run, &image);
    }
    bytes_release(&image);
}

/* One bolt is fired, whose expiry leaves a pool. Returns how many pools there have been by 10 s. */
static int pools_after_one_expiry(int rules_version, bool trigger_is_the_heros) {
    const char *trigger = "'1': {'on': 'expiry', 'fire': 'pool'}";
    World *world =
        world_under(rules_version, 1,
                    json("'heroes': {'hero': {'weapon': 'gun', 'triggers': {%s}}}, 'weapons': {"
                         "'gun': {'aim': 'facing', 'cooldown': 3600, 'triggers': {%s}},"
                         "'pool': {'shape': 'zone', 'aim': 'facing', 'duration': 1}}",
                         trigger_is_the_heros ? trigger : "", trigger_is_the_heros ? "" : trigger));
    step_seconds(world, 10);
    return count_events(world->run, TIDE_FIRED) - 1;
}

static void one_expiry_leaves_one_pool(void **state) {
    assert_int_equal(pools_after_one_expiry(2, false), 1);
    assert_int_equal(pools_after_one_expiry(2, true), 1);
}

static void in_version_1_one_expiry_leaves_pools_for_ever(void **state) {
    assert_int_equal(pools_after_one_expiry(1, false), 9);
    assert_int_equal(pools_after_one_expiry(1, true), 9);
}

/* The hero stands in a crowd that deals contact damage. Its chain weapon deals no damage, but jumps
 * so often that it uses up the grid's search budget in every step. */
static World *after_the_search_budget_is_spent(int rules_version) {
    World *world = world_under(
        rules_version, 1,
        "'rules': {'max_alive': 3000}, 'heroes': {'hero': {'weapon': 'chain'}},"
        "'weapons': {'chain': {'shape': 'chain', 'size': 2000, 'damage': 0, 'cooldown': 0.01, "
        "'pierce': 1e6}},"
        "'foes': {'post': {'damage': 30}}, 'formations': {'f': {'layout': 'around', 'count': 3000, "
        "'size': 300}},"
        "'waves': {'w': {'stage': 'field', 'foes': {'post': 1}, 'rate': 0, 'formation': 'f'}}");
    step_ticks(world, 3);
    assert_true(world->run->limits.reached[LIMIT_SEARCH_BUDGET]);
    return world;
}

static void foes_still_hurt_when_weapons_have_spent_the_search_budget(void **state) {
    assert_near(health_lost(after_the_search_budget_is_spent(2)), 30, 0);
}

static void in_version_1_a_spent_search_budget_protects_the_hero(void **state) {
    assert_near(health_lost(after_the_search_budget_is_spent(1)), 0, 0);
}

/* One wide bolt covers 4,000 foes, and picks out the nearest 3,000 of them one by one. */
static bool a_piercing_bolt_spends_the_budget(int rules_version) {
    World *world = world_under(rules_version, 1,
                               "'rules': {'max_alive': 4000}, 'foes': {'post': {'health': 1e6}},"
                               "'weapons': {'awl': {'size': 900, 'pierce': 3000, 'range': 2000, "
                               "'cooldown': 100}}, 'heroes': {'*': {'weapon': 'awl'}}");
    for (int row = 0; row < 50; row++)
        for (int column = 0; column < 80; column++)
            place_foe(world, "post", vec2(60 + 7 * (float)column, 7 * (float)row - 175));
    step_ticks(world, 60);
    return world->run->limits.reached[LIMIT_SEARCH_BUDGET];
}

static void ordering_the_foes_on_a_path_spends_the_search_budget_from_version_2(void **state) {
    assert_false(a_piercing_bolt_spends_the_budget(1));
    assert_true(a_piercing_bolt_spends_the_budget(2));
}

enum { MASS_DEATHS = 5000, GROUND = 1000 };

/* A line of foes dies in one tick, and each drops a gem and a coin. The last also drops a chest. */
static World *after_mass_deaths(int rules_version) {
    World *world = world_under(rules_version, 1,
                               json("'rules': {'max_alive': %d, 'max_gems': %d, 'max_items': %d, "
                                    "'gem_merge': 0, 'straggler_margin': 1e5},"
                                    "'pickups': {'coin': {'effect': 'coins'}, 'chest': {'effect': "
                                    "'chest', 'landmark': true}},"
                                    "'foes': {'post': {'xp': 1, 'drops': {'coin': 1}}, 'last': "
                                    "{'like': 'post', 'drops': {'chest': 1}}}",
                                    MASS_DEATHS, GROUND, GROUND));
    for (int i = 0; i < MASS_DEATHS; i++) {
        place_foe(world, i < MASS_DEATHS - 1 ? "post" : "last",
                  vec2((float)(MASS_DEATHS - i) * 20, 500));
        foe_take_damage(world->tide, i, 1e9, 0, NO_ENTRY);
    }
    step_ticks(world, 1);
    return world;
}

/* Counts the searches for room. Each one frees a slot of the store, which increments that slot's
 * generation. */
static int searches_of(const Store *store) {
    int searches = 0;
    for (int i = 0; i < store->count; i++) searches += (int)store_id(store, i).generation - 1;
    return searches;
}

static void
mass_deaths_search_a_full_store_few_times_and_lose_no_experience_or_chest(void **state) {
    const World *world = after_mass_deaths(2);
    const Store *gems = &world->tide->gems, *items = &world->tide->items;
    assert_in_range(searches_of(gems), MAX_DROP_SEARCHES / 2, MAX_DROP_SEARCHES);
    assert_int_equal(searches_of(items), MAX_DROP_SEARCHES + 1);
    double xp = 0, xp_in_nearer_half = 0;
    for (int i = 0; i < gems->count; i++) {
        const double value = ((const Pickup *)store_record(gems, i))->value;
        xp += value;
        xp_in_nearer_half += store_place(gems, i).x <= MASS_DEATHS * 10 ? value : 0;
    }
    assert_near(xp, MASS_DEATHS, 0);
    assert_near(xp_in_nearer_half, MASS_DEATHS / 2.0, 32);
    int chests = 0;
    for (int i = 0; i < items->count; i++)
        chests +=
            ((const Pickup *)store_record(items, i))->row == row_of(world, "pickups", "chest");
    assert_int_equal(chests, 1);
}

static void in_version_1_every_drop_searches_a_full_store(void **state) {
    const World *world = after_mass_deaths(1);
    assert_int_equal(searches_of(&world->tide->gems), MASS_DEATHS - GROUND);
    assert_int_equal(searches_of(&world->tide->items), MASS_DEATHS + 1 - GROUND);
}

/* A witch summons a larva with a quarter of its health. The larva turns into a moth below half of
 * its full health. Returns whether it has turned, though nothing has hurt it. */
static bool unhurt_summons_changes_phase(int rules_version) {
    World *world = world_under(
        rules_version, 1,
        "'foes': {'moth': {'speed': 0},"
        "'larva': {'speed': 0, 'health': 100, 'phases': {'2': {'below': 0.5, 'foe': 'moth'}}},"
        "'witch': {'speed': 0, 'attacks': {'1': {'summon': 'larva', 'max_alive': 1,"
        "'toughness': 0.25, 'cooldown': 1}}}}");
    place_foe(world, "witch", vec2(200, 0));
    step_seconds(world, 5);
    assert_true(world->tide->foes.count >= 2);
    for (int i = 0; i < world->tide->foes.count; i++)
        if (strcmp(foe_row(world->tide, i)->id, "moth") == 0) return true;
    return false;
}

static void a_frail_summons_starts_in_its_first_phase(void **state) {
    assert_false(unhurt_summons_changes_phase(2));
}

static void in_version_1_a_frail_summons_starts_in_a_later_phase(void **state) {
    assert_true(unhurt_summons_changes_phase(1));
}

/* Returns the first draft of a hero whose weapon has earned two evolutions. */
static const Draft *draft_with_two_evolutions(int rules_version) {
    World *world = world_under(
        rules_version, 1,
        "'heroes': {'hero': {'weapon': 'gun', 'charms': {'oil': 1}}}, 'charms': {'oil': {}},"
        "'weapons': {'gun': {}, 'left': {}, 'right': {}},"
        "'evolutions': {'a': {'weapon': 'gun', 'charm': 'oil', 'into': 'left'},"
        "               'b': {'weapon': 'gun', 'charm': 'oil', 'into': 'right'}}");
    world->hero->drafts_owed = 1;
    step_ticks(world, 1);
    assert_int_equal(world->tide->state.draft.offers[0].kind, OFFER_EVOLUTION);
    return &world->tide->state.draft;
}

static void two_evolutions_of_one_weapon_are_a_choice(void **state) {
    assert_int_equal(draft_with_two_evolutions(2)->count, 2);
}

static void in_version_1_only_the_first_evolution_is_offered(void **state) {
    const Draft *draft = draft_with_two_evolutions(1);
    assert_int_equal(draft->count, 1);
    assert_int_equal(draft->offers[0].row, 0);
}

RUN_TESTS(TEST(a_rescued_hero_fires_once),
          TEST(in_version_1_a_rescued_hero_fires_every_missed_shot),
          TEST(every_trigger_of_a_full_hand_runs),
          TEST(in_version_1_only_32_triggers_run_and_that_is_reported),
          TEST(a_weapon_that_another_fires_runs_its_own_triggers_at_that_level),
          TEST(in_version_1_a_weapon_that_another_fires_runs_no_triggers),
          TEST(a_kill_by_burning_belongs_to_the_weapon_that_lit_it),
          TEST(in_version_1_a_kill_belongs_to_the_weapon_in_the_slot),
          TEST(a_buff_from_a_weapon_that_is_not_held_is_saved_and_ends),
          TEST(one_expiry_leaves_one_pool), TEST(in_version_1_one_expiry_leaves_pools_for_ever),
          TEST(foes_still_hurt_when_weapons_have_spent_the_search_budget),
          TEST(in_version_1_a_spent_search_budget_protects_the_hero),
          TEST(ordering_the_foes_on_a_path_spends_the_search_budget_from_version_2),
          TEST(mass_deaths_search_a_full_store_few_times_and_lose_no_experience_or_chest),
          TEST(in_version_1_every_drop_searches_a_full_store),
          TEST(a_frail_summons_starts_in_its_first_phase),
          TEST(in_version_1_a_frail_summons_starts_in_a_later_phase),
          TEST(two_evolutions_of_one_weapon_are_a_choice),
          TEST(in_version_1_only_the_first_evolution_is_offered))
