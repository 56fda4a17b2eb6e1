/* The game in a window: its devices, its stack of screens, and the frame loop. */
#pragma once

#include "app/notices.h"
#include "app/screenshots.h"
#include "content/content.h"
#include "net/match.h"
#include "net/port_mapping.h"
#include "platform/desktop.h"
#include "platform/frame_limiter.h"
#include "profile/profile.h"
#include "render/auto_quality.h"
#include "ui/scenes.h"
#include "ui/ui.h"

/* What the command line asks of the window. */
typedef struct AppOptions {
    const char *language; /* It overrides the player's choice. NULL for none. */
    const char *name;     /* The same for the name that replays carry. */
    const char *record;   /* The file for a copy of each run's replay, or NULL. */
    Address bind; /* Where to host. On loopback, a search for hosts stays on this machine too. */
    ParallelFor parallel; /* The threads that step and draw whichever run is shown. */
    bool scripted;        /* The window closes when its online run ends. */
    bool keeps_placement; /* The window's position and size are saved when they change. */
    /* Called once a hosted match has its invite, and when an online run ends. They may be NULL. */
    void (*announce)(const void *context, const Match *match, const PortMapping *mapping);
    void (*report)(const void *context, const Match *match);
    const void *report_context;
} AppOptions;

/* How much the debug overlay shows. F3 steps through these. */
typedef enum DebugLevel { DEBUG_OFF, DEBUG_TIMINGS, DEBUG_HITBOXES, DEBUG_LEVEL_COUNT } DebugLevel;

typedef struct App {
    Content *content;
    Desktop desktop;
    Devices devices;
    Ui ui;
    Hotspots hotspots;
    TextEntry text_entry;
    Phrasebook phrasebook;
    Scenes scenes;
    Notices notices;
    Screenshots screenshots;
    /* In memory only until profile_open is called. Call preferences_apply after opening it. */
    Profile profile;
    AppOptions options;
    /* Called with each file that is dropped on the window. May be NULL. */
    void (*open_file)(struct App *app, const char *path);

    bool preloads;          /* app_preload has been called. */
    int preference_changes; /* How often preferences_apply has been called. */
    int scene_changes_seen; /* The value of scenes.changes when the top screen was last checked. */
    Random seeds;           /* The source of seeds for new runs. */
    float idle_seconds;     /* Seconds since the player last did anything. */
    int64_t frame_nanoseconds;
    bool connected; /* A screen sets this in each frame in which it is using the network. */
    PortMapping port_mapping;
    /* How this machine last hosted, so that the next run has the same invite. The code is empty if
     * it has not hosted, or has stopped. */
    Credentials credentials;
    bool hosted_on_internet;
    float disk_quiet_until;     /* No further failed write is reported before this UI time. */
    float placement_save_delay; /* Seconds until a moved window's place is saved, or 0. */
    bool closing;               /* The player has just asked to close the window. */
    bool must_quit;             /* The program ends even if something cannot be saved. */
    DebugLevel debug_level;
    /* Only app_frame feeds it, so screenshots stay at level 0. */
    AutoQuality auto_quality;
    int replays_written;       /* How many runs have been copied to options.record. */
    int run_filter, run_order; /* How the Replays screen last listed the runs. */
    ShortString chosen_run;    /* The id of the recorded run that the player last selected. */
} App;

/* Opens the window, and takes ownership of the content. An app that is not `shown` has no visible
 * window and no sound. Returns NULL if the window cannot be opened. */
App *app_create(Content *content, Placement placement, bool shown, Error *error);
/* Takes ownership of a profile that has been opened, and applies its settings. */
void app_take_profile(App *app, Profile profile);
/* Ends any run, which writes its replay. */
void app_close_screens(App *app);
void app_destroy(App *app);

/* From now on, work is done ahead of need: sprites and sounds are decoded on background threads,
 * and a run rehearses its screens. Call it once, for a window that will be played in. */
void app_preload(App *app);
/* Whether sprites or sounds are still being decoded. */
bool app_is_preloading(const App *app);

/* Switches to other content, and returns the old content for the caller to destroy. Every sprite
 * and sound cue that was looked up before becomes invalid. */
Content *app_swap_content(App *app, Content *content);

/* Waits until everything queued has reached the disk, and posts a notice if something has not. */
void app_finish_writes(App *app);

/* Handles one event. It takes ownership of a dropped file's path. */
void app_handle_event(App *app, const SDL_Event *event);
/* Handles the waiting events, and advances the screens by that much time. Returns false once no
 * screen is left. */
bool app_update(App *app, int64_t nanoseconds);
void app_render(App *app);
Activity app_activity(const App *app);
/* Updates, renders and shows one frame. Returns false once no screen is left. */
bool app_frame(App *app, int64_t nanoseconds);
/* Runs frames until the player leaves. */
void app_loop(App *app);
/* Saves the frame as it looks once the top screen has faded in. */
bool app_screenshot(App *app, const char *path, Error *error);
