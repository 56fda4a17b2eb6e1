#include "screens/storm/career.h"

#include <stdlib.h>

#include "base/memory.h"
#include "screens/parts/feat_news.h"
#include "session/seats.h"
#include "views/storm/neon.h"
#include "views/storm/view.h"

typedef struct Career {
    Session *session;
    StormEarnings earnings;
    int64_t second; /* The game second at which earnings were last collected. */
    FeatNews news;
    Arena arena;
} Career;

static void *create(Session *session) {
    const StormTables *tables = session_tables(session).rows;
    Career *career = NEW(Career);
    career->session = session;
    career->earnings =
        (StormEarnings){storm_progress(&session->app->profile, tables), session->reward_id,
                        ARENA_ARRAY(&career->arena, int, tables->feats.count), 0};
    return career;
}

static void destroy(void *state) {
    arena_release(&((Career *)state)->arena);
    free(state);
}

/* Collects earnings once a game second, and when the run ends. */
static void follow(void *state) {
    Career *career = state;
    const Session *session = career->session;
    const StormSnapshot *seen = session_snapshot(session);
    const int64_t second = seen->status.clock.now / SECOND;
    feat_news_update(&career->news, &session->app->ui, career->earnings.feat_count);
    if (!session->ended && second == career->second && seen->status.outcome == OUTCOME_ALIVE)
        return;
    career->second = second;
    if (storm_collect(&career->earnings, seen, seats_played(session)) || session->ended)
        account_save(career->earnings.progress.account);
}

ShortString storm_feat_reward(const Ui *ui, const StormTables *tables, const StormFeatRow *feat) {
    if (feat->unlocks.ship != NO_ROW)
        return say(ui, "New ship: {name}", NAME_OF(&tables->ships.rows[feat->unlocks.ship]));
    if (feat->unlocks.chapter != NO_ROW)
        return say(ui, "New chapter: {name}",
                   NAME_OF(&tables->chapters.rows[feat->unlocks.chapter]));
    return (ShortString){{0}};
}

void storm_feat_draw_line(const Ui *ui, const StormTables *tables, int feat, Box box) {
    const StormFeatRow *row = &tables->feats.rows[feat];
    const float middle = box_centre(box).y, left = box.x + box.height + 8,
                room = box.x + box.width - left;
    const ShortString reward = storm_feat_reward(ui, tables, row);
    neon_draw(ui->canvas, neon_load(ui, row->icon),
              (SpritePlacement){.at = {box.x + box.height / 2, middle}, .width = box.height - 6},
              rgb(GOLD));
    draw_text(ui->canvas, vec2(left, middle - 10), NAME_OF(row),
              (TextStyle){.size = 15, .colour = rgb(GOLD), .face = FACE_BLACK, .room = room});
    draw_text(ui->canvas, vec2(left, middle + 10),
              *reward.text ? reward.text : DESCRIPTION_OF(ui, STORM_SCHEMA, tables, row, NULL).text,
              (TextStyle){.size = 13, .colour = rgb(PAPER), .face = FACE_MEDIUM, .room = room});
}

/* The plate lies over the arena, so it fades where it would hide anything. */
static void draw_announcement(const void *state) {
    const Career *career = state;
    const Session *session = career->session;
    const Ui *ui = &session->app->ui;
    const PoolPosition start = pool_position(&ui->canvas->pool);
    Box box;
    if (!feat_news_draw_plate(&career->news, ui, &box)) return;
    storm_feat_draw_line(ui, career->earnings.progress.tables,
                         career->earnings.feats[career->news.told], box);
    pool_fade_since(&ui->canvas->pool, start, session_plate_opacity(session, box));
}

const StormEarnings *storm_earnings_of(const Session *session) {
    return session->career ? &((const Career *)session->career)->earnings : NULL;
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
                                 .destroy = destroy,
                                 .follow = follow,
                                 .draw_announcement = draw_announcement,
                                 .has_unlocked = has_unlocked};
