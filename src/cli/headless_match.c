/* A match with no window, for `host --headless` and `join --headless`. It must still run in real
 * time, because the other players do. */
#include "cli/commands.h"

#include "platform/frame_limiter.h"
#include "platform/terminal.h"
#include "platform/wall_clock.h"

enum { FRAMES_PER_SECOND = 120 };

typedef enum SeatState { SEAT_EMPTY, SEAT_JOINED, SEAT_AWAY, SEAT_CATCHING_UP } SeatState;

typedef struct HeadlessMatch {
    const Request *request;
    Match *match;
    PortMapping mapping;
    FrameLimiter limiter;
    int64_t last_frame_at;
    /* What has been printed so far. */
    SeatState seats[MAX_PLAYERS];
    bool announced, begun, catching_up, delayed;
} HeadlessMatch;

static SeatState state_of_seat(const Match *match, int seat) {
    const Peer *guest = &match->peers[seat];
    if (!guest->present) return SEAT_EMPTY;
    if (!term_is_pilots(guest->term)) return SEAT_JOINED;
    return guest->knows_term ? SEAT_CATCHING_UP : SEAT_AWAY;
}

/* Returns NULL if the change is not worth a line. */
static const char *describe_change(const Match *match, SeatState before, SeatState now) {
    if (now == SEAT_CATCHING_UP) return "is catching up";
    if (now == SEAT_JOINED)
        return before == SEAT_EMPTY ? "has joined" : "has taken over from the pilot";
    if (before != SEAT_JOINED) return NULL;
    return match->lobby.final ? "has left, and the pilot takes over" : "has left";
}

static void report_seats(HeadlessMatch *headless) {
    const Match *match = headless->match;
    for (int seat = 1; seat < MAX_PLAYERS; seat++) {
        const SeatState before = headless->seats[seat], now = state_of_seat(match, seat);
        const char *change = now == before ? NULL : describe_change(match, before, now);
        headless->seats[seat] = now;
        if (change) print_status(headless->request, "player %d %s", seat + 1, change);
    }
}

static void report_run(HeadlessMatch *headless) {
    const Match *match = headless->match;
    if (headless->catching_up != match->catching_up)
        print_status(headless->request, "%s",
                     match->catching_up ? "catching up with the run" : "caught up");
    headless->catching_up = match->catching_up;
    if (!headless->begun && match->rollback->head > 0) {
        headless->begun = true;
        print_status(headless->request, "the run has begun");
    }
    if (!headless->delayed && match_raised_delay(match)) {
        headless->delayed = true;
        print_status(headless->request,
                     "so large a crowd is slow to predict, so the input delay is raised");
    }
}

static void run_frame(HeadlessMatch *headless) {
    Match *match = headless->match;
    frame_limiter_wait(&headless->limiter, ACTIVITY_PLAY, FRAMES_PER_SECOND);
    const int64_t now = wall_nanoseconds(),
                  passed = headless->last_frame_at ? now - headless->last_frame_at : 0;
    headless->last_frame_at = now;
    if (match->internet) port_mapping_keep(&headless->mapping, match->address);
    port_mapping_advance(&headless->mapping, passed);
    if (match->hosts && !headless->announced && headless->mapping.state != MAPPING_ASKING) {
        headless->announced = true;
        announce_match(headless->request, match, &headless->mapping);
    }
    match_advance(match, passed);
    if (quit_was_requested()) match_leave(match);
    if (match_is_over(match)) return;
    if (match->hosts) report_seats(headless);
    if (match->rollback) report_run(headless);
}

/* A desync is diagnosed from the replay, so after one it is saved even without --record. */
static bool save_replay(const Request *request, const Match *match, Drive *drive) {
    const bool desynced = match->disconnect == DISCONNECT_DESYNC;
    const Path path = request->record ? path_format("%s", request->record)
                                      : path_format("desync-%lld-player-%d.replay",
                                                    (long long)wall_time(), match->lobby.seat + 1);
    if (!request->record && !desynced) return true;
    if (!write_output(request, path.text, drive_finish_recording(drive))) return false;
    if (desynced) print_status(request, "this side's replay is saved as %s", path.text);
    return true;
}

/* Runs the lobby until the run can start. A guest has no `setup`. */
static bool run_lobby(HeadlessMatch *headless, Tables tables, const Setup *setup, Error *error) {
    Match *match = headless->match;
    const Game *game = headless->request->game;
    if (setup && !match_configure(match, game, tables, setup, false, error)) return false;
    while (!match_is_ready(match) && !match->disconnect) {
        run_frame(headless);
        if (setup && !match->disconnect && match_is_full(match))
            match_configure(match, game, tables, setup, true, error);
    }
    return !match->disconnect ||
           fail(error, "%s",
                *match->why.message ? match->why.message : "stopped before the run began");
}

static ExitStatus play(HeadlessMatch *headless) {
    const Request *request = headless->request;
    Match *match = headless->match;
    Error cannot_fail;
    Drive *drive = drive_create(match->config->game, match->config->tables, &match->config->setup,
                                request->pilot ? SEAT_PILOT : SEAT_IDLE, &cannot_fail);
    drive->run->parallel = request->parallel;
    brief_pilots(request, drive);
    start_recording(request, drive);
    match_play(match, drive);
    while (!match->disconnect) {
        run_frame(headless);
        drive->run->events.count = 0;
    }
    if (*match->why.message) print_status(request, "%s", match->why.message);
    warn_of_limits(request, &drive->run->limits);
    report_match(request, match);
    const bool ok = save_replay(request, match, drive) && match->disconnect != DISCONNECT_DESYNC;
    drive_destroy(drive);
    return ok ? EXIT_OK : EXIT_BAD_INPUT;
}

ExitStatus play_headless(const Request *request, Match *match, Tables tables, const Setup *setup) {
    HeadlessMatch headless = {.request = request, .match = match};
    Error error;
    terminal_catch_interrupts(true);
    const ExitStatus status = run_lobby(&headless, tables, setup, &error)
                                  ? play(&headless)
                                  : complain(request, EXIT_BAD_INPUT, "%s", error.message);
    port_mapping_finish(&headless.mapping);
    terminal_catch_interrupts(false);
    return status;
}
