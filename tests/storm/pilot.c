/* How Prism Storm's pilot copes with what the rule language adds. */
#include "support/storm_world.h"

/* Returns every button that the pilot pressed. */
static int let_pilot_fly(Flight *flight, int ticks) {
    Pilot pilot = {0};
    int buttons = 0;
    for (int tick = 0; tick < ticks; tick++) {
        flight->inputs[0] = run_advise(flight->run, &pilot, 0);
        buttons |= flight->inputs[0].buttons;
        fly_for(flight, 0);
    }
    return buttons;
}

static const StormSnapshot *seen_in(const Flight *flight) {
    return run_snapshot(flight->run);
}

static void the_pilot_keeps_out_of_harmful_zones(void **state) {
    Flight *flight = quiet_flight("'modes': {'test': {'arena': 'lava'}}, 'arenas': {'lava': "
                                  "{'geometry': {'bars': {'kind': 'zone',"
                                  "'count': 2, 'x': '400 * index - 200', 'width': 60, 'height': "
                                  "2000, 'damage': 99, 'interval': 0.05}}}}");
    let_pilot_fly(flight, 1200);
    assert_int_equal(seen_in(flight)->lives, 3);
}

static void the_pilot_dodges_hostile_shots(void **state) {
    Flight *flight = quiet_flight(
        "'guns': {'spit': {'aim': 'nearest', 'speed': 300, 'size': 8, 'barrels': {'1': {}}}},"
        "'modes': {'test': {'bombs': 0}}, 'foes': {'turret': {'like': 'dummy', 'health': 100000, "
        "'triggers': {'shoot': {'on': 'timer', 'every': 0.5,"
        "'do': {'1': {'effect': 'fire', 'gun': 'spit', 'repeat': 16, 'angle': '22.5 * index + 50 * "
        "age'}}}}}}");
    put_foe(flight, "turret", 100, 100);
    let_pilot_fly(flight, 1800);
    assert_true(seen_in(flight)->lives == 3 && seen_in(flight)->shots.count > 16);
}

static void the_pilot_fetches_a_pickup_from_behind_a_wall(void **state) {
    Flight *flight = quiet_flight(
        "'pickups': {'prize': {'triggers': {'take': {'on': 'pickup', 'do': {'1': {'effect': "
        "'announce', 'text': 'Got it'}}}}}},"
        "'arenas': {'maze': {'geometry': {'bar': {'x': 60, 'width': 20, 'height': 160}}}},"
        "'modes': {'test': {'arena': 'maze', 'triggers': {'drop': {'on': 'start', 'do': {'1': "
        "{'effect': 'drop', 'pickup': 'prize', 'from': 'world', 'x': 150}}}}}}");
    let_pilot_fly(flight, 180);
    assert_non_null(seen_in(flight)->mechanics.announcement);
}

static void the_pilot_does_not_shoot_at_an_ally(void **state) {
    Flight *flight = quiet_flight(
        "'statuses': {'tame': {'side': 'party', 'seconds': 0}}, 'foes': {'pet': {'like': 'dummy',"
        "'triggers': {'turn': {'on': 'spawn', 'do': {'1': {'effect': 'status', 'to': 'self', "
        "'status': 'tame'}}}}}}");
    put_foe(flight, "pet", 200, 0);
    fly_for(flight, 0.1);
    assert_int_equal(let_pilot_fly(flight, 30), 0);
    put_foe(flight, "dummy", -200, 0);
    assert_int_equal(let_pilot_fly(flight, 30), BUTTON_FIRE);
}

static void the_pilot_uses_its_ability_only_once_a_foe_is_near(void **state) {
    Flight *flight =
        quiet_flight("'modes': {'test': {'triggers': {'go': {'on': 'ability', 'cooldown': 60, "
                     "'do': {'1': {'effect': 'announce', 'text': 'Now'}}}}}}");
    assert_int_equal(let_pilot_fly(flight, 10), 0);
    put_foe(flight, "dummy", flight->ship->pose.now.x, flight->ship->pose.now.y + 80);
    let_pilot_fly(flight, 10);
    assert_non_null(seen_in(flight)->mechanics.announcement);
}

RUN_TESTS(TEST(the_pilot_keeps_out_of_harmful_zones), TEST(the_pilot_dodges_hostile_shots),
          TEST(the_pilot_fetches_a_pickup_from_behind_a_wall),
          TEST(the_pilot_does_not_shoot_at_an_ally),
          TEST(the_pilot_uses_its_ability_only_once_a_foe_is_near))
