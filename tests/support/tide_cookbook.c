#include "support/tide_cookbook.h"

#include "support/cookbook.h"
#include "tide/heroes/loadout.h"
#include "tide/tide.h"

World *cook_with(const char *title, const char *hero, const char *replaces) {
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
    setup_set(&setup, test_arena(), "no-relics", "1");
    return world_on(cookbook_tables(&TIDE_SCHEMA, title, scene), setup);
}

World *cook_as(const char *title, const char *hero) {
    return cook_with(title, hero, ", 'tide.waves'");
}

World *cook(const char *title) {
    return cook_as(title, "plain");
}

void give_weapon(World *world, const char *id, int levels) {
    hero_add_levels(world->tide, world->hero, (Offer){OFFER_WEAPON, row_of(world, "weapons", id)},
                    levels);
}

World *with_weapon(const char *title, const char *id) {
    World *world = cook(title);
    give_weapon(world, id, 1);
    return world;
}

World *with_charm(const char *title, const char *id, int level) {
    World *world = cook(title);
    hero_add_levels(world->tide, world->hero, (Offer){OFFER_CHARM, row_of(world, "charms", id)},
                    level);
    return world;
}

Id post_at(World *world, float x, float y) {
    return place_foe(world, "post", vec2(x, y));
}

Foe *foe_record(const World *world, Id foe) {
    return foe_at(world->tide, store_find(&world->tide->foes, foe));
}

bool is_gone(const World *world, Id foe) {
    return store_find(&world->tide->foes, foe) == NOBODY;
}

void walk(World *world, Vec2 lean, double seconds) {
    world->inputs[0].move = stick_from(lean);
    step_seconds(world, seconds);
    world->inputs[0].move = (Stick){0};
}

void press_ability(World *world) {
    world->inputs[0].buttons = BUTTON_ABILITY;
    step_ticks(world, 1);
    world->inputs[0].buttons = 0;
}

Vec2 attack_place(const World *world, int index) {
    assert_true(index < world->tide->attacks.count);
    return store_place(&world->tide->attacks, index);
}
