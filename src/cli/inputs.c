#include "cli/commands.h"

#include "driver/input_log.h"

ExitStatus command_inputs(const Request *request) {
    const char *path = request->operands[0];
    Error error;
    Replay *replay = load_replay(path, &error);
    if (!replay) return complain(request, EXIT_BAD_INPUT, "%s: %s", path, error.message);
    Bytes text = {0};
    ExitStatus status = EXIT_OK;
    if (!input_log_write(replay, &text))
        status = complain(request, EXIT_BAD_INPUT,
                          "%s: the replay is damaged: its inputs cannot be read to the end", path);
    else if (!replay->result.data)
        print_status(request, "%s: warning: the replay is cut short, and so is this log", path);
    fputs(bytes_as_text(&text), request->console.out);
    bytes_release(&text);
    replay_destroy(replay);
    return status;
}
