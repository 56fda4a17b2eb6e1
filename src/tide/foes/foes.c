#include "tide/foes/foes.h"

#include "tide/heroes/heroes.h"
#include "tide/weapons/triggers.h"

static bool has_prize(const TideRun *run, int wave) {
    return wave != NO_WAVE && run->tables->waves.rows[wave].prize.count > 0;
}

float foe_limit_radius(const TideRun *run, float radius) {
    const float limited = clamp_f(radius, 1, MAX_FOE_RADIUS);
    limit_note(run->limits, LIMIT_FOE_RADIUS, limited != radius);
    return limited;
}

int foe_spawn_as(TideRun *run, int row, Vec2 place, int wave, Rank rank) {
    static const TideWaveRow NO_WAVE_ROW = {.toughness = 1, .size = 1};
    const TideFoeRow *kind = &run->tables->foes.rows[row];
    const TideWaveRow *wave_row = wave == NO_WAVE ? &NO_WAVE_ROW : &run->tables->waves.rows[wave];
    const float radius = foe_limit_radius(run, kind->radius * wave_row->size);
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
    *foe_at(run, index) =
        (Foe){.health = kind->health * wave_row->toughness * (health_scale > 0 ? health_scale : 1),
              .struck_at = -SECOND,
              .row = (int16_t)row,
              .wave = (int16_t)wave,
              .kind = (int16_t)row,
              .rank = (uint8_t)rank};
    foe_refresh_speed(run, index);
    ai_start(run, index);
    if (wave != NO_WAVE) run->waves[wave].alive++;
    run->foe_tallies[row].alive++;
    run->state.peak_foes = max_i(run->state.peak_foes, run->foes.count);
    if (rank == RANK_BOSS)
        tide_emit(run, (Event){.kind = TIDE_BOSS_CAME, .row = row, .place = place});
    return index;
}

int foe_spawn(TideRun *run, int row, Vec2 place, int wave) {
    const Rank rank = run->tables->foes.rows[row].rank;
    return foe_spawn_as(run, row, place, wave,
                        rank == RANK_COMMON && has_prize(run, wave) ? RANK_ELITE : rank);
}

int foe_spawn_child(TideRun *run, int row, Vec2 place, int parent_wave) {
    return foe_spawn(run, row, place, has_prize(run, parent_wave) ? NO_WAVE : parent_wave);
}

void foe_remove(TideRun *run, int index) {
    const Foe *foe = foe_at(run, index);
    if (foe->wave != NO_WAVE) run->waves[foe->wave].alive--;
    run->foe_tallies[foe->kind].alive--;
    store_remove(&run->foes, index);
}

static void credit(TideRun *run, Owner owner, double damage) {
    Hero *hero = &run->state.heroes[owner.player];
    if (owner.slot == NO_SLOT) {
        hero->other_damage += damage;
        return;
    }
    hero->damage_by_slot[owner.slot] += damage;
    run->uses[hero->hand.weapons.held[owner.slot].row].damage += damage;
}

void foe_take_damage(TideRun *run, int index, double damage, Cause cause) {
    Foe *foe = foe_at(run, index);
    credit(run, cause.owner, damage < foe->health ? damage : foe->health);
    foe->health -= damage;
    foe->struck_at = tide_now(run);
    if (foe->health > 0) return;
    run->slain[run->slain_count++] = store_id(&run->foes, index);
    if (foe->rank != RANK_PROP)
        triggers_dispatch(run, ON_KILL, cause, store_place(&run->foes, index));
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

void foe_refresh_speed(TideRun *run, int index) {
    const Statuses *statuses = statuses_of(run, foe_at(run, index));
    float speed = foe_row(run, index)->speed * run->danger_row->speed *
                  (1 + rage_seconds(run, index) * run->rules->enrage_speed);
    if (tide_now(run) < statuses->slow_until) speed *= 1 - statuses->slow;
    if (tide_now(run) < statuses->frozen_until) speed = 0;
    run->foes.columns.speed[index] = limit_speed(run->limits, speed);
}

/* Randomises the first cooldown, so that foes spawned together do not all attack at once. */
static GameTime first_use(TideRun *run, float cooldown) {
    return clock_in(&run->state.clock, cooldown * random_between(&run->state.combat, 0.2f, 1));
}

void ai_restart(TideRun *run, FoeAi *ai, const TideFoeRow *row) {
    ai->state = AI_IDLE;
    for (int i = 0; i < row->attacks.count; i++)
        ai->ready_at[i] = first_use(run, row->attacks.rows[i].cooldown);
    if (row->movement == MOVEMENT_CHARGE) ai->charge_at = first_use(run, row->charge.cooldown);
}

void ai_start(TideRun *run, int foe) {
    const TideFoeRow *row = foe_row(run, foe);
    const bool only_chases = foe_at(run, foe)->rank <= RANK_ELITE &&
                             row->movement == MOVEMENT_CHASE && !row->attacks.count &&
                             !row->phases.count;
    if (only_chases || limit_note(run->limits, LIMIT_FOE_AI,
                                  run->state.ai_count == AIS_PER_FOE * run->foes.capacity))
        return;
    const Vec2 place = store_place(&run->foes, foe);
    FoeAi *ai = &run->foe_ais[run->state.ai_count++];
    *ai = (FoeAi){.foe = store_id(&run->foes, foe),
                  .full_health = foe_at(run, foe)->health,
                  .born = tide_now(run),
                  .heading = vec2_toward(place, run->state.centre.now, vec2(1, 0)),
                  .spot = place};
    ai_restart(run, ai, row);
}
