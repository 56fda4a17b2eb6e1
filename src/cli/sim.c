#include "cli/commands.h"

#include "base/memory.h"
#include "cli/headless.h"
#include "cli/run_figures.h"
#include "cli/summary.h"
#include "cli/trace_file.h"
#include "platform/files.h"

static ExitStatus simulate(const Request *request, Drive *drive) {
    const InputLog *input_log = drive->input_log;
    if (request->record) start_recording(request, drive);
    for (int bit = 0; request->record && input_log && bit < REPLAY_FLAG_COUNT; bit++)
        if (input_log->flags & 1u << bit)
            recorder_set_flag(&drive->recorder, (ReplayFlag)(1 << bit));
    Error error;
    TraceFile trace;
    if (request->trace && !trace_file_open(&trace, request->trace, drive->run, &error))
        return complain(request, EXIT_BAD_INPUT, "%s: %s", request->trace, error.message);
    /* An input log needs no time limit, and its last ticks may not advance game time. */
    headless_run(drive,
                 input_log && !request->seconds_given ? INT64_MAX
                                                      : time_from_seconds(request->seconds),
                 request->console.err);
    warn_of_limits(request, &drive->run->limits);
    Summary summary = {.json = request->json};
    summary_run(&summary, drive->run);
    summary_code(&summary, "setup", drive->run);
    const BalanceHooks *balance = &drive->run->game->balance;
    if (balance->cause_of_loss && run_status(drive->run).outcome == OUTCOME_DEAD)
        summary_text(&summary, "lost_to", balance->cause_of_loss(drive->run->state));
    RunFigures figures = run_figures_of(drive->run);
    summary_figures(&summary, "", &figures);
    run_figures_release(&figures);
    summary_print(&summary, request->console.out);
    ExitStatus status = EXIT_OK;
    if (request->trace && !trace_file_close(&trace, &error))
        status = complain(request, EXIT_BAD_INPUT, "%s: %s", request->trace, error.message);
    if (request->record && !write_output(request, request->record, drive_finish_recording(drive)))
        status = EXIT_BAD_INPUT;
    return status;
}

/* Prints any problems with the log, and returns false if one is an error. */
static bool load_input_log(const Request *request, InputLog *input_log) {
    Bytes text = {0};
    Error error;
    Problems *problems = NEW(Problems);
    if (!file_read(request->inputs, SOURCE_MAX_BYTES, &text, &error))
        problems_error(problems, (Place){request->inputs, 0, 0}, "%s", error.message);
    else if (input_log_read(input_log, &(Source){request->inputs, text.data, text.size},
                            request->game, problems) &&
             input_log->tables.rows && request->mod_count)
        problems_error(problems, (Place){request->inputs, 0, 0},
                       "this log holds its own tables; remove them to use --mod");
    const bool ok = print_problems(request, problems);
    bytes_release(&text);
    problems_destroy(problems);
    return ok;
}

/* A log that states no rules version may have been written for Tidestorm 1.0. If it begins with a
 * command, it expects a choice at the start. */
static bool may_be_old(const InputLog *input_log) {
    return !input_log->setup.rules_version && !input_log->tables.rows &&
           !(input_log->count && input_log->entries[0].inputs[0].command.kind);
}

/* Combines the input log's setup with the command line's options, which take precedence. */
static bool merge_setup(const Request *request, const InputLog *input_log, Tables tables,
                        Setup *setup, Error *error) {
    if (!request->inputs || request->setup_code) {
        const bool valid = read_setup(request, tables, setup, error);
        setup->rules_version = input_log->setup.rules_version;
        return valid;
    }
    *setup = input_log->setup;
    if (request->seed_given) setup->seed = request->setup.seed;
    if (request->players_given) setup->players = request->setup.players;
    for (int i = 0; i < request->setup.option_count; i++)
        setup_set(setup, request->arena, request->setup.options[i].name,
                  request->setup.options[i].value);
    return true;
}

static ExitStatus start(const Request *request, const InputLog *input_log, const Content *content) {
    const Tables tables =
        input_log->tables.rows ? input_log->tables : content_tables(content, request->game->schema);
    Error error;
    Setup setup;
    const bool is_valid = merge_setup(request, input_log, tables, &setup, &error);
    if (is_valid && request->inputs && may_be_old(input_log) && request->game->flag_for_old_logs)
        setup_set(&setup, request->arena, request->game->flag_for_old_logs, "1");
    Drive *drive = is_valid ? drive_create(request->game, tables, &setup,
                                           request->idle ? SEAT_IDLE : SEAT_PILOT, &error)
                            : NULL;
    if (!drive) return complain(request, EXIT_BAD_INPUT, "%s", error.message);
    drive->run->parallel = request->parallel;
    brief_pilots(request, drive);
    if (request->inputs) drive->input_log = input_log;
    const ExitStatus status = simulate(request, drive);
    drive_destroy(drive);
    return status;
}

ExitStatus command_sim(const Request *request) {
    if (request->idle && request->inputs)
        return complain(request, EXIT_WRONG_USAGE,
                        "--idle and --inputs both say who plays; give one");
    InputLog input_log = {0};
    Content *content =
        outputs_are_writable(request) && (!request->inputs || load_input_log(request, &input_log))
            ? load_content(request, request->mods, request->mod_count)
            : NULL;
    const ExitStatus status = content ? start(request, &input_log, content) : EXIT_BAD_INPUT;
    content_destroy(content);
    input_log_release(&input_log);
    return status;
}
