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

static void release_json(void *value) {
    cJSON_Delete(value);
}

const cJSON *result_of(CommandResult ran) {
    assert_string_equal(ran.err, "");
    assert_int_equal(ran.status, EXIT_OK);
    assert_string_equal(strchr(ran.out, '\n'), "\n");
    return test_defer(release_json, cJSON_Parse(ran.out));
}

const char *text_in(const cJSON *result, const char *key) {
    assert_true(cJSON_IsString(json_member(result, key)));
    return json_member(result, key)->valuestring;
}

double number_in(const cJSON *result, const char *key) {
    assert_true(cJSON_IsNumber(json_member(result, key)));
    return json_member(result, key)->valuedouble;
}
