/* What every screen and view works with. It borrows all of it. */
#pragma once

#include <assert.h>

#include "audio/audio.h"
#include "base/short_string.h"
#include "content/phrasebook.h"
#include "platform/key_names.h"
#include "render/canvas.h"

/* A prompt on the screen, which a click takes for its action. */
typedef struct Hotspot {
    Box pixels;
    Action action;
} Hotspot;

enum { MAX_HOTSPOTS = 32 };

typedef struct Hotspots {
    Hotspot items[MAX_HOTSPOTS];
    int count;
} Hotspots;

typedef struct Ui {
    Canvas *canvas;
    Audio *audio;
    const Devices *devices;
    Hotspots *hotspots;          /* of the last frame drawn */
    Vec2 pointer, pointer_pixel; /* on the page, and in the window */
    float time;                  /* Seconds since the start, for what moves by itself. */
} Ui;

/* What players see for a table's row: its name, or for want of one its id. */
#define NAME_OF(row) (*(row)->name ? (row)->name : (row)->id)

/* Text is translated as it is drawn, so a phrase that stands alone needs nothing more. This is for
 * one with parts: it translates the phrase and the texts that follow, and fills in each {name}. The
 * texts are in the English order. */
ShortString say(const Ui *ui, const char *phrase, ...);
/* A whole number as a text for `say`. */
#define FIGURE(number) format_grouped(number).text

/* Lets a click in that box, in the lens in use, stand for the action. */
void ui_add_hotspot(const Ui *ui, Box box, Action action);
/* What a click at the pointer stands for. */
Action ui_clicked(const Ui *ui);

static inline bool ui_points_at(const Ui *ui, Box box) {
    return ui->devices->mouse_aims &&
           box_holds(box, transform_from_pixels(&ui->canvas->transform, ui->pointer_pixel));
}

/* The colours that tell the players of a party apart. */
static inline uint32_t player_colour(int player) {
    static const uint32_t COLOURS[] = {CREAM, 0x7FE6FF, LIME, 0xE0A0FF};
    assert(player >= 0 && player < COUNT_OF(COLOURS));
    return COLOURS[player];
}

/* Counts from 0. */
ShortString player_name(const Ui *ui, int player);

static inline const Sprite *ui_sprite(const Ui *ui, const char *name) {
    return sprites_get(&ui->canvas->sprites, name);
}

static inline void ui_sound(const Ui *ui, const char *name) {
    audio_play(ui->audio, audio_cue(ui->audio, name), URGENCY_NOTICE);
}

static inline void ui_back(const Ui *ui) {
    ui_sound(ui, "ui-back");
}

/* From 0 to 1 over that many seconds, fast at first and gently at the end. */
static inline float ease_out(float age, float seconds) {
    const float left = 1 - saturate(age / seconds);
    return 1 - left * left * left;
}
