/* The game in a window: its devices, its stack of screens, and the frame loop. */
#pragma once

#include <stdio.h>

#include "content/content.h"
#include "net/match.h"
#include "platform/desktop.h"
#include "platform/pace.h"
#include "profile/profile.h"
#include "screens/gauges.h"
#include "ui/scenes.h"
#include "ui/ui.h"

typedef struct App {
    Content *content;
    Desktop desktop;
    Devices devices;
    Ui ui;
    Hotspots hotspots;
    Gauges gauges;
    Phrasebook phrasebook;
    Scenes scenes;
    int changes_seen; /* of the scenes */
    Random seeds;     /* for new runs */
    float untouched;  /* Seconds since the player last did anything. */
    int64_t frame_nanoseconds;
    bool connected; /* A screen sets this in each frame in which it has the network to attend to. */
    Profile profile; /* Kept nowhere, unless it is opened; then call settings_apply. */

    FILE *log;            /* Trouble is also told here; or NULL. */
    const char *language; /* In place of the player's choice, or NULL. */
    const char *record;   /* Where replays go, or NULL. */
    Address bind;         /* Where to host. On loopback, a search keeps to this machine too. */
    bool scripted;        /* It closes once its online run has. */
    void (*report)(const void *context, const Match *match); /* Hears how one ended; or NULL. */
    const void *report_context;
    int replays_written;
    bool failed;      /* What the command line asked for did not work, and `trouble` says why. */
    Error trouble;    /* What has gone wrong, until the next frame tells the player; or empty. */
    Error told;       /* The last trouble that was put on the screen... */
    float told_until; /* ...and by the interface's time, when that ends. */
    float disk_quiet_until;
    Words chosen_run; /* The id of the archive's run that the player last did something with. */
} App;

/* One that is not `shown` has no visible window and no sound. It owns the content. Returns NULL if
 * it cannot open. */
App *app_create(Content *content, int width, int height, bool shown, Error *error);
/* Ends any run, which writes its replay. */
void app_close_screens(App *app);
void app_destroy(App *app);

/* Turns to other content, and returns the old for the caller to destroy. Every sprite and cue that
 * was looked up before is gone. */
Content *app_swap_content(App *app, Content *content);

/* Takes the waiting events, and moves the top screen on by that much time. Returns false once no
 * screen is left. */
bool app_update(App *app, int64_t nanoseconds);
void app_render(App *app);
Activity app_activity(const App *app);
/* Updates, renders and shows frames until the player leaves. */
void app_loop(App *app);
/* Saves the frame as it looks once the top screen has faded in. */
bool app_screenshot(App *app, const char *path, Error *error);
