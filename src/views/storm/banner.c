#include "views/storm/banner.h"

#include "render/text.h"
#include "ui/description.h"
#include "views/storm/effects.h"

static const float BANNER_SECONDS = 2, OPENING_SECONDS = 3.5f;

float storm_banner_seconds_left(const StormBanner *banner) {
    return banner->seconds - banner->age;
}

StormBanner storm_banner_opening(const Ui *ui, const StormSnapshot *seen) {
    if (seen->mode->goal == GOAL_NONE) return (StormBanner){0};
    const ShortString name =
        seen->is_daily ? say(ui, "Daily run: {name}", NAME_OF(seen->mode))
                       : short_string("%s", canvas_translate(ui->canvas, NAME_OF(seen->mode)));
    return (StormBanner){
        say_in_capitals(ui, name.text),
        short_string("%s", DESCRIPTION_OF(ui, STORM_SCHEMA, seen->tables, seen->mode, NULL).text),
        (float)time_to_seconds(seen->status.clock.now), OPENING_SECONDS, true};
}

void storm_banner_advance(StormBanner *banner, const StormSnapshot *seen, float seconds) {
    banner->age =
        banner->is_opening ? (float)time_to_seconds(seen->status.clock.now) : banner->age + seconds;
}

void storm_banner_feed(StormBanner *banner, const Ui *ui, const StormTables *tables,
                       const Event *event) {
    StormBanner next = {.seconds = BANNER_SECONDS};
    if (banner->is_opening && time_to_seconds(event->time) < OPENING_SECONDS) return;
    if (event->kind == STORM_CHAIN && event->amount >= NOTABLE_CHAIN) {
        next.line = say(ui, "CHAIN OF {count}", NUMBER_TEXT((int)event->amount));
    } else if (event->kind == STORM_WAVE) {
        next.title = say(ui, "WAVE {count}", NUMBER_TEXT((int)event->amount));
        next.line = say_in_capitals(ui, tables->waves.rows[event->row].name);
    } else if (event->kind == STORM_GUN_GREW) {
        next.line = say(ui, "{name} GUN",
                        say_in_capitals(ui, NAME_OF(&tables->guns.rows[event->row])).text);
    } else if (event->kind == STORM_GATE && event->amount > 1) {
        next.line = say(ui, "GATE CHAIN ×{count}", NUMBER_TEXT((int)event->amount));
    } else if (event->kind == STORM_LIFE_UP) {
        next.line = short_string("EXTRA LIFE");
    } else {
        return;
    }
    /* A minor announcement does not replace a wave's banner that is still showing. */
    if (*next.title.text || !*banner->title.text || storm_banner_seconds_left(banner) <= 0)
        *banner = next;
}

void storm_banner_draw(const StormBanner *banner, Canvas *canvas) {
    const float opacity =
        saturate(storm_banner_seconds_left(banner) * 2.5f) * saturate(banner->age * 6);
    if (opacity == 0) return;
    const bool titled = *banner->title.text;
    draw_text(canvas, vec2(PAGE_WIDTH / 2.0f, 150), banner->title.text,
              (TextStyle){.size = 40,
                          .colour = rgba(WHITE, opacity),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .outline = 3,
                          .tracking = 8,
                          .room = 1100});
    draw_text(canvas, vec2(PAGE_WIDTH / 2.0f, titled ? 190 : 140), banner->line.text,
              (TextStyle){.size = 16,
                          .colour = rgba(0x7FE6FF, opacity),
                          .align = ALIGN_CENTRE,
                          .outline = 2,
                          .tracking = banner->is_opening ? 0.5f : 5,
                          .room = 1000});
}
