#include "views/storm/death_freeze.h"

#include "render/draw.h"
#include "ui/ui.h"

static const float FREEZE_SECONDS = 0.4f, CLOSING_SECONDS = 0.12f;

enum { MAX_FOES_COPIED_FREELY = 4000 };

void death_freeze_init(DeathFreeze *freeze, const StormRules *rules, Arena *arena) {
    freeze->foes = ARENA_ARRAY(arena, StormFoeSnapshot, rules->max_alive + rules->swarm_room);
    freeze->large_foes = ARENA_ARRAY(arena, int, rules->max_alive + rules->swarm_room);
    freeze->segments = ARENA_ARRAY(arena, SegmentSnapshot, rules->max_segments);
    freeze->shots = ARENA_ARRAY(arena, ShotSnapshot, rules->max_shots);
}

void death_freeze_remember(DeathFreeze *freeze, const StormSnapshot *seen) {
    freeze->picture = (StormSnapshot){0};
    /* Copying a swarm takes time, so that waits until one more touch would kill. */
    const bool is_safe_in_a_swarm =
        seen->foes.count > MAX_FOES_COPIED_FREELY && seen->ships[0].health > 1;
    if (seen->players > 1 || !seen->ships[0].flying || is_safe_in_a_swarm) return;
    freeze->picture = *seen;
#define KEEP(list)                                                                                 \
    freeze->picture.list.rows =                                                                    \
        memcpy(freeze->list, seen->list.rows, (size_t)seen->list.count * sizeof *seen->list.rows)
    KEEP(foes);
    KEEP(large_foes);
    KEEP(segments);
    KEEP(shots);
    KEEP(gates);
#undef KEEP
}

void death_freeze_feed(DeathFreeze *freeze, const Event *events, int count) {
    for (int i = 0; i < count && freeze->picture.tables && freeze->seconds_left <= 0; i++) {
        if (events[i].kind != STORM_DIED) continue;
        freeze->death = events[i];
        freeze->seconds_left = FREEZE_SECONDS;
    }
}

/* The last place is kept for the death itself. */
bool death_freeze_hold(DeathFreeze *freeze, const Event *event) {
    if (freeze->seconds_left <= 0 ||
        freeze->held_count >= MAX_HELD_EVENTS - (event->kind != STORM_DIED))
        return false;
    freeze->held[freeze->held_count++] = *event;
    return true;
}

StormSnapshot death_freeze_shown(const DeathFreeze *freeze, const StormSnapshot *seen) {
    if (freeze->seconds_left <= 0) return *seen;
    StormSnapshot shown = freeze->picture;
    /* These point into the run's memory, and were not copied. */
    shown.geoms = seen->geoms;
    shown.pickups = seen->pickups;
    shown.mechanics = seen->mechanics;
    return shown;
}

typedef struct Suspect {
    Vec2 place;
    float radius, gap;
} Suspect;

static void consider(Suspect *nearest, Vec2 ship, Vec2 place, float radius) {
    const float gap = vec2_distance(ship, place) - radius;
    if (gap < nearest->gap) *nearest = (Suspect){place, radius, gap};
}

/* The event names only the killer's row, so this looks for the nearest thing that fits. If nothing
 * is near, the ship's own place is returned, as for a harmful zone. */
static Suspect find_killer(const StormSnapshot *seen, const Event *death) {
    const Vec2 ship = death->place;
    Suspect nearest = {ship, seen->rules->ship_size, .gap = 60};
    for (int i = 0; i < seen->foes.count; i++)
        if (seen->foes.rows[i].row == death->row)
            consider(&nearest, ship, seen->foes.rows[i].pose.now,
                     seen->tables->foes.rows[death->row].size);
    for (int i = 0; i < seen->segments.count; i++)
        if (seen->segments.rows[i].row == death->row)
            consider(&nearest, ship, seen->segments.rows[i].pose.now, seen->segments.rows[i].size);
    for (int i = 0; i < seen->shots.count; i++)
        if (seen->shots.rows[i].is_hostile)
            consider(&nearest, ship, seen->shots.rows[i].pose.now, seen->shots.rows[i].size);
    for (int i = 0; death->strong && i < 2 * seen->gates.count; i++) {
        const GateSnapshot *gate = &seen->gates.rows[i / 2];
        consider(&nearest, ship, vec2_along(gate->pose.now, gate->arm, i % 2 ? 1 : -1),
                 seen->rules->gate_end_size);
    }
    return nearest;
}

void death_freeze_draw_ring(const DeathFreeze *freeze, Canvas *canvas) {
    if (freeze->seconds_left <= 0) return;
    const Suspect killer = find_killer(&freeze->picture, &freeze->death);
    const float open = 1 - ease_out(FREEZE_SECONDS - freeze->seconds_left, CLOSING_SECONDS),
                radius = killer.radius + 16 + 90 * open;
    draw_ring(canvas, LAYER_PAINT, killer.place, radius + 3, 10, rgba(INK, 0.85f));
    draw_ring(canvas, LAYER_PAINT, killer.place, radius, 3.5f, rgb(WHITE));
    for (int i = 0; i < 4; i++) {
        const Vec2 out = vec2_from_angle(((float)i + 0.5f) * TAU / 4);
        draw_line(canvas, LAYER_PAINT, vec2_along(killer.place, out, radius + 6),
                  vec2_along(killer.place, out, radius + 24), 4, rgb(DANGER));
    }
}
