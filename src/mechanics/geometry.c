#include "mechanics/geometry.h"

#include "mechanics/bodies.h"
#include "mechanics/budget.h"
#include "mechanics/travel.h"

Fixture fixture_of(Mechanics *mechanics, const Situation *situation, const EffectAction *action,
                   int effect, bool follows) {
    Fixture fixture = {.effect = effect,
                       .serial = ++mechanics->state.last_serial,
                       .caller = situation->caller,
                       .occasion = *situation->occasion,
                       .records = situation_record(situation),
                       .target = situation->target,
                       .origin = situation->origin,
                       .index = situation->index,
                       .place = action->place,
                       .heading = action->heading,
                       .until = mechanics_end_in(mechanics, action->seconds)};
    fixture.caller.since = mechanics_now(mechanics);
    fixture.caller.cause = action->cause;
    if (!follows) return fixture;
    fixture.follows = action->target;
    fixture.place =
        vec2_sub(action->place, body_describe(mechanics, action->target, action->place).place);
    return fixture;
}

Situation fixture_situation(Mechanics *mechanics, const Fixture *fixture) {
    Situation situation = situation_of(mechanics, &fixture->caller, &fixture->occasion);
    situation.records = &fixture->records;
    situation.target = fixture->target;
    situation.origin = fixture->origin;
    situation.index = fixture->index;
    return situation;
}

bool fixture_locate(const Mechanics *mechanics, const Fixture *fixture, Vec2 *place) {
    const BodyInfo leader = body_describe(mechanics, fixture->follows, vec2(0, 0));
    *place = vec2_add(leader.place, fixture->place);
    return mechanics_now(mechanics) <= fixture->until && (!fixture->follows.kind || leader.alive);
}

void geometry_add_fixture(Mechanics *mechanics, const Situation *situation,
                          const EffectAction *action, int effect) {
    MechanicsState *state = &mechanics->state;
    if (!limit_note(mechanics->game.limits, LIMIT_SHAPES, state->fixture_count == MAX_FIXTURES))
        mechanics->fixtures[state->fixture_count++] =
            fixture_of(mechanics, situation, action, effect, action->effect->shape.follows);
}

static unsigned affected_kinds(Affects affects, const Caller *caller) {
    if (affects == AFFECTS_ENEMIES && caller->cause.owner.player != NO_PLAYER) return KIND_FOE;
    if (affects == AFFECTS_ENEMIES && caller->self.kind != KIND_WORLD) return KIND_PLAYER;
    return affects == AFFECTS_PLAYERS ? KIND_PLAYER
           : affects == AFFECTS_FOES  ? KIND_FOE
                                      : KIND_PLAYER | KIND_FOE;
}

/* The shape's own place and angle are relative to `place` and `heading`. */
static Placed work_out(const Situation *situation, const Shape *shape, Vec2 place, Vec2 heading) {
    Placed placed = {.kind = shape->kind,
                     .affects = affected_kinds(shape->affects, &situation->caller),
                     .entry = situation->caller.entry,
                     .cause = situation->caller.cause,
                     .since = situation->caller.since,
                     .until = NEVER};
    Vec2 offset;
    offset.x = situation_float(situation, shape->x);
    offset.y = situation_float(situation, shape->y);
    placed.box.centre = vec2_add(place, vec2_turn_by(offset, heading));
    placed.box.axis =
        vec2_turn_by(vec2_from_degrees(situation_number(situation, shape->angle)), heading);
    placed.box.half.x = situation_float(situation, shape->width) / 2;
    placed.box.half.y = situation_float(situation, shape->height) / 2;
    placed.box.radius = situation_float(situation, shape->radius);
    placed.box.reach = vec2_length(placed.box.half) + placed.box.radius;
    placed.damage = situation_float(situation, shape->damage);
    placed.flow = situation_float(situation, shape->flow);
    placed.pull = situation_float(situation, shape->pull);
    placed.swirl = situation_float(situation, shape->swirl);
    placed.crush = situation_float(situation, shape->crush);
    return placed;
}

/* Walls and bounds are kept at the front. Returns false if there is no room. */
static bool add(Mechanics *mechanics, Placed placed) {
    MechanicsState *state = &mechanics->state;
    if (limit_note(mechanics->game.limits, LIMIT_SHAPES, state->placed_count == MAX_PLACED))
        return false;
    int at = state->placed_count++;
    if (placed.kind != SHAPE_KIND_ZONE) {
        mechanics->placed[at] = mechanics->placed[state->solid_shapes];
        at = state->solid_shapes++;
    }
    mechanics->placed[at] = placed;
    return true;
}

/* The world has no end, so a hash of the seed and a square's coordinates says what the square
 * holds. Only the squares round the view are placed. */
static void scatter(Mechanics *mechanics, const Shape *shape, Placed model) {
    enum { MAX_SQUARES_OUT = 32 };
    const Vec2 centre =
        vec2_sub(body_describe(mechanics, world_body(), vec2(0, 0)).place, model.box.centre);
    const Vec2 reach = vec2_add(vec2_scale(mechanics->game.half_view, 1.25f),
                                vec2(model.box.reach, model.box.reach));
    const float room = max_f(shape->spacing / 2 - model.box.reach, 0);
    const int middle_x = round_i(centre.x / shape->spacing),
              middle_y = round_i(centre.y / shape->spacing);
    const int out_x = floor_i(reach.x / shape->spacing) + 1,
              out_y = floor_i(reach.y / shape->spacing) + 1;
    if (limit_note(mechanics->game.limits, LIMIT_SHAPES, max_i(out_x, out_y) > MAX_SQUARES_OUT))
        return;
    budget_charge(mechanics, (int64_t)COST_OF_ACTION * out_x * out_y);
    for (int y = middle_y - out_y; y <= middle_y + out_y; y++)
        for (int x = middle_x - out_x; x <= middle_x + out_x; x++) {
            Hash square = {mechanics->game.seed};
            hash_ints(&square, (const int64_t[]){(int64_t)model.serial, x, y}, 3);
            Random random = {square.value};
            if ((x == 0 && y == 0) || !random_chance(&random, shape->chance)) continue;
            Placed placed = model;
            placed.serial = square.value;
            placed.box.centre.x += (float)x * shape->spacing + random_between(&random, -room, room);
            placed.box.centre.y += (float)y * shape->spacing + random_between(&random, -room, room);
            if (!add(mechanics, placed)) return;
        }
}

static void place_stage_shape(Mechanics *mechanics, int index) {
    const Shape *shape = &mechanics->game.geometry.rows[index];
    const Caller caller = caller_for(world_body(), player_cause(NO_PLAYER));
    Situation situation = situation_of(mechanics, &caller, NULL);
    for (; situation.index < shape->count && !budget_is_overdrawn(mechanics); situation.index++) {
        if (situation_number(&situation, shape->condition) == 0) continue;
        Placed placed = work_out(&situation, shape, vec2(0, 0), vec2(1, 0));
        placed.source = -1 - index;
        placed.entry = mechanics->game.geometry_entry;
        placed.serial = symbol_key(shape->id) + (uint64_t)situation.index;
        if (shape->spacing > 0 && shape->kind != SHAPE_KIND_BOUNDS)
            scatter(mechanics, shape, placed);
        else if (!add(mechanics, placed))
            return;
    }
}

/* Returns false if the fixture has ended. */
static bool place_fixture(Mechanics *mechanics, const Fixture *fixture) {
    Vec2 place;
    if (!fixture_locate(mechanics, fixture, &place)) return false;
    const Effect *effect = mechanics->book.effects[fixture->effect];
    const Situation situation = fixture_situation(mechanics, fixture);
    Placed placed = work_out(&situation, &effect->shape, place, fixture->heading);
    placed.kind = effect->effect == DO_WALL ? SHAPE_KIND_WALL : SHAPE_KIND_ZONE;
    placed.source = 1 + fixture->effect;
    placed.serial = fixture->serial;
    placed.until = fixture->until;
    add(mechanics, placed);
    return true;
}

void geometry_place(Mechanics *mechanics) {
    MechanicsState *state = &mechanics->state;
    state->placed_count = state->solid_shapes = 0;
    for (int i = 0; i < mechanics->game.geometry.count; i++) place_stage_shape(mechanics, i);
    int kept = 0;
    for (int i = 0; i < state->fixture_count; i++)
        if (place_fixture(mechanics, &mechanics->fixtures[i]))
            mechanics->fixtures[kept++] = mechanics->fixtures[i];
    state->fixture_count = kept;
    walls_index(mechanics);
}
