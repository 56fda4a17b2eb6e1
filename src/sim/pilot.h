/* Code shared by both games' pilots (the AI players). A pilot is not part of the run's state: it
 * reads snapshots, as a player reads the screen, and only produces inputs.
 *
 * A game's `think` looks at a snapshot and calls pilot_decide. The decision waits in a queue for
 * the skill's delay, and pilot_act then puts it into effect. So every input rests on a picture that
 * is that old. Like a person, the pilot makes up for this: it works out where the moves in the
 * queue will take it and where the threats will be by then, and decides for that moment. */
#pragma once

#include "base/random.h"
#include "sim/skill.h"
#include "tables/symbol.h"

enum { MAX_PENDING_DECISIONS = 16, MAX_ABANDONED_GOALS = 8 };

typedef struct Decision {
    Input input;
    GameTime due;
} Decision;

/* What a pilot remembers about where it is going. See sight/errand.h. */
typedef struct Errand {
    Vec2 goal, waypoint;
    bool is_direct;       /* Nothing is in the way, so there is no waypoint. */
    GameTime plan_at;     /* When the route is next worked out. */
    float shortest;       /* The shortest that the route to this goal has been. */
    GameTime progress_at; /* When it last became shorter. */
    struct AbandonedGoal {
        Vec2 place;
        GameTime until;
    } abandoned[MAX_ABANDONED_GOALS];
} Errand;

/* How a pilot has been told to play. */
typedef struct Briefing {
    Skill skill;
    SymbolKey family;  /* The tag of the build family that it drafts for, or 0. */
    bool shuns_prisms; /* It dashes only to dodge. */
} Briefing;

/* One seat's pilot. A zeroed Pilot is an expert, and is ready to fly. */
typedef struct Pilot {
    Briefing briefing;
    Random random;                           /* Its own stream, which run_advise seeds. */
    Input held;                              /* The input that is in effect. */
    Decision pending[MAX_PENDING_DECISIONS]; /* The oldest is first. */
    int pending_count;
    GameTime think_at;   /* When it next decides. It needs no snapshot before then. */
    GameTime turn_at;    /* When it may next decide on a new course. */
    GameTime ability_at; /* When it next remembers that it has an ability. */
    float aim_error;     /* In degrees. It is drawn again at `aim_error_until`. */
    GameTime aim_error_until;
    GameTime dash_at; /* When the last dash that it decided on begins. */
    Vec2 dash_way;    /* The direction of that dash. */
    Errand errand;
} Pilot;

/* Makes the pilot forget its plans and think again at once. Call it after a jump in time. */
void pilot_reset(Pilot *pilot);

/* Queues an input, and has the pilot think again within `think_seconds`. A change of course that
 * comes too soon after the last is left out. */
void pilot_decide(Pilot *pilot, const Clock *clock, Input input, float think_seconds);
/* Puts the decisions that are due into effect, and returns the input for this tick. */
Input pilot_act(Pilot *pilot, GameTime now);

/* Returns the input that will be in effect at `time`, as far as that has been decided. */
Input pilot_input_at(const Pilot *pilot, GameTime time);
/* Returns the buttons that it has decided to press, and whose effect it cannot have seen yet. */
uint8_t pilot_pending_buttons(const Pilot *pilot);

static inline Input pilot_last_decision(const Pilot *pilot) {
    return pilot_input_at(pilot, INT64_MAX);
}

static inline float pilot_delay_seconds(const Pilot *pilot) {
    return (float)time_to_seconds(SKILLS[pilot->briefing.skill].delay);
}

static inline bool pilot_may_turn(const Pilot *pilot, GameTime now) {
    return now >= pilot->turn_at;
}

/* Returns `direction` turned by the pilot's aim error, which lasts as long as a course must. */
Vec2 pilot_aim(Pilot *pilot, GameTime now, Vec2 direction);
/* Returns BUTTON_ABILITY or 0. Only a new press counts, so a button that is held is let go. */
uint8_t pilot_ability_button(Pilot *pilot, GameTime now, bool is_good_moment);

/* The game's estimate of how bad it is to move in this direction. Lower is better. */
typedef float MoveCost(const void *context, Vec2 direction);

typedef struct MoveChoice {
    Stick move;
    float cost;
    bool is_new; /* It is not the course that the pilot last decided on. */
} MoveChoice;

/* Returns the cheapest of standing still, the eight directions of a keyboard, and the present
 * course. That course's cost is reduced by `habit`, so that the pilot does not dither. */
MoveChoice pilot_choose_move(const Pilot *pilot, MoveCost *cost, const void *context, float habit);

/* Returns a push, of length at most 1, away from a teammate who is closer than `room`. Pilots all
 * decide alike, and would otherwise stand on one spot. If two already do, `seat` picks the
 * direction. */
Vec2 pilot_separation(Vec2 place, Vec2 friend, float room, int seat);
