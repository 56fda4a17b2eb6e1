/* What players can see of the rule language. It is a part of each game's snapshot. */
#pragma once

#include "base/rounded_box.h"
#include "mechanics/tables/statuses.h"
#include "sim/clock.h"

enum { MAX_STATUSES_ON_A_BODY = 16 };

/* A CrowdLook's `swell` counts in SWELL_UNIT units a second, and crushing begins when its
 * `pressure` reaches CRUSHING. */
enum { SWELL_UNIT = 2, CRUSHING = 128 };

/* What the crowd is doing to one foe. All of it is 0 in a game with none of the crowd's mechanics.
 */
typedef struct CrowdLook {
    uint8_t swell;    /* Its speed, apart from its own walking and its swarm's carrying. */
    uint8_t pressure; /* It stays below CRUSHING in a body, and while nothing crushes. */
    uint8_t burnt;    /* How much of the time of its spreading status has gone, out of 255. */
    bool is_spreading : 1, is_conducting : 1; /* It has such a status, of one kind or the other. */
    bool in_surge : 1, in_body : 1;
} CrowdLook;

typedef struct ShapeSnapshot {
    const Shape *row; /* Its colour, sprite and status. */
    ShapeKind kind;
    RoundedBox box;
    bool affects_players, affects_foes;
    bool outside; /* It is a zone that covers everything but its box. */
    float damage, flow, pull, swirl, crush;
    /* `age` is INFINITY if the run began with it, and `seconds_left` if it has no end. */
    float age, seconds_left;
    uint32_t visual_seed; /* Constant for each shape. */
} ShapeSnapshot;

/* A surge that has a warning, from when that begins. */
typedef struct SurgeSnapshot {
    Vec2 heading;
    Vec2 front, rear; /* Where its middle would begin and end if nothing held it up. */
    float half_width, speed;
    float warning, seconds_until; /* The whole warning, and what is left of it. */
    uint32_t serial;
} SurgeSnapshot;

/* Returns how long it will be until the surge's front is level with a place, or 0 if it has passed.
 */
static inline float surge_seconds_to(const SurgeSnapshot *surge, Vec2 place) {
    const float ahead = max_f(vec2_dot(vec2_sub(place, surge->front), surge->heading), 0);
    return surge->seconds_until + ahead / max_f(surge->speed, 1);
}

typedef struct StatusSnapshot {
    const StatusRow *row;
    int stacks;
    float age, seconds_left;
    int level;
    float strength;
} StatusSnapshot;

typedef struct PlayerMechanics {
    StatusSnapshot statuses[MAX_STATUSES_ON_A_BODY];
    int status_count;
    bool has_buff;
    bool is_thrown;     /* A dash or a push is carrying the player. */
    bool has_ability;   /* Something would hear the ability button. */
    float ability_wait; /* Seconds until the first such trigger is ready, or INFINITY if all are
                           used up. */
} PlayerMechanics;

typedef struct MechanicsSnapshot {
    ROWS(ShapeSnapshot) shapes; /* The walls and bounds come first. */
    ROWS(SurgeSnapshot) surges;
    PlayerMechanics players[MAX_PLAYERS];
    const char *announcement; /* The text of the last announce effect, or NULL. */
    GameTime announced_at;
    int waiting_triggers; /* Those that the budget has held up, or that have yet to start. */
    const struct Mechanics *source; /* For the functions below. */
} MechanicsSnapshot;

/* Returns the colour of the effect that a pulse event's `row` names. */
uint32_t effect_colour(const MechanicsSnapshot *seen, int effect);
/* Returns the name of that effect's sound, which is "" if it has none, or NULL past the last
 * effect. */
const char *effect_sound(const MechanicsSnapshot *seen, int effect);
EffectMoment effect_moment(const MechanicsSnapshot *seen, int effect);

/* Returns the tint of the status that a spread event's `row` names. */
uint32_t status_colour(const MechanicsSnapshot *seen, int status);

/* A scope in which a row's formulas have their present values, for a card or a list of stats. Using
 * it never changes the run. It holds for as long as the snapshot does. */
typedef struct Preview {
    FormulaScope scope;
    const struct Mechanics *source;
    int player;
    float strength; /* It is 1, unless the row is a status. */
} Preview;

/* `level` is that of the row. If `seen` is NULL there is no run, and every other name is 0. */
Preview preview_of(const MechanicsSnapshot *seen, int player, int level);
/* Adds the player's stats that count only for a weapon with these tags. */
void preview_add_tagged_stats(const MechanicsSnapshot *seen, int player, Tags tags, Stats *total);
double preview_counter(const MechanicsSnapshot *seen, int player, const CounterRow *counter);
