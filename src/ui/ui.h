/* What every screen and view works with. It borrows all of it. */
#pragma once

#include "audio/audio.h"
#include "base/words.h"
#include "platform/devices.h"
#include "render/canvas.h"

typedef struct Ui {
    Canvas *canvas;
    Audio *audio;
    const Devices *devices;
    Vec2 pointer; /* on the page */
    float time;   /* Seconds since the start, for what moves by itself. */
} Ui;

/* What players see for a table's row: its name, or for want of one its id. */
#define NAME_OF(row) (*(row)->name ? (row)->name : (row)->id)

/* Fills in each {name} of a phrase, from the texts that follow, in order. */
Words say(const Ui *ui, const char *phrase, ...);
/* A whole number as a text for `say`. */
#define FIGURE(number) words_grouped(number).text

/* The colours that tell the players of a party apart. */
static inline uint32_t player_colour(int player) {
    static const uint32_t COLOURS[] = {CREAM, 0x7FE6FF, LIME, 0xE0A0FF};
    return COLOURS[player];
}

static inline const Sprite *ui_sprite(const Ui *ui, const char *name) {
    return sprites_get(&ui->canvas->sprites, name);
}

static inline void ui_sound(const Ui *ui, const char *name) {
    audio_play(ui->audio, audio_cue(ui->audio, name), URGENCY_NOTICE);
}

/* From 0 to 1 over that many seconds, fast at first and gently at the end. */
static inline float ease_out(float age, float seconds) {
    const float left = 1 - saturate(age / seconds);
    return 1 - left * left * left;
}
