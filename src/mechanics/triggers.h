/* Runs the triggers that hear an event. An occasion's subject decides who hears it:
 *
 *     KIND_PLAYER  the player's items and statuses, the pickup that it took, and the world
 *     KIND_ATTACK  its owner's items and statuses, and the world; then the weapon's own triggers
 *     KIND_FOE     the foe's row and statuses; the world too on spawn and death; players on spawn
 *
 * Filling in an Occasion costs more than a plain hit, so a game first asks whether anyone listens.
 */
#pragma once

#include "mechanics/callers.h"

void triggers_raise(Mechanics *mechanics, Occasion *occasion);
/* Raises an event that concerns only the body itself, if any row could hear it. */
void triggers_raise_for(Mechanics *mechanics, TriggerEvent on, Body body, double amount);
/* Raises the wall event for a body that has met a shape, or with `shape` 0 any other wall. */
void triggers_raise_wall(Mechanics *mechanics, Body body, Vec2 normal, int shape);
/* Call this when an attack has been given a body. It starts its timers, and raises launch. */
void triggers_launch(Mechanics *mechanics, Body attack, Cause cause);
/* Runs only one row's triggers. */
void triggers_tell(Mechanics *mechanics, const Caller *caller, Occasion *occasion);

enum { DAMAGE_EVENTS = EVENT_BIT(ON_BEFORE_HURT) | EVENT_BIT(ON_HURT) };

/* Call one of these before the occasion's player or foe takes its amount as damage. It raises
 * before_hit, applies the body's statuses and raises before_hurt, which leaves the damage to take
 * in `amount`. Those triggers may also kill the body. The second returns whether the foe hears of
 * damage at all. */
void triggers_before_player_hurt(Mechanics *mechanics, Occasion *occasion);
bool triggers_before_foe_hurt(Mechanics *mechanics, Occasion *blow, int row, const int *holder);

/* Call this once a foe has taken the blow's damage. It raises hurt for the foe, and if `is_kill`,
 * kill for whoever dealt it. */
void triggers_after_foe_hurt(Mechanics *mechanics, Occasion *blow, bool foe_hears, bool is_kill);

/* Runs the waiting triggers whose time has come, and then the timers. */
void triggers_run_due(Mechanics *mechanics);

/* Returns the bits of the events that are heard when their subject is this player, or its attack
 * with that weapon. Either may be none. */
static inline unsigned events_heard(const Mechanics *mechanics, int player, int weapon) {
    const unsigned own = mechanics->book.entries[rulebook_weapon(&mechanics->book, weapon)].hears;
    if (player == NO_PLAYER) return own;
    return own | mechanics->world_hears | mechanics->loadouts[player].hears |
           player_summary(mechanics, player)->hears;
}

/* Whether a trigger of the foe's row or of its statuses would hear that it is hurt. */
static inline bool foe_hears_damage(const Mechanics *mechanics, int row,
                                    const StatusSummary *statuses) {
    return (statuses->hears | mechanics->book.entries[mechanics->book.first_foe + row].hears) &
           DAMAGE_EVENTS;
}

/* Whether damage to a foe of this row, with these StatusFlag bits, needs an Occasion. */
static inline bool foe_minds_damage(const Mechanics *mechanics, int row, unsigned flags) {
    return flags & MINDS_DAMAGE ||
           mechanics->book.entries[mechanics->book.first_foe + row].hears & DAMAGE_EVENTS;
}
