/* The Ui context that every screen and view uses, and helpers for text, clicks and sounds. A Ui
 * owns nothing that it points to. */
#pragma once

#include <assert.h>

#include "audio/audio.h"
#include "base/short_string.h"
#include "content/phrasebook.h"
#include "platform/key_names.h"
#include "render/canvas.h"

/* A clickable area of the screen. A click inside it triggers its action. */
typedef struct Hotspot {
    Box pixels;
    Action action;
} Hotspot;

enum { MAX_HOTSPOTS = 32 };

typedef struct Hotspots {
    Hotspot items[MAX_HOTSPOTS];
    int count;
} Hotspots;

/* The state of the open text field that the system's input method (IME) shares. */
typedef struct TextEntry {
    bool active;             /* The system's text input is on. */
    ShortString composition; /* What the IME is composing, which is not yet part of the text. */
    Box caret;               /* Where the field last drew its caret, in pixels. */
    SDL_Rect ime_area;       /* What the IME was last told of that, in window units. */
} TextEntry;

typedef struct Ui {
    Canvas *canvas;
    Audio *audio;
    const Devices *devices;
    Hotspots *hotspots; /* Registered while the last frame was drawn. */
    TextEntry *text_entry;
    Vec2 pointer, pointer_pixel; /* The mouse, in page units and in window pixels. */
    float time;                  /* Seconds since startup, for idle animations. */
} Ui;

/* The display name of a table row: its name, or its id if it has no name. */
#define NAME_OF(row) (*(row)->name ? (row)->name : (row)->id)

/* Translates a phrase with {placeholders} and fills them in. Pass one string per placeholder, in
 * the order of the English phrase; each is translated too. A phrase without placeholders does not
 * need this, because all text is translated as it is drawn. */
ShortString say(const Ui *ui, const char *phrase, ...);
/* Translates a phrase, and puts it in capitals by the rules of the language. */
ShortString say_in_capitals(const Ui *ui, const char *phrase);
/* Returns a Translator that borrows the phrasebook. */
Translator translator_of(const Phrasebook *phrasebook);
/* Formats an integer as an argument for `say`. */
#define NUMBER_TEXT(number) format_grouped(number).text

/* Adds an item to a line of items with dots between them, unless the item is empty. */
void line_append(ShortString *line, const char *item);

/* Tells the IME where text is being typed. The box is in the units of the current transform. */
void ui_place_caret(const Ui *ui, Box box);
/* Makes a click in the box trigger the action. The box is in the units of the current transform. */
void ui_add_hotspot(const Ui *ui, Box box, Action action);
/* Returns the action of the topmost hotspot under the pointer, or ACTION_CLICK if there is none. */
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

/* `player` counts from 0, so 0 gives "Player 1". */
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

/* Cubic ease-out: rises from 0 to 1 as `age` goes from 0 to `seconds`. */
static inline float ease_out(float age, float seconds) {
    const float remaining = 1 - saturate(age / seconds);
    return 1 - remaining * remaining * remaining;
}
