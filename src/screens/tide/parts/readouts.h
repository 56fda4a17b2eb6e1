/* Stats and weapon numbers as players read them. */
#pragma once

#include "tide/heroes/offer.h"
#include "ui/widgets.h"

Fact readout_stat(const TideTables *tables, const Hand *hand, const Stats *stats, Stat stat);

/* What that much of a stat adds. */
Fact readout_bonus(Stat stat, float amount);
Fact readout_power(const WeaponRow *weapon, PowerKind kind, const Power *power);

/* One line of a card. `before` is empty for something new. */
typedef struct Change {
    const char *label;
    ShortString before, after;
} Change;

/* What taking a weapon, charm or evolution would change. Returns how many lines it wrote. */
int readout_changes(const TideTables *tables, const Hand *hand, Offer offer, Change *changes,
                    int max);
