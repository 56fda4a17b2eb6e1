#pragma once

#include "tables/field.h"

/* Describes TideRules. */
extern const StructDesc TIDE_RULES_DESC;
