#include "screens/tide/parts/career.h"

#include "progress/tide/career_pilot.h"
#include "progress/tide/catch_up.h"
#include "progress/tide/earnings.h"
#include "progress/tide/unlocks.h"
#include "screens/parts/career.h"
#include "screens/tide/game_ui.h"
#include "screens/tide/parts/medals.h"
#include "session/seats.h"

static void add_to_setup(App *app, Setup *setup, Arena *arena) {
    progress_catch_up(progress_of(app));
    progress_add_to_setup(progress_of(app), setup, arena);
}

static EarnedFeats collect(void *state, const Session *session) {
    Earnings *earnings = state;
    const TideSnapshot *seen = session_snapshot(session);
    if (session->ended) earnings_collect_final(earnings, seen, seats_played(session));
    if (session->ended || earnings_collect(earnings, seen, seats_played(session)))
        progress_save(earnings->progress);
    return (EarnedFeats){earnings->feats, earnings->feat_count};
}

static void draw_feat(const Ui *ui, const void *tables, int feat, Box box) {
    medal_draw_line(ui, tables, feat, box);
}

static int64_t coins(const void *snapshot) {
    return ((const TideSnapshot *)snapshot)->coins;
}

static void *create(Session *session) {
    static const CareerHooks HOOKS = {collect, draw_feat, coins};
    Career *career = career_create(session, &HOOKS);
    Earnings *earnings = career->earnings = ARENA_NEW(&career->arena, Earnings);
    *earnings = earnings_begin((Progress){&session->app->profile, session_tables(session).rows},
                               session->reward_id.text, &career->arena);
    return career;
}

static bool has_unlocked(App *app, const Setup *setup, const void *snapshot) {
    const TideSnapshot *seen = snapshot;
    progress_catch_up(progress_of(app));
    return progress_allows((Progress){&app->profile, seen->tables}, setup, seen);
}

const CareerType TIDE_CAREER = {.add_to_setup = add_to_setup,
                                .create = create,
                                .destroy = career_destroy,
                                .follow = career_follow,
                                .draw_announcement = career_draw_announcement,
                                .shop = &TIDE_SHOP_SCREEN,
                                .pilot = &TIDE_CAREER_PILOT,
                                .has_unlocked = has_unlocked};
