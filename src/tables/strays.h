/* Finds stray rows. A patch on an id that does not exist makes a new row, so a misspelt id, or the
 * id of a row that another mod removed, leaves a nearly blank row that nobody meant to add. */
#pragma once

#include "tables/adviser.h"

/* Warns about each stray row, and adds it to the adviser's `strays`. */
void strays_find(const Adviser *adviser);
