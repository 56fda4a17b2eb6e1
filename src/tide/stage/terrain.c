#include "tide/stage/terrain.h"

#include "base/hash.h"

Wall terrain_wall(const Terrain *terrain, int column, int line) {
    const StageRow *stage = terrain->stage;
    Hash square = {terrain->seed};
    hash_int(&square, column);
    hash_int(&square, line);
    Random random = {square.value};
    if ((column == 0 && line == 0) || !random_chance(&random, stage->obstacle_chance))
        return (Wall){.row = NO_ROW};
    Wall wall = {.row = weights_draw(stage->obstacles, &random)};
    if (wall.row == NO_ROW) return wall;
    const ObstacleRow *row = &terrain->tables->obstacles.rows[wall.row];
    const float room = terrain_max_extent(stage);
    wall.radius = min_f(row->radius, room);
    wall.blocks = min_i(row->count, floor_i(room / wall.radius));
    const float half = wall.radius * (float)(wall.blocks - 1);
    const Vec2 reach = random_chance(&random, 0.5f) ? vec2(half, 0) : vec2(0, half);
    Vec2 middle = vec2_scale(vec2((float)column, (float)line), stage->obstacle_spacing);
    middle.x += (room - wall.radius - reach.x) * random_between(&random, -1, 1);
    middle.y += (room - wall.radius - reach.y) * random_between(&random, -1, 1);
    wall.from = vec2_sub(middle, reach);
    wall.to = vec2_add(middle, reach);
    return wall;
}

Vec2 wall_push_out(const Wall *wall, Vec2 place, float radius) {
    if (wall->row == NO_ROW) return place;
    const Vec2 core =
        vec2_mix(wall->from, wall->to, segment_closest_t(wall->from, wall->to, place));
    const float reach = wall->radius + radius;
    if (vec2_distance_squared(core, place) >= reach * reach) return place;
    return vec2_along(core, vec2_toward(core, place, vec2(0.6f, 0.8f)), reach);
}

Vec2 terrain_push_out(const Terrain *terrain, Vec2 place, float radius) {
    if (terrain_is_open(terrain)) return place;
    const Wall wall =
        terrain_wall(terrain, terrain_square(terrain, place.x), terrain_square(terrain, place.y));
    return wall_push_out(&wall, place, radius);
}
