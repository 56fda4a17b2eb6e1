#include "tide/foes/foes.h"

#include "mechanics/foe_flow.h"
#include "mechanics/scope.h"
#include "mechanics/systems.h"
#include "mechanics/travel.h"
#include "mechanics/triggers.h"
#include "tide/heroes/heroes.h"
#include "tide/ledger.h"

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
    foe_refresh_speed(run, index);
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
    foe_refresh_speed(run, index);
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

static void credit(TideRun *run, Owner owner, double damage) {
    if (owner.player == NO_PLAYER) return;
    Hero *hero = &run->state.heroes[owner.player];
    if (owner.slot == NO_SLOT || owner.slot >= hero->hand.weapons.count) {
        hero->other_damage += damage;
        return;
    }
    hero->damage_by_slot[owner.slot] += damage;
    run->uses[hero->hand.weapons.held[owner.slot].row].damage += damage;
}

/* A frozen foe shatters whatever strikes it. One that is alight burns, unless the blow says more.
 */
static DeathKind death_of(const Foe *foe, DeathKind by_blow) {
    const unsigned frozen = IS_STUNNED | IS_SLOWED;
    if (foe->flags & IS_SOLID || (foe->flags & frozen) == frozen) return DEATH_SHATTERED;
    return by_blow ? by_blow : foe->flags & IS_BURNING ? DEATH_BURNT : DEATH_PLAIN;
}

static inline void take_health(TideRun *run, int index, double damage, bool is_dummy,
                               DeathKind by_blow) {
    Foe *foe = foe_at(run, index);
    foe->health -= damage;
    if (is_dummy && foe->health <= 0) foe->health = foe->max_health;
    if (foe->health > 0) return;
    run->slain_by[run->slain_count] = (uint8_t)death_of(foe, by_blow);
    run->slain[run->slain_count++] = store_id(&run->foes, index);
}

void foe_drain(TideRun *run, int index, double damage) {
    take_health(run, index, damage, dummies_include(&run->state.dummies, &run->foes, index),
                DEATH_PLAIN);
}

void foe_lose_health(TideRun *run, int index, double damage, Cause cause, DamageSource source) {
    Foe *foe = foe_at(run, index);
    const bool is_dummy = dummies_include(&run->state.dummies, &run->foes, index);
    const double dealt = damage < foe->health || is_dummy ? damage : foe->health;
    credit(run, cause.owner, dealt);
    ledger_add_damage(run, cause, source, dealt);
    damage_report(&run->mechanics, source, cause.owner.player, dealt);
    foe->struck_at = tide_now(run);
    take_health(run, index, damage, is_dummy,
                source.label == BY_CRUSH ? DEATH_CRUSHED
                : cause.weapon == NO_ROW ? DEATH_PLAIN
                                         : run->weapon_deaths[cause.weapon]);
    if (dealt > 0 && foe->health <= 0 && foe->rank != RANK_PROP)
        ledger_add_kill(run, cause, source);
}

void foe_take_blow(TideRun *run, int index, Occasion *blow) {
    Mechanics *mechanics = &run->mechanics;
    const Foe *foe = foe_at(run, index);
    blow->foe = foe_body(mechanics, index);
    blow->place = store_place(&run->foes, index);
    const bool is_harmless = blow->amount <= 0,
               hears = triggers_before_foe_hurt(mechanics, blow, foe->row, &foe->holder);
    if (!foe_lives(run, index)) blow->amount = 0;
    if (blow->amount <= 0 && !is_harmless) return;
    blow->excess = clamp_d(blow->amount - foe->health, 0, blow->amount);
    foe_lose_health(run, index, blow->amount, blow->cause,
                    (DamageSource){blow->entry, blow->label});
    triggers_after_foe_hurt(mechanics, blow, hears && !is_harmless,
                            !foe_lives(run, index) && foe->rank != RANK_PROP);
}

void foe_take_damage(TideRun *run, int index, double damage, int player, int entry) {
    foe_take_blow(run, index,
                  &(Occasion){.player = player_body(player),
                              .cause = player_cause(player),
                              .amount = damage,
                              .entry = entry,
                              .label = BY_EFFECT});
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
