#include "support/command.h"

static const char *read_back(FILE *file) {
    const long size = ftell(file);
    char *text = ARENA_ARRAY(test_arena(), char, (int)size + 1);
    rewind(file);
    assert_int_equal(fread(text, 1, size, file), size);
    fclose(file);
    return text;
}

CommandResult run_arguments(int count, const char *const *arguments) {
    const Console console = {tmpfile(), tmpfile()};
    const ExitStatus status = cli_run(count, arguments, console);
    return (CommandResult){status, read_back(console.out), read_back(console.err)};
}
