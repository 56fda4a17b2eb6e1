#include "cli/cli.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#include "base/suggestion.h"
#include "base/version.h"
#include "cli/commands.h"
#include "platform/files.h"
#include "platform/thread_pool.h"
#include "screens/registry.h"

typedef struct CommandType {
    const char *name, *operands, *help;
    int min_operands, max_operands;
    unsigned options; /* OptionSet bits. */
    ExitStatus (*run)(const Request *request);
} CommandType;

/* The options that several commands have in common. */
enum {
    WINDOWED = TAKES_WINDOW | TAKES_NAME | TAKES_SIZE | TAKES_MODS | TAKES_LANGUAGE | TAKES_THREADS,
    SIMULATED = TAKES_RUN | TAKES_THREADS | TAKES_SECONDS | TAKES_IDLE | TAKES_RECORD | TAKES_MODS |
                TAKES_JSON | TAKES_SKILL,
    ONLINE = WINDOWED | TAKES_SKILL | TAKES_ONLINE | TAKES_PILOT | TAKES_SECONDS | TAKES_RECORD |
             TAKES_JSON,
};

static const CommandType COMMANDS[] = {
    {"", "", "the title screen", 0, 0, WINDOWED | TAKES_SCREEN | TAKES_ADDRESS, command_title},
    {"replay", "FILE", "watch a replay; 'tidestorm FILE' does the same", 1, 1, WINDOWED,
     command_replay},
    {"play", "GAME", "go straight into a run", 1, 1,
     WINDOWED | TAKES_RUN | TAKES_RECORD | TAKES_PILOT | TAKES_SKILL | TAKES_WATCH | TAKES_RIVAL,
     command_play},
    {"host", "GAME", "host online co-op, and start once --players (default 2) are in", 1, 1,
     ONLINE | TAKES_RUN | TAKES_ADDRESS | TAKES_HOSTING, command_host},
    {"join", "INVITE", "join by the host's invite, or by ADDRESS or ADDRESS:PORT with its --code",
     1, 1, ONLINE, command_join},
    {"sim", "GAME", "let the pilot play a run with no window, at full speed", 1, 1,
     SIMULATED | TAKES_INPUTS | TAKES_TRACE, command_sim},
    {"verify", "FILE...", "simulate replays again, and compare every hash and the result", 1,
     INT_MAX, TAKES_MODS | TAKES_JSON | TAKES_THREADS, command_verify},
    {"render", "FILE", "save a replay as an MP4 video with sound, as --out; it needs ffmpeg", 1, 1,
     TAKES_OUT | TAKES_CLIP | TAKES_SIZE | TAKES_MODS | TAKES_LANGUAGE | TAKES_THREADS | TAKES_JSON,
     command_render},
    {"inputs", "FILE", "print a replay as editable text, for sim --inputs", 1, 1, 0,
     command_inputs},
    {"hashes", "FILE", "print a hash of each part of a replay's state at every tick, for diff", 1,
     1, TAKES_THREADS, command_hashes},
    {"diff", "FILE FILE", "say where two replays or hash logs first differ, and in what", 2, 2,
     TAKES_JSON | TAKES_THREADS, command_diff},
    {"check", "[MOD...]", "report every problem in the tables, with these mods on top", 0, INT_MAX,
     TAKES_MODS | TAKES_JSON, command_check},
    {"dump", "[PATH]", "print the merged tables as JSON, or a part such as tide.weapons.anchor", 0,
     1, TAKES_CHANGED | TAKES_MODS | TAKES_REPLAY | TAKES_JSON, command_dump},
    {"schema", "", "print the JSON Schema of a mod", 0, 0, TAKES_MODS | TAKES_JSON, command_schema},
    {"new-mod", "DIR", "write a small working mod there, to start from", 1, 1, 0, command_new_mod},
    {"pack", "DIR", "check a mod, after any --mod that it needs, and zip it as --out", 1, 1,
     TAKES_OUT | TAKES_MODS, command_pack},
    {"phrases", "", "print all text as a language file, for translating", 0, 0,
     TAKES_MODS | TAKES_LANGUAGE | TAKES_JSON, command_phrases},
    {"balance", "GAME", "let the pilot play many runs on all cores, and report on them", 1, 1,
     SIMULATED | TAKES_BALANCE, command_balance},
    {"bench", "NAME", "time crowd, draw, storm, or another scene of docs/performance.md", 1, 1,
     TAKES_BENCH | TAKES_JSON | TAKES_THREADS, command_bench},
};
static const CommandType *const TITLE = &COMMANDS[0], *const REPLAY = &COMMANDS[1];

static ShortString game_ids(void) {
    ShortString ids = short_string("%s", GAMES[0]->schema->id);
    for (int i = 1; i < GAME_COUNT; i++)
        ids = short_string("%.100s or %s", ids.text, GAMES[i]->schema->id);
    return ids;
}

static void print_help(FILE *out, const CommandType *command) {
    fputs("Usage:\n", out);
    unsigned options = 0;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (command != TITLE && command != &COMMANDS[i]) continue;
        fprintf(out, "  tidestorm %-16s%s\n",
                short_string("%s %s", COMMANDS[i].name, COMMANDS[i].operands).text,
                COMMANDS[i].help);
        options |= COMMANDS[i].options;
    }
    if (options & TAKES_RUN) fprintf(out, "\nGAME is %s.\n", game_ids().text);
    fputs("\nOptions:\n", out);
    request_print_options(out, options);
}

/* The command is the first word that is neither an option nor an option's value. Any other word
 * there that could be a file is taken for a replay. Sets `named` if the word was a command's name.
 */
static const CommandType *find_command(int count, const char *const *arguments, bool *named,
                                       Error *error) {
    int at = 0;
    while (at < count && arguments[at][0] == '-')
        at += 1 + request_option_takes_value(arguments[at]);
    if (at >= count) return TITLE;
    Suggestion suggestion = {.word = arguments[at]};
    for (const CommandType *command = TITLE + 1; command < COMMANDS + COUNT_OF(COMMANDS);
         command++) {
        *named = strcmp(command->name, arguments[at]) == 0;
        if (*named) return command;
        suggestion_consider(&suggestion, command->name);
    }
    if (file_exists(arguments[at]) || strpbrk(arguments[at], "./\\")) return REPLAY;
    fail(error, "unknown command \"%s\"%s", arguments[at], format_suggestion(&suggestion).text);
    return NULL;
}

static bool choose_game(Request *request, Error *error) {
    for (int i = 0; i < GAME_COUNT; i++) {
        request->game = GAMES[i];
        if (text_equal_any_case(GAMES[i]->schema->id, request->operands[0]))
            return game_takes_setup(GAMES[i], &request->setup, error);
    }
    return fail(error, "unknown game \"%s\"; use %s", request->operands[0], game_ids().text);
}

static bool check_operands(const CommandType *command, Request *request, Error *error) {
    const bool chooses_run =
        request->seed_given || request->players_given || request->setup.option_count;
    if (request->ghost && (chooses_run || request->setup_code))
        return fail(error,
                    "--ghost gives the whole run, so it goes with no other option of the run");
    if (request->ghost && request->operand_count == 0) return true; /* The replay names the game. */
    if (request->operand_count < command->min_operands)
        return fail(error, "%s needs %s", command->name, command->operands);
    if (request->operand_count > command->max_operands)
        return fail(error, "unexpected \"%s\"", request->operands[command->max_operands]);
    if (request->setup_code && chooses_run)
        return fail(error,
                    "--setup gives the whole run, so it goes with no other option of the run");
    return !(command->options & TAKES_RUN) || choose_game(request, error);
}

/* In the window the pilot also plays the seats after the first, and a host's pilot takes over from
 * a guest who leaves. */
static bool check_pilot_options(const CommandType *command, const Request *request, Error *error) {
    const char *option = request->skill_given       ? "--skill"
                         : request->family          ? "--family"
                         : request->no_prisms       ? "--no-prisms"
                         : request->idle_from_given ? "--idle-from"
                                                    : NULL;
    if (!option) return true;
    if (request->idle || request->inputs)
        return fail(error, "%s is for the pilot, which does not play with %s", option,
                    request->idle ? "--idle" : "--inputs");
    const bool may_have_pilot = !(command->options & TAKES_PILOT) || request->pilot ||
                                command->run == command_host || request->setup.players > 1 ||
                                request->setup_code || request->ghost;
    return may_have_pilot || fail(error, "%s is for the pilot; add --pilot to let it play", option);
}

static ExitStatus dispatch(Request *request, int count, const char *const *arguments) {
    Error error;
    bool named = false;
    const CommandType *command = find_command(count, arguments, &named, &error);
    /* A message box waits for a person, so only a command that would wait for one may show it. */
    if ((command && !(command->options & TAKES_WINDOW)) || request_is_scripted(count, arguments))
        request->console.unread = request->console.absent = false;
    if (!command || !request_parse(request, count, arguments, command->options, &error))
        return complain(request, EXIT_WRONG_USAGE, "%s", error.message);
    request->operands += named;
    request->operand_count -= named;
    if (request->help) print_help(request->console.out, command);
    if (request->version) fputs("tidestorm " TIDESTORM_VERSION "\n", request->console.out);
    if (request->help || request->version) return EXIT_OK;
    if (!check_operands(command, request, &error) || !check_pilot_options(command, request, &error))
        return complain(request, EXIT_WRONG_USAGE, "%s", error.message);
    if (request->name && !request->record && !(command->options & TAKES_NAME))
        return complain(request, EXIT_WRONG_USAGE,
                        "--name is for the replay; add --record to write one");
    request->parallel =
        thread_pool_create(request->threads ? request->threads : threads_for_a_run());
    const ExitStatus status = command->run(request);
    thread_pool_destroy(request->parallel);
    return status;
}

ExitStatus cli_run(int count, const char *const *arguments, Console console) {
    /* macOS may put a process serial number first when it starts an app from the Finder. */
    if (count > 0 && strncmp(arguments[0], "-psn_", strlen("-psn_")) == 0) count--, arguments++;
    Arena arena = {0};
    Request request = {.console = console, .arena = &arena};
    ExitStatus status = dispatch(&request, count, arguments);
    request.console.unread = false; /* Whoever asked for output is not waiting at a window. */
    /* A reader such as `head` closes the pipe on purpose, which needs no message. */
    if (fflush(console.out) != 0 || ferror(console.out))
        status = errno == EPIPE
                     ? EXIT_BAD_INPUT
                     : complain(&request, EXIT_BAD_INPUT, "cannot write to standard output");
    arena_release(&arena);
    return status;
}
