/* Parses a command line's options and operands into a Request, which is passed to the command. */
#pragma once

#include "cli/cli.h"
#include "content/content.h"
#include "net/credentials.h"
#include "net/link.h"
#include "sim/game.h"

/* The sets of options that a command may take. */
typedef enum OptionSet {
    TAKES_RUN = 1 << 0,
    TAKES_MODS = 1 << 1,
    TAKES_JSON = 1 << 2,
    TAKES_WINDOW = 1 << 3,
    TAKES_PILOT = 1 << 4,
    TAKES_SECONDS = 1 << 5,
    TAKES_SCREEN = 1 << 6,
    TAKES_BENCH = 1 << 7, /* --foes and --quality */
    TAKES_REPLAY = 1 << 8,
    TAKES_BALANCE = 1 << 9, /* --runs, --by, --career and --report */
    TAKES_LANGUAGE = 1 << 10,
    TAKES_INPUTS = 1 << 11,
    TAKES_RECORD = 1 << 12,
    TAKES_WATCH = 1 << 13,
    TAKES_IDLE = 1 << 14,    /* --idle and --idle-from */
    TAKES_ONLINE = 1 << 15,  /* --code and --headless */
    TAKES_ADDRESS = 1 << 16, /* --bind and --port */
    TAKES_CHANGED = 1 << 17,
    TAKES_OUT = 1 << 18,
    TAKES_TRACE = 1 << 19,
    TAKES_THREADS = 1 << 20,
    TAKES_SKILL = 1 << 21,
    TAKES_RIVAL = 1 << 22, /* --ghost and --rival */
    TAKES_SIZE = 1 << 23,
    TAKES_CLIP = 1 << 24, /* --from, --to, --linger, --fps and the like */
    TAKES_NAME = 1 << 25,
    TAKES_HOSTING = 1 << 26, /* --internet, --public and --late */
    TAKEN_BY_ALL = 1 << 27,
} OptionSet;

/* Points into the arguments that it was parsed from. `operands`, `mods` and the setup's strings are
 * allocated in `arena`. */
typedef struct Request {
    Console console;
    const char **operands;
    int operand_count;
    Mod *mods;
    int mod_count;

    const Game *game; /* Named by the first operand, for commands that start a run. */
    Setup setup;
    bool seed_given, players_given, seconds_given, skill_given, idle_from_given, rival_given,
        to_given;
    const char *setup_code, *record, *report, *replay, *screen, *screenshot, *user_dir, *language,
        *inputs, *quality, *out, *trace, *by, *ghost, *name;
    const char *family; /* In lower case, or NULL. */
    double seconds, at, idle_from, from, to, linger;
    Skill skill, rival;
    int width, height, foes, runs, threads, fps, late; /* 0 unless given */
    Address bind;                                      /* The address and port to host on. */
    Address public_address; /* Zero unless given. Its port may be 0, for the one hosted on. */
    Code code;              /* The join code; empty unless given. */
    bool json, headless, internet, pilot, watch, idle, no_prisms, career, changed, no_hud,
        reduced_flashing, help, version;
    ParallelFor parallel; /* The threads for one run's rules. */
    Arena *arena;         /* Lives until the command returns. */
} Request;

/* Parses options and operands, in any order, into a request that is zeroed except for `console` and
 * `arena`. `sets` holds the OptionSet bits that the command accepts. */
bool request_parse(Request *request, int count, const char *const *arguments, unsigned sets,
                   Error *error);
/* Returns whether the argument is an option that takes the next argument as its value. */
bool request_option_takes_value(const char *word);
/* Returns whether an option marks the command as a script's, which nobody may be watching. It works
 * on arguments that do not parse, too. */
bool request_is_scripted(int count, const char *const *arguments);
void request_print_options(FILE *out, unsigned sets);
