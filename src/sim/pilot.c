#include "sim/pilot.h"

float pilot_choose_move(Pilot *pilot, MoveCost *cost, const void *context, float habit) {
    static const Vec2 KEYS[PILOT_MOVES] = {{0, 0},  {1, 0},   {1, 1},  {0, 1}, {-1, 1},
                                           {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const Stick held = pilot->held.move;
    float best_cost = INFINITY;
    for (int i = 0; i < PILOT_MOVES; i++) {
        const Stick move = stick_from(KEYS[i]);
        const bool same = move.x == held.x && move.y == held.y;
        const float total = cost(context, stick_to_vec2(move)) - (same ? habit : 0);
        if (total >= best_cost) continue;
        best_cost = total;
        pilot->held.move = move;
    }
    return best_cost;
}

Vec2 pilot_separation(Vec2 place, Vec2 friend, float room, int seat) {
    return vec2_scale(vec2_toward(friend, place, vec2_from_angle((float)seat * TAU / MAX_PLAYERS)),
                      saturate(1 - vec2_distance(place, friend) / room));
}
