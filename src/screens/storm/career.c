#include "screens/storm/career.h"

#include "progress/storm/progress.h"
#include "screens/parts/career.h"
#include "screens/storm/feat_line.h"
#include "session/seats.h"

static EarnedFeats collect(void *state, const Session *session) {
    StormEarnings *earnings = state;
    if (storm_collect(earnings, session_snapshot(session), seats_played(session)) || session->ended)
        account_save(earnings->progress.account);
    return (EarnedFeats){earnings->feats, earnings->feat_count};
}

static void draw_feat(const Ui *ui, const void *tables, int feat, Box box) {
    storm_feat_draw_line(ui, tables, feat, box);
}

static void *create(Session *session) {
    static const CareerHooks HOOKS = {.collect = collect, .draw_feat = draw_feat};
    const StormTables *tables = session_tables(session).rows;
    Career *career = career_create(session, &HOOKS);
    StormEarnings *earnings = career->earnings = ARENA_NEW(&career->arena, StormEarnings);
    *earnings = (StormEarnings){storm_progress(&session->app->profile, tables), session->reward_id,
                                ARENA_ARRAY(&career->arena, int, tables->feats.count), 0};
    return career;
}

/* The daily run lends its level and its ship, and a mode may lend a ship too. */
static bool has_unlocked(App *app, const Setup *setup, const void *snapshot) {
    const StormSnapshot *seen = snapshot;
    const StormProgress progress = storm_progress(&app->profile, seen->tables);
    if (*setup_get(setup, "daily")) return true;
    for (const ShipSnapshot *ship = seen->ships; ship < seen->ships + seen->players; ship++)
        if (ship->row != NO_ROW && ship->row != seen->mode->ship &&
            storm_ship_lock(progress, ship->row) != NO_ROW)
            return false;
    return seen->course.level == NO_ROW ||
           storm_chapter_lock(progress, seen->mode->chapter) == NO_ROW;
}

const CareerType STORM_CAREER = {.create = create,
                                 .destroy = career_destroy,
                                 .follow = career_follow,
                                 .draw_announcement = career_draw_announcement,
                                 .has_unlocked = has_unlocked};
