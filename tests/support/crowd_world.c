#include "support/crowd_world.h"

#include "mechanics/holders.h"
#include "tide/foes/foes.h"
#include "tide/tide.h"

World *crowd_world(const char *stage, const char *tables) {
    const char *base =
        json("{'tide': {'rules': {'tick_hz': 60, 'max_alive': 30000, 'straggler_margin': 100000},"
             "'heroes': {'hero': {'health': 100, 'speed': 100, 'radius': 10}},"
             "'stages': {'field': {'seconds': 1000, %s}}, 'foes': {"
             "'walker': {'health': 100, 'speed': 60, 'radius': 10, 'damage': 0, 'xp': 0},"
             "'post': {'health': 100, 'speed': 0, 'radius': 10, 'damage': 0, 'xp': 0}}}}",
             stage);
    const char *mod = json("{'tide': {%s}}", tables);
    const Loaded loaded = try_tables(&TIDE_SCHEMA, base, mod, strlen(mod));
    if (!loaded.tables.rows) assert_string_equal(loaded.problems, "");
    return world_on(loaded.tables, (Setup){.seed = 1, .players = 1});
}

/* The seeds of a sunflower: equal steps of area outwards, and the golden angle round. */
void pack_disc(World *world, const char *id, Vec2 centre, int count) {
    const float radius = world->tide->tables->foes.rows[row_of(world, "foes", id)].radius;
    for (int nth = 0; nth < count; nth++)
        place_foe(world, id,
                  vec2_along(centre, vec2_from_degrees(137.50776405 * nth),
                             1.08f * radius * sqrtf((float)nth + 0.5f)));
}

CrowdFigures crowd_figures(const World *world) {
    const Store *foes = &world->tide->foes;
    CrowdFigures figures = {0};
    for (int i = 0; i < foes->count; i++) {
        const Pose pose = store_pose(foes, i);
        figures.motion +=
            (double)vec2_distance(pose.was, pose.now) * world->tide->state.clock.hz / foes->count;
        figures.spread += vec2_dot(pose.now, pose.now);
        figures.top_pressure = fmax(figures.top_pressure, store_pressure(foes, i));
        figures.damage += foe_max_health(foe_at(world->tide, i)) - foe_at(world->tide, i)->health;
    }
    figures.spread = sqrt(figures.spread) / foes->count;
    return figures;
}

int foes_between(const World *world, Vec2 low, Vec2 high) {
    int count = 0;
    for (int i = 0; i < world->tide->foes.count; i++) {
        const Vec2 place = store_place(&world->tide->foes, i);
        count += place.x > low.x && place.x < high.x && place.y > low.y && place.y < high.y;
    }
    return count;
}

int foes_near(const World *world, Vec2 centre, float radius) {
    int count = 0;
    for (int i = 0; i < world->tide->foes.count; i++)
        count += vec2_distance(store_place(&world->tide->foes, i), centre) < radius;
    return count;
}

int foes_with(const World *world, const char *status) {
    const int row = row_of(world, "statuses", status);
    int count = 0;
    for (int i = 0; i < world->tide->foes.count; i++)
        count += status_stacks(&world->tide->mechanics, foe_at(world->tide, i)->holder, row) > 0;
    return count;
}
