/* Describes the tables that say what can be played and earned: modes, levels, chapters and feats.
 */
#pragma once

#include "tables/field.h"

extern const StructDesc MODE_DESC, LEVEL_DESC, CHAPTER_DESC, STORM_FEAT_DESC;
