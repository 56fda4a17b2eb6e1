#include "screens/gallery.h"

#include "screens/registry.h"
#include "screens/screens.h"

enum { USUAL_SECONDS = 200, MOST_EXHIBITS = 64 };

/* What a screen is opened on. */
typedef enum Footing { ALONE, ON_TITLE, ON_RUN, ON_CHOICE } Footing;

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
    static const SceneType *const OF_NO_GAME[] = {&TITLE_SCREEN, &MODS_SCREEN, &CODE_SCREEN, NULL};
    static const SceneType *const OVER_TITLE[] = {&SCORES_SCREEN, &OPTIONS_SCREEN, &CONTROLS_SCREEN,
                                                  NULL};
    static const SceneType *const OF_A_RUN[] = {&RUN_SCREEN, &PAUSE_SCREEN, &RESULTS_SCREEN,
                                                &SANDBOX_SCREEN, NULL};
    Exhibit *next = add_exhibits(exhibits, NULL, OF_NO_GAME, ALONE);
    next = add_exhibits(next, NULL, OVER_TITLE, ON_TITLE);
    for (int game = 0; game < GAME_COUNT; game++) {
        next = add_exhibits(next, FRONTS[game], FRONTS[game]->menus, ALONE);
        next = add_exhibits(next, FRONTS[game], OF_A_RUN, ON_RUN);
        next = add_exhibits(next, FRONTS[game], FRONTS[game]->choices, ON_CHOICE);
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

bool gallery_open(App *app, const char *name, double seconds, Error *error) {
    Exhibit exhibit = {0};
    if (!find_exhibit(name, &exhibit, error)) return false;
    if (exhibit.footing == ALONE || exhibit.footing == ON_TITLE) {
        open_alone(app, exhibit.footing == ALONE ? exhibit.screen : &TITLE_SCREEN);
        if (exhibit.footing == ON_TITLE) scenes_push(&app->scenes, exhibit.screen, app);
        return true;
    }
    Session *session = open_run(
        app,
        &(Launch){.front = exhibit.front,
                  .setup = {.seed = 1, .players = 1, .practice = exhibit.screen == &SANDBOX_SCREEN},
                  .first_seat = SEAT_PILOT},
        error);
    if (!session) return false;
    session_skip(session, seconds > 0 ? seconds : USUAL_SECONDS,
                 exhibit.footing == ON_CHOICE ? exhibit.screen : NULL);
    session->launch.first_seat = session->drive->seats[0].kind = SEAT_PLAYER;
    if (exhibit.screen != &RUN_SCREEN && exhibit.footing == ON_RUN)
        scenes_push(&app->scenes, exhibit.screen, session);
    return true;
}
