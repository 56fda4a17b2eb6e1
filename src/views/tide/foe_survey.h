/* The first pass over the foes in each frame, which is split between threads. It finds the few that
 * are drawn in detail, notes which rows have tiny foes, and builds the crowd's lights. The memory
 * belongs to the arena given to foe_survey_init. */
#pragma once

#include "views/tide/foe_look.h"

/* What one thread has found in its part of the snapshot. */
typedef struct SurveyPart {
    const int *detailed; /* Indices of the foes that are not tiny. */
    int detailed_count;
    bool *has_row; /* For each row of the foes table, whether it has a tiny foe here. */
    CrowdCensus census;
} SurveyPart;

typedef struct FoeSurvey {
    SurveyPart parts[MAX_LIGHT_THREADS];
    int part_count;
    bool *is_tiny; /* For each row, whether it has tiny foes in this frame. */
    bool has_tiny;
    int *detailed; /* Each part's list begins at the index of its first foe. */
    CrowdLights lights;
} FoeSurvey;

void foe_survey_init(FoeSurvey *survey, const TideTables *tables, int max_alive, Arena *arena);
void foe_survey_take(FoeSurvey *survey, const Frame *frame);
