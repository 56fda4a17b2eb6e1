#include "tide/stage/director.h"

#include "mechanics/scope.h"
#include "mechanics/swarms.h"
#include "tide/foes/ai_list.h"
#include "tide/foes/foes.h"
#include "tide/heroes/heroes.h"
#include "tide/stage/laps.h"

/* The formation for a wave that names none: one foe at a time, from any side. */
static const TideFormationRow DEFAULT_FORMATION = {
    .layout = LAYOUT_SCATTER, .count = 1, .ranks = 1};

/* Returns the half extents of the rectangle, centred on the party, on whose edge a foe of this
 * radius spawns. */
static Vec2 spawn_box(const TideRun *run, float radius) {
    const float beyond = run->rules->spawn_margin + radius;
    return vec2_add(run->half_view, vec2(beyond, beyond));
}

/* Returns the point where a ray from the party's centre crosses the edge of the spawn box. */
static Vec2 off_screen(const TideRun *run, Vec2 direction, float radius) {
    const Vec2 box = spawn_box(run, radius);
    const float overshoot = max_f(fabsf(direction.x) / box.x, fabsf(direction.y) / box.y);
    return vec2_along(run->state.centre.now, direction, 1 / overshoot);
}

static Vec2 formation_place(TideRun *run, const TideFormationRow *formation, Vec2 side, int nth,
                            int count, float radius) {
    Random *random = &run->state.spawns;
    const Vec2 centre = run->state.centre.now, box = spawn_box(run, radius);
    const int rank = nth % formation->ranks, file = nth / formation->ranks,
              files = (count + formation->ranks - 1) / formation->ranks;
    const float share = ((float)file + 0.5f) / (float)files, behind = 2 * radius * (float)rank;
    switch (formation->layout) {
    case LAYOUT_CLUSTER:
        return vec2_add(off_screen(run, side, radius + formation->size),
                        random_in_disc(random, formation->size));
    case LAYOUT_RING:
        return vec2_along(centre, vec2_turn(side, share * TAU), vec2_length(box) + behind);
    case LAYOUT_WALL: {
        const Vec2 middle =
            vec2_along(centre, side, fabsf(side.x) * box.x + fabsf(side.y) * box.y + behind);
        return vec2_along(middle, vec2_left(side), (2 * share - 1) * formation->size);
    }
    case LAYOUT_AROUND: return vec2_add(centre, random_in_disc(random, formation->size));
    case LAYOUT_SCATTER: break;
    }
    return off_screen(run, random_direction(random), radius);
}

/* Returns the party-size multiplier for a wave's rate and cap. A wave with a prize, or with any foe
 * that is not common, is a set piece and does not grow with the party. */
static float wave_growth(const TideRun *run, const TideWaveRow *row) {
    for (int i = 0; i < row->foes.count; i++)
        if (run->tables->foes.rows[row->foes.rows[i].row].rank != RANK_COMMON) return 1;
    return row->prize.count > 0 ? 1 : party_growth(run, run->rules->party_foes);
}

/* Spawns one group in formation, and returns how many of its foes there was room for. */
static int spawn_group(TideRun *run, int wave, const TideFormationRow *formation) {
    const TideWaveRow *row = &run->tables->waves.rows[wave];
    const int count =
        min_i(formation->count,
              floor_i((float)row->max_alive * wave_growth(run, row)) - run->waves[wave].alive);
    const Vec2 side = random_direction(&run->state.spawns);
    for (int nth = 0; nth < count; nth++) {
        const int foe = weights_draw(row->foes, &run->state.spawns);
        if (foe == NO_ROW) return nth;
        const Vec2 place = formation_place(run, formation, side, nth, count,
                                           run->tables->foes.rows[foe].radius * row->size);
        const int index = foe_spawn(run, foe, place, wave);
        if (index == NOBODY) return nth;
        /* A flock that enters from one side moves in parallel, so it keeps its shape instead of
         * converging on the party. */
        if (formation->layout == LAYOUT_CLUSTER || formation->layout == LAYOUT_WALL)
            ai_set_heading(run, index, vec2_scale(side, -1));
    }
    return count;
}

static void run_wave(TideRun *run, int wave) {
    const TideWaveRow *row = &run->tables->waves.rows[wave];
    WaveProgress *progress = &run->waves[wave];
    const GameTime now = laps_stage_time(run);
    if (row->stage != run->stage || now < time_from_seconds(row->from)) return;
    /* A wave always spawns its first group, even if it lasts less than a tick. */
    if (progress->begun && now >= time_from_seconds(row->until)) return;
    const TideFormationRow *formation = row->formation == NO_ROW
                                            ? &DEFAULT_FORMATION
                                            : &run->tables->formations.rows[row->formation];
    progress->owed += progress->begun ? (double)world_number(&run->mechanics, row->rate) *
                                            run->danger_row->rate * party_factor(run, STAT_CURSE) *
                                            wave_growth(run, row) / run->state.clock.hz
                                      : formation->count;
    if (!progress->begun && *row->herald)
        tide_emit(run, (Event){.kind = TIDE_WAVE_ANNOUNCED, .row = wave});
    progress->begun = true;
    while (progress->owed >= formation->count) {
        if (spawn_group(run, wave, formation) <= 0) {
            progress->owed = formation->count; /* One group waits for room; no backlog builds up. */
            return;
        }
        progress->owed -= formation->count;
    }
}

static void update_boss(TideRun *run) {
    TideState *state = &run->state;
    const StageRow *stage = run->terrain.stage;
    if (stage->boss == NO_ROW || tide_now(run) < time_from_seconds(stage->seconds)) return;
    if (!state->boss_came && store_find(&run->foes, state->boss) == NOBODY) {
        const Vec2 side = random_direction(&state->spawns);
        const Vec2 place = off_screen(run, side, run->tables->foes.rows[stage->boss].radius);
        /* At the foe limit, remove one foe to make room for the boss. Otherwise a run in which
         * nothing dies would never end. */
        if (run->foes.count == run->foes.capacity) foe_remove(run, 0);
        const int index = foe_spawn_as(run, stage->boss, place, NO_WAVE, RANK_BOSS);
        state->boss_came = true;
        state->boss = store_id(&run->foes, index);
        state->boss_came_at = tide_now(run);
        state->boss_enraged = false;
    }
    const int boss = store_find(&run->foes, state->boss);
    if (boss == NOBODY ||
        clock_since(&state->clock, state->boss_came_at) < run->rules->enrage_after)
        return;
    if (!state->boss_enraged)
        tide_emit(run, (Event){.kind = TIDE_ENRAGED,
                               .row = stage->boss,
                               .place = store_place(&run->foes, boss)});
    state->boss_enraged = true;
    foe_refresh(run, boss);
}

/* The wave that goes first rotates each tick, so that the waves share any room under the foe
 * limit. */
void director_spawn(void *state) {
    TideRun *run = state;
    if (run->state.no_spawns) return;
    update_boss(run);
    const int count = run->tables->waves.count;
    for (int i = 0; i < count; i++)
        run_wave(run, (int)((run->state.clock.moving_ticks + i) % count));
}

/* A distant prop is removed instead of being brought back. */
void director_recall_stragglers(void *state) {
    TideRun *run = state;
    const Vec2 centre = run->state.centre.now;
    const float limit = vec2_length(spawn_box(run, 0)) + run->rules->straggler_margin;
    for (int foe = run->foes.count - 1; foe >= 0; foe--) {
        const Vec2 to_party = vec2_sub(centre, store_place(&run->foes, foe));
        const float radius = store_radius(&run->foes, foe), reach = limit + 2 * radius;
        if (vec2_dot(to_party, to_party) <= reach * reach) continue;
        if (foe_leaves_after_passing(run, foe) || swarm_of(&run->mechanics, foe)) continue;
        if (foe_at(run, foe)->rank == RANK_PROP) {
            foe_remove(run, foe);
            continue;
        }
        /* The party is moving away from the foe, so the opposite side of the screen is ahead of
         * it. */
        store_teleport(&run->foes, foe,
                       off_screen(run, vec2_unit_or(to_party, vec2(1, 0)), radius));
    }
}

int director_straggler_period(const void *state) {
    return ((const TideRun *)state)->rules->straggler_period;
}
