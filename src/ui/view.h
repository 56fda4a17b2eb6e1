/* What the screens know about a game's view: its drawing, HUD, effects and sounds.
 * A view sees only snapshots and events, and cannot change the run. */
#pragma once

#include "ui/ui.h"

struct Event;

enum { NO_BEST_SCORE = -1 };

/* What a HUD shows that the run does not know. */
typedef struct HudNotes {
    int64_t best_score;       /* With NO_BEST_SCORE, its place is left free. */
    const char *const *seats; /* For each player: who it is, in a word or two, or "". */
    /* For each player: the name of their ability button, or "". */
    const ShortString *ability_keys;
    bool shows_pointer; /* Somebody is aiming with the mouse. */
} HudNotes;

/* All that is needed to draw one player of another run as a ghost. */
typedef struct GhostBody {
    Vec2 place, facing;
    int row; /* Its hero or ship. */
    bool is_present, is_moving;
} GhostBody;

/* The colour of a ghost, and of its figures in a race. */
enum { GHOST = 0xB8A8FF };

typedef struct ViewType {
    void *(*create)(const Ui *ui, const void *snapshot);
    void (*destroy)(void *view);
    /* Starts the effects, and if `audible` the sounds, for what has just happened. */
    void (*feed)(void *view, const struct Event *events, int count, bool audible);
    /* Moves the effects on. Returns how hard the picture now shakes, from 0 to 1. */
    float (*advance)(void *view, const void *snapshot, float seconds);
    /* `blend` is how far the frame stands between the snapshot's two poses. Returns the transform
     * in which it drew the world, and leaves the canvas in the page's. */
    ViewTransform (*draw_world)(void *view, const void *snapshot, float blend);
    void (*draw_hud)(void *view, const void *snapshot, HudNotes notes);
    /* Outlines the bounds, walls and zones for the hitbox overlay, in the world's transform. */
    void (*draw_shape_hitboxes)(Canvas *canvas, const void *snapshot);
    /* The share of its usual speed at which the game should run just now, for slow motion. */
    float (*speed)(const void *view);
    /* It reads only the snapshot, so any thread may call it. */
    GhostBody (*ghost_of)(const void *snapshot, int player);
    /* Draws a ghost that came from the same tables, in the world's transform. */
    void (*draw_ghost)(void *view, GhostBody ghost);
    float race_plate_top;  /* Where the HUD's right side has room for a race's standing. */
    float victory_seconds; /* How long it has something to show after a run is won. */
    /* Returns how opaque a plate over the field may be without hiding a danger. `box` is in the
     * canvas's present transform. It may be NULL. */
    float (*plate_opacity)(const void *view, const void *snapshot, Box box);
    /* Whether it is staging a moment that a choice should wait for. It may be NULL. */
    bool (*needs_the_window)(const void *view);
} ViewType;
