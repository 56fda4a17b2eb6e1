#include "views/tide/foe_survey.h"

typedef struct Surveying {
    FoeSurvey *survey;
    const Frame *frame;
} Surveying;

void foe_survey_init(FoeSurvey *survey, const TideTables *tables, int max_alive, Arena *arena) {
    survey->is_tiny = ARENA_ARRAY(arena, bool, tables->foes.count);
    survey->detailed = ARENA_ARRAY(arena, int, max_alive);
    for (int i = 0; i < MAX_LIGHT_THREADS; i++)
        survey->parts[i].has_row = ARENA_ARRAY(arena, bool, tables->foes.count);
}

static Part part_of(const Surveying *work, int number) {
    return parallel_part(work->frame->seen->foes.count, work->survey->part_count, number);
}

static void sort_out_foes(void *context, int number) {
    const Surveying *work = context;
    const Part part = part_of(work, number);
    const FoeSnapshot *const foes = work->frame->seen->foes.rows;
    const bool *const is_tiny = work->survey->is_tiny;
    bool *const has_row = work->survey->parts[number].has_row;
    int *const detailed = work->survey->detailed + part.first, count = 0;
    CrowdCensus census = {0};
    memset(has_row, 0, (size_t)work->frame->tables->foes.count * sizeof *has_row);
    for (int i = part.first; i < part.end; i++) {
        const FoeSnapshot *foe = &foes[i];
        const bool is_foremost = foe_is_foremost(foe);
        if (!is_foremost) crowd_census_add(&census, &foe->crowd, foe->radius);
        if (is_foremost || !is_tiny[foe->row])
            detailed[count++] = i;
        else if (!has_row[foe->row])
            has_row[foe->row] = true;
    }
    work->survey->parts[number] = (SurveyPart){detailed, count, has_row, census};
}

static void add_to_lights(void *context, int number) {
    const Surveying *work = context;
    const Part part = part_of(work, number);
    const FoeSnapshot *const foes = work->frame->seen->foes.rows;
    for (const FoeSnapshot *foe = foes + part.first; foe < foes + part.end; foe++)
        if (crowd_is_in_group(&foe->crowd) && !foe_is_foremost(foe))
            crowd_lights_add(&work->survey->lights, number, &foe->crowd, foe->pose, foe->radius);
}

static void keep_rows_with_foes(FoeSurvey *survey, int rows) {
    survey->has_tiny = false;
    for (int row = 0; row < rows; row++) {
        survey->is_tiny[row] = false;
        for (int i = 0; i < survey->part_count; i++)
            survey->is_tiny[row] |= survey->parts[i].has_row[row];
        survey->has_tiny |= survey->is_tiny[row];
    }
}

void foe_survey_take(FoeSurvey *survey, const Frame *frame) {
    const Canvas *canvas = frame->canvas;
    Surveying work = {survey, frame};
    survey->part_count =
        min_i(parallel_threads(&canvas->parallel, frame->seen->foes.count), MAX_LIGHT_THREADS);
    for (int row = 0; row < frame->tables->foes.count; row++)
        survey->is_tiny[row] = foe_row_is_tiny(frame, row);
    parallel_jobs(&canvas->parallel, survey->part_count, sort_out_foes, &work);
    keep_rows_with_foes(survey, frame->tables->foes.count);

    CrowdCensus census = {0};
    for (int i = 0; i < survey->part_count; i++)
        census = crowd_census_sum(census, survey->parts[i].census);
    if (!crowd_lights_begin(&survey->lights, census, survey->part_count, &canvas->display,
                            frame->visible, frame->time, frame->seen->status.clock.hz))
        return;
    parallel_jobs(&canvas->parallel, survey->part_count, add_to_lights, &work);
    crowd_lights_finish(&survey->lights);
}
