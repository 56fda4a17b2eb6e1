#include "tide/foes/foes.h"

#include "mechanics/foe_flow.h"
#include "mechanics/scope.h"
#include "mechanics/systems.h"
#include "mechanics/travel.h"
#include "mechanics/triggers.h"
#include "tide/foes/ai_list.h"
#include "tide/heroes/heroes.h"

static bool has_prize(const TideRun *run, int wave) {
    return wave != NO_WAVE && run->tables->waves.rows[wave].prize.count > 0;
}

float foe_limit_radius(const TideRun *run, float radius) {
    const float limited = clamp_f(radius, 1, MAX_FOE_RADIUS);
    limit_note(run->limits, LIMIT_FOE_RADIUS, limited != radius);
    return limited;
}

void foe_scale_health(Foe *foe, double factor) {
    foe->max_health = narrow_health(foe_max_health(foe) * factor);
    foe->health = clamp_d(foe->health * factor, 1e-100, 1e100);
}

static void raise_spawn(TideRun *run, int index, Body owner) {
    const Body body = foe_body(&run->mechanics, index);
    foe_set_owner(&run->mechanics, body, owner);
    if (foe_row(run, index)->triggers.count) body_begin(&run->mechanics, body, NO_ENTRY);
    triggers_raise_for(&run->mechanics, ON_SPAWN, body, 0);
}

static int spawn(TideRun *run, int row, Vec2 place, int wave, Rank rank, float toughness,
                 Body owner) {
    static const TideWaveRow NO_WAVE_ROW = {.toughness.value = 1, .size = 1};
    const TideFoeRow *kind = &run->tables->foes.rows[row];
    const TideWaveRow *wave_row = wave == NO_WAVE ? &NO_WAVE_ROW : &run->tables->waves.rows[wave];
    const float radius = foe_limit_radius(run, kind->radius * wave_row->size);
    const float wave_toughness = world_number(&run->mechanics, wave_row->toughness);
    /* Other foes walk in from beyond the bounds, but a prop would stay out of reach. */
    if (rank == RANK_PROP)
        place =
            placed_travel(&run->mechanics, (Traveller){KIND_PLAYER, radius, false}, place, place)
                .place;
    const int index =
        store_add(&run->foes, terrain_push_out(&run->terrain, place, radius), radius, 0);
    if (index == NOBODY) return NOBODY;
    const double health_scale =
        rank == RANK_PROP
            ? 1
            : run->danger_row->health * run->state.lap_toughness * party_factor(run, STAT_CURSE) *
                  party_growth(run, rank == RANK_COMMON ? run->rules->party_health
                                                        : run->rules->party_boss_health);
    /* Health must be positive: a foe spawned with none could never be damaged, and so would never
     * be removed. */
    const double health = kind->health * wave_toughness * (health_scale > 0 ? health_scale : 1);
    *foe_at(run, index) = (Foe){.health = health,
                                .max_health = narrow_health(health),
                                .struck_at = -SECOND,
                                .row = (int16_t)row,
                                .wave = (int16_t)wave,
                                .kind = (int16_t)row,
                                .rank = (uint8_t)rank};
    foe_refresh(run, index);
    if (run->rules_version >= RULES_SUMMONS_COUNT_TOUGHNESS)
        foe_scale_health(foe_at(run, index), toughness);
    ai_start(run, index);
    if (run->rules_version < RULES_SUMMONS_COUNT_TOUGHNESS)
        foe_scale_health(foe_at(run, index), toughness);
    if (wave != NO_WAVE) run->waves[wave].alive++;
    if (rank == RANK_BOSS && run->foe_tallies[row].alive == 0 && run->foe_tallies[row].slain == 0)
        run->foe_tallies[row].came_at = tide_now(run);
    run->foe_tallies[row].alive++;
    run->state.peak_foes = max_i(run->state.peak_foes, run->foes.count);
    if (rank == RANK_BOSS)
        tide_emit(run, (Event){.kind = TIDE_BOSS_CAME, .row = row, .place = place});
    raise_spawn(run, index, owner);
    return index;
}

int foe_spawn_as(TideRun *run, int row, Vec2 place, int wave, Rank rank) {
    return spawn(run, row, place, wave, rank, 1, (Body){0});
}

int foe_spawn(TideRun *run, int row, Vec2 place, int wave) {
    const Rank rank = run->tables->foes.rows[row].rank;
    return foe_spawn_as(run, row, place, wave,
                        rank == RANK_COMMON && has_prize(run, wave) ? RANK_ELITE : rank);
}

int foe_spawn_child(TideRun *run, int row, Vec2 place, int parent_wave, float toughness,
                    Body owner) {
    return spawn(run, row, place, has_prize(run, parent_wave) ? NO_WAVE : parent_wave,
                 run->tables->foes.rows[row].rank, toughness, owner);
}

void foe_become(TideRun *run, int index, int row, FoeAi *ai) {
    Foe *foe = foe_at(run, index);
    const int old_entry = run->mechanics.book.first_foe + foe->row;
    run->foes.columns.radius[index] =
        foe_limit_radius(run, store_radius(&run->foes, index) * run->tables->foes.rows[row].radius /
                                  foe_row(run, index)->radius);
    foe->row = (int16_t)row;
    foe_refresh(run, index);
    if (ai)
        ai_restart(run, ai, foe_row(run, index));
    else
        ai_start(run, index);
    body_begin(&run->mechanics, foe_body(&run->mechanics, index), old_entry);
    if (foe->rank == RANK_BOSS)
        tide_emit(
            run, (Event){.kind = TIDE_PHASED, .row = row, .place = store_place(&run->foes, index)});
}

void foe_remove(TideRun *run, int index) {
    const Foe *foe = foe_at(run, index);
    if (foe->wave != NO_WAVE) run->waves[foe->wave].alive--;
    run->foe_tallies[foe->kind].alive--;
    mechanics_forget_foe(&run->mechanics, index);
    store_remove(&run->foes, index);
}

/* Seconds for which this foe has been enraged. */
static float rage_seconds(const TideRun *run, int index) {
    if (!run->state.boss_enraged || store_find(&run->foes, run->state.boss) != index) return 0;
    return max_f(clock_since(&run->state.clock, run->state.boss_came_at) - run->rules->enrage_after,
                 0);
}

float foe_damage(const TideRun *run, int index) {
    return foe_row(run, index)->damage * run->danger_row->damage * run->state.lap_damage *
           (1 + rage_seconds(run, index) * run->rules->enrage_damage);
}

void foe_refresh(TideRun *run, int index) {
    Foe *foe = foe_at(run, index);
    const StatusSummary *statuses = holder_summary(&run->mechanics, foe->holder);
    const float speed = foe_row(run, index)->speed * run->danger_row->speed *
                        (1 + rage_seconds(run, index) * run->rules->enrage_speed);
    foe->flags = statuses->flags;
    run->foes.columns.speed[index] = limit_speed(run->limits, speed * statuses->speed);
    if (dummies_include(&run->state.dummies, &run->foes, index)) {
        foe->flags |= IS_STUNNED | IS_SOLID;
        run->foes.columns.speed[index] = 0;
    }
    store_set_mobility(
        &run->foes, index,
        foe->rank == RANK_PROP ? 0 : foe_mobility(&foe_row(run, index)->resists, foe->flags));
}
