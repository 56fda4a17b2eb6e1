/* Renders a stretch of a replay as video with sound. It draws and mixes in memory, with a canvas
 * and a mixer of its own, so it needs no display or sound device and may run on any thread.
 *
 * A clip follows game time, so the pauses in which a player chose a card are left out. */
#pragma once

#include "app/game_ui.h"
#include "driver/replay.h"
#include "video/encoder.h"

typedef struct FilmProgress {
    bool is_seeking; /* It is still simulating its way to the start of the clip. */
    float share;     /* Of the seeking, or else of the frames, from 0 to 1. */
} FilmProgress;

/* It borrows all that it points to. */
typedef struct Film {
    const GameUi *game_ui;
    const Replay *replay;
    const Assets *assets;
    const char *path;
    VideoFormat format;
    /* `to` may lie past the replay's end. The last moment's effects then play on. */
    GameTime from, to;
    bool shows_hud;
    /* Returns the line that stands in a corner of the HUD. */
    ShortString (*caption)(const Ui *ui, const Replay *replay);
    DisplayOptions display;
    Translator translator;
    ParallelFor parallel;
    /* Called often. If it returns false, the clip is cancelled. */
    bool (*report)(void *context, FilmProgress progress);
    void *context;
} Film;

/* Writes the file, and returns its number of frames. If it fails or is cancelled it returns 0, and
 * no file is made or changed. */
int64_t film_render(const Film *film, Error *error);
