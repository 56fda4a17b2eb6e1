/* Loads the recipes of docs/cookbook.md from the page's own text. */
#pragma once

#include "support/loading.h"

const char *cookbook_page(void);
/* Returns the JSON under the heading "### title". */
const char *cookbook_recipe(const char *title);
/* Returns the shipped tables with the recipe on top, and then the mod `scene`. The recipe alone
 * must load with no warning. */
Tables cookbook_tables(const Schema *schema, const char *title, const char *scene);
