#include "driver/survey.h"

#include <stdlib.h>

#include "base/memory.h"

enum { TICKS_A_STOP = 120 };

typedef struct SeekPoint {
    Clock clock;
    Cursor cursor;
    int journal_count;
    Bytes image;
} SeekPoint;

Survey *survey_create(const Replay *replay, size_t most_bytes) {
    Error never;
    Survey *survey = NEW(Survey);
    survey->drive = drive_create_playback(replay, &never);
    survey->most_bytes = most_bytes;
    survey->points = memory_alloc(SURVEY_MOST_POINTS, sizeof(SeekPoint));
    survey->stride = 1;
    survey_take_stock(survey);
    return survey;
}

void survey_destroy(Survey *survey) {
    for (int i = 0; i < survey->count; i++) bytes_release(&survey->points[i].image);
    free(survey->points);
    drive_destroy(survey->drive);
    free(survey);
}

void survey_advance(Survey *survey) {
    for (int i = 0; i < TICKS_A_STOP && drive_tick(survey->drive); i++)
        survey->drive->run->events.count = 0;
}

static void thin_out(Survey *survey) {
    for (int i = 0; i < survey->count; i++) {
        if (i % 2 == 0) {
            survey->points[i / 2] = survey->points[i];
            continue;
        }
        survey->bytes -= survey->points[i].image.size;
        bytes_release(&survey->points[i].image);
    }
    survey->count = (survey->count + 1) / 2;
    survey->stride *= 2;
}

static void add_point(Survey *survey) {
    Run *run = survey->drive->run;
    Bytes image = {0};
    run_save(run, &image);
    /* A Bytes grows by doubling, and the half that is spare would count against the limit. */
    image.data = memory_resize(image.data, image.capacity = image.size + 1);
    survey->bytes += image.size;
    survey->points[survey->count++] =
        (SeekPoint){survey->reached, survey->drive->playback.cursor, survey->journal_count, image};
    while (survey->count > 1 &&
           (survey->bytes > survey->most_bytes || survey->count == SURVEY_MOST_POINTS))
        thin_out(survey);
}

void survey_take_stock(Survey *survey) {
    const Drive *drive = survey->drive;
    const Events *events = &drive->run->events;
    survey->reached = run_status(drive->run).clock;
    survey->journal_count = events->journal_count;
    memcpy(survey->journal, events->journal, (size_t)events->journal_count * sizeof(Event));
    survey->fault = drive->playback.fault;
    survey->done = drive->playback.ended || *survey->fault.message;
    if (!survey->done && survey->stops++ % survey->stride == 0) add_point(survey);
}

static bool is_past(Moment goal, const Clock *clock) {
    return clock->ticks > goal.tick || clock->now > goal.time;
}

bool survey_approach(const Survey *survey, Drive *drive, Moment goal) {
    const SeekPoint *point = &survey->points[survey->count - 1];
    while (point > survey->points && moment_is_reached(goal, &point->clock)) point--;
    const Clock now = run_status(drive->run).clock;
    if (!is_past(goal, &now) && now.ticks >= point->clock.ticks) return false;
    Events *events = &drive->run->events;
    run_restore(drive->run, &point->image);
    drive->playback = (Playback){.cursor = point->cursor};
    events->count = 0;
    events->journal_count = point->journal_count;
    memcpy(events->journal, survey->journal, (size_t)point->journal_count * sizeof(Event));
    return true;
}
