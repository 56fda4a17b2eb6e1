#include "screens/tide/parts/career.h"

#include <stdlib.h>

#include "base/memory.h"
#include "progress/tide/career_pilot.h"
#include "progress/tide/catch_up.h"
#include "progress/tide/earnings.h"
#include "progress/tide/unlocks.h"
#include "screens/parts/feat_news.h"
#include "screens/tide/game_ui.h"
#include "screens/tide/parts/medals.h"
#include "session/seats.h"

typedef struct Career {
    Session *session;
    Earnings earnings;
    /* The run's coins, game second and journal length when earnings were last collected. */
    int64_t coins, second;
    int journal_count;
    FeatNews news;
    Arena arena;
} Career;

static void add_to_setup(App *app, Setup *setup, Arena *arena) {
    progress_catch_up(progress_of(app));
    progress_add_to_setup(progress_of(app), setup, arena);
}

static void *create(Session *session) {
    Career *career = NEW(Career);
    career->session = session;
    career->earnings =
        earnings_begin((Progress){&session->app->profile, session_tables(session).rows},
                       session->reward_id.text, &career->arena);
    return career;
}

static void destroy(void *state) {
    arena_release(&((Career *)state)->arena);
    free(state);
}

/* Collects earnings once a game second, whenever the coins or the event journal change, and when
 * the run ends. */
static void follow(void *state) {
    Career *career = state;
    const Session *session = career->session;
    const TideSnapshot *seen = session_snapshot(session);
    const int64_t second = seen->status.clock.now / SECOND;
    feat_news_update(&career->news, &session->app->ui, career->earnings.feat_count);
    if (!session->ended && seen->coins == career->coins && second == career->second &&
        career->journal_count == session_events(session)->journal_count)
        return;
    career->second = second;
    career->journal_count = session_events(session)->journal_count;
    career->coins = seen->coins;
    if (session->ended) earnings_collect_final(&career->earnings, seen, seats_played(session));
    if (session->ended || earnings_collect(&career->earnings, seen, seats_played(session)))
        progress_save(career->earnings.progress);
}

static void draw_announcement(const void *state) {
    const Career *career = state;
    const Ui *ui = &career->session->app->ui;
    Box box;
    if (feat_news_draw_plate(&career->news, ui, &box))
        medal_draw_line(ui, career->earnings.progress.tables,
                        career->earnings.feats[career->news.told], box);
}

int career_earned(const void *career, const int **feats) {
    const Career *own = career;
    *feats = own ? own->earnings.feats : NULL;
    return own ? own->earnings.feat_count : 0;
}

static bool has_unlocked(App *app, const Setup *setup, const void *snapshot) {
    const TideSnapshot *seen = snapshot;
    progress_catch_up(progress_of(app));
    return progress_allows((Progress){&app->profile, seen->tables}, setup, seen);
}

const CareerType TIDE_CAREER = {
    add_to_setup,       create,      destroy, follow, draw_announcement, &TIDE_SHOP_SCREEN,
    &TIDE_CAREER_PILOT, has_unlocked};
