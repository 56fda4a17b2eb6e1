#include "tide/publish.h"

#include "tide/ending.h"
#include "tide/levels.h"
#include "tide/triggers.h"
#include "tide/warnings.h"

static HeroSight hero_sight(const TideRun *run, const Hero *hero) {
    HeroSight sight = {
        .pose = hero->pose,
        .facing = hero->facing,
        .health = hero->health,
        .max_health = hand_max_health(run->tables, &hero->hand, &hero->stats),
        .mercy_left = max_f(-clock_since(&run->state.clock, hero->mercy_until), 0),
        .rescued = hero->rescued,
        .standing = hero_stands(hero),
        .on_loan = triggers_are_lending(run, hero),
        .hand = hero->hand,
        .stats = hero->stats,
        .favours = levels_favours_left(run, hero),
        .other_damage = hero->other_damage,
    };
    memcpy(sight.damage_by_slot, hero->damage_by_slot, sizeof sight.damage_by_slot);
    return sight;
}

static void publish_foes(TideRun *run) {
    const GameTime now = tide_now(run);
    const Store foes = run->foes; /* A copy, which the writes below cannot be taken to change. */
    FoeSight *const sights = run->foe_sights;
    for (int i = 0; i < foes.count; i++) {
        store_prefetch(&foes, min_i(i + LOOK_AHEAD, foes.count - 1));
        const Foe *foe = store_record(&foes, i);
        const Ailments *ailments = ailments_of(run, foe);
        sights[i] = (FoeSight){
            .pose = store_pose(&foes, i),
            .radius = store_radius(&foes, i),
            .since_struck = (float)(now - foe->struck_at) * (1.0f / SECOND),
            .row = (uint16_t)foe->row,
            .quirk = (uint16_t)((uint32_t)foes.columns.slot[i] * 40503u),
            .slowed = now < ailments->slow_until || now < ailments->frozen_until,
            .burning = now < ailments->burn_until,
            .rank = foe->rank,
        };
    }
}

static void publish_minds(TideRun *run) {
    TideSnapshot *seen = &run->snapshot;
    for (int i = run->state.mind_count - 1; i >= 0; i--) {
        const Mind *mind = &run->minds[i];
        const int index = store_find(&run->foes, mind->foe);
        if (index == NOBODY) continue;
        const Foe *foe = foe_at(run, index);
        run->foe_sights[index].winding_up =
            mind->doing == DOING_WIND_UP || mind->doing == DOING_CROUCH;
        if (foe->rank == RANK_BOSS &&
            !limit_note(run->limits, LIMIT_BOSS_BARS, seen->boss_count == MOST_BOSSES))
            seen->bosses[seen->boss_count++] = (BossSight){
                foe->row, foe->kind, store_pose(&run->foes, index),
                saturate((float)(foe->health / mind->full_health)),
                run->state.boss_enraged && index == store_find(&run->foes, run->state.boss)};
    }
}

static void publish_attacks(TideRun *run) {
    for (int i = 0; i < run->attacks.count; i++) {
        const Attack *attack = store_record(&run->attacks, i);
        run->attack_sights[i] = (AttackSight){
            .pose = store_pose(&run->attacks, i),
            .heading = attack->heading,
            .weapon = attack->blow.weapon,
            .player = attack->blow.owner.player,
            .size = attack->blow.power.of[POWER_SIZE],
            .range = attack->blow.power.of[POWER_RANGE],
            .speed = attack->blow.power.of[POWER_SPEED],
            .age = clock_since(&run->state.clock, attack->born),
            .lifetime = (float)time_to_seconds(attack->ends - attack->born),
        };
    }
}

static void publish_pickups(const Store *store, PickupSight *sights) {
    for (int i = 0; i < store->count; i++)
        sights[i] =
            (PickupSight){store_pose(store, i), ((const Pickup *)store_record(store, i))->row,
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
        .coins = whole_part(now->coins),
        .hits = now->hits,
        .centre = now->centre,

        .drafting = now->drafting,
        .draft_number = now->draft_number,
        .draft = now->draft,
        .foes = {run->foe_sights, run->foes.count},
        .attacks = {run->attack_sights, run->attacks.count},
        .pickups = {run->pickup_sights, run->gems.count + run->items.count},
        .warnings = {run->warnings, warnings_publish(run)},
        .deeds = now->deeds,
        .chronicle = &now->chronicle,
        .foe_tallies = run->foe_tallies,
        .pickups_taken = run->pickups_taken,
    };
    for (int player = 0; player < run->players; player++)
        run->snapshot.heroes[player] = hero_sight(run, &now->heroes[player]);
    publish_foes(run);
    publish_minds(run);
    publish_attacks(run);
    publish_pickups(&run->gems, run->pickup_sights);
    publish_pickups(&run->items, run->pickup_sights + run->gems.count);
    return &run->snapshot;
}
