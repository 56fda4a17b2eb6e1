#include "tide/publish.h"

#include "mechanics/crowd_look.h"
#include "mechanics/holders.h"
#include "mechanics/publish.h"
#include "tide/ending.h"
#include "tide/foes/telegraphs.h"
#include "tide/heroes/heroes.h"
#include "tide/heroes/levels.h"

static HeroSnapshot hero_snapshot(const TideRun *run, const Hero *hero) {
    HeroSnapshot snapshot = {
        .pose = hero->pose,
        .facing = hero->facing,
        .health = hero->health,
        .max_health = hand_max_health(run->tables, &hero->hand, &hero->stats),
        .mercy_left = max_f(-clock_since(&run->state.clock, hero->mercy_until), 0),
        .rescued = hero->rescued,
        .standing = hero_is_alive(hero),
        .speed = hero_speed(run, hero),
        .hand = hero->hand,
        .stats = hero->stats,
        .draft_actions = levels_draft_actions_left(run, hero),
        .other_damage = hero->other_damage,
    };
    memcpy(snapshot.damage_by_slot, hero->damage_by_slot, sizeof snapshot.damage_by_slot);
    return snapshot;
}

static void publish_foes(void *state, Part part) {
    const TideRun *run = state;
    const GameTime now = tide_now(run);
    /* A local copy, so the compiler knows that the writes below cannot alias it. */
    const Store foes = run->foes;
    FoeSnapshot *const snapshots = run->foe_snapshots;
    for (int i = part.first; i < part.end; i++) {
        store_prefetch(&foes, min_i(i + LOOK_AHEAD, foes.count - 1));
        const Foe *foe = store_record(&foes, i);
        snapshots[i] = (FoeSnapshot){
            .pose = store_pose(&foes, i),
            .radius = store_radius(&foes, i),
            .since_struck = (float)(now - foe->struck_at) * (1.0f / SECOND),
            .row = (uint16_t)foe->row,
            .visual_seed = (uint16_t)((uint32_t)foes.columns.slot[i] * 40503u),
            .slowed = foe->flags & IS_SLOWED,
            .burning = foe->flags & IS_BURNING,
            .tint = (foe->flags & IS_TINTED ? holder_summary(&run->mechanics, foe->holder)->tint
                                            : 0xFFFFFF) &
                    0xFFFFFF,
            .is_ally = foe->flags & IS_ALLY,
            .is_solid = foe->flags & IS_SOLID,
            .is_dazed = (foe->flags & (IS_STUNNED | IS_SOLID | IS_SLOWED)) == IS_STUNNED,
            .rank = foe->rank,
            .crowd = crowd_look(&run->mechanics, i, foe->holder, foe->flags),
        };
    }
}

static void publish_ais(TideRun *run) {
    TideSnapshot *seen = &run->snapshot;
    for (int i = run->state.ai_count - 1; i >= 0; i--) {
        const FoeAi *ai = &run->foe_ais[i];
        const int index = store_find(&run->foes, ai->foe);
        if (index == NOBODY) continue;
        const Foe *foe = foe_at(run, index);
        run->foe_snapshots[index].winding_up =
            ai->state == AI_WINDING_UP || ai->state == AI_PREPARING_CHARGE;
        if (foe->rank == RANK_BOSS &&
            !limit_note(run->limits, LIMIT_BOSS_BARS, seen->boss_count == MAX_BOSSES))
            seen->bosses[seen->boss_count++] = (BossSnapshot){
                foe->row, foe->kind, store_pose(&run->foes, index),
                saturate((float)(foe->health / ai->full_health)),
                run->state.boss_enraged && index == store_find(&run->foes, run->state.boss)};
    }
}

static void publish_attacks(TideRun *run) {
    for (int i = 0; i < run->attacks.count; i++) {
        const Attack *attack = store_record(&run->attacks, i);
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

static void publish_pickups(const Store *store, PickupSnapshot *snapshots) {
    for (int i = 0; i < store->count; i++)
        snapshots[i] =
            (PickupSnapshot){store_pose(store, i), ((const Pickup *)store_record(store, i))->row,
                             store->columns.slot[i]};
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
        .terrain = run->terrain,
        .half_view = run->half_view,
        .lap = now->lap,
        .players = run->players,
        .level = now->level,
        .level_share = share < 1 ? (float)share : 1,
        .coins = truncate_i64(now->coins),
        .final_coins = truncate_i64(now->coins + levels_coins_in_chests(run)),
        .hits = now->hits,
        .centre = now->centre,

        .drafting = now->drafting,
        .draft_number = now->draft_number,
        .draft = now->draft,
        .foes = {run->foe_snapshots, run->foes.count},
        .attacks = {run->attack_snapshots, run->attacks.count},
        .pickups = {run->pickup_snapshots, run->gems.count + run->items.count},
        .telegraphs = {run->telegraphs, telegraphs_publish(run)},
        .run_stats = now->run_stats,
        .history = &now->history,
        .foe_tallies = run->foe_tallies,
        .pickups_taken = run->pickups_taken,
    };
    for (int player = 0; player < run->players; player++)
        run->snapshot.heroes[player] = hero_snapshot(run, &now->heroes[player]);
    mechanics_publish(&run->mechanics, &run->snapshot.mechanics);
    parallel_for(run->foes.parallel, run->foes.count, publish_foes, run);
    publish_ais(run);
    publish_attacks(run);
    publish_pickups(&run->gems, run->pickup_snapshots);
    publish_pickups(&run->items, run->pickup_snapshots + run->gems.count);
    return &run->snapshot;
}
