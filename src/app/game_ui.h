/* The interface between the shared screens and a game. Each game fills in one GameUi, which
 * screens/registry.c lists. The title, lobby, run, pause and results screens call through it, so
 * they need not know which game they show.
 *
 * A `snapshot` parameter points to that game's own snapshot type. */
#pragma once

#include "profile/career_pilot.h"
#include "sim/game.h"
#include "ui/description.h"
#include "ui/scenes.h"
#include "ui/view.h"

struct App;
struct Launch;
struct RunInfo;
struct Session;

/* A game's animated background on the title screen. Backdrops are drawn in the order of the games,
 * each over the one before. */
typedef struct TitleBackdropType {
    void *(*create)(struct App *app);
    void (*destroy)(void *backdrop);
    void (*advance)(void *backdrop, int64_t nanoseconds); /* May be NULL. */
    /* Fills the window from x = `left` to its right edge, with the main subject at x = `centre`.
     * Both are in page coordinates. */
    void (*draw)(void *backdrop, float left, float centre);
} TitleBackdropType;

/* A game's progression between runs, such as coins and unlocks. Personal bests are kept separately.
 * `create` makes a tracker for one run, which the functions after it take. */
typedef struct CareerType {
    /* Adds the player's progress (upgrades and unlocks) to a setup that does not specify its
     * own. It may be NULL. */
    void (*add_to_setup)(struct App *app, Setup *setup, Arena *arena);
    void *(*create)(struct Session *session);
    void (*destroy)(void *career);
    /* Saves whatever the run has earned since the last call. */
    void (*follow)(void *career);
    /* Draws the announcement of a new reward over the HUD. */
    void (*draw_announcement)(const void *career);
    const SceneType *shop; /* Where coins are spent, or NULL. The results screen leads to it. */
    const CareerPilotType *pilot; /* It may be NULL. */
    /* Whether the player has unlocked and bought all that a run starts with. The snapshot is of its
     * start. */
    bool (*has_unlocked)(struct App *app, const Setup *setup, const void *snapshot);
} CareerType;

/* The two lines of text under a player's picture in the lobby. */
typedef struct Portrait {
    const char *name;
    FilledText line;
} Portrait;

/* A game's part of the lobby. */
typedef struct PartyType {
    /* What each player chooses in the lobby, such as a hero: the setup option that lists the
     * choices, and the table whose rows they are. The table may be empty. */
    const char *option, *table;
    /* Whether the player has unlocked that row of `table`. */
    bool (*is_open)(struct App *app, Tables tables, int row);
    /* Draws the picture of a player who has chosen that row, and returns the text to go under
     * it. */
    Portrait (*draw_seat)(const Ui *ui, Tables tables, int row, int player, Vec2 centre);
    /* Returns the name of the stage or mode of a resolved setup. */
    const char *(*place)(Tables tables, const Setup *setup);
} PartyType;

/* How a notable event appears on a timeline. If `shown`, it gets a tick mark, with `sprite` above
 * it unless that is NULL. */
typedef struct Milestone {
    bool shown;
    const char *sprite;
    uint32_t tint;
} Milestone;

typedef struct GameUi {
    const Game *game;
    const char *tagline;
    uint32_t accent;
    const ViewType *view;
    const TitleBackdropType *backdrop;
    const PartyType *party;
    /* The game's screens between runs, as a NULL-terminated list. Their context is the App. The
     * title screen opens the first, on which the player chooses a run. */
    const SceneType *const *menus;
    /* `choices` is a NULL-terminated list of the screens that open when a run waits for a choice,
     * such as a draft. Their context is the Session. `choice_for` returns the one that the snapshot
     * needs. Both are NULL for a game that never waits. */
    const SceneType *const *choices;
    const SceneType *(*choice_for)(const void *snapshot);
    /* For the replay viewer: draws the pending choice and the answer that the player gave. NULL for
     * a game that never waits. */
    void (*draw_choice)(const Ui *ui, const void *snapshot, Command answer);
    const CareerType *career;
    const char *endings[OUTCOME_OVER + 1]; /* The results screen's title for each outcome. */

    /* The setup options that decide which leaderboard a run is on, as a NULL-terminated list. */
    const char *const *leaderboard_options;
    /* Returns the kind of run under which a resolved setup's personal bests are kept. */
    ShortString (*kind_of_run)(Tables tables, const Setup *setup);
    /* Changes the launch to that of the level after the session's. Returns false if none is open.
     * It may be NULL. */
    bool (*next_level)(struct Session *session, struct Launch *launch);
    /* Fills in the display fields of a recorded run's RunInfo: place, emblem, terms and icons. */
    void (*describe)(const Setup *setup, const void *snapshot, struct RunInfo *info);
    int split_seconds;  /* In a race, the scores are compared this often. */
    bool tints_sprites; /* The sprites named in a RunInfo are white line art, to be tinted. */

    /* The mouse aims and fires, so a run must show no prompt that could be clicked by accident. */
    bool aims;
    bool retries_quickly; /* Holding the retry key starts the run again, with no question. */
    /* A mask of the buttons that spend something when pressed, such as a bomb. If one is still held
     * from a menu, it is ignored until it has been released. */
    uint8_t one_shot_buttons;

    /* How many triggers are waiting for their turn, for the F3 panel. */
    int (*waiting_triggers)(const void *snapshot);
    const char *(*music)(const void *snapshot);
    /* Reads the device's current state as the game input for that seat. */
    Input (*read_controls)(const struct App *app, const void *snapshot, int seat, Device device);
    /* Returns the nth tutorial hint. It is empty if there are no more, or if it does not apply
     * yet. */
    ShortString (*hint)(const Ui *ui, const void *snapshot, int nth);
    /* The same for hints that come at a moment of their own, in any order. Settings store their
     * numbers. */
    ShortString (*cue)(const Ui *ui, const void *snapshot, int nth);
    Milestone (*milestone)(Tables tables, const Event *event);
    /* Draws the panels at the sides of the pause screen. `page` counts how often the player has
     * turned the page of a long list. */
    void (*draw_summary)(const Ui *ui, const void *snapshot, int seat, int page);
    /* Draws the body of the results screen. */
    void (*draw_results)(const struct Session *session, Box box);
} GameUi;
