/* What Prism Storm's pilot makes of a snapshot. The constants in this folder tune the pilot. They
 * are not game rules, so they are not in the tables. */
#pragma once

#include "sight/threats.h"
#include "storm/snapshot.h"

/* `place` and the threats are as the pilot expects them to be after `delay` seconds, when its next
 * move will begin. */
typedef struct Outlook {
    const StormSnapshot *seen;
    const StormRules *rules;
    const ShipSnapshot *ship;
    Vec2 place;
    Vec2 lure; /* The direction that it would like to go in, scaled by how strongly. */
    float speed, delay;
    float dash_length, dash_seconds; /* Both are 0 if the ability does not move the ship. */
    bool dash_is_ready;              /* The dash will be ready after `delay`. */
    Threats threats;
} Outlook;

/* Fills in all but the lure. An Outlook is large, so do not zero it first. */
void outlook_take_in(Outlook *outlook, const Pilot *pilot, const StormSnapshot *seen, int seat);
/* Predicts the threat's position after `seconds`, assuming that the ship is then at `ship`. */
Vec2 predict_position(const Threat *threat, Vec2 ship, float seconds);
/* Returns where the ship ends up if it sets out by `offset` and takes `seconds` over it. In an
 * arena that wraps, that may be beyond the edge. */
Vec2 outlook_travel(const Outlook *outlook, Vec2 from, Vec2 offset, float seconds);

static inline const StormFoeRow *row_of_foe(const StormSnapshot *seen,
                                            const StormFoeSnapshot *foe) {
    return &seen->tables->foes.rows[foe->row];
}

/* With no gun and no gates, passing through foes is the only way to fight. */
static inline bool fights_by_dashing(const Outlook *outlook) {
    return outlook->ship->gun == NO_ROW && !outlook->seen->mode->gates;
}
