#include "screens/gallery.h"

#include "screens/registry.h"
#include "screens/screens.h"
#include "session/fast_forward.h"
#include "session/seats.h"

enum { USUAL_SECONDS = 200, MOST_EXHIBITS = 64 };

/* What a screen is opened on. */
typedef enum Footing { ALONE, ON_TITLE, ON_RUN, ON_CHOICE, ON_REPLAY, ON_LAUNCH } Footing;

typedef struct Exhibit {
    Words name;
    const Front *front; /* NULL for a screen of no game */
    const SceneType *screen;
    Footing footing;
} Exhibit;

/* Returns the place after the last one added. */
static Exhibit *add_exhibits(Exhibit *next, const Front *front, const SceneType *const *screens,
                             Footing footing) {
    for (; screens && *screens; screens++)
        *next++ = (Exhibit){front ? words("%s-%s", front->game->schema->id, (*screens)->name)
                                  : words("%s", (*screens)->name),
                            front, *screens, footing};
    return next;
}

static int list_exhibits(Exhibit exhibits[MOST_EXHIBITS]) {
    static const SceneType *const OF_NO_GAME[] = {&TITLE_SCREEN, &MODS_SCREEN, &CODE_SCREEN,
                                                  &JOIN_SCREEN, NULL};
    static const SceneType *const OF_A_LAUNCH[] = {&LOBBY_SCREEN, NULL};
    static const SceneType *const OVER_TITLE[] = {&SCORES_SCREEN,  &REPLAYS_SCREEN,  &RENAME_SCREEN,
                                                  &OPTIONS_SCREEN, &CONTROLS_SCREEN, NULL};
    static const SceneType *const OF_A_RUN[] = {&RUN_SCREEN, &PAUSE_SCREEN, &RESULTS_SCREEN,
                                                &SANDBOX_SCREEN, NULL};
    static const SceneType *const OF_A_REPLAY[] = {&VIEWER_SCREEN, &RESUMING_SCREEN, NULL};
    Exhibit *next = add_exhibits(exhibits, NULL, OF_NO_GAME, ALONE);
    next = add_exhibits(next, NULL, OVER_TITLE, ON_TITLE);
    for (int game = 0; game < GAME_COUNT; game++) {
        next = add_exhibits(next, FRONTS[game], FRONTS[game]->menus, ALONE);
        next = add_exhibits(next, FRONTS[game], OF_A_LAUNCH, ON_LAUNCH);
        next = add_exhibits(next, FRONTS[game], OF_A_RUN, ON_RUN);
        next = add_exhibits(next, FRONTS[game], FRONTS[game]->choices, ON_CHOICE);
        next = add_exhibits(next, FRONTS[game], OF_A_REPLAY, ON_REPLAY);
    }
    return (int)(next - exhibits);
}

void gallery_list(Bytes *names) {
    Exhibit exhibits[MOST_EXHIBITS];
    for (int i = 0, count = list_exhibits(exhibits); i < count; i++)
        bytes_print(names, "%s\n", exhibits[i].name.text);
}

static bool find_exhibit(const char *name, Exhibit *found, Error *error) {
    Exhibit exhibits[MOST_EXHIBITS];
    Suggestion suggestion = {.word = name};
    for (int i = 0, count = list_exhibits(exhibits); i < count; i++) {
        *found = exhibits[i];
        if (text_equal_any_case(found->name.text, name)) return true;
        suggestion_consider(&suggestion, exhibits[i].name.text);
    }
    return fail(error, "there is no screen \"%s\"%s", name,
                *suggestion.best ? suggestion_words(&suggestion).text
                                 : "; --screen list prints the names");
}

bool gallery_has(const char *name, Error *error) {
    Exhibit exhibit;
    return find_exhibit(name, &exhibit, error);
}

/* Has the pilot record a run, and opens it at that time, which is two thirds of the way. */
static bool open_pilots_replay(App *app, const Exhibit *exhibit, double seconds, Error *error) {
    const Game *game = exhibit->front->game;
    Drive *drive = drive_create(game, content_tables(app->content, game->schema),
                                &(Setup){.seed = 1, .players = 1}, SEAT_PILOT, error);
    if (!drive) return false;
    drive_record(drive);
    while (run_status(drive->run).clock.now < time_from_seconds(seconds * 1.5) && drive_tick(drive))
        drive->run->events.count = 0;
    Replay *replay = replay_read(drive_finish_recording(drive), &game, 1, error);
    drive_destroy(drive);
    Session *session =
        replay ? open_run(app, &(Launch){.front = exhibit->front, .replay = replay}, error) : NULL;
    if (!session) return false;
    travel_skip(session, seconds, NULL);
    if (exhibit->screen != &VIEWER_SCREEN) scenes_push(&app->scenes, exhibit->screen, session);
    return true;
}

bool gallery_open(App *app, const char *name, double seconds, Error *error) {
    Exhibit exhibit = {0};
    if (!find_exhibit(name, &exhibit, error)) return false;
    if (exhibit.footing == ALONE || exhibit.footing == ON_TITLE) {
        open_alone(app, exhibit.footing == ALONE ? exhibit.screen : &TITLE_SCREEN);
        if (exhibit.footing == ON_TITLE) scenes_push(&app->scenes, exhibit.screen, app);
        return true;
    }
    if (exhibit.footing == ON_LAUNCH) {
        open_lobby(app, &(Launch){exhibit.front, {.players = 1}, .fresh_seed = true});
        return true;
    }
    if (seconds == 0) seconds = USUAL_SECONDS;
    if (exhibit.footing == ON_REPLAY) return open_pilots_replay(app, &exhibit, seconds, error);
    Session *session = open_run(
        app,
        &(Launch){.front = exhibit.front,
                  .setup = {.seed = 1, .players = 1, .practice = exhibit.screen == &SANDBOX_SCREEN},
                  .first_seat = SEAT_PILOT},
        error);
    if (!session) return false;
    travel_skip(session, seconds, exhibit.footing == ON_CHOICE ? exhibit.screen : NULL);
    seats_relieve_pilot(session);
    if (exhibit.screen != &RUN_SCREEN && exhibit.footing == ON_RUN)
        scenes_push(&app->scenes, exhibit.screen, session);
    return true;
}
