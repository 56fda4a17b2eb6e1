#include "views/storm/effects.h"

#include "sight/shapes.h"
#include "views/storm/flares.h"

enum { MAX_SPARKS = 40000, MAX_EXPLOSIONS_A_FRAME = 6 };

static const float SPARK_DRAG = 2.1f, STEADY_SPARKS_PER_SECOND = 300;
static const float CROWD_EFFECT_SIZE = 0.8f; /* Neon lines are thin. */
static const uint32_t ICE = 0x2FD8FF, MEND = 0x70FFB0;

/* A mote is as small as a spark, so what is left of one must not have its colour. */
static const uint32_t ASH = 0x805840;

FoeSample storm_effects_read_foe(const void *snapshot, int index) {
    const StormSnapshot *seen = snapshot;
    const StormFoeSnapshot *foe = &seen->foes.rows[index];
    const StormFoeRow *row = &seen->tables->foes.rows[foe->row];
    return (FoeSample){foe->pose.now, row->size, is_mote(row) ? ASH : row->colour,
                       (uint16_t)foe->visual_seed};
}

void storm_effects_init(StormEffects *effects, const StormRules *rules, Arena *arena) {
    crowd_effects_init(&effects->crowd,
                       (CrowdSource){STORM_SPREAD, STORM_KILLED, storm_effects_read_foe, 0.55f},
                       arena);
    lattice_init(&effects->lattice, arena, rules->lattice, storm_half_arena(rules));
    sparks_init(&effects->sparks, arena, MAX_SPARKS, SPARK_DRAG, 0.085f);
    timed_effects_init(&effects->flares, arena, 200);
    popups_init(&effects->popups, storm_half_arena(rules), arena);
    timed_effects_init(&effects->pulses, arena, MAX_PULSES);
}

static void flare(StormEffects *effects, int kind, Vec2 place, float size, float seconds,
                  uint32_t colour) {
    timed_effects_add(
        &effects->flares,
        (TimedEffect){
            .kind = kind, .place = place, .amount = size, .colour = colour, .seconds = seconds});
}

/* Emits sparks that come to rest about `reach` away. Bursts get smaller as the spark pool fills, so
 * that a bomb's last kills still show and the arena is never washed out. */
static void burst(StormEffects *effects, Vec2 place, float reach, int count, uint32_t colour) {
    const float room = 1 - (float)effects->sparks.count / MAX_SPARKS;
    sparks_spray(&effects->sparks,
                 (Spray){.place = place,
                         .count = (int)((float)count * room * room * room) + 1,
                         .speed = reach * SPARK_DRAG,
                         .seconds = 1.05f + reach / 500,
                         .width = 1.9f,
                         .colours = {rgba(colour, 0.95f),
                                     faded(colour_mix(rgb(colour), rgb(WHITE), 0.3f), 0.5f)}});
}

static void explode(StormEffects *effects, Vec2 place, float reach, uint32_t colour) {
    burst(effects, place, reach * 1.7f, (int)(reach * 10), colour);
    flare(effects, FLARE_STAR, place, reach, 0.7f, colour);
    flare(effects, FLARE_RING, place, reach, 0.6f, colour);
    lattice_blast(&effects->lattice, place, reach * 1.2f, 560);
    camera_jolt(&effects->camera, reach / 330);
}

static void show_kill(StormEffects *effects, const StormFoeRow *foe, const Event *event) {
    if (event->strong && !is_mote(foe) &&
        (foe->boss || effects->explosions++ < MAX_EXPLOSIONS_A_FRAME)) {
        explode(effects, event->place, 70 + 3.4f * foe->size, foe->colour);
        return;
    }
    if (is_mote(foe)) {
        burst(effects, event->place, 9 * foe->size, (int)foe->size, ASH);
        lattice_blast(&effects->lattice, event->place, 6.5f * foe->size, 3 * foe->size);
        return;
    }
    burst(effects, event->place, 12 * foe->size, (int)(foe->size * foe->size * 1.8f), foe->colour);
    flare(effects, FLARE_FLASH, event->place, 3 * foe->size, 0.34f, foe->colour);
    lattice_blast(&effects->lattice, event->place, 6.5f * foe->size, 15 * foe->size);
}

static void ricochet(StormEffects *effects, const Event *event, int count, uint32_t colour) {
    sparks_spray(&effects->sparks, (Spray){.place = event->place,
                                           .drift = vec2_scale(event->toward, -110),
                                           .count = count,
                                           .speed = 230,
                                           .seconds = 0.35f,
                                           .width = 1.7f,
                                           .colours = {rgb(colour), rgba(CREAM, 0.7f)}});
}

static void show_pickup(StormEffects *effects, const StormPickupRow *pickup, const Event *event) {
    flare(effects, FLARE_RING, event->place, 90, 0.5f, pickup->colour);
    burst(effects, event->place, 110, 90, pickup->colour);
    lattice_blast(&effects->lattice, event->place, 120, 200);
    popups_add_name(&effects->popups, event);
}

/* A blow that was blocked rings off the shield, and does not shake the picture. */
static void show_hurt(StormEffects *effects, const Event *event) {
    if (event->amount <= 0) {
        flare(effects, FLARE_RING, event->place, 52, 0.3f, ICE);
        return;
    }
    flare(effects, FLARE_RING, event->place, 80, 0.35f, DANGER);
    burst(effects, event->place, 150, 160, DANGER);
    lattice_blast(&effects->lattice, event->place, 130, 300);
    camera_flash(&effects->camera, rgba(DANGER, 0.1f), 0.45f);
}

static void show_blink(StormEffects *effects, const Event *event) {
    flare(effects, FLARE_IMPLOSION, event->place, 30 + 3 * event->measure, 0.3f, ICE);
    flare(effects, FLARE_RING, event->toward, 30 + 2 * event->measure, 0.35f, ICE);
    timed_effects_add(&effects->flares, (TimedEffect){.kind = FLARE_TRAIL,
                                                      .place = event->place,
                                                      .toward = event->toward,
                                                      .amount = event->measure,
                                                      .colour = ICE,
                                                      .seconds = 0.35f});
    lattice_blast(&effects->lattice, event->place, 80, -220);
    lattice_blast(&effects->lattice, event->toward, 80, 220);
}

/* Only a boss's change of phase shakes the picture, since a whole crowd may change at once. */
static void show_change(StormEffects *effects, const StormFoeRow *foe, Vec2 place) {
    flare(effects, FLARE_IMPLOSION, place, 5 * foe->size, 0.45f, foe->colour);
    if (foe->boss)
        explode(effects, place, 80 + 2 * foe->size, foe->colour);
    else
        burst(effects, place, 4 * foe->size, 24, foe->colour);
}

void storm_effects_feed(StormEffects *effects, const StormTables *tables, const Event *event) {
    const Vec2 place = event->place;
    switch ((StormEventKind)event->kind) {
    case STORM_SPENT: ricochet(effects, event, 7, 0x5C88F8); break;
    case STORM_HIT:
        ricochet(effects, event, is_mote(&tables->foes.rows[event->row]) ? 0 : 7,
                 tables->foes.rows[event->row].colour);
        break;
    case STORM_SPAWNED:
        lattice_blast(&effects->lattice, place, 50,
                      is_mote(&tables->foes.rows[event->row]) ? -10 : -70);
        break;
    case STORM_KILLED: show_kill(effects, &tables->foes.rows[event->row], event); break;
    case STORM_SHED:
    case STORM_ABSORBED: burst(effects, place, 60, 36, tables->foes.rows[event->row].colour); break;
    case STORM_GEOM: burst(effects, place, 34, 5, 0x90FF40); break;
    case STORM_POPUP: popups_add_score(&effects->popups, event); break;
    case STORM_WOKE:
        flare(effects, FLARE_IMPLOSION, place, 240, 0.5f, tables->foes.rows[event->row].colour);
        break;
    case STORM_BURST: explode(effects, place, 260, tables->foes.rows[event->row].colour); break;
    case STORM_GATE: explode(effects, place, event->measure, EMBER); break;
    case STORM_ZONE: lattice_blast(&effects->lattice, place, event->measure * 1.5f, 260); break;
    case STORM_STARTED:
    case STORM_RESPAWNED:
        flare(effects, FLARE_IMPLOSION, place, 300, 0.5f, ICE);
        lattice_blast(&effects->lattice, place, 300, -330);
        break;
    case STORM_DIED:
        explode(effects, place, 380, GOLD);
        camera_flash(&effects->camera, rgba(DANGER, 0.25f), 1);
        break;
    case STORM_BOMBED:
    case STORM_WON:
        explode(effects, place, 240, ICE);
        camera_flash(&effects->camera, rgba(ICE, 0.18f), 0.9f);
        break;
    case STORM_GLANCED: ricochet(effects, event, 5, 0xB8C8E8); break;
    case STORM_CHAIN:
        if (event->amount >= NOTABLE_CHAIN) flare(effects, FLARE_RING, place, 140, 0.5f, GOLD);
        break;
    case STORM_HURT: show_hurt(effects, event); break;
    case STORM_MENDED:
        flare(effects, FLARE_CROSS, place, event->player == NO_PLAYER ? 5 : 8, 0.7f, MEND);
        break;
    case STORM_BLINKED: show_blink(effects, event); break;
    case STORM_PULSE:
        pulses_feed(&effects->pulses, event->row, event->player, event->place, event->amount);
        lattice_blast(&effects->lattice, place, (float)clamp_d(event->amount, 1, 2000), 90);
        break;
    case STORM_CHANGED: show_change(effects, &tables->foes.rows[event->row], place); break;
    case STORM_TOOK: show_pickup(effects, &tables->pickups.rows[event->row], event); break;
    case STORM_LIFE_UP:
    case STORM_BOMB_UP:
    case STORM_GUN_GREW: flare(effects, FLARE_RING, place, 90, 0.5f, CREAM); break;
    case STORM_SPREAD:
    case STORM_FIRED:
    case STORM_WAVE:
    case STORM_OVER:
    case STORM_EVENT_KINDS: break;
    }
}

/* A dashing ship leaves a bright streak in the colours of a prism. */
static void trail_dash(StormEffects *effects, const ShipSnapshot *ship, int sparks) {
    for (int i = 0; i < 3 * sparks; i++)
        sparks_spray(&effects->sparks,
                     (Spray){.place = pose_at(ship->pose, (float)i / (float)(3 * sparks)),
                             .count = 2,
                             .speed = 70,
                             .seconds = 0.45f,
                             .width = 2.4f,
                             .colours = {rgb(ICE), rgb(0xC070FF)}});
}

static void trail_ships(StormEffects *effects, const StormSnapshot *seen, int sparks,
                        float seconds) {
    for (int player = 0; player < seen->players; player++) {
        const ShipSnapshot *ship = &seen->ships[player];
        const Blast *blast = &seen->blasts[player];
        const Vec2 velocity =
            vec2_scale(vec2_sub(ship->pose.now, ship->pose.was), (float)seen->status.clock.hz);
        if (blast->radius > 0)
            lattice_blast_ring(&effects->lattice, blast->place, blast->radius, 70, 9000 * seconds);
        if (!ship->flying || vec2_is_zero(velocity)) continue;
        if (seen->mechanics.players[player].is_thrown) trail_dash(effects, ship, sparks);
        lattice_wake(&effects->lattice, ship->pose.now, 60, vec2_scale(velocity, -4 * seconds));
        for (int i = 0; i < sparks; i++)
            sparks_spray(&effects->sparks,
                         (Spray){.place = vec2_along(vec2_along(ship->pose.now, ship->facing, -14),
                                                     velocity, -seconds * (float)i / (float)sparks),
                                 .drift = vec2_scale(velocity, -0.55f),
                                 .count = 1,
                                 .speed = 55,
                                 .seconds = 0.5f,
                                 .width = 2,
                                 .colours = {rgba(EMBER, 0.8f), rgba(CREAM, 0.7f)}});
    }
}

/* A black hole dents the lattice and emits a disc of sparks. Both are larger once it is awake. */
static void update_hole(StormEffects *effects, const StormFoeSnapshot *hole, const StormFoeRow *row,
                        int sparks, float seconds) {
    Lattice *lattice = &effects->lattice;
    if (lattice->dent_count == LATTICE_MAX_DENTS) return;
    lattice->dents[lattice->dent_count++] =
        (Dent){hole->pose.now, hole->awake ? row->pull_range * 1.1f : 5 * row->size,
               hole->awake ? 0.9f + 0.1f * hole->fullness : 0.55f};
    if (hole->awake)
        sparks_swirl(&effects->sparks, hole->pose.now, row->pull_range * 0.7f, 750 * seconds);
    for (int i = 0; i < (hole->awake ? 4 * sparks : sparks / 2); i++) {
        const Vec2 out = random_direction(&effects->sparks.random);
        const float share = random_unit(&effects->sparks.random),
                    distance = row->size * (1.2f + (hole->awake ? 5 : 1) * share * share);
        sparks_spray(&effects->sparks,
                     (Spray){.place = vec2_along(hole->pose.now, out, distance),
                             .drift = vec2_scale(vec2_left(out), hole->awake ? 260 : 130),
                             .count = 1,
                             .speed = 30,
                             .seconds = 0.8f,
                             .width = 1.6f,
                             .colours = {rgba(row->colour, 0.7f), rgba(0xFF7050, 0.6f)}});
    }
}

/* The lattice takes the arena's shape: it is held fast wherever a ship cannot be, and a zone that
 * pulls dents it as a hole does. */
static void fit_lattice(Lattice *lattice, const MechanicsSnapshot *seen) {
    const bool has_walls = seen->shapes.count > 0 && seen->shapes.rows[0].kind != SHAPE_KIND_ZONE;
    for (int row = 1; has_walls && row < lattice->up - 1; row++)
        for (int column = 1; column < lattice->across - 1; column++)
            if (shapes_room(seen, lattice_home(lattice, column, row)).distance < 0)
                lattice_pin(lattice, column, row);
    for (const ShapeSnapshot *zone = seen->shapes.rows;
         zone < seen->shapes.rows + seen->shapes.count; zone++)
        if (zone->pull > 0 && zone->affects_players && lattice->dent_count < LATTICE_MAX_DENTS)
            lattice->dents[lattice->dent_count++] =
                (Dent){zone->box.centre, zone->box.reach, 0.85f};
}

void storm_effects_advance(StormEffects *effects, const StormSnapshot *seen, float seconds) {
    effects->sparks_owed += seconds * STEADY_SPARKS_PER_SECOND;
    const int sparks = (int)effects->sparks_owed;
    effects->sparks_owed -= (float)sparks;
    effects->explosions = 0;
    effects->lattice.dent_count = 0;
    fit_lattice(&effects->lattice, &seen->mechanics);
    for (int i = 0; i < seen->large_foes.count; i++) {
        const StormFoeSnapshot *foe = large_foe(seen, i);
        const StormFoeRow *row = &seen->tables->foes.rows[foe->row];
        if (row->behaviour == BEHAVIOUR_HOLE && foe->arrival == 1)
            update_hole(effects, foe, row, sparks, seconds);
    }
    if (seen->status.outcome == OUTCOME_ALIVE) {
        trail_ships(effects, seen, sparks, seconds);
        for (int i = 0; i < seen->shots.count; i++)
            lattice_wake(&effects->lattice, seen->shots.rows[i].pose.now, 38,
                         vec2_scale(seen->shots.rows[i].heading, 420 * seconds));
    }
    crowd_effects_advance(&effects->crowd, seen, seen->foes.count, CROWD_EFFECT_SIZE, seconds);
    lattice_advance(&effects->lattice, seconds);
    sparks_advance(&effects->sparks, seconds);
    sparks_confine(&effects->sparks, effects->lattice.half);
    timed_effects_advance(&effects->flares, seconds);
    popups_advance(&effects->popups, seconds);
    timed_effects_advance(&effects->pulses, seconds);
    camera_advance(&effects->camera, seconds);
}

void storm_effects_draw(const StormEffects *effects, Canvas *canvas) {
    const PoolPosition all = pool_position(&canvas->pool);
    sparks_draw(&effects->sparks, canvas, LAYER_HALO);
    const PoolPosition flares = pool_position(&canvas->pool);
    for (int i = 0; i < effects->flares.count; i++) flare_draw(canvas, &effects->flares.items[i]);
    pool_fade_since(&canvas->pool, flares, canvas->display.reduced_flashing ? 0.3f : 1);
    pool_fade_since(&canvas->pool, all, canvas->display.effect_opacity);
}
