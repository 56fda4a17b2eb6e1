/* The commands that open a window. */
#include "cli/commands.h"

#include "profile/installed_mods.h"
#include "profile/settings.h"
#include "render/fonts.h"
#include "screens/gallery.h"
#include "screens/quitting.h"
#include "screens/registry.h"
#include "screens/screens.h"
#include "session/fast_forward.h"

/* An online run cannot be fast-forwarded, so this plays in real time until the game time is
 * reached. */
static void play_online_until(App *app, GameTime time) {
    enum { FRAMES_PER_SECOND = 60 };
    FrameLimiter limiter = {0};
    while (app_update(app, 1000000000 / FRAMES_PER_SECOND) && app->connected && time > 0) {
        const Scene *bottom = app->scenes.stack[0];
        if (bottom->type == &RUN_SCREEN && session_status(bottom->context).clock.now >= time)
            return;
        frame_limiter_wait(&limiter, ACTIVITY_PLAY, FRAMES_PER_SECOND);
    }
}

/* Opens the first screen. If `launch` is NULL, that is the title or the one named by --screen. */
static bool open_first_screen(const Request *request, App *app, Launch *launch, Error *error) {
    if (!launch)
        return gallery_open(app, request->screen ? request->screen : TITLE_SCREEN.name, request->at,
                            error);
    if (launch->match) {
        open_lobby(app, launch);
        launch->match = NULL; /* The lobby has taken ownership. */
        scenes_apply_changes(&app->scenes);
        if (request->screenshot) play_online_until(app, time_from_seconds(request->at));
        return app->scenes.count > 0 || fail(error, "the online run ended before the screenshot");
    }
    Session *session = open_run(app, launch, error);
    if (session) launch->replay = launch->basis = NULL; /* The session has taken ownership. */
    if (session) fast_forward_to(session, request->at, NULL);
    return session != NULL;
}

static ExitStatus show(const Request *request, App *app, Launch *launch) {
    Error error = {{0}};
    if (!open_first_screen(request, app, launch, &error)) {
        notice_post(&app->notices, NOTICE_FAILURE, error.message);
    } else if (!request->screenshot) {
        do app_loop(app);
        while (!app->options.scripted && ask_if_unsaved(app));
    } else if (!app_screenshot(app, request->screenshot, &error)) {
        fail(&error, "%s: %s", request->screenshot, error.message);
        notice_post(&app->notices, NOTICE_FAILURE, error.message);
    }
    app_close_screens(app);
    app_finish_writes(app);
    return *app->notices.failure.message ? EXIT_BAD_INPUT : EXIT_OK;
}

static AppOptions options_of(const Request *request) {
    return (AppOptions){.language = request->language,
                        .name = request->name,
                        .record = request->record,
                        .bind = request->bind,
                        .parallel = request->parallel,
                        .scripted = request->seconds_given,
                        .keeps_placement = !request->width,
                        .announce = request->game ? announce_match : NULL,
                        .report = request->json || request->seconds_given ? report_match : NULL,
                        .report_context = request};
}

/* Validates the setup before the window opens, so that an error does not flash a window. */
static bool can_start(const Request *request, const Content *content, Launch *launch,
                      Error *error) {
    if (!launch || !request->game || launch->basis) return true;
    if (!read_setup(request, content_tables(content, request->game->schema), &launch->setup, error))
        return false;
    launch->setup.practice = request->watch;
    return !launch->match || launch->setup.players > 1 ||
           fail(error, "an online run has 2 to %d players", MAX_PLAYERS);
}

static Placement placement_for(const Request *request, const Profile *profile) {
    return request->width        ? placement_of_size(request->width, request->height)
           : request->screenshot ? placement_of_size(PAGE_WIDTH, PAGE_HEIGHT)
                                 : settings_placement(profile);
}

/* On failure, prints the reason and returns NULL. */
static App *open_window(const Request *request, const Profile *profile, Launch *launch) {
    Content *content = installed_mods_load(profile, recipe_of(request->mods, request->mod_count));
    fputs(content->report, request->console.err);
    if (request->console.unread && !content->usable) request->console.alert(content->report);
    Error error = {{0}};
    App *app = NULL;
    if (content->usable && has_language(content, request->language, &error) &&
        can_start(request, content, launch, &error))
        app = app_create(content, placement_for(request, profile), !request->screenshot, &error);
    else
        content_destroy(content);
    if (*error.message) complain(request, EXIT_BAD_INPUT, "%s", error.message);
    return app;
}

static ExitStatus load_and_show(const Request *request, Launch *launch) {
    if (!outputs_are_writable(request)) return EXIT_BAD_INPUT;
    Profile profile = {0};
    Error problem = {{0}};
    if (!request->screenshot) profile_open(&profile, request->user_dir, &problem);
    App *app = open_window(request, &profile, launch);
    if (!app) {
        profile_release(&profile);
        return EXIT_BAD_INPUT;
    }
    if (!request->screenshot) app_preload(app);
    app->options = options_of(request);
    app->open_file = open_dropped_file;
    app->notices.log = request->console.err;
    notice_post(&app->notices, NOTICE_PROBLEM, problem.message);
    notice_post(&app->notices, NOTICE_PROBLEM, fonts_problem(app->ui.canvas->fonts));
    app_take_profile(app, profile);
    const ExitStatus status = show(request, app, launch);
    /* After a signal there may be nobody to dismiss a message box. */
    const bool must_tell = app->notices.failure_unseen && !app->must_quit;
    const Error failure = app->notices.failure;
    app_destroy(app);
    if (must_tell && request->console.unread) request->console.alert(failure.message);
    return status;
}

ExitStatus show_window(const Request *request, Launch *launch) {
    const ExitStatus status = load_and_show(request, launch);
    if (launch) replay_destroy(launch->replay);
    if (launch) replay_destroy(launch->basis);
    if (launch) match_destroy(launch->match);
    return status;
}

Launch launch_of(const Request *request) {
    return (Launch){
        .game_ui = game_ui_of(request->game),
        .ignore_progress = request->setup_code || request->screenshot,
        .fresh_seed = !request->seed_given && !request->setup_code && !request->screenshot,
        .first_seat = request->pilot ? SEAT_PILOT : SEAT_PLAYER,
        .briefing = briefing_of(request),
        .rival = request->rival_given ? RIVAL_PILOT
                 : request->ghost     ? RIVAL_REPLAY
                                      : RIVAL_NONE,
        .rival_skill = request->rival,
    };
}

ExitStatus command_title(const Request *request) {
    Error error;
    if (request->screen && strcmp(request->screen, "list") == 0) {
        Bytes names = {0};
        gallery_list(&names);
        fputs(bytes_as_text(&names), request->console.out);
        bytes_release(&names);
        return EXIT_OK;
    }
    if (request->screen && !gallery_has(request->screen, &error))
        return complain(request, EXIT_BAD_INPUT, "%s", error.message);
    if (request->at > 0 && !(request->screen && gallery_shows_run(request->screen)))
        warn_ignored(request, "at", "that screen shows no run");
    return show_window(request, NULL);
}

static ExitStatus race_replay(const Request *request) {
    Error error;
    Replay *basis = load_replay(request->ghost, &error);
    if (basis && request->game && request->game != basis->game) {
        fail(&error, "it is a replay of %s, and not of %s", basis->game->name, request->game->name);
        replay_destroy(basis);
        basis = NULL;
    }
    if (!basis) return complain(request, EXIT_BAD_INPUT, "%s: %s", request->ghost, error.message);
    Request race = *request;
    race.game = basis->game;
    Launch launch = launch_of(&race);
    launch.basis = basis;
    return show_window(&race, &launch);
}

ExitStatus command_play(const Request *request) {
    if (request->watch && (request->ghost || request->rival_given))
        return complain(request, EXIT_WRONG_USAGE,
                        "a run with --watch can change its tables, so it cannot be a race");
    if (request->ghost) return race_replay(request);
    if (request->watch && request->record)
        return complain(request, EXIT_WRONG_USAGE,
                        "a run with --watch is practice, and has no replay to --record");
    Launch launch = launch_of(request);
    return show_window(request, &launch);
}

ExitStatus command_replay(const Request *request) {
    Error error;
    Replay *replay = load_replay(request->operands[0], &error);
    if (!replay)
        return complain(request, EXIT_BAD_INPUT, "%s: %s", request->operands[0], error.message);
    return show_window(request, &(Launch){.game_ui = game_ui_of(replay->game), .replay = replay});
}
