#include "cli/balance_career.h"

#include "cli/commands.h"
#include "cli/summary.h"
#include "driver/drive.h"
#include "screens/registry.h"

/* A dry spell is a series of runs that unlock nothing. Only the first EARLY_RUNS count for it. */
enum { DEFAULT_MAX_RUNS = 400, EARLY_RUNS = 40 };
static const double NOT_YET = -1;

typedef struct Career {
    const Request *request;
    Tables tables;
    const CareerPilotType *type;
    void *pilot;
    CareerStanding standing;
    int runs, wins, dry_spell, longest_dry_spell;
    double hours, first_win_run, hours_to_unlock_all, hours_to_buy_all;
    Bytes log; /* A JSON array of the runs. */
} Career;

/* Earnings are collected once a game second, as they are in the window. */
static RunStatus play(Career *career, Drive *drive) {
    const GameTime until = time_from_seconds(career->request->seconds);
    RunStatus now = run_status(drive->run);
    for (int64_t second = 0; now.clock.now < until && drive_tick(drive);
         drive->run->events.count = 0) {
        now = run_status(drive->run);
        if (now.clock.now / SECOND == second) continue;
        second = now.clock.now / SECOND;
        career->type->follow(career->pilot, run_snapshot(drive->run), false);
    }
    career->type->follow(career->pilot, run_snapshot(drive->run), true);
    return now;
}

static void count_run(Career *career, RunStatus end) {
    const CareerStanding standing = career->standing = career->type->standing(career->pilot);
    career->runs++;
    career->hours += time_to_seconds(end.clock.now) / 3600;
    career->wins += end.outcome == OUTCOME_WON;
    career->dry_spell = standing.unlock_count ? 0 : career->dry_spell + 1;
    if (career->runs <= EARLY_RUNS)
        career->longest_dry_spell = max_i(career->longest_dry_spell, career->dry_spell);
    if (career->first_win_run == NOT_YET && career->wins) career->first_win_run = career->runs;
    if (career->hours_to_unlock_all == NOT_YET && !standing.locked)
        career->hours_to_unlock_all = career->hours;
    if (career->hours_to_buy_all == NOT_YET && standing.shop_share >= 1)
        career->hours_to_buy_all = career->hours;
}

/* Without --json each run is printed as it ends, since a career takes a long time. */
static void log_run(Career *career, const Run *run, const char *family) {
    const Request *request = career->request;
    const RunStatus end = run_status(run);
    Summary line = {.json = request->json, .is_inline = true};
    summary_int(&line, "run", career->runs);
    summary_real(&line, "hours", career->hours, 2);
    for (const GameOption *option = request->game->options; option->name; option++)
        if (option->kind == OPTION_ROWS && *setup_get(&run->setup, option->name))
            summary_text(&line, option->name, setup_get(&run->setup, option->name));
    if (*family) summary_text(&line, "family", family);
    summary_real(&line, "shop", career->standing.shop_share, 2);
    summary_text(&line, "outcome", outcome_name(end.outcome));
    summary_real(&line, "seconds", time_to_seconds(end.clock.now), 0);
    summary_list(&line, "unlocks", career->standing.unlocks, career->standing.unlock_count);
    if (request->json) {
        summary_list_item(&career->log, &line);
        return;
    }
    summary_print(&line, request->console.out);
    fflush(request->console.out);
}

static void play_next_run(Career *career) {
    const Request *request = career->request;
    Arena arena = {0};
    Setup setup = {.seed = request->setup.seed + (uint64_t)career->runs, .players = 1};
    const char *family = career->type->plan(career->pilot, &setup, &arena);
    Error cannot_fail;
    Drive *drive = drive_create(request->game, career->tables, &setup, SEAT_PILOT, &cannot_fail);
    drive->run->parallel = request->parallel;
    drive_brief_pilots(drive, (Briefing){request->skill, .family = symbol_key(family)});
    count_run(career, play(career, drive));
    log_run(career, drive->run, family);
    drive_destroy(drive);
    arena_release(&arena);
}

static void put_if_reached(Summary *summary, const char *key, double value) {
    if (value != NOT_YET)
        summary_real(summary, key, value, 2);
    else if (summary->json)
        summary_json(summary, key, "null");
    else
        summary_text(summary, key, "never");
}

static void print_career(Career *career) {
    const Request *request = career->request;
    Summary summary = {.json = request->json};
    summary_text(&summary, "game", request->game->schema->id);
    summary_text(&summary, "skill", SKILLS[request->skill].name);
    summary_int(&summary, "runs", career->runs);
    summary_int(&summary, "wins", career->wins);
    summary_real(&summary, "hours", career->hours, 2);
    put_if_reached(&summary, "first_win_run", career->first_win_run);
    put_if_reached(&summary, "hours_to_unlock_all", career->hours_to_unlock_all);
    put_if_reached(&summary, "hours_to_buy_all", career->hours_to_buy_all);
    summary_int(&summary, "longest_dry_spell", career->longest_dry_spell);
    summary_int(&summary, "still_locked", career->standing.locked);
    summary_put_list(&summary, "log", &career->log);
    if (!request->json) fputs("\n", request->console.out);
    summary_print(&summary, request->console.out);
}

/* Returns an option that was given and that a career decides for itself, or NULL. */
static const char *find_refused_option(const Request *request) {
    return request->setup.option_count ? request->setup.options[0].name
           : request->setup_code       ? "setup"
           : request->players_given    ? "players"
           : request->family           ? "family"
           : request->idle             ? "idle"
           : request->idle_from_given  ? "idle-from"
                                       : NULL;
}

ExitStatus balance_career(const Request *request, const Content *content) {
    const CareerType *type = game_ui_of(request->game)->career;
    const char *refused = find_refused_option(request);
    if (!type->pilot)
        return complain(request, EXIT_WRONG_USAGE, "%s has no career, so it takes no --career",
                        request->game->name);
    if (refused)
        return complain(request, EXIT_WRONG_USAGE, "--career chooses each run, so it takes no --%s",
                        refused);
    Career career = {request,
                     content_tables(content, request->game->schema),
                     type->pilot,
                     .first_win_run = NOT_YET,
                     .hours_to_unlock_all = NOT_YET,
                     .hours_to_buy_all = NOT_YET};
    career.pilot = career.type->create(career.tables);
    const int max_runs = request->runs ? request->runs : DEFAULT_MAX_RUNS;
    while (career.runs < max_runs && career.hours_to_unlock_all == NOT_YET) play_next_run(&career);
    print_career(&career);
    career.type->destroy(career.pilot);
    return EXIT_OK;
}
