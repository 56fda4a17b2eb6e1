#include "tide/practice.h"

#include "mechanics/budget.h"
#include "mechanics/practice.h"
#include "mechanics/systems.h"
#include "tide/foes/ai_list.h"
#include "tide/foes/deaths.h"
#include "tide/foes/foes.h"
#include "tide/heroes/heroes.h"
#include "tide/heroes/loadout.h"
#include "tide/stage/drops.h"

static void raise_level(TideRun *run, OfferKind kind, int row) {
    budget_renew(&run->mechanics);
    hero_add_levels(run, &run->state.heroes[0], (Offer){kind, row}, 1);
    deaths_reap(run);
}

static void grant_weapon(void *state, int row) {
    raise_level(state, OFFER_WEAPON, row);
}

static void grant_charm(void *state, int row) {
    raise_level(state, OFFER_CHARM, row);
}

static void grant_relic(void *state, int row) {
    raise_level(state, OFFER_RELIC, row);
}

static void spawn_foe(void *state, int row) {
    TideRun *run = state;
    budget_renew(&run->mechanics);
    foe_spawn(run, row,
              vec2_along(run->state.centre.now, random_direction(&run->state.spawns),
                         run->rules->view * 0.8f),
              NO_WAVE);
    deaths_reap(run);
}

/* A prop would break at a touch and never be aimed at, so its dummy is a common foe. */
static void put_dummy(TideRun *run, int row, Vec2 place) {
    const TideFoeRow *kind = &run->tables->foes.rows[row];
    budget_renew(&run->mechanics);
    const int foe =
        foe_spawn_as(run, row, place, NO_WAVE, kind->rank == RANK_PROP ? RANK_COMMON : kind->rank);
    if (foe != NOBODY) {
        dummies_add(&run->state.dummies, &run->foes, foe, row);
        foe_refresh(run, foe);
        practice_stop_timers(&run->mechanics, foe);
    }
    deaths_reap(run);
}

static void place_dummy(void *state, int row) {
    TideRun *run = state;
    const Hero *hero = &run->state.heroes[0];
    Dummies *dummies = &run->state.dummies;
    const int replaced = dummies_make_room(dummies, &run->foes);
    if (replaced != NOBODY) foe_remove(run, replaced);
    put_dummy(run, row,
              dummies_find_place(dummies, hero->pose.now, hero->facing,
                                 run->tables->foes.rows[row].radius));
}

static void hold_dummies(void *state) {
    TideRun *run = state;
    dummies_hold(&run->state.dummies, &run->foes);
}

/* Lets the stage's boss come again, and keeps its removal from counting as a victory. */
static void forget_boss(TideRun *run) {
    run->state.boss_came = run->state.boss_enraged = false;
    run->state.boss = (Id){0, 0};
}

/* Turning spawns off also removes every foe but the dummies. */
static void set_spawns(void *state, int off) {
    TideRun *run = state;
    run->state.no_spawns = off;
    if (!off) return;
    forget_boss(run);
    for (int foe = run->foes.count - 1; foe >= 0; foe--)
        if (!dummies_include(&run->state.dummies, &run->foes, foe)) foe_remove(run, foe);
}

static void give_status(void *state, int row) {
    practice_give_status(&((TideRun *)state)->mechanics, KIND_PLAYER, row);
    deaths_reap(state);
}

static void afflict_foes(void *state, int row) {
    practice_give_status(&((TideRun *)state)->mechanics, KIND_FOE, row);
    deaths_reap(state);
}

static void drop_pickup(void *state, int row) {
    enum { DISTANCE = 110 };
    TideRun *run = state;
    const Hero *hero = &run->state.heroes[0];
    budget_renew(&run->mechanics);
    pickups_drop(run, row, vec2_along(hero->pose.now, hero->facing, DISTANCE));
    deaths_reap(run);
}

/* Sets the game clock. All foes and attacks are removed, since their timers refer to the old
 * time, and the dummies are placed anew. */
static void jump_to(TideRun *run, GameTime time, Dummies dummies) {
    run->state.clock.now = time;
    forget_boss(run);
    run->state.lap = 0;
    run->state.lap_toughness = run->state.lap_damage = 1;
    run->state.history = (RunHistory){.seconds_apart = 1};
    while (run->foes.count > 0) foe_remove(run, run->foes.count - 1);
    store_clear(&run->attacks);
    mechanics_restart(&run->mechanics);
    hit_cooldowns_expire(&run->cooldowns, INT64_MAX);
    for (int i = 0; i < run->tables->waves.count; i++)
        run->waves[i] =
            (WaveProgress){.begun = time_from_seconds(run->tables->waves.rows[i].from) < time};
    for (int i = 0; i < run->tables->sites.count; i++) {
        const SiteRow *site = &run->tables->sites.rows[i];
        const float past = (float)time_to_seconds(time) - site->from;
        run->sites_placed[i] = past <= 0 ? 0 : site->every > 0 ? floor_i(past / site->every) : 1;
    }
    for (Hero *hero = run->state.heroes; hero < run->state.heroes + run->players; hero++) {
        hero->mercy_until = hero->moved_at = time;
        hero_refresh_loadout(run, hero);
        for (int slot = 0; slot < MAX_SLOTS; slot++) hero->ready_at[slot] = time;
    }
    run->state.dummies.count = 0;
    for (int i = 0; i < dummies.count; i++)
        put_dummy(run, dummies.list[i].row, dummies.list[i].place);
}

static void jump_to_minute(void *state, int minute) {
    TideRun *run = state;
    jump_to(run, time_from_seconds(60.0 * minute),
            dummies_present(&run->state.dummies, &run->foes));
}

/* A stage with a boss goes on past its length, so the minute in which the boss comes is offered. */
static int last_minute(const void *state) {
    const TideRun *run = state;
    const StageRow *stage = run->terrain.stage;
    if (run->endless) return NO_LAST_MINUTE;
    return practice_last_minute_before(stage->seconds) + (stage->boss != NO_ROW);
}

static void set_damage(void *state, int off) {
    ((TideRun *)state)->state.invulnerable = off;
}

static bool is_damage_off(const void *state) {
    return ((const TideRun *)state)->state.invulnerable;
}

static bool are_spawns_off(const void *state) {
    return ((const TideRun *)state)->state.no_spawns;
}

static bool fits(const void *state, const void *old_state) {
    const TideRun *run = state, *old = old_state;
    const Store *const stores[] = EVERY_TIDE_STORE(run);
    const Store *const old_stores[] = EVERY_TIDE_STORE(old);
    return !run->flow == !old->flow && mechanics_fit(&run->mechanics, &old->mechanics) &&
           practice_stores_fit(stores, old_stores, COUNT_OF(stores));
}

static Slots carry_slots(const TideRun *run, const TideRun *old, const char *table,
                         const Slots *held) {
    const Field *field = desc_field(TIDE_SCHEMA.desc, table),
                *max_level = desc_field(field->desc, "max_level");
    Slots slots = {0};
    for (int slot = 0; slot < held->count; slot++) {
        const int row = practice_same_row(&run->mechanics, &old->mechanics, table,
                                          held->held[slot].row),
                  origin = practice_same_row(&run->mechanics, &old->mechanics, table,
                                             held->held[slot].origin);
        if (row == NO_ROW) continue;
        const int top =
            field->desc == &WEAPON_DESC ? weapon_top_level(&run->tables->weapons.rows[row])
            : max_level ? (int)field_number(max_level, field_row(field, run->tables, row))
                        : INT32_MAX;
        slots.held[slots.count++] =
            (Held){row, min_i(held->held[slot].level, top), origin == NO_ROW ? row : origin};
    }
    return slots;
}

/* Keeps what shrines have added, and takes the rest from the new tables. */
static Stats carry_bonuses(const TideRun *run, const TideRun *old, const Stats *bonuses) {
    Stats carried = run->setup_bonuses;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        carried.of[stat] += bonuses->of[stat] - old->setup_bonuses.of[stat];
    return carried;
}

/* Copies the heroes from the old run. Each keeps its hand and its fraction of full health. An open
 * draft is closed, and is dealt again on the next tick. */
static void carry_heroes(TideRun *run, const TideRun *old) {
    for (int player = 0; player < run->players; player++) {
        const Hero *was = &old->state.heroes[player];
        Hero *hero = &run->state.heroes[player];
        hero->hand.weapons = carry_slots(run, old, "weapons", &was->hand.weapons);
        hero->hand.charms = carry_slots(run, old, "charms", &was->hand.charms);
        hero->hand.relics = carry_slots(run, old, "relics", &was->hand.relics);
        hero->hand.perks = carry_slots(run, old, "perks", &was->hand.perks);
        hero->hand.blessings = carry_slots(run, old, "pickups", &was->hand.blessings);
        hero->hand.bonuses = carry_bonuses(run, old, &was->hand.bonuses);
        hero_refresh_loadout(run, hero);
        hero->health = was->health / hero_max_health(old, was) * hero_max_health(run, hero);
        hero->pose = was->pose;
        hero->drafts_owed = was->drafts_owed;
    }
    run->state.drafting = NO_PLAYER;
}

/* The new tables may add or remove a foe's behaviours, so every FoeAi is created again. A foe that
 * already had one keeps its phase and its heading. */
static void refresh_ais(TideRun *run, const TideRun *old) {
    run->state.ai_count = 0;
    for (int foe = 0; foe < run->foes.count; foe++) ai_start(run, foe);
    for (const FoeAi *was = old->foe_ais; was < old->foe_ais + old->state.ai_count; was++) {
        const int foe = store_find(&run->foes, was->foe);
        for (FoeAi *ai = run->foe_ais; foe != NOBODY && ai < run->foe_ais + run->state.ai_count;
             ai++) {
            if (ai->foe.slot != was->foe.slot) continue;
            ai->full_health *= was->full_health / foe_at(old, foe)->health;
            ai->phase = was->phase;
            ai->born = was->born;
            ai->heading = was->heading;
        }
    }
}

static void refresh(void *state, const void *old_state) {
    TideRun *run = state;
    const TideRun *old = old_state;
    clock_set_rate(&run->state.clock, run->rules->tick_hz);
    carry_heroes(run, old);
    for (int foe = 0; foe < run->foes.count; foe++) {
        foe_scale_health(foe_at(run, foe), foe_row(run, foe)->health / foe_row(old, foe)->health);
        run->foes.columns.radius[foe] =
            foe_limit_radius(run, store_radius(&run->foes, foe) * foe_row(run, foe)->radius /
                                      foe_row(old, foe)->radius);
        foe_refresh(run, foe);
    }
    refresh_ais(run, old);
}

static void carry(void *state, const void *old_state) {
    TideRun *run = state;
    const TideRun *old_run = old_state;
    const TideState *old = &old_run->state;
    carry_heroes(run, old_state);
    run->state.centre = old->centre;
    run->state.level = old->level;
    run->state.xp = old->xp;
    run->state.invulnerable = old->invulnerable;
    run->state.no_spawns = old->no_spawns;
    jump_to(run, old->clock.now,
            practice_carry_dummies(&old->dummies, &run->mechanics, &old_run->mechanics));
}

/* A tool's place in this list is the number of its command, so only append to it. */
static const Tool TOOLS[] = {
    {"Weapons", TOOL_ROW, "weapons", grant_weapon, .help = "Grants it, or raises it by a level."},
    {"Charms", TOOL_ROW, "charms", grant_charm, .help = "Grants it, or raises it by a level."},
    {"Foes", TOOL_ROW, "foes", spawn_foe, .help = "Spawns one."},
    {"Minute", TOOL_MINUTE, NULL, jump_to_minute, .help = "Sets the clock. Only the dummies stay."},
    {"Damage", TOOL_SWITCH, NULL, set_damage, .help = "While it is off, nothing can hurt you.",
     .is_off = is_damage_off},
    {"Relics", TOOL_ROW, "relics", grant_relic, .help = "Grants it, or raises it by a level."},
    {"Dummies", TOOL_ROW, "foes", place_dummy,
     .help = "Places a foe that stands still and never dies."},
    {"Spawns", TOOL_SWITCH, NULL, set_spawns,
     .help = "Off clears the field of all but the dummies.", .is_off = are_spawns_off},
    {"Pickups", TOOL_ROW, "pickups", drop_pickup, .help = "Drops one in front of you."},
    {"Statuses", TOOL_ROW, "statuses", give_status, .help = "Gives you one stack of it.",
     .built_ins = BUILT_IN_STATUSES},
    {"Afflict", TOOL_ROW, "statuses", afflict_foes,
     .help = "Gives every foe one stack of a status.", .built_ins = BUILT_IN_STATUSES},
};

const Practice TIDE_PRACTICE = {TOOLS, COUNT_OF(TOOLS), fits,       refresh,
                                carry, hold_dummies,    last_minute};
