#include "tide/pilot/gait.h"

#include "sight/shapes.h"

Gait gait_stride(const Outlook *outlook, Gait gait, Vec2 direction) {
    const float seconds = 1.0f / STRIDES_A_SECOND;
    gait.velocity = vec2_mix(gait.velocity, vec2_scale(direction, outlook->hero->speed),
                             seconds / max_f(outlook->hero->stats.of[STAT_SLIDE], seconds));
    const Vec2 wanted = vec2_along(gait.place, gait.velocity, seconds);
    gait.place = terrain_push_out(
        &outlook->seen->terrain,
        shapes_travel(&outlook->nearby, gait.place, wanted, outlook->radius, seconds),
        outlook->radius);
    return gait;
}

Gait gait_after_delay(const Outlook *outlook, const Pilot *pilot) {
    const GameTime stride = SECOND / STRIDES_A_SECOND;
    Gait gait = {outlook->hero->pose.now, outlook->hero->velocity};
    for (GameTime ahead = stride / 2; ahead < SKILLS[pilot->briefing.skill].delay; ahead += stride)
        gait = gait_stride(outlook, gait,
                           stick_to_vec2(pilot_input_at(pilot, outlook->now + ahead).move));
    return gait;
}

float clearance_at(const TideSnapshot *seen, const MechanicsSnapshot *shapes, Vec2 place) {
    const Terrain *terrain = &seen->terrain;
    const float room = shapes_room(shapes, place).distance;
    if (terrain_is_open(terrain)) return room;
    const Wall wall =
        terrain_wall(terrain, terrain_square(terrain, place.x), terrain_square(terrain, place.y));
    if (wall.row == NO_ROW) return room;
    return min_f(room, sqrtf(segment_distance_squared(wall.from, wall.to, place)) - wall.radius);
}
