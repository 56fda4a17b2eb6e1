#include "tide/stage/director.h"

#include "tide/foes/ai.h"
#include "tide/foes/foes.h"
#include "tide/heroes/heroes.h"
#include "tide/stage/laps.h"

/* What a wave without a formation uses. */
static const TideFormationRow SINGLY = {.layout = LAYOUT_SCATTER, .count = 1, .ranks = 1};

/* Half the size of the box just outside which a foe of this radius arrives. */
static Vec2 spawn_box(const TideRun *run, float radius) {
    const float beyond = run->rules->spawn_margin + radius;
    return vec2_add(run->half_view, vec2(beyond, beyond));
}

/* Where a ray from the party leaves that box. */
static Vec2 off_screen(const TideRun *run, Vec2 direction, float radius) {
    const Vec2 box = spawn_box(run, radius);
    const float overshoot = max_f(fabsf(direction.x) / box.x, fabsf(direction.y) / box.y);
    return vec2_along(run->state.centre.now, direction, 1 / overshoot);
}

static Vec2 place_in(TideRun *run, const TideFormationRow *formation, Vec2 side, int nth, int count,
                     float radius) {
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

/* A wave that brings a prize or a boss is an event, which a party does not multiply. */
static float wave_growth(const TideRun *run, const TideWaveRow *row) {
    for (int i = 0; i < row->foes.count; i++)
        if (run->tables->foes.rows[row->foes.rows[i].row].rank != RANK_COMMON) return 1;
    return row->prize.count > 0 ? 1 : party_growth(run, run->rules->party_foes);
}

/* Returns how many of the group had room. */
static int spawn_group(TideRun *run, int wave, const TideFormationRow *formation) {
    const TideWaveRow *row = &run->tables->waves.rows[wave];
    const int count =
        min_i(formation->count,
              floor_i((float)row->max_alive * wave_growth(run, row)) - run->waves[wave].alive);
    const Vec2 side = random_direction(&run->state.spawns);
    for (int nth = 0; nth < count; nth++) {
        const int foe = weights_draw(row->foes, &run->state.spawns);
        if (foe == NO_ROW) return nth;
        const Vec2 place = place_in(run, formation, side, nth, count,
                                    run->tables->foes.rows[foe].radius * row->size);
        const int index = foe_spawn(run, foe, place, wave);
        if (index == NOBODY) return nth;
        /* A flock that comes from one side keeps its shape, and does not close in on the party. */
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
    /* Even a wave shorter than a tick brings its first group. */
    if (progress->begun && now >= time_from_seconds(row->until)) return;
    const TideFormationRow *formation =
        row->formation == NO_ROW ? &SINGLY : &run->tables->formations.rows[row->formation];
    progress->owed += progress->begun ? (double)row->rate * run->danger_row->rate *
                                            party_factor(run, STAT_CURSE) * wave_growth(run, row) /
                                            run->state.clock.hz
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

static void attend_boss(TideRun *run) {
    TideState *state = &run->state;
    const StageRow *stage = &run->tables->stages.rows[run->stage];
    if (stage->boss == NO_ROW || tide_now(run) < time_from_seconds(stage->seconds)) return;
    if (!state->boss_came && store_find(&run->foes, state->boss) == NOBODY) {
        const Vec2 side = random_direction(&state->spawns);
        const Vec2 place = off_screen(run, side, run->tables->foes.rows[stage->boss].radius);
        /* On a full field one foe gives way, or a run in which nothing dies would never end. */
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
    foe_refresh_speed(run, boss);
}

/* The waves take turns to have first claim on any room. */
void director_spawn(void *state) {
    TideRun *run = state;
    attend_boss(run);
    const int count = run->tables->waves.count;
    for (int i = 0; i < count; i++)
        run_wave(run, (int)((run->state.clock.moving_ticks + i) % count));
}

/* Props are left behind for good. */
void director_recall_stragglers(void *state) {
    TideRun *run = state;
    const Vec2 centre = run->state.centre.now;
    const float limit = vec2_length(spawn_box(run, 0)) + run->rules->straggler_margin;
    for (int foe = run->foes.count - 1; foe >= 0; foe--) {
        const Vec2 to_party = vec2_sub(centre, store_place(&run->foes, foe));
        const float radius = store_radius(&run->foes, foe), reach = limit + 2 * radius;
        if (vec2_dot(to_party, to_party) <= reach * reach) continue;
        if (foe_sweeps_past(run, foe)) continue;
        if (foe_at(run, foe)->rank == RANK_PROP) {
            foe_remove(run, foe);
            continue;
        }
        /* Straight across from where it fell behind is where the party is heading. */
        store_teleport(&run->foes, foe,
                       off_screen(run, vec2_unit_or(to_party, vec2(1, 0)), radius));
    }
}

int director_straggler_period(const void *state) {
    return ((const TideRun *)state)->rules->straggler_period;
}
