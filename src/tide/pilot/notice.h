/* Turns the foes and attacks of a snapshot into the threats that the pilot weighs. The small foes
 * in each square patch of ground count as one threat, so that the list is short however many foes
 * there are. */
#pragma once

#include "tide/pilot/outlook.h"

static inline bool foe_is_dangerous(const TideSnapshot *seen, const FoeSnapshot *foe) {
    return !foe->is_ally && !foe->is_solid && seen->tables->foes.rows[foe->row].damage > 0;
}

/* Fills in `threats`, keeping only the `most` nearest. */
void notice_threats(Outlook *outlook, int most);
