#include "storm/pilot/outlook.h"

#include "sight/ability.h"
#include "sight/shapes.h"

static const float THREAT_RANGE = 420;

enum { PATCH_SIZE = 22, PATCHES_ACROSS = 22 };

/* Motes come in thousands, so of each square round the ship only the nearest one counts. */
typedef struct Patches {
    const StormFoeSnapshot *nearest[PATCHES_ACROSS * PATCHES_ACROSS];
} Patches;

Vec2 predict_position(const Threat *threat, Vec2 ship, float seconds) {
    const Vec2 drifted = vec2_along(threat->place, threat->velocity, seconds);
    if (threat->chase == 0) return drifted;
    return vec2_mix(
        drifted,
        vec2_add(threat->place, vec2_limit(vec2_sub(ship, threat->place), threat->chase * seconds)),
        min_f(0.3f + seconds, 0.8f));
}

static void add_threat(Outlook *outlook, Threat threat) {
    Threats *threats = &outlook->threats;
    threat.reach += outlook->rules->ship_size;
    threat.place = predict_position(&threat, outlook->place, outlook->delay);
    if (threats->count < MAX_THREATS && vec2_distance(threat.place, outlook->place) < THREAT_RANGE)
        threats->rows[threats->count++] = threat;
}

static Vec2 velocity_of(const StormSnapshot *seen, Pose pose) {
    return vec2_scale(vec2_sub(pose.now, pose.was), (float)seen->status.clock.hz);
}

static void note_mote(Patches *patches, Vec2 ship, const StormFoeSnapshot *mote) {
    const Vec2 offset = vec2_sub(mote->pose.now, ship);
    const float half = PATCHES_ACROSS / 2.0f, x = offset.x / PATCH_SIZE + half,
                y = offset.y / PATCH_SIZE + half;
    if (x < 0 || y < 0 || x >= PATCHES_ACROSS || y >= PATCHES_ACROSS) return;
    const StormFoeSnapshot **nearest = &patches->nearest[(int)y * PATCHES_ACROSS + (int)x];
    if (!*nearest || vec2_dot(offset, offset) < vec2_distance_squared((*nearest)->pose.now, ship))
        *nearest = mote;
}

static void add_patches(Outlook *outlook, const Patches *patches) {
    for (int i = 0; i < COUNT_OF(patches->nearest); i++) {
        const StormFoeSnapshot *mote = patches->nearest[i];
        if (mote)
            add_threat(outlook, (Threat){.place = mote->pose.now,
                                         .velocity = velocity_of(outlook->seen, mote->pose),
                                         .reach = row_of_foe(outlook->seen, mote)->size + 6,
                                         .weight = 0.2f});
    }
}

static void collect_threats(Outlook *outlook) {
    const StormSnapshot *seen = outlook->seen;
    for (const ShotSnapshot *shot = seen->shots.rows; shot < seen->shots.rows + seen->shots.count;
         shot++)
        if (shot->is_hostile)
            add_threat(outlook, (Threat){.place = shot->pose.now,
                                         .velocity = velocity_of(seen, shot->pose),
                                         .reach = shot->size + 3,
                                         .weight = 0.3f});
    Patches patches = {0};
    for (int i = 0; i < seen->foes.count; i++) {
        const StormFoeSnapshot *foe = &seen->foes.rows[i];
        const StormFoeRow *row = row_of_foe(seen, foe);
        if (foe->is_ally || foe->is_solid || row->damage <= 0) continue;
        if (is_mote(row)) {
            note_mote(&patches, outlook->place, foe);
            continue;
        }
        const bool chases = row->behaviour == BEHAVIOUR_SEEK || row->behaviour == BEHAVIOUR_SPLIT;
        const Vec2 velocity = row->behaviour == BEHAVIOUR_ROCKET && foe->arrival < 1
                                  ? vec2_scale(foe->heading, row->speed * foe->arrival / 2)
                                  : foe->velocity;
        const float extra_radius = foe->awake                          ? row->pull_range / 5
                                   : row->behaviour == BEHAVIOUR_ORBIT ? row->orbit / 3
                                                                       : 0;
        add_threat(
            outlook,
            (Threat){.place = foe->pose.now,
                     .velocity = velocity,
                     .reach = row->size + extra_radius,
                     .chase = chases && row->range <= 0 && !row->raids ? vec2_length(velocity) : 0,
                     .weight = 1});
    }
    add_patches(outlook, &patches);
    for (int i = 0; i < seen->segments.count; i++)
        add_threat(outlook, (Threat){.place = seen->segments.rows[i].pose.now,
                                     .reach = seen->segments.rows[i].size + 4,
                                     .weight = 0.3f});
    for (int i = 0; i < 2 * seen->gates.count; i++) {
        const GateSnapshot *gate = &seen->gates.rows[i / 2];
        add_threat(outlook, (Threat){.place = vec2_along(gate->pose.now, gate->arm, i % 2 ? 1 : -1),
                                     .reach = outlook->rules->gate_end_size + 3});
    }
}

Vec2 outlook_travel(const Outlook *outlook, Vec2 from, Vec2 offset, float seconds) {
    const float size = outlook->rules->ship_size;
    const Vec2 to =
        shapes_travel(&outlook->seen->mechanics, from, vec2_add(from, offset), size, seconds);
    return outlook->seen->wraps ? to : storm_clamp_to_arena(outlook->rules, to, size);
}

/* Returns where the moves that the pilot has already decided on will take the ship. */
static Vec2 expected_place(const Outlook *outlook, const Pilot *pilot) {
    const GameTime now = outlook->seen->status.clock.now, step = SECOND / 60;
    const float dt = (float)time_to_seconds(step);
    Vec2 place = outlook->ship->pose.now;
    for (GameTime ahead = step; ahead <= SKILLS[pilot->briefing.skill].delay; ahead += step) {
        const Vec2 lean = stick_to_vec2(pilot_input_at(pilot, now + ahead - step / 2).move);
        place = outlook_travel(outlook, place, vec2_scale(lean, outlook->speed * dt), dt);
    }
    if (outlook->dash_seconds > 0) {
        const float done = (float)time_to_seconds(now - pilot->dash_at) / outlook->dash_seconds;
        place = outlook_travel(
            outlook, place, vec2_scale(pilot->dash_way, outlook->dash_length * saturate(1 - done)),
            0);
    }
    return outlook->seen->wraps ? vec2_add(place, storm_wrap_offset(outlook->rules, place)) : place;
}

void outlook_take_in(Outlook *outlook, const Pilot *pilot, const StormSnapshot *seen, int seat) {
    const ShipSnapshot *ship = &seen->ships[seat];
    const Effect *dash = ship->dash == NO_ROW
                             ? NULL
                             : ability_escape(seen->tables->dashes.rows[ship->dash].triggers);
    const bool is_dash = dash && dash->effect == DO_DASH;
    outlook->seen = seen;
    outlook->rules = seen->rules;
    outlook->ship = ship;
    outlook->speed = ship->speed;
    outlook->delay = pilot_delay_seconds(pilot);
    outlook->dash_length = is_dash ? dash->amount.value : 0;
    outlook->dash_seconds = !is_dash                  ? 0
                            : dash->seconds.value > 0 ? dash->seconds.value
                                                      : seen->rules->push_time;
    outlook->dash_is_ready = is_dash && seen->mechanics.players[seat].has_ability &&
                             seen->mechanics.players[seat].ability_wait <= outlook->delay;
    outlook->place = expected_place(outlook, pilot);
    outlook->threats.count = 0;
    collect_threats(outlook);
    threats_keep_nearest(&outlook->threats, outlook->place, SKILLS[pilot->briefing.skill].threats);
}
