#include "session/race.h"

#include <stdlib.h>

#include "base/memory.h"

static const char *pilot_name(Skill skill) {
    static const char *const NAMES[SKILL_COUNT] = {[SKILL_NOVICE] = "Novice pilot",
                                                   [SKILL_AVERAGE] = "Average pilot",
                                                   [SKILL_EXPERT] = "Expert pilot"};
    return NAMES[skill];
}

const char *ghost_name(const Replay *replay) {
    return *replay->label.name.text       ? replay->label.name.text
           : replay->flags & REPLAY_PILOT ? "Pilot"
                                          : "Ghost";
}

Race *race_create(const Launch *launch, const Run *run) {
    if (launch->rival == RIVAL_NONE) return NULL;
    const bool is_pilot = launch->rival == RIVAL_PILOT;
    Error cannot_fail; /* The live run has just been made from the same setup. */
    Drive *drive = is_pilot
                       ? drive_create(run->game, run->tables, &run->setup, SEAT_PILOT, &cannot_fail)
                       : drive_create_playback(launch->basis, &cannot_fail);
    drive_brief_pilots(drive, (Briefing){.skill = launch->rival_skill});
    Race *race = NEW(Race);
    race->ghost = ghost_create(drive, launch->game_ui->view);
    race->rival =
        short_string("%s", is_pilot ? pilot_name(launch->rival_skill) : ghost_name(launch->basis));
    const RunStatus start = run_status(run);
    race_note_tick(race, &start);
    ghost_update(race->ghost, 0);
    return race;
}

void race_destroy(Race *race) {
    if (!race) return;
    ghost_destroy(race->ghost);
    free(race->scores);
    free(race);
}

/* A tick is never longer than a second, so none is skipped. */
void race_note_tick(Race *race, const RunStatus *status) {
    race->count = (int)((status->clock.now + SECOND - 1) / SECOND) + 1;
    race->scores = memory_grow(race->scores, &race->capacity, race->count, sizeof *race->scores);
    race->scores[race->count - 1] = status->score;
}

void race_update(Race *race, GameTime now, Notices *notices) {
    ghost_update(race->ghost, now);
    Error fault = ghost_progress(race->ghost)->fault;
    if (!*fault.message || race->has_told_of_fault) return;
    race->has_told_of_fault = true;
    fail(&fault, "the ghost's replay does not verify: %s", fault.message);
    notice_post(notices, NOTICE_PROBLEM, fault.message);
}

bool race_lead_at(const Race *race, int second, int64_t *lead) {
    GhostSample ghost;
    if (!ghost_at(race->ghost, (GameTime)second * SECOND, &ghost)) return false;
    *lead = race->scores[second] - ghost.score;
    return true;
}
