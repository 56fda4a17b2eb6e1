/* Puts a row's triggers into words and figures, so that a row needs no description to be
 * understood. */
#pragma once

#include "mechanics/tables/triggers.h"
#include "screens/parts/figures.h"

/* Returns a sentence for each trigger, such as "On a hit: restores health." It has no numbers. */
FilledText triggers_summary(const Glossary *glossary, Triggers triggers);

typedef struct TriggerReading {
    const FormulaScope *scope;
    int times; /* How many times plain healing, damage and stats count. */
    /* If false, only the formulas that have a present value are listed. A row's own description is
     * left to explain the rest. */
    bool lists_all;
    /* Leaves out each effect's `strength`. That is a share of numbers that are not shown, so it
     * means little until it changes. */
    bool omits_strength;
} TriggerReading;

/* Adds the triggers' numbers. Which numbers are added does not depend on the level. */
void figures_add_triggers(Figures *figures, const Glossary *glossary, Triggers triggers,
                          TriggerReading reading);
