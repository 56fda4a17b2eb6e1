#pragma once

#include "tables/field.h"

/* Describes StormRules. */
extern const StructDesc STORM_RULES_DESC;
