#include "tide/publish.h"

#include "mechanics/crowd_look.h"
#include "mechanics/holders.h"
#include "mechanics/publish.h"
#include "tide/ending.h"
#include "tide/foes/telegraphs.h"
#include "tide/heroes/drafting.h"
#include "tide/heroes/heroes.h"
#include "tide/heroes/levels.h"
#include "tide/ledger.h"
#include "tide/stage/lees.h"

static HeroSnapshot hero_snapshot(const TideRun *run, const Hero *hero) {
    HeroSnapshot snapshot = {
        .pose = hero->pose,
        .facing = hero->facing,
        .velocity = hero->velocity,
        .health = hero->health,
        .max_health = hero_max_health(run, hero),
        .mercy_left = max_f(-clock_since(&run->state.clock, hero->mercy_until), 0),
        .rescued = hero->rescued,
        .standing = hero_is_alive(hero),
        .speed = hero_speed(run, hero),
        .hand = hero->hand,
        .stats = hero->stats,
        .draft_actions = drafting_actions_left(run, hero),
        .bans = hero_bans(run, player_of_hero(run, hero)),
        .other_damage = hero->other_damage,
    };
    memcpy(snapshot.damage_by_slot, hero->damage_by_slot, sizeof snapshot.damage_by_slot);
    return snapshot;
}

/* The bits of a positive float, read as an integer, approximate its base-2 logarithm. */
static uint8_t toughness_steps(float toughness) {
    enum { BITS_OF_ONE = 0x3F800000, BITS_PER_STEP = (1 << 23) / STEPS_PER_DOUBLING };
    int32_t bits;
    memcpy(&bits, &toughness, sizeof bits);
    return (uint8_t)clamp_i((bits - BITS_OF_ONE) / BITS_PER_STEP, 0, UINT8_MAX);
}

/* A foe's record, its place in a swarm and its holder are all scattered in memory. The holder is
 * found through the record, so it is fetched later. */
__attribute__((always_inline)) static inline void prefetch_foes(const Mechanics *mechanics,
                                                                const Store *foes, int index) {
    const int far = min_i(index + 2 * LOOK_AHEAD, foes->count - 1),
              near = min_i(index + LOOK_AHEAD / 2, foes->count - 1);
    store_prefetch(foes, far);
    if (mechanics->state.member_count)
        __builtin_prefetch(mechanics->members + foes->columns.slot[far]);
    const StatusSummary *summary =
        holder_summary(mechanics, ((const Foe *)store_record(foes, near))->holder);
    __builtin_prefetch(&summary->tint);
}

static void publish_foes(void *state, Part part) {
    const TideRun *run = state;
    const GameTime now = tide_now(run);
    /* A local copy, so the compiler knows that the writes below cannot alias it. */
    const Store foes = run->foes;
    FoeSnapshot *const snapshots = run->foe_snapshots;
    const TideFoeRow *rows = run->tables->foes.rows;
    for (int i = part.first; i < part.end; i++) {
        prefetch_foes(&run->mechanics, &foes, i);
        const Foe *foe = store_record(&foes, i);
        snapshots[i] = (FoeSnapshot){
            .pose = store_pose(&foes, i),
            .radius = store_radius(&foes, i),
            .since_struck = (float)(now - foe->struck_at) * (1.0f / SECOND),
            .row = (uint16_t)foe->row,
            .visual_seed = (uint16_t)((uint32_t)foes.columns.slot[i] * 40503u),
            .toughness = toughness_steps(foe->max_health / (float)rows[foe->kind].health),
            .slowed = foe->flags & IS_SLOWED,
            .burning = foe->flags & IS_BURNING,
            .tint = (foe->flags & IS_TINTED ? holder_summary(&run->mechanics, foe->holder)->tint
                                            : 0xFFFFFF) &
                    0xFFFFFF,
            .is_ally = foe->flags & IS_ALLY,
            .is_solid = foe->flags & IS_SOLID,
            .is_dazed = (foe->flags & (IS_STUNNED | IS_SOLID | IS_SLOWED)) == IS_STUNNED,
            .rank = foe->rank,
        };
        crowd_look(&snapshots[i].crowd, &run->mechanics, i, foe->holder, foe->flags);
    }
}

static void show_action(FoeSnapshot *foe, FoeAction action, float progress) {
    foe->action = (uint8_t)action;
    foe->progress = (uint8_t)(saturate(progress) * UINT8_MAX);
    foe->winding_up = action == FOE_WINDING_UP;
}

static void publish_action(const Clock *clock, const FoeAi *ai, FoeSnapshot *foe) {
    const float age = clock_since(clock, ai->born), struck = clock_since(clock, ai->attacked_at);
    if (ai->state != AI_IDLE)
        show_action(foe, ai->state == AI_CHARGING ? FOE_CHARGING : FOE_WINDING_UP,
                    (float)(clock->now - ai->since) / (float)(ai->until - ai->since + 1));
    else if (ai->attacked_at && struck < STRIKE_SECONDS)
        show_action(foe, FOE_STRIKING, struck / STRIKE_SECONDS);
    else if (foe->rank == RANK_BOSS && age < ENTER_SECONDS)
        show_action(foe, FOE_ENTERING, age / ENTER_SECONDS);
}

static void publish_ais(TideRun *run) {
    TideSnapshot *seen = &run->snapshot;
    for (int i = run->state.ai_count - 1; i >= 0; i--) {
        const FoeAi *ai = &run->foe_ais[i];
        const int index = store_find(&run->foes, ai->foe);
        if (index == NOBODY) continue;
        const Foe *foe = foe_at(run, index);
        publish_action(&run->state.clock, ai, &run->foe_snapshots[index]);
        if (foe->rank == RANK_BOSS &&
            !limit_note(run->limits, LIMIT_BOSS_BARS, seen->boss_count == MAX_BOSSES))
            seen->bosses[seen->boss_count++] = (BossSnapshot){
                .row = foe->row,
                .kind = foe->kind,
                .pose = store_pose(&run->foes, index),
                .health_share = saturate((float)(foe->health / ai->full_health)),
                .enraged =
                    run->state.boss_enraged && index == store_find(&run->foes, run->state.boss),
                .is_shielded = holder_summary(&run->mechanics, foe->holder)->damage_taken == 0};
    }
}

static void publish_attacks(TideRun *run) {
    for (int i = 0; i < run->attacks.count; i++) {
        const Attack *attack = attack_at(run, i);
        run->attack_snapshots[i] = (AttackSnapshot){
            .pose = store_pose(&run->attacks, i),
            .heading = attack->heading,
            .weapon = attack->hit.weapon,
            .player = attack->hit.owner.player,
            .size = attack->hit.power.of[POWER_SIZE],
            .range = attack->hit.power.of[POWER_RANGE],
            .speed = attack->hit.power.of[POWER_SPEED],
            .age = clock_since(&run->state.clock, attack->born),
            .lifetime = (float)time_to_seconds(attack->ends - attack->born),
        };
    }
}

static void publish_pickups(const TideRun *run, const Store *store, PickupSnapshot *snapshots) {
    for (int i = 0; i < store->count; i++) {
        const Pickup *pickup = pickup_at(store, i);
        snapshots[i] = (PickupSnapshot){store_pose(store, i), pickup->row, store->columns.slot[i],
                                        .seconds_left = INFINITY, .is_choice = pickup->choice > 0};
        if (store == &run->gems) continue;
        const PickupRow *row = &run->tables->pickups.rows[pickup->row];
        if (row->hold > 0) snapshots[i].held = saturate(pickup->held / row->hold);
        if (row->seconds > 0)
            snapshots[i].seconds_left =
                max_f(row->seconds - clock_since(&run->state.clock, pickup->dropped_at), 0);
    }
}

const void *tide_publish(void *state) {
    TideRun *run = state;
    const TideState *now = &run->state;
    const double share = now->xp / levels_xp_needed(run);
    run->snapshot = (TideSnapshot){
        .tables = run->tables,
        .status = tide_status(run),
        .stage = run->stage,
        .danger = run->danger,
        .challenge = run->challenge,
        .terrain = run->terrain,
        .half_view = run->half_view,
        .lap = now->lap,
        .players = run->players,
        .level = now->level,
        .level_share = share < 1 ? (float)share : 1,
        .coins = truncate_i64(now->coins),
        .final_coins = truncate_i64(now->coins + drafting_coins_in_chests(run)),
        .hits = now->hits,
        .centre = now->centre,

        .drafting = now->drafting,
        .draft_number = now->draft_number,
        .draft = now->draft,
        .foes = {run->foe_snapshots, run->foes.count},
        .attacks = {run->attack_snapshots, run->attacks.count},
        .pickups = {run->pickup_snapshots, run->gems.count + run->items.count},
        .telegraphs = {run->telegraphs, telegraphs_publish(run)},
        .blow = ledger_current_blow(run),
        .run_stats = now->run_stats,
        .history = &now->history,
        .foe_tallies = run->foe_tallies,
        .pickups_taken = run->pickups_taken,
    };
    for (int player = 0; player < run->players; player++)
        run->snapshot.heroes[player] = hero_snapshot(run, &now->heroes[player]);
    mechanics_publish(&run->mechanics, &run->snapshot.mechanics);
    lees_publish(run);
    parallel_for(run->foes.parallel, run->foes.count, publish_foes, run);
    publish_ais(run);
    publish_attacks(run);
    publish_pickups(run, &run->gems, run->pickup_snapshots);
    publish_pickups(run, &run->items, run->pickup_snapshots + run->gems.count);
    return &run->snapshot;
}
