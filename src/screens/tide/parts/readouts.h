/* Formats stats and weapon numbers for display, each as a caption and a value. */
#pragma once

#include "screens/parts/figures.h"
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
