#include "cli/request.h"

#include <string.h>

#include "base/suggestion.h"
#include "cli/options.h"
#include "platform/wall_clock.h"
#include "screens/registry.h"

/* Looks the name up in CLI_OPTIONS, and then in every game's options. A game's option is returned
 * with no `apply` and an `offset` of 0, which means that it goes into the run's setup. */
static bool find_option(const char *name, Option *found, Suggestion *suggestion) {
    *suggestion = (Suggestion){.word = name};
    for (const Option *option = CLI_OPTIONS; option->name; option++) {
        *found = *option;
        if (strcmp(found->name, name) == 0) return true;
        suggestion_consider(suggestion, found->name);
    }
    for (int game = 0; game < GAME_COUNT; game++)
        for (const GameOption *option = GAMES[game]->options; option->name; option++) {
            *found = (Option){option->name, option->value, TAKES_RUN, option->help, NULL, 0};
            if (strcmp(found->name, name) == 0) return true;
            suggestion_consider(suggestion, found->name);
        }
    return false;
}

static ShortString option_name(const char *word) {
    return short_string("%.*s", (int)strcspn(word + 2, "="), word + 2);
}

bool request_option_takes_value(const char *word) {
    Option option;
    Suggestion unused;
    return strncmp(word, "--", 2) == 0 && find_option(word + 2, &option, &unused) && option.value;
}

bool request_is_scripted(int count, const char *const *arguments) {
    static const char *const SCRIPTED[] = {"screenshot", "json", "seconds", "headless"};
    for (int i = 0; i < count && strcmp(arguments[i], "--") != 0; i++)
        for (int name = 0; name < COUNT_OF(SCRIPTED) && strncmp(arguments[i], "--", 2) == 0; name++)
            if (strcmp(option_name(arguments[i]).text, SCRIPTED[name]) == 0) return true;
    return false;
}

/* Returns the setup value for a game's flag: today's date for OPTION_TODAY, and otherwise "1". */
static ShortString flag_value(const char *name) {
    for (int game = 0; game < GAME_COUNT; game++)
        for (const GameOption *option = GAMES[game]->options; option->name; option++)
            if (option->kind == OPTION_TODAY && strcmp(option->name, name) == 0)
                return short_string("%d", wall_date());
    return short_string("1");
}

static bool apply(Request *request, const Option *option, const char *value, Error *error) {
    if (option->apply) return option->apply(request, value, error);
    if (option->value && !*value)
        return fail(error, "expected %s, not an empty word", option->value);
    if (!option->offset) {
        setup_set(&request->setup, request->arena, option->name,
                  option->value ? value : flag_value(option->name).text);
        return true;
    }
    char *member = (char *)request + option->offset;
    if (option->value)
        memcpy(member, &value, sizeof value);
    else
        *(bool *)member = true;
    return true;
}

/* Reads the option at `*next`, as --name, --name VALUE or --name=VALUE, and steps past it. */
static bool parse_option(Request *request, const char *const **next, const char *const *end,
                         unsigned sets, Error *error) {
    const char *word = *(*next)++, *value = strchr(word, '=');
    const ShortString name = word[1] == '-'
                                 ? option_name(word)
                                 : short_string("%s", strcmp(word, "-h") == 0 ? "help" : word);
    Option option;
    Suggestion suggestion;
    if (!find_option(name.text, &option, &suggestion))
        return fail(error, "unknown option %s%s", word, format_suggestion(&suggestion).text);
    if (!(option.set & (sets | TAKEN_BY_ALL)))
        return fail(error, "--%s does not go with this command", option.name);
    if (value && !option.value) return fail(error, "--%s takes no value", option.name);
    if (!value && option.value && *next == end)
        return fail(error, "--%s needs a value: %s", option.name, option.value);
    /* A path takes any word, so a forgotten one would swallow the next option. */
    const bool takes_path =
        option.value && (strcmp(option.value, "FILE") == 0 || strcmp(option.value, "DIR") == 0);
    if (!value && takes_path && (**next)[0] == '-' && (**next)[1])
        return fail(error,
                    "--%s needs a value, but %s follows it; for a file of that name, write ./%s",
                    option.name, **next, **next);
    value = value ? value + 1 : option.value ? *(*next)++ : "";
    return apply(request, &option, value, error) ||
           fail(error, "--%s %s: %s", option.name, value, error->message);
}

bool request_parse(Request *request, int count, const char *const *arguments, unsigned sets,
                   Error *error) {
    request->operands = ARENA_ARRAY(request->arena, const char *, count);
    request->mods = ARENA_ARRAY(request->arena, Mod, count);
    request->setup = (Setup){.seed = 1, .players = 1};
    request->seconds = 3600;
    request->bind = (Address){.port = DEFAULT_PORT};
    bool options_over = false;
    for (const char *const *next = arguments, *const *end = arguments + count; next < end;) {
        if (options_over || (*next)[0] != '-' || !(*next)[1])
            request->operands[request->operand_count++] = *next++;
        else if (strcmp(*next, "--") == 0)
            options_over = true, next++;
        else if (!parse_option(request, &next, end, sets, error))
            return false;
    }
    return true;
}

static void print_option(FILE *out, const char *name, const char *value, const char *help) {
    fprintf(out, "  %-20s%s\n", short_string("--%s %s", name, value ? value : "").text, help);
}

void request_print_options(FILE *out, unsigned sets) {
    for (const Option *option = CLI_OPTIONS; option->name; option++)
        if (option->set & (sets | TAKEN_BY_ALL))
            print_option(out, option->name, option->value, option->help);
    for (int game = 0; game < GAME_COUNT && (sets & TAKES_RUN); game++)
        for (const GameOption *option = GAMES[game]->options; option->name; option++)
            print_option(out, option->name, option->value,
                         short_string("%s: %s", GAMES[game]->schema->id, option->help).text);
}
