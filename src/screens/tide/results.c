/* Ember Tide's part of the results screen, and its timeline milestones. */
#include "screens/tide/game_ui.h"

#include "screens/parts/career.h"
#include "screens/tide/parts/medals.h"
#include "session/session.h"
#include "ui/widgets.h"

static ShortString cause_of_death(const Ui *ui, const TideTables *tables, const Events *events) {
    ShortString cause = {{0}};
    for (const Event *event = events->journal; event < events->journal + events->journal_count;
         event++)
        if (event->kind == TIDE_FELL)
            cause = event->row == NO_ROW ? say(ui, "A hazard")
                    : event->strong
                        ? say(ui, "{foe}, from afar", NAME_OF(&tables->foes.rows[event->row]))
                        : short_string("%s", NAME_OF(&tables->foes.rows[event->row]));
    return cause;
}

static bool anyone_stands(const TideSnapshot *seen) {
    for (int player = 0; player < seen->players; player++)
        if (seen->heroes[player].standing) return true;
    return false;
}

/* Whether the camp lists another danger level before the run's. */
static bool is_above_mildest_danger(const TideSnapshot *seen) {
    if (seen->danger == NO_ROW) return false;
    const DangerRow *dangers = seen->tables->dangers.rows;
    const int order = dangers[seen->danger].order;
    for (int row = 0; row < seen->tables->dangers.count; row++)
        if (dangers[row].order < order || (dangers[row].order == order && row < seen->danger))
            return true;
    return false;
}

static void draw_tally(const Ui *ui, const TideSnapshot *seen, const Events *events, Box box) {
    const RunStatus *status = &seen->status;
    const char *stage = NAME_OF(&seen->tables->stages.rows[seen->stage]);
    /* An effect can end the run in defeat while the heroes still stand. */
    const bool was_felled = status->outcome == OUTCOME_DEAD && !anyone_stands(seen);
    const Fact facts[] = {
        {"Stage", is_above_mildest_danger(seen) ? say(ui, "{stage}, danger {level}", stage,
                                                      seen->tables->dangers.rows[seen->danger].id)
                                                : short_string("%s", stage)},
        {"Time", format_clock(time_to_seconds(status->clock.now))},
        {"Level", format_grouped(seen->level)},
        {"Foes slain", format_grouped(status->kills)},
        {"Coins", format_grouped(seen->final_coins)},
        was_felled ? (Fact){"Felled by", cause_of_death(ui, seen->tables, events)}
                   : (Fact){"Most foes at once", format_grouped(status->peak_foes)},
    };
    widget_score(ui, box, status->score, facts, COUNT_OF(facts));
}

static void draw_damage_bar(const Ui *ui, Box line, const char *icon, const char *name,
                            double damage, double max, uint32_t colour) {
    const float y = box_centre(line).y;
    const Box track = {line.x + 50, y + line.height * 0.14f, line.width - 50, line.height / 6};
    const float size = min_f(15, line.height * 0.42f);
    draw_icon(ui->canvas, ui_sprite(ui, icon), vec2(line.x + 20, y), line.height * 0.9f);
    draw_text(ui->canvas, vec2(track.x, y - line.height * 0.17f), name,
              (TextStyle){.size = size, .colour = rgb(PAPER), .room = track.width - 110});
    draw_text(ui->canvas, vec2(track.x + track.width, y - line.height * 0.17f),
              NUMBER_TEXT(truncate_i64(damage)),
              (TextStyle){.size = size, .colour = rgb(MIST), .align = ALIGN_RIGHT, .room = 104});
    draw_pill(ui->canvas, track, 3, rgb(0x080B18));
    widget_bar(ui, track, (float)(damage / max), colour, colour);
}

static void draw_damage(const Ui *ui, const TideTables *tables, const HeroSnapshot *hero, Box box) {
    const Slots *weapons = &hero->hand.weapons;
    double max = fmax(hero->other_damage, 1);
    for (int slot = 0; slot < weapons->count; slot++) max = fmax(max, hero->damage_by_slot[slot]);
    widget_sheet(ui, box);
    widget_caption(ui, vec2(box.x + 24, box.y + 28), "DAMAGE BY WEAPON", 0xFF9F4D);
    Box line = {box.x + 20, box.y + 44, box.width - 44,
                min_f(48, (box.height - 54) / (float)(weapons->count + 1))};
    for (int slot = 0; slot < weapons->count; slot++, line.y += line.height) {
        const WeaponRow *weapon = &tables->weapons.rows[weapons->held[slot].row];
        draw_damage_bar(ui, line, weapon->icon, NAME_OF(weapon), hero->damage_by_slot[slot], max,
                        weapon->colour);
    }
    if (hero->other_damage >= 1)
        draw_damage_bar(ui, line, tables->heroes.rows[hero->hand.hero].sprite,
                        "Traits, charms and flares", hero->other_damage, max, MIST);
}

static void draw_unlocked(const Session *session, const TideTables *tables, Box box) {
    enum { MAX_SHOWN = 5 };
    const Ui *ui = &session->app->ui;
    const EarnedFeats earned = career_earned_feats(session);
    const int count = earned.count;
    widget_sheet(ui, box);
    const Progress progress = {&session->app->profile, tables};
    int near[MAX_SHOWN];
    const int near_count = session->earns_rewards
                               ? progress_nearest_feats(progress, near, max_i(MAX_SHOWN - count, 0))
                               : 0;
    widget_caption(ui, vec2(box.x + 24, box.y + 28),
                   !near_count ? "UNLOCKED"
                   : count     ? "UNLOCKED, AND NEARLY"
                               : "NEARLY EARNED",
                   MINT);
    for (int i = 0; i < near_count; i++)
        medal_draw_near(
            ui, progress, near[i],
            (Box){box.x + 16, box.y + 44 + 52 * (float)(count + i), box.width - 30, 50});
    for (int i = 0; i < min_i(count, MAX_SHOWN); i++)
        medal_draw_line(ui, tables, earned.rows[i],
                        (Box){box.x + 16, box.y + 44 + 52 * (float)i, box.width - 30, 50});
    if (count > MAX_SHOWN)
        draw_text(ui->canvas, vec2(box.x + box.width - 22, box.y + 28),
                  say(ui, "and {count} more, under Feats", NUMBER_TEXT(count - MAX_SHOWN)).text,
                  (TextStyle){.size = 13, .colour = rgb(GOLD), .align = ALIGN_RIGHT, .room = 220});
    if (count + near_count > 0) return;
    draw_sprite(ui->canvas, LAYER_PAINT, ui_sprite(ui, "icon-trophy"),
                (SpritePlacement){.at = {box_centre(box).x, box.y + 130}, .width = 96},
                rgba(0x8088A8, 0.6f));
    widget_prose(
        ui, vec2(box_centre(box).x, box.y + 216),
        session->earns_rewards  ? "Nothing new this time. The Feats screen shows what is near."
        : session->why_practice ? session->why_practice
        : session_is_practice(session) ? "A practice run earns no feats or coins."
                                       : "Only runs that people play earn feats and coins.",
        MIST, box.width - 70, 2);
}

Milestone tide_milestone(Tables tables, const Event *event) {
    const TideTables *rows = tables.rows;
    switch ((TideEventKind)event->kind) {
    case TIDE_LEVELLED: return (Milestone){.shown = true};
    case TIDE_EVOLVED: return (Milestone){true, rows->weapons.rows[event->row].icon, WHITE};
    case TIDE_OPENED: return (Milestone){true, rows->pickups.rows[event->row].sprite, WHITE};
    case TIDE_BOSS_CAME: return (Milestone){true, rows->foes.rows[event->row].sprite, WHITE};
    case TIDE_REVIVED: return (Milestone){true, "icon-heart", WHITE};
    case TIDE_FELL: return (Milestone){true, "icon-skull", WHITE};
    case TIDE_WON: return (Milestone){true, "icon-star", WHITE};
    case TIDE_FIRED:
    case TIDE_LEAPT:
    case TIDE_LANDED:
    case TIDE_HIT:
    case TIDE_KILLED:
    case TIDE_HURT:
    case TIDE_TOOK:
    case TIDE_PICKED:
    case TIDE_TOOK_RELIC:
    case TIDE_TOOK_PERK:
    case TIDE_REROLLED:
    case TIDE_SKIPPED:
    case TIDE_BANISHED:
    case TIDE_TRIGGERED:
    case TIDE_MENDED:
    case TIDE_BLINKED:
    case TIDE_WOUND_UP:
    case TIDE_CHARGED:
    case TIDE_SUMMONED:
    case TIDE_BLESSED:
    case TIDE_WAVE_ANNOUNCED:
    case TIDE_PHASED:
    case TIDE_ENRAGED:
    case TIDE_BOSS_FELL:
    case TIDE_PULSE:
    case TIDE_SPREAD:
    case TIDE_EVENT_KINDS: break;
    }
    return (Milestone){0};
}

enum { FOES, LEVEL, HEALTH, CURVE_COUNT };

static float sample_value(const struct HistorySample *sample, int curve) {
    return curve == FOES    ? (float)sample->foes
           : curve == LEVEL ? (float)sample->level
                            : sample->health;
}

/* Draws one segment of a curve: a filled area for the foe count, a thick line for the level, or a
 * thin line for the health. */
static void draw_segment(const Ui *ui, int curve, Vec2 from, Vec2 to, float floor,
                         uint32_t colour) {
    const float top = (from.y + to.y) / 2;
    if (curve == FOES)
        draw_fill(ui->canvas, LAYER_PAINT, (Box){from.x, top, to.x - from.x, floor - top},
                  rgba(colour, 0.55f), rgba(colour, 0.15f));
    else
        draw_line(ui->canvas, LAYER_PAINT, from, to, curve == LEVEL ? 4 : 1.4f, rgb(colour));
}

/* Draws a curve on its own scale, from 0 to its peak, and returns the peak. */
static float draw_curve(const Ui *ui, const RunHistory *history, int curve, Box plot,
                        uint32_t colour) {
    float peak = 1;
    for (int i = 0; i < history->count; i++)
        peak = max_f(peak, sample_value(&history->samples[i], curve));
    const float pitch = plot.width / (float)max_i(history->count - 1, 1),
                floor = plot.y + plot.height;
    for (int i = 1; i < history->count; i++) {
        const Vec2 from = {plot.x + pitch * (float)(i - 1),
                           floor -
                               plot.height * sample_value(&history->samples[i - 1], curve) / peak},
                   to = {from.x + pitch,
                         floor - plot.height * sample_value(&history->samples[i], curve) / peak};

        draw_segment(ui, curve, from, to, floor, colour);
    }
    return peak;
}

static void draw_chart(const Ui *ui, const TideSnapshot *seen, const Events *events, Box box) {
    static const uint32_t COLOURS[CURVE_COUNT] = {0xC3A8FF, 0x7FE6FF, 0xFF8A6A};
    const Box plot = {box.x + 196, box.y + 40, box.width - 226, box.height - 66};
    const double length = time_to_seconds(seen->status.clock.now) + 0.001;
    widget_sheet(ui, box);
    widget_caption(ui, vec2(box.x + 24, box.y + 26), "THE NIGHT", 0x7FE6FF);
    for (int i = 0; i <= 4; i++) {
        const float x = plot.x + plot.width * (float)i / 4;
        draw_fill(ui->canvas, LAYER_PAINT, (Box){x, plot.y, 1, plot.height}, rgba(SLATE, 0.5f),
                  rgba(SLATE, 0.5f));
        draw_text(ui->canvas, vec2(x, plot.y + plot.height + 13), format_clock(length * i / 4).text,
                  (TextStyle){.size = 12, .colour = rgb(MIST), .align = ALIGN_CENTRE});
    }
    for (int curve = 0; curve < CURVE_COUNT; curve++) {
        const int peak = round_i(draw_curve(ui, seen->history, curve, plot, COLOURS[curve]));
        const ShortString label = curve == FOES    ? say(ui, "Foes, to {most}", NUMBER_TEXT(peak))
                                  : curve == LEVEL ? say(ui, "Level, to {most}", NUMBER_TEXT(peak))
                                                   : say(ui, "Health");
        const float y = box.y + 60 + 26 * (float)curve, top = y - (curve == FOES ? 6.0f : 0);
        draw_segment(ui, curve, vec2(box.x + 24, top), vec2(box.x + 42, top), y + 7,
                     COLOURS[curve]);
        draw_text(ui->canvas, vec2(box.x + 50, y), label.text,
                  (TextStyle){.size = 14, .colour = rgb(COLOURS[curve]), .room = 130});
    }
    for (const Event *event = events->journal; event < events->journal + events->journal_count;
         event++) {
        const char *sprite =
            tide_milestone((Tables){.schema = &TIDE_SCHEMA, .rows = seen->tables}, event).sprite;
        if (sprite)
            draw_icon(ui->canvas, ui_sprite(ui, sprite),
                      vec2(plot.x + plot.width * (float)(time_to_seconds(event->time) / length),
                           box.y + 22),
                      28);
    }
}

void tide_draw_results(const Session *session, Box box) {
    const Ui *ui = &session->app->ui;
    const Events *events = session_events(session);
    const TideSnapshot *seen = session_snapshot(session);
    const float upper = 312, third = (box.width - 24) / 3;
    draw_tally(ui, seen, events, (Box){box.x, box.y, third, upper});
    const Box damage = {box.x + third + 12, box.y, third, upper};
    draw_damage(ui, seen->tables, &seen->heroes[session->shown_seat], damage);
    if (seen->players > 1)
        widget_stepper(ui, (Box){damage.x + third - 172, box.y + 14, 156, 28},
                       player_name(ui, session->shown_seat).text, true, ACTION_PREVIOUS,
                       ACTION_NEXT);
    draw_unlocked(session, seen->tables, (Box){box.x + 2 * third + 24, box.y, third, upper});
    draw_chart(ui, seen, events,
               (Box){box.x, box.y + upper + 12, box.width, box.height - upper - 12});
}
