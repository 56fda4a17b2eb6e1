/* Prism Storm's parts of the pause and results screens. */
#include "screens/storm/game_ui.h"

#include "profile/leaderboard.h"
#include "screens/parts/career.h"
#include "screens/storm/feat_line.h"
#include "screens/storm/ship_list.h"
#include "session/session.h"
#include "storm/snapshot.h"
#include "ui/widgets.h"
#include "views/storm/medals.h"
#include "views/storm/neon.h"

static void draw_mode(const Ui *ui, const StormSnapshot *seen, Vec2 centre, float width,
                      float room) {
    const ModeRow *mode = seen->mode;
    const Preview preview = preview_of(&seen->mechanics, 0, 1);
    neon_draw(ui->canvas, neon_load(ui, mode->art), (SpritePlacement){.at = centre, .width = width},
              rgb(mode->colour));
    draw_glow(ui->canvas, LAYER_LIGHT, centre, width * 0.8f, rgba(mode->colour, 0.4f));
    draw_text(ui->canvas, vec2(centre.x, centre.y + width / 2 + 30),
              say_in_capitals(ui, NAME_OF(mode)).text,
              (TextStyle){.size = 23,
                          .colour = rgb(WHITE),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .tracking = 1.5f,
                          .room = room});
    draw_paragraph(ui->canvas, vec2(centre.x, centre.y + width / 2 + 78),
                   DESCRIPTION_OF(ui, STORM_SCHEMA, seen->tables, mode, &preview.scope).text,
                   (TextStyle){.size = 15,
                               .colour = rgb(MIST),
                               .face = FACE_MEDIUM,
                               .align = ALIGN_CENTRE,
                               .room = room},
                   3);
}

static ShortString wave_of(const Ui *ui, const StormSnapshot *seen) {
    return seen->wave_count > 1 ? say(ui, "{count} of {most}", NUMBER_TEXT(seen->wave),
                                      NUMBER_TEXT(seen->wave_count))
                                : (ShortString){{0}};
}

static ShortString gun_of(const StormSnapshot *seen, int seat) {
    return short_string("%s", seen->ships[seat].gun == NO_ROW
                                  ? ""
                                  : NAME_OF(&seen->tables->guns.rows[seen->ships[seat].gun]));
}

void storm_draw_summary(const Ui *ui, const void *snapshot, int seat, int page) {
    const StormSnapshot *seen = snapshot;
    const Fact facts[] = {
        {"Time", format_clock(time_to_seconds(seen->status.clock.now))},
        {"Wave", wave_of(ui, seen)},
        {"Multiplier", short_string("×%d", seen->multiplier)},
        {"Kills", format_grouped(seen->status.kills)},
        {"Gun", gun_of(seen, seat)},
        {"Lives", seen->mode->lives ? format_grouped(seen->lives) : short_string("Endless")},
        {"Bombs", format_grouped(seen->bombs)},
    };
    widget_sheet(ui, (Box){32, 52, 272, 272});
    draw_mode(ui, seen, vec2(168, 136), 124, 240);
    widget_score(ui, (Box){32, 336, 272, 346}, seen->status.score, facts, COUNT_OF(facts));
    ship_list_draw(ui, seen, seat, page);
}

Milestone storm_milestone(Tables tables, const Event *event) {
    const StormTables *rows = tables.rows;
    if (event->kind == STORM_BOMBED) return (Milestone){true, "storm-bomb", EMBER};
    if (event->kind != STORM_DIED)
        return (Milestone){.shown = event->kind == STORM_WAVE || event->kind == STORM_GUN_GREW};
    if (event->row == NO_ROW)
        return (Milestone){true, event->strong ? rows->rules.gate_art : "mark-bane", EMBER};
    return (Milestone){true, rows->foes.rows[event->row].art, rows->foes.rows[event->row].colour};
}

/* Draws the timeline's panel with nothing marked on it, and returns the box of its track. */
static Box draw_track(const Ui *ui, Box box, double seconds) {
    const Box track = {box.x + 84, box.y + box.height - 34, box.width - 168, 12};
    const TextStyle label = {.size = 14, .colour = rgb(MIST), .align = ALIGN_CENTRE};
    widget_sheet(ui, box);
    widget_caption(ui, vec2(box.x + 24, box.y + 24), "THE FLIGHT", 0x7FE6FF);
    draw_text(ui->canvas, vec2(box.x + 46, track.y + 6), format_clock(0).text, label);
    draw_text(ui->canvas, vec2(box.x + box.width - 46, track.y + 6), format_clock(seconds).text,
              label);
    widget_progress(ui, track, 4, 1);
    return track;
}

/* Draws the run's timeline, with an icon for each bomb and for the cause of each death. */
static void draw_timeline(const Ui *ui, const StormSnapshot *seen, const Events *events, Box box) {
    const double length = time_to_seconds(seen->status.clock.now) + 0.001;
    const Box track = draw_track(ui, box, length);
    for (const Event *event = events->journal; event < events->journal + events->journal_count;
         event++) {
        const Milestone milestone =
            storm_milestone((Tables){.schema = &STORM_SCHEMA, .rows = seen->tables}, event);
        if (!milestone.shown) continue;
        const SpritePlacement placing = {
            .at = widget_notch(ui, track, time_to_seconds(event->time) / length), .width = 28};
        if (milestone.sprite)
            neon_draw(ui->canvas, neon_load(ui, milestone.sprite), placing, rgb(milestone.tint));
    }
}

static void draw_board(const Session *session, Box box) {
    const Ui *ui = &session->app->ui;
    const Archive *archive = &session->app->profile.archive;
    const RunInfo *run = archive_find(archive, session->autosave.id.text),
                  *best[LEADERBOARD_LENGTH];
    const int count = run ? leaderboard_list(archive, run, best) : 0;
    widget_sheet(ui, box);
    widget_caption(ui, vec2(box.x + 24, box.y + 28), "HIGH SCORES", GOLD);
    for (int i = 0; i < LEADERBOARD_LENGTH; i++) {
        const Box row = {box.x + 14, box.y + 46 + 31 * (float)i, box.width - 28, 31};
        const bool this_run = i < count && best[i] == run;
        if (this_run) widget_tile(ui, row, false, true, GOLD);
        widget_row(ui, row, NUMBER_TEXT(i + 1), i < count ? NUMBER_TEXT(best[i]->score) : "–",
                   this_run    ? GOLD
                   : i < count ? PAPER
                               : SLATE,
                   i % 2 == 0 && !this_run);
    }
}

/* Draws the medal that the run earned, over what each one takes. */
static void draw_medal(const Ui *ui, const StormSnapshot *seen, Box box) {
    const Vec2 centre = {box_centre(box).x, box.y + 84};
    storm_medal_draw(ui, seen->medal, centre, 124 + 3 * sine(3 * ui->time),
                     seen->medal != MEDAL_NONE);
    draw_text(ui->canvas, vec2(centre.x, box.y + 168), storm_medal_name(seen->medal),
              (TextStyle){.size = 26,
                          .colour = rgb(storm_medal_colour(seen->medal)),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .room = box.width - 40});
    widget_prose(ui, vec2(centre.x, box.y + 198), NAME_OF(seen->mode), PAPER, box.width - 40, 1);
    widget_prose(ui, vec2(centre.x, box.y + 220), storm_goal_text(ui, seen->mode).text, MIST,
                 box.width - 40, 1);
    storm_medals_draw_list(ui, seen->mode, seen->medal,
                           (Box){box.x + 16, box.y + 242, box.width - 32, 111});
}

/* Draws the feats that the run earned at the right of the box, those that unlock something first.
 * Returns the width that they take. */
static float draw_feats(const Session *session, Box box) {
    enum { MAX_SHOWN = 2, WIDTH = 330 };
    const Ui *ui = &session->app->ui;
    const StormTables *tables = session_tables(session).rows;
    const EarnedFeats earned = career_earned_feats(session);
    float used = 0;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < earned.count && used < MAX_SHOWN * WIDTH; i++) {
            const bool unlocks =
                *storm_feat_reward(ui, tables, &tables->feats.rows[earned.rows[i]]).text;
            if (unlocks != (pass == 0)) continue;
            used += WIDTH;
            const Box tile = {box.x + box.width - used + 14, box.y, WIDTH - 14, box.height};
            widget_tile(ui, tile, false, true, GOLD);
            storm_feat_draw_line(ui, tables, earned.rows[i],
                                 box_around(box_centre(tile), tile.width - 20, 56));
        }
    return used;
}

void storm_draw_results(const Session *session, Box box) {
    const Ui *ui = &session->app->ui;
    const Events *events = session_events(session);
    const StormSnapshot *seen = session_snapshot(session);
    const char *slayer = "";
    for (const Event *event = events->journal; event < events->journal + events->journal_count;
         event++) {
        if (event->kind != STORM_DIED) continue;
        slayer = event->row != NO_ROW ? NAME_OF(&seen->tables->foes.rows[event->row])
                 : event->strong      ? "A gate's end"
                                      : "A hazard";
    }
    const Fact facts[] = {
        {"Time", format_clock(time_to_seconds(seen->status.clock.now))},
        {"Wave", wave_of(ui, seen)},
        {"Highest multiplier", short_string("×%d", seen->peak_multiplier)},
        {"Kills", format_grouped(seen->status.kills)},
        {"Most foes at once", format_grouped(seen->status.peak_foes)},
        {"Longest chain", seen->records.longest_chain ? format_grouped(seen->records.longest_chain)
                                                      : (ShortString){{0}}},
        {"Ships lost", format_grouped(seen->deaths)},
        {"Last struck by", short_string("%s", slayer)},
    };
    const float upper = box.height - 110, left = box.width * 0.28f;
    widget_sheet(ui, (Box){box.x, box.y, left, upper});
    if (seen->mode->goal == GOAL_NONE)
        draw_mode(ui, seen, vec2(box.x + left / 2, box.y + 120), 170, left - 50);
    else
        draw_medal(ui, seen, (Box){box.x, box.y, left, upper});
    widget_score(ui, (Box){box.x + left + 14, box.y, box.width - 2 * (left + 14), upper},
                 seen->status.score, facts, COUNT_OF(facts));
    draw_board(session, (Box){box.x + box.width - left, box.y, left, upper});
    Box foot = {box.x, box.y + upper + 14, box.width, 96};
    foot.width -= draw_feats(session, foot);
    draw_timeline(ui, seen, events, foot);
}
