#include "support/shipped_world.h"

#include "mechanics/statuses.h"
#include "tide/foes/foes.h"
#include "tide/tide.h"

enum { FOE_HEALTH = 1000, FOE_WIDTH = 20 };

World *shipped_world_with(const char *hero, const char *triggers) {
    const char *scene =
        json("{'game_version': '1.1', 'tide': {"
             "'heroes': {'*': {'weapon': '', 'stats': {'critical': 0, 'curse': 0}}, 'plain': {}},"
             "'stages': {'flats': {'crowd': {'momentum': true}, 'triggers': {%s}}},"
             "'foes': {'post': {'health': %d, 'speed': 0, 'radius': %d, 'damage': 0, 'xp': 0},"
             "         'walker': {'like': 'post', 'speed': 60},"
             "         'biter': {'like': 'walker', 'damage': 10}}}}",
             triggers, FOE_HEALTH, FOE_WIDTH / 2);
    Setup setup = {.seed = 1, .players = 1};
    setup_set(&setup, test_arena(), "hero", hero);
    setup_set(&setup, test_arena(), "stage", "flats");
    const Content *content = load_mods(&(Mod){.path = "mod.json", .text = scene}, 1);
    return world_on(content_tables(content, &TIDE_SCHEMA), setup);
}

World *shipped_world(const char *hero) {
    return shipped_world_with(hero, "");
}

Id place_block(World *world, const char *foe, Vec2 centre, int columns, int rows) {
    Id middle = {0, 0};
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            const int right = column - columns / 2, up = row - rows / 2;
            const Id placed =
                place_foe(world, foe, vec2_along(centre, vec2((float)right, (float)up), FOE_WIDTH));
            if (right == 0 && up == 0) middle = placed;
        }
    return middle;
}

void place_ring(World *world, const char *foe, float inner, float outer) {
    const int reach = (int)outer / FOE_WIDTH;
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++) {
            const Vec2 place = vec2_scale(vec2((float)x, (float)y), FOE_WIDTH);
            if (vec2_length(place) >= inner && vec2_length(place) <= outer)
                place_foe(world, foe, place);
        }
}

int foes_within(const World *world, Vec2 centre, float radius) {
    int count = 0;
    for (int foe = 0; foe < world->tide->foes.count; foe++)
        count += vec2_distance(store_place(&world->tide->foes, foe), centre) < radius;
    return count;
}

bool has_status(const World *world, Id foe, const char *status) {
    return status_stacks(&world->tide->mechanics, foe_record(world, foe)->holder,
                         row_of(world, "statuses", status)) > 0;
}

int foes_with_status(const World *world, const char *status) {
    int count = 0;
    for (int foe = 0; foe < world->tide->foes.count; foe++)
        count += has_status(world, store_id(&world->tide->foes, foe), status);
    return count;
}

void give_all_foes(World *world, const char *status) {
    Mechanics *mechanics = &world->tide->mechanics;
    const Dose dose =
        dose_of(row_of(world, "statuses", status), 1, USUAL_TIME, player_cause(NO_PLAYER));
    for (int foe = 0; foe < world->tide->foes.count; foe++) {
        status_give(mechanics, foe_body(mechanics, foe), dose);
        statuses_commit(mechanics, foe_body(mechanics, foe));
    }
}

double damage_in_all(const World *world) {
    double damage = FOE_HEALTH * (double)world->tide->state.kills;
    for (int foe = 0; foe < world->tide->foes.count; foe++)
        damage += FOE_HEALTH - foe_at(world->tide, foe)->health;
    return damage;
}

const Placed *first_shape(const World *world, ShapeKind kind) {
    const Mechanics *mechanics = &world->tide->mechanics;
    int first = 0;
    while (first < mechanics->state.placed_count && mechanics->placed[first].kind != kind) first++;
    assert_true(first < mechanics->state.placed_count);
    return &mechanics->placed[first];
}
