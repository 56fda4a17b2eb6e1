#include "support/storm_world.h"

#include "storm/foes.h"
#include "storm/storm.h"

const char *storm_base(void) {
    return json("{'storm': {'rules': {'tick_hz': 60, 'shield_time': 0, 'ship_speed': 300, "
                "'first_mode': 'test'},"
                "'modes': {'test': {'lives': 3, 'bombs': 2, 'gun': 'pea'}}, 'guns': {'pea': "
                "{'barrels': {'1': {}}}},"
                "'foes': {'dummy': {'behaviour': 'seek', 'speed': 0, 'size': 10, 'score': 100, "
                "'geoms': 0}}}}");
}

Flight *flight_on(Tables tables, Setup setup) {
    Flight *flight = ARENA_NEW(test_arena(), Flight);
    flight->run = start_drive(&STORM_GAME, tables, setup, SEAT_PLAYER)->run;
    flight->storm = flight->run->state;
    flight->state = &flight->storm->state;
    flight->ship = &flight->state->ships[0];
    return flight;
}

Flight *flight_with(Setup setup, const char *tables) {
    return flight_on(load_tables(&STORM_SCHEMA, storm_base(), json("{'storm': {%s}}", tables)),
                     setup);
}

Flight *quiet_flight(const char *tables) {
    return flight_with((Setup){.seed = 1, .players = 1}, tables);
}

Id put_foe(Flight *flight, const char *id, float x, float y) {
    const int row = table_find(STORM_SCHEMA.desc, flight->storm->tables, "foes", id);
    assert_int_not_equal(row, NO_ROW);
    const int index = storm_spawn(flight->storm, row, vec2(x, y), vec2(1, 0), 1, 0);
    assert_int_not_equal(index, NOBODY);
    return store_id(&flight->storm->foes, index);
}

void fly_for(Flight *flight, double seconds) {
    for (long ticks = max_i((int)lround(seconds * flight->state->clock.hz), 1); ticks > 0; ticks--)
        run_step(flight->run, flight->inputs);
}

void shoot(Flight *flight, Vec2 aim) {
    flight->inputs[0].aim = stick_from(aim);
    flight->inputs[0].buttons = BUTTON_FIRE;
    fly_for(flight, 0);
    flight->inputs[0].buttons = 0;
}

bool is_there(const Flight *flight, Id foe) {
    return store_find(&flight->storm->foes, foe) != NOBODY;
}

Vec2 where_is(const Flight *flight, Id foe) {
    assert_true(is_there(flight, foe));
    return store_place(&flight->storm->foes, store_find(&flight->storm->foes, foe));
}

StormFoe *record_of(const Flight *flight, Id foe) {
    assert_true(is_there(flight, foe));
    return storm_foe(flight->storm, store_find(&flight->storm->foes, foe));
}
