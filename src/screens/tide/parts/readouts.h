/* Formats stats and weapon numbers for display, each as a caption and a value. */
#pragma once

#include "tide/heroes/offer.h"
#include "ui/widgets.h"

Fact readout_stat(const TideTables *tables, const Hand *hand, const Stats *stats, Stat stat);

/* Formats `amount` as a bonus to the stat, such as "+10%". */
Fact readout_bonus(Stat stat, float amount);
Fact readout_power(const WeaponRow *weapon, PowerKind kind, const Power *power);

/* One line of a card. `before` is empty for something new. */
typedef struct Change {
    const char *label;
    ShortString before, after;
} Change;

/* Fills in up to `max` lines that say what taking a weapon, charm or evolution would change.
 * Returns how many it wrote. */
int readout_changes(const TideTables *tables, const Hand *hand, Offer offer, Change *changes,
                    int max);
