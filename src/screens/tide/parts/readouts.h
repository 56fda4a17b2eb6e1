/* Formats stats and weapon numbers for display, each as a caption and a value. */
#pragma once

#include "screens/tide/parts/changes.h"
#include "tide/snapshot.h"
#include "ui/widgets.h"

/* The description of a row of Ember Tide's tables. `scope` is NULL outside a run. */
#define TIDE_DESCRIPTION(ui, tables, row, scope) DESCRIPTION_OF(ui, TIDE_SCHEMA, tables, row, scope)

enum { RELIC_COLOUR = 0xC3A8FF };

Glossary readout_glossary(const Ui *ui, const TideTables *tables);

Fact readout_stat(const Ui *ui, const TideTables *tables, const Hand *hand, const Stats *stats,
                  Stat stat);
Fact readout_power(const Ui *ui, const WeaponRow *weapon, PowerKind kind, const Power *power);
/* A weapon's number at level 1, outside a run. It is "Varies" if its formula needs a run. */
Fact readout_base_power(const Ui *ui, const WeaponRow *weapon, PowerKind kind);

/* Names a stat of a bonus, and the weapons for which it counts, as in "Might (fire weapons)". */
ShortString readout_bonus_label(const Ui *ui, const Bonus *bonus, Stat stat);
/* What a row at the scope's level adds to the stat, such as "+10%". It is "Varies" if the stat has
 * a formula that the scope cannot work out. */
ShortString readout_bonus_value(const Ui *ui, const Bonus *bonus, Stat stat,
                                const FormulaScope *scope);

/* A hero's stats are worked out as a tick begins, but a card's formulas as it ends. This returns
 * the hand with its own rows' formulas worked out again, so that one screen never gives two values.
 */
Hand readout_present_hand(const TideSnapshot *seen, int player);
/* Like hand_with, but a charm's formulas count at its new level too. */
Hand readout_hand_with(const TideSnapshot *seen, const Hand *hand, Offer offer);
/* Adds lines that say what taking an item or an evolution would change for the player who is
 * drafting, if `hand` were that player's. */
void readout_changes(const Ui *ui, const TideSnapshot *seen, const Hand *hand, Offer offer,
                     Changes *changes);
