/* A hero's ability on the screens: its button, and its description. Only a hero whose row has an
 * `ability_name` has one to describe. */
#pragma once

#include "screens/tide/parts/readouts.h"

enum { ABILITY_PANEL_HEIGHT = 74 };

/* Ember Tide has no bombs, so the bomb's keys also use the ability. */
bool ability_is_held(const Devices *devices, Device device);
/* Returns the line about the ability, with its quotes filled in. If the row has none, it is a
 * summary of the triggers that the ability button sets off. `scope` is NULL outside a run. */
FilledText ability_description(const Ui *ui, const TideTables *tables, const HeroRow *hero,
                               const FormulaScope *scope);
/* Returns the cooldown, such as "12s". It is empty if there is none, or if it needs a run. */
ShortString ability_cooldown(const Ui *ui, const HeroRow *hero, const FormulaScope *scope);
/* Draws the ability's icon, name, cooldown and description in a panel, if the hero has one. */
void ability_draw_panel(const Ui *ui, const TideTables *tables, const HeroRow *hero, Box box);
