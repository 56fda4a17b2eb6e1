#include "driver/input_log.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/character_names.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "driver/log_text.h"
#include "driver/playback.h"
#include "tables/document.h"
#include "tables/dump.h"

enum { INPUT_LOG_FORMAT = 1 };

static const char *const COMMANDS[] = {
    [COMMAND_NONE] = "none",          [COMMAND_TICK_RATE] = "rate", [COMMAND_PICK] = "pick",
    [COMMAND_PICK_ALWAYS] = "always", [COMMAND_REROLL] = "reroll",  [COMMAND_SKIP] = "skip",
    [COMMAND_BANISH] = "banish"};

static void write_entry(const InputLogEntry *entry, int players, Bytes *text) {
    if (entry->ticks == 0) return;
    bytes_print(text, "%d", entry->ticks);
    for (const Input *input = entry->inputs; input < entry->inputs + players; input++) {
        const Command command = input->command;
        if (input > entry->inputs) bytes_print(text, " |");
        if (input->move.x || input->move.y)
            bytes_print(text, " move %d %d", input->move.x, input->move.y);
        if (input->aim.x || input->aim.y)
            bytes_print(text, " aim %d %d", input->aim.x, input->aim.y);
        if (input->buttons) bytes_print(text, " buttons %d", input->buttons);
        if (command.kind >= COUNT_OF(COMMANDS))
            bytes_print(text, " command %d %d", command.kind, command.argument);
        else if (command.kind || command.argument)
            bytes_print(text, " %s %d", COMMANDS[command.kind], command.argument);
    }
    bytes_print(text, "\n");
}

static void write_mod(const ModName *mod, Bytes *text) {
    const char *const texts[] = {mod->id, mod->name, mod->version};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        bytes_print(text, i ? ", " : "mod [");
        json_put_string(text, texts[i]);
    }
    bytes_print(text, ", %s]\n", mod->has_assets ? "true" : "false");
}

static void write_setup(const Replay *replay, Bytes *text) {
    const Setup *setup = &replay->setup;
    bytes_print(text, "# A Tidestorm input log. Play it with: tidestorm sim %s --inputs FILE\n",
                replay->game->schema->id);
    bytes_print(text, "format %d\ngame %s\nrules %d\nseed %" PRIu64 "\nplayers %d\n",
                INPUT_LOG_FORMAT, replay->game->schema->id, setup->rules_version, setup->seed,
                setup->players);
    for (int i = 0; i < setup->option_count; i++)
        bytes_print(text, "option %s %s\n", setup->options[i].name, setup->options[i].value);
    for (int bit = 0; bit < REPLAY_FLAG_COUNT; bit++)
        if (replay->flags & 1u << bit) bytes_print(text, "mark %s\n", replay_flag_name(bit));
    for (int i = 0; i < replay->tables.mods.count; i++)
        write_mod(&replay->tables.mods.rows[i], text);
}

bool input_log_write(const Replay *replay, Bytes *text) {
    const int players = replay->setup.players;
    write_setup(replay, text);
    bytes_print(
        text,
        "\n# Each line is a number of ticks, and what is held for that long. Sticks run from\n"
        "# -127 to 127, with y up. Buttons add up: 1 fires, 2 bombs. A bar parts the players.\n");
    InputLogEntry entry = {0};
    Cursor cursor = cursor_begin(replay);
    while (cursor_advance(&cursor)) {
        if (!inputs_equal(entry.inputs, cursor.decoder.inputs, players) ||
            entry.ticks == INPUT_LOG_MAX_TICKS) {
            write_entry(&entry, players, text);
            entry.ticks = 0;
            memcpy(entry.inputs, cursor.decoder.inputs, sizeof entry.inputs);
        }
        entry.ticks++;
    }
    write_entry(&entry, players, text);
    bytes_print(text, "\n# The rest is the tables. Without them, the shipped ones and any --mod "
                      "are used.\ntables\n");
    tables_dump_for_reading(replay->tables, DUMP_INDENTED, text);
    return !cursor.decoder.bytes.failed;
}

typedef struct Parser {
    InputLog *input_log;
    Problems *problems;
    char *word, *next; /* The line is split into words in place. `word` is the last one taken. */
    Place place;       /* Where that word began, for error messages. */
    int64_t ticks;
} Parser;

#define UNUSUAL_CHARACTER "unexpected character %s; delete it, or retype it as plain ASCII"

/* Returns the first character of the last word that is not printable ASCII, and gives its place.
 * Returns 0 if there is none. */
static uint32_t find_unusual_character(const Parser *parser, Place *place) {
    *place = parser->place;
    for (const char *next = parser->word; *next; place->column++) {
        const uint32_t character = utf8_next(&next);
        if (character > '~' || is_control(character)) return character;
    }
    return 0;
}

/* Reports the last word as an error, and returns false. No keyword or number has an unusual
 * character, so one in the word is the real cause, and is named instead. */
PRINTF_LIKE(2, 3) static bool refuse(const Parser *parser, const char *format, ...) {
    Place place;
    const uint32_t unusual = find_unusual_character(parser, &place);
    if (unusual) {
        problems_error(parser->problems, place, UNUSUAL_CHARACTER, format_character(unusual).text);
        return false;
    }
    va_list arguments;
    va_start(arguments, format);
    problems_add(parser->problems, SEVERITY_ERROR, parser->place, "", format, arguments);
    va_end(arguments);
    return false;
}

/* Returns the next word, or "" at the end of the line. */
static const char *take_word(Parser *parser) {
    char *word = cut_word(&parser->next);
    place_advance(&parser->place, parser->word, word);
    parser->word = word;
    return word;
}

static bool read_number(Parser *parser, const char *word, int min, int max, int *number) {
    uint64_t size;
    const bool valid = text_to_uint(word + (*word == '-'), &size) && size <= INT32_MAX;
    *number = !valid ? 0 : *word == '-' ? -(int)size : (int)size;
    return (valid && *number >= min && *number <= max) ||
           refuse(parser, "expected a whole number from %d to %d, not \"%.40s\"", min, max, word);
}

static bool take_number(Parser *parser, int min, int max, int *number) {
    return read_number(parser, take_word(parser), min, max, number);
}

static bool take_stick(Parser *parser, Stick *stick) {
    int x = 0, y = 0;
    const bool valid =
        take_number(parser, INT8_MIN, INT8_MAX, &x) && take_number(parser, INT8_MIN, INT8_MAX, &y);
    *stick = (Stick){(int8_t)x, (int8_t)y};
    return valid;
}

static bool take_part(Parser *parser, const char *word, Input *input) {
    if (strcmp(word, "move") == 0) return take_stick(parser, &input->move);
    if (strcmp(word, "aim") == 0) return take_stick(parser, &input->aim);
    int kind = 0, number = 0;
    if (strcmp(word, "buttons") == 0) {
        if (!take_number(parser, 0, UINT8_MAX, &number)) return false;
        input->buttons = (uint8_t)number;
        return true;
    }
    while (kind < COUNT_OF(COMMANDS) && strcmp(word, COMMANDS[kind]) != 0) kind++;
    if (kind == COUNT_OF(COMMANDS) && strcmp(word, "command") != 0)
        return refuse(
            parser,
            "unknown input \"%.40s\"; use move, aim, buttons, pick, always, reroll, skip, "
            "banish or rate",
            word);
    const bool valid = (kind < COUNT_OF(COMMANDS) || take_number(parser, 0, UINT8_MAX, &kind)) &&
                       take_number(parser, 0, UINT16_MAX, &number);
    input->command = (Command){(uint8_t)kind, (uint16_t)number};
    return valid;
}

static bool take_entry(Parser *parser, const char *ticks) {
    InputLog *input_log = parser->input_log;
    InputLogEntry entry = {0};
    if (!read_number(parser, ticks, 1, INPUT_LOG_MAX_TICKS, &entry.ticks)) return false;
    parser->ticks += entry.ticks;
    if (parser->ticks > INPUT_LOG_MAX_TICKS)
        return refuse(parser, "the log is longer than the limit of %d ticks", INPUT_LOG_MAX_TICKS);
    int player = 0;
    for (const char *word; *(word = take_word(parser));) {
        if (strcmp(word, "|") != 0) {
            if (!take_part(parser, word, &entry.inputs[player])) return false;
        } else if (++player == input_log->setup.players) {
            return refuse(parser, "there are more inputs than players; say \"players N\" first");
        }
    }
    input_log->entries = memory_grow(input_log->entries, &input_log->capacity, input_log->count + 1,
                                     sizeof(InputLogEntry));
    input_log->entries[input_log->count++] = entry;
    return true;
}

static bool take_flag(Parser *parser) {
    const char *word = take_word(parser);
    for (int bit = 0; bit < REPLAY_FLAG_COUNT; bit++) {
        if (strcmp(word, replay_flag_name(bit)) != 0) continue;
        parser->input_log->flags |= 1u << bit;
        return true;
    }
    return refuse(parser, "unknown mark \"%.40s\"", word);
}

static bool take_option(Parser *parser) {
    const char *name = take_word(parser);
    const GameOption *option = parser->input_log->game->options;
    while (option->name && strcmp(option->name, name) != 0) option++;
    if (!option->name)
        return refuse(parser, "%s has no option \"%.40s\"", parser->input_log->game->name, name);
    setup_set(&parser->input_log->setup, &parser->input_log->arena, name, take_word(parser));
    /* This is no error by itself, since a later line or the command line may replace the value. */
    Place place;
    const uint32_t unusual = find_unusual_character(parser, &place);
    if (unusual)
        problems_warn(parser->problems, place, UNUSUAL_CHARACTER, format_character(unusual).text);
    return true;
}

static const char *copy_item(const cJSON *list, int index, Arena *arena) {
    const char *text = cJSON_GetStringValue(cJSON_GetArrayItem(list, index));
    return text ? printable_copy(arena, text) : NULL;
}

/* The rest of the line is JSON, since a mod's name may hold any character. */
static bool take_mod(Parser *parser, const char *json) {
    InputLog *log = parser->input_log;
    cJSON *list = cJSON_ParseWithOpts(json, NULL, true);
    const ModName mod = {copy_item(list, 0, &log->arena), copy_item(list, 1, &log->arena),
                         copy_item(list, 2, &log->arena),
                         cJSON_IsTrue(cJSON_GetArrayItem(list, 3))};
    cJSON_Delete(list);
    if (!mod.id || !mod.name || !mod.version) {
        problems_error(parser->problems, parser->place,
                       "expected a mod such as mod [\"id\", \"Name\", \"1.0\", false]");
        return false;
    }
    log->mods = memory_grow(log->mods, &log->mod_capacity, log->mod_count + 1, sizeof(ModName));
    log->mods[log->mod_count++] = mod;
    return true;
}

static bool take_setting(Parser *parser, const char *word) {
    InputLog *input_log = parser->input_log;
    int format;
    if (strcmp(word, "format") == 0)
        return take_number(parser, 1, INT32_MAX, &format) &&
               (format <= INPUT_LOG_FORMAT ||
                refuse(parser, "this log comes from a newer version of Tidestorm"));
    if (strcmp(word, "game") == 0)
        return strcmp(word = take_word(parser), input_log->game->schema->id) == 0 ||
               refuse(parser, "this log is for \"%.40s\", not %s", word,
                      input_log->game->schema->id);
    if (strcmp(word, "rules") == 0)
        return take_number(parser, RULES_VERSION_FIRST, INT32_MAX,
                           &input_log->setup.rules_version) &&
               (input_log->setup.rules_version <= RULES_VERSION_LATEST ||
                refuse(parser, "this log needs rules from a newer version of Tidestorm"));
    if (strcmp(word, "seed") == 0)
        return text_to_uint(take_word(parser), &input_log->setup.seed) ||
               refuse(parser, "expected a whole number from 0 to 18446744073709551615");
    if (strcmp(word, "players") == 0)
        return take_number(parser, 1, MAX_PLAYERS, &input_log->setup.players);
    if (strcmp(word, "option") == 0) return take_option(parser);
    if (strcmp(word, "mark") == 0) return take_flag(parser);
    return refuse(parser,
                  "expected a number of ticks, or one of format, game, rules, seed, players, "
                  "option, mark, mod and tables; not \"%.40s\"",
                  word);
}

/* Parses the rest of the file as tables. Blank lines replace the earlier text, so that errors
 * report line numbers in the whole file. */
static bool take_tables(Parser *parser, const char *text) {
    /* Tidestorm 1.0 wrote its tables into every log, and no "rules" line. */
    Setup *setup = &parser->input_log->setup;
    if (!setup->rules_version) setup->rules_version = RULES_VERSION_FIRST;
    Bytes json = {0};
    memset(bytes_extend(&json, (size_t)parser->place.line), '\n', (size_t)parser->place.line);
    bytes_put(&json, text, strlen(text));
    parser->input_log->tables = tables_read(parser->input_log->game->schema,
                                            &(Source){parser->place.file, json.data, json.size},
                                            &parser->input_log->arena, parser->problems);
    bytes_release(&json);
    parser->input_log->tables.mods =
        (ModNames){parser->input_log->mods, parser->input_log->mod_count};
    return parser->input_log->tables.rows != NULL;
}

static bool take_lines(Parser *parser, char *text) {
    while (*text) {
        char *line = parser->word = parser->next = cut_line(&text);
        parser->place.line++;
        parser->place.column = 1;
        if (text_equal_any_case(short_string("%.4s", line).text, "mod ")) {
            if (!take_mod(parser, line + strlen("mod "))) return false;
            continue;
        }
        line[strcspn(line, "#")] = 0;
        text_lower(line);
        const char *word = take_word(parser);
        if (strcmp(word, "tables") == 0) return take_tables(parser, text);
        if (!*word) continue;
        if (!(*word >= '0' && *word <= '9' ? take_entry : take_setting)(parser, word)) return false;
        if (*(word = take_word(parser))) return refuse(parser, "unexpected \"%.40s\"", word);
    }
    return true;
}

bool input_log_read(InputLog *input_log, const Source *source, const Game *game,
                    Problems *problems) {
    input_log->game = game;
    input_log->setup = (Setup){.seed = 1, .players = 1};
    Parser parser = {input_log, problems, .place.file = source->name};
    Bytes text = {0};
    bytes_extend(&text, 0);
    const bool valid =
        source_decode(source, &text, problems) && take_lines(&parser, (char *)text.data);
    bytes_release(&text);
    if (valid && input_log->count == 0)
        problems_warn(
            problems, (Place){source->name, 0, 0},
            "this log has no inputs, so no tick is played; add a line such as \"60 move 127 0\"");
    return valid;
}

void input_log_release(InputLog *input_log) {
    free(input_log->entries);
    free(input_log->mods);
    arena_release(&input_log->arena);
}
