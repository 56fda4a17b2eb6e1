/* Whether this is a good moment to use an ability. The pilots go by it, and so does the option that
 * casts a player's ability. A game sums up its snapshot as a Predicament. An ability is judged by
 * its effects and never by its id, so this also works with mods. */
#pragma once

#include "mechanics/snapshot.h"

/* Foes within this distance of touching a player count as near. */
enum { ABILITY_RANGE = 170 };

typedef struct Predicament {
    int foes_near;
    bool is_boss_near;
    bool is_about_to_be_hit;
    float surge_in; /* Seconds until a surge reaches the player, or INFINITY if none will. */
} Predicament;

static inline bool ability_is_ready(const PlayerMechanics *player) {
    return player->has_ability && player->ability_wait == 0;
}

/* Returns the effect by which the ability among these triggers moves the player, and so is a means
 * of escape; or NULL. */
const Effect *ability_escape(Triggers triggers);
/* An escape is kept for danger. Any other ability is spent on a crowd or a boss too, unless a surge
 * is on its way, which it then waits for. */
bool ability_suits(const Predicament *predicament, bool is_escape);
