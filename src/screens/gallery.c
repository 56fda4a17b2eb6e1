#include "screens/gallery.h"

#include "base/suggestion.h"
#include "screens/question.h"
#include "screens/quitting.h"
#include "screens/registry.h"
#include "screens/screens.h"
#include "session/fast_forward.h"
#include "session/seats.h"

enum { DEFAULT_SECONDS = 200, MAX_ENTRIES = 64 };

/* What must be set up before a screen can be opened. */
typedef enum ScreenBase { ALONE, ON_TITLE, ON_RUN, ON_CHOICE, ON_REPLAY, ON_LAUNCH } ScreenBase;

typedef struct GalleryEntry {
    ShortString name;
    const GameUi *game_ui; /* NULL if the screen belongs to neither game. */
    const SceneType *screen;
    ScreenBase base;
} GalleryEntry;

/* Writes an entry for each screen, starting at `next`. Returns the position after the last one. */
static GalleryEntry *add_entries(GalleryEntry *next, const GameUi *game_ui,
                                 const SceneType *const *screens, ScreenBase base) {
    for (; screens && *screens; screens++)
        *next++ = (GalleryEntry){
            game_ui ? short_string("%s-%s", game_ui->game->schema->id, (*screens)->name)
                    : short_string("%s", (*screens)->name),
            game_ui, *screens, base};
    return next;
}

static int list_entries(GalleryEntry entries[MAX_ENTRIES]) {
    static const SceneType *const STANDALONE[] = {&TITLE_SCREEN, &MODS_SCREEN, &CODE_SCREEN,
                                                  &JOIN_SCREEN, NULL};
    static const SceneType *const NEED_A_LAUNCH[] = {&LOBBY_SCREEN, NULL};
    static const SceneType *const OVER_TITLE[] = {
        &SCORES_SCREEN,  &REPLAYS_SCREEN,  &RENAME_SCREEN,   &PLAYER_NAME_SCREEN,
        &OPTIONS_SCREEN, &CONTROLS_SCREEN, &QUESTION_SCREEN, NULL};
    static const SceneType *const NEED_A_RUN[] = {&RUN_SCREEN, &PAUSE_SCREEN, &RESULTS_SCREEN,
                                                  &SANDBOX_SCREEN, NULL};
    static const SceneType *const NEED_A_REPLAY[] = {
        &VIEWER_SCREEN, &RESUMING_SCREEN, &VIEWER_TOOLS_SCREEN, &CLIP_SCREEN, &RIVALS_SCREEN, NULL};
    GalleryEntry *next = add_entries(entries, NULL, STANDALONE, ALONE);
    next = add_entries(next, NULL, OVER_TITLE, ON_TITLE);
    for (int game = 0; game < GAME_COUNT; game++) {
        next = add_entries(next, GAME_UIS[game], GAME_UIS[game]->menus, ALONE);
        next = add_entries(next, GAME_UIS[game], NEED_A_LAUNCH, ON_LAUNCH);
        next = add_entries(next, GAME_UIS[game], NEED_A_RUN, ON_RUN);
        next = add_entries(next, GAME_UIS[game], GAME_UIS[game]->choices, ON_CHOICE);
        next = add_entries(next, GAME_UIS[game], NEED_A_REPLAY, ON_REPLAY);
    }
    return (int)(next - entries);
}

void gallery_list(Bytes *names) {
    GalleryEntry entries[MAX_ENTRIES];
    for (int i = 0, count = list_entries(entries); i < count; i++)
        bytes_print(names, "%s\n", entries[i].name.text);
}

static bool find_entry(const char *name, GalleryEntry *found, Error *error) {
    GalleryEntry entries[MAX_ENTRIES];
    Suggestion suggestion = {.word = name};
    for (int i = 0, count = list_entries(entries); i < count; i++) {
        *found = entries[i];
        if (text_equal_any_case(found->name.text, name)) return true;
        suggestion_consider(&suggestion, entries[i].name.text);
    }
    return fail(error, "there is no screen \"%s\"%s", name,
                *suggestion.best ? format_suggestion(&suggestion).text
                                 : "; --screen list prints the names");
}

bool gallery_has(const char *name, Error *error) {
    GalleryEntry entry;
    return find_entry(name, &entry, error);
}

/* Records a run played by the pilot, and opens its replay at `seconds`. The recording is half as
 * long again, so that the timeline has something ahead. */
static bool open_pilots_replay(App *app, const GalleryEntry *entry, double seconds, Error *error) {
    const Game *game = entry->game_ui->game;
    Drive *drive = drive_create(game, content_tables(app->content, game->schema),
                                &(Setup){.seed = 1, .players = 1}, SEAT_PILOT, error);
    if (!drive) return false;
    drive_record(drive);
    while (run_status(drive->run).clock.now < time_from_seconds(seconds * 1.5) && drive_tick(drive))
        drive->run->events.count = 0;
    Replay *replay = replay_read(drive_finish_recording(drive), &game, 1, error);
    drive_destroy(drive);
    Session *session =
        replay ? open_run(app, &(Launch){.game_ui = entry->game_ui, .replay = replay}, error)
               : NULL;
    if (!session) return false;
    fast_forward_to(session, seconds, NULL);
    if (entry->screen == &RESUMING_SCREEN) session->origin = ORIGIN_CONTINUED;
    if (entry->screen == &RIVALS_SCREEN)
        choose_rival(app, replay_of_session(session));
    else if (entry->screen != &VIEWER_SCREEN)
        scenes_push(&app->scenes, entry->screen, session);
    return true;
}

bool gallery_shows_run(const char *name) {
    GalleryEntry entry = {0};
    Error unknown;
    return find_entry(name, &entry, &unknown) && entry.base != ALONE && entry.base != ON_TITLE &&
           entry.base != ON_LAUNCH;
}

bool gallery_open(App *app, const char *name, double seconds, Error *error) {
    GalleryEntry entry = {0};
    if (!find_entry(name, &entry, error)) return false;
    if (entry.base == ALONE || entry.base == ON_TITLE) {
        replace_screens(app, entry.base == ALONE ? entry.screen : &TITLE_SCREEN);
        if (entry.screen == &QUESTION_SCREEN)
            ask(app, &QUIT_UNSAVED, app);
        else if (entry.base == ON_TITLE)
            scenes_push(&app->scenes, entry.screen, app);
        return true;
    }
    if (entry.base == ON_LAUNCH) {
        open_lobby(app, &(Launch){entry.game_ui, {.players = 1}, .fresh_seed = true});
        return true;
    }
    if (seconds == 0) seconds = DEFAULT_SECONDS;
    if (entry.base == ON_REPLAY) return open_pilots_replay(app, &entry, seconds, error);
    Session *session = open_run(
        app,
        &(Launch){.game_ui = entry.game_ui,
                  .setup = {.seed = 1, .players = 1, .practice = entry.screen == &SANDBOX_SCREEN},
                  .first_seat = SEAT_PILOT},
        error);
    if (!session) return false;
    fast_forward_to(session, seconds, entry.base == ON_CHOICE ? entry.screen : NULL);
    seats_take_over_from_pilot(session);
    if (entry.screen != &RUN_SCREEN && entry.base == ON_RUN)
        scenes_push(&app->scenes, entry.screen, session);
    return true;
}
