/* Keeps count of what has dealt the damage, and of how many foes each blow has slain. Nothing here
 * affects the run.
 *
 * A blow is one firing of a weapon or one trigger, with all that it sets going: its bursts, the
 * fire that it lights and the vortex that it opens. */
#pragma once

#include "mechanics/damage_report.h"
#include "tide/run.h"

/* The sources of damage are the rulebook's entries, and then crush, spread and conduction. */
static inline int ledger_source_count(const TideRun *run) {
    return run->mechanics.book.entry_count + BY_CONDUCTION - BY_CRUSH + 1;
}

/* Damage from a status that a weapon gave counts as that weapon's. */
static inline void ledger_add_damage(TideRun *run, Cause cause, DamageSource source, double dealt) {
    const Rulebook *book = &run->mechanics.book;
    const int index = source.label >= BY_CRUSH ? book->entry_count + (int)source.label - BY_CRUSH
                      : cause.weapon != NO_ROW ? rulebook_weapon(book, cause.weapon)
                                               : source.entry;
    run->damage_by_source[index] += dealt;
}

void ledger_add_kill(TideRun *run, Cause cause, DamageSource source);
/* Returns the largest of the blows that have killed lately, which may have no kills. */
BlowSnapshot ledger_current_blow(const TideRun *run);
