#include "support/tide_world.h"

#include "tide/foes/foes.h"
#include "tide/tide.h"

const char *tide_base(void) {
    return json(
        "{'tide': {'rules': {'tick_hz': 60, 'max_alive': 500},"
        "'heroes': {'hero': {'health': 100, 'speed': 100, 'radius': 10}},"
        "'stages': {'field': {'seconds': 1000}},"
        "'foes': {'post': {'health': 1000, 'speed': 0, 'radius': 10, 'damage': 0, 'xp': 0}}}}");
}

World *world_on(Tables tables, Setup setup) {
    World *world = ARENA_NEW(test_arena(), World);
    world->run = start_drive(&TIDE_GAME, tables, setup, SEAT_PLAYER)->run;
    world->tide = world->run->state;
    world->hero = &world->tide->state.heroes[0];
    return world;
}

World *world_of(Setup setup, const char *tables) {
    return world_on(load_tables(&TIDE_SCHEMA, tide_base(), json("{'tide': {%s}}", tables)), setup);
}

World *party_world(int players, uint64_t seed, const char *tables) {
    return world_of((Setup){.seed = seed, .players = players}, tables);
}

World *quiet_world(const char *tables) {
    return party_world(1, 1, tables);
}

World *armed_world(const char *weapon, const char *more_tables) {
    return quiet_world(json("'heroes': {'hero': {'weapon': 'gun'}}, 'weapons': {'gun': {%s}}, %s",
                            weapon, more_tables));
}

int row_of(const World *world, const char *table, const char *id) {
    const int row = table_find(TIDE_SCHEMA.desc, world->tide->tables, table, id);
    assert_int_not_equal(row, NO_ROW);
    return row;
}

Id place_foe(World *world, const char *id, Vec2 place) {
    const int index = foe_spawn(world->tide, row_of(world, "foes", id), place, NO_WAVE);
    assert_int_not_equal(index, NOBODY);
    return store_id(&world->tide->foes, index);
}

void step_ticks(World *world, int ticks) {
    for (int i = 0; i < ticks; i++) run_step(world->run, world->inputs);
}

void step_seconds(World *world, double seconds) {
    step_ticks(world, (int)lround(seconds * world->tide->state.clock.hz));
}

void give_command(World *world, int player, CommandKind kind, int argument) {
    world->inputs[player].command = (Command){(uint8_t)kind, (uint16_t)argument};
    step_ticks(world, 1);
    world->inputs[player].command = (Command){0};
}

static int index_of(const World *world, Id foe) {
    const int index = store_find(&world->tide->foes, foe);
    assert_int_not_equal(index, NOBODY);
    return index;
}

Vec2 place_of(const World *world, Id foe) {
    return store_place(&world->tide->foes, index_of(world, foe));
}

double damage_to(const World *world, Id foe) {
    const int index = index_of(world, foe);
    return foe_row(world->tide, index)->health - foe_at(world->tide, index)->health;
}

double health_lost(const World *world) {
    return hero_row(world->tide, world->hero)->health - world->hero->health;
}
