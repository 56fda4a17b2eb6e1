#include "cli/commands.h"

#include "cli/headless.h"
#include "cli/summary.h"
#include "platform/files.h"

static ExitStatus simulate(const Request *request, Drive *drive) {
    if (request->record) drive_record(drive);
    headless_run(drive, time_from_seconds(request->seconds), request->console.err);
    Summary summary = {.json = request->json};
    summary_run(&summary, drive->run);
    summary_code(&summary, "setup", drive->run);
    summary_print(&summary, request->console.out);
    Error error;
    if (request->record && !file_write(request->record, drive_finish_recording(drive), &error))
        return complain(request, EXIT_BAD_INPUT, "%s: %s", request->record, error.message);
    return EXIT_OK;
}

ExitStatus command_sim(const Request *request) {
    Content *content = outputs_are_writable(request)
                           ? load_content(request, request->mods, request->mod_count)
                           : NULL;
    if (!content) return EXIT_BAD_INPUT;
    Error error;
    Setup setup;
    Drive *drive = read_setup(request, content, &setup, &error)
                       ? drive_create(request->game, content_tables(content, request->game->schema),
                                      &setup, request->idle ? SEAT_IDLE : SEAT_PILOT, &error)
                       : NULL;
    const ExitStatus status =
        drive ? simulate(request, drive) : complain(request, EXIT_BAD_INPUT, "%s", error.message);
    drive_destroy(drive);
    content_destroy(content);
    return status;
}
