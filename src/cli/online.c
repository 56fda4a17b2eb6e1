/* The `host` and `join` commands. With --headless the match runs here; otherwise it is handed to
 * the lobby screen. */
#include "cli/commands.h"

#include "net/udp.h"
#include "platform/files.h"
#include "platform/frame_limiter.h"
#include "platform/terminal.h"
#include "platform/wall_clock.h"
#include "screens/registry.h"

enum { DEFAULT_PLAYERS = 2, FRAMES_A_SECOND = 120 };

/* Replaces the window's frame loop. A headless match must still run in real time, because the other
 * players do. */
typedef struct HeadlessLoop {
    FrameLimiter limiter;
    int64_t last;
} HeadlessLoop;

static void run_frame(HeadlessLoop *loop, Match *match) {
    frame_limiter_wait(&loop->limiter, ACTIVITY_PLAY, FRAMES_A_SECOND);
    const int64_t now = wall_nanoseconds();
    match_advance(match, loop->last ? now - loop->last : 0);
    loop->last = now;
}

static void report_joins_and_leaves(const Request *request, const Match *match, unsigned *present) {
    for (int seat = 1; match->hosts && !match_is_over(match) && seat < MAX_PLAYERS; seat++) {
        if (match->peers[seat].present == (bool)(*present & 1u << seat)) continue;
        *present ^= 1u << seat;
        print_status(request,
                     short_string("player %d %s", seat + 1,
                                  match->peers[seat].present ? "has joined"
                                  : match->lobby.final       ? "has left, and the pilot takes over"
                                                             : "has left")
                         .text);
    }
}

/* A desync is diagnosed from the replay, so after one it is saved even without --record. */
static bool save_replay(const Request *request, const Match *match, Drive *drive) {
    const bool desynced = match->disconnect == DISCONNECT_DESYNC;
    const Path path = request->record ? path_format("%s", request->record)
                                      : path_format("desync-%lld-player-%d.replay",
                                                    (long long)wall_time(), match->lobby.seat + 1);
    Error error;
    if (!request->record && !desynced) return true;
    if (!file_write(path.text, drive_finish_recording(drive), &error))
        return complain(request, EXIT_BAD_INPUT, "%s: %s", path.text, error.message) == EXIT_OK;
    if (desynced) complain(request, EXIT_OK, "this side's replay is saved as %s", path.text);
    return true;
}

/* The host passes its setup. For a guest, `setup` is NULL. */
static ExitStatus play_headless(const Request *request, Match *match, Tables tables,
                                const Setup *setup) {
    Error error = {{0}};
    HeadlessLoop loop = {0};
    unsigned present = 0;
    if (setup && !match_configure(match, request->game, tables, setup, false, &error))
        return complain(request, EXIT_BAD_INPUT, "%s", error.message);
    announce_match(request, match);
    while (!match_is_ready(match) && !match->disconnect) {
        run_frame(&loop, match);
        report_joins_and_leaves(request, match, &present);
        if (setup && match_is_full(match))
            match_configure(match, request->game, tables, setup, true, &error);
    }
    if (match->disconnect) return complain(request, EXIT_BAD_INPUT, "%s", match->why.message);
    Drive *drive = drive_create(match->config->game, match->config->tables, &match->config->setup,
                                request->pilot ? SEAT_PILOT : SEAT_IDLE, &error);
    drive->run->parallel = request->parallel;
    brief_pilots(request, drive);
    start_recording(request, drive);
    match_play(match, drive);
    terminal_catch_interrupts(true);
    for (bool begun = false; !match->disconnect;) {
        if (!begun && (begun = match->rollback->head > 0))
            print_status(request, "the run has begun");
        run_frame(&loop, match);
        report_joins_and_leaves(request, match, &present);
        drive->run->events.count = 0;
        if (terminal_was_interrupted()) match_leave(match);
    }
    if (*match->why.message) complain(request, EXIT_OK, "%s", match->why.message);
    warn_of_limits(request, &drive->run->limits);
    report_match(request, match);
    const bool ok = save_replay(request, match, drive) && match->disconnect != DISCONNECT_DESYNC;
    terminal_catch_interrupts(false);
    drive_destroy(drive);
    return ok ? EXIT_OK : EXIT_BAD_INPUT;
}

/* Takes ownership of the match. */
static ExitStatus play(const Request *request, Match *match) {
    if (request->seconds_given || (request->headless && match->hosts))
        match->until = time_from_seconds(request->seconds);
    if (!request->headless) {
        Launch launch = request->game
                            ? launch_of(request)
                            : (Launch){.first_seat = request->pilot ? SEAT_PILOT : SEAT_PLAYER,
                                       .briefing = briefing_of(request)};
        launch.match = match;
        return show_window(request, &launch);
    }
    Content *content =
        match->hosts ? load_content(request, request->mods, request->mod_count) : NULL;
    const Tables tables = content ? content_tables(content, request->game->schema) : (Tables){0};
    ExitStatus status = EXIT_BAD_INPUT;
    Setup setup;
    Error error;
    if (content && !read_setup(request, tables, &setup, &error))
        complain(request, status, "%s", error.message);
    else if ((content || !match->hosts) && outputs_are_writable(request))
        status = play_headless(request, match, tables, content ? &setup : NULL);
    match_destroy(match);
    content_destroy(content);
    return status;
}

static bool has_conflicting_options(const Request *request) {
    if (!request->headless || !(request->screenshot || request->width)) return false;
    complain(request, EXIT_WRONG_USAGE,
             "--headless opens no window, so it takes no --size or --screenshot");
    return true;
}

ExitStatus command_host(const Request *request) {
    Request party = *request;
    Error error;
    if (!party.players_given) party.setup.players = DEFAULT_PLAYERS;
    if (party.setup.players == 1)
        return complain(&party, EXIT_WRONG_USAGE, "an online run has 2 to %d players", MAX_PLAYERS);
    if (has_conflicting_options(&party)) return EXIT_WRONG_USAGE;
    Match *match = udp_host_match(party.bind, *party.code.letters ? party.code : code_generate(),
                                  party.setup.players, &error);
    if (!match) return complain(&party, EXIT_BAD_INPUT, "%s", error.message);
    match->lobby.fixed = true;
    return play(&party, match);
}

ExitStatus command_join(const Request *request) {
    Error error;
    Address host;
    if (!*request->code.letters)
        return complain(request, EXIT_WRONG_USAGE,
                        "join needs --code, with the code that the host shows");
    if (has_conflicting_options(request)) return EXIT_WRONG_USAGE;
    Match *match = udp_resolve(request->operands[0], &host, &error)
                       ? udp_join_match(host, request->code, GAMES, GAME_COUNT, &error)
                       : NULL;
    return match ? play(request, match) : complain(request, EXIT_BAD_INPUT, "%s", error.message);
}
