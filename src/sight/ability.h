/* When a pilot presses the ability button. */
#pragma once

#include "mechanics/snapshot.h"

/* Returns BUTTON_ABILITY or 0. Only a new press counts, so a button that is `held` is let go. */
static inline uint8_t ability_button(const PlayerMechanics *player, uint8_t held,
                                     bool is_threatened) {
    const bool is_ready = player->has_ability && player->ability_wait == 0;
    return is_ready && is_threatened && !(held & BUTTON_ABILITY) ? BUTTON_ABILITY : 0;
}
