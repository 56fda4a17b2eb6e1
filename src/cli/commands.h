/* The commands, which cli.c lists, and the helpers that they share. */
#pragma once

#include "cli/request.h"
#include "session/launch.h"

ExitStatus command_title(const Request *request);
ExitStatus command_play(const Request *request);
ExitStatus command_replay(const Request *request);
ExitStatus command_host(const Request *request);
ExitStatus command_join(const Request *request);
ExitStatus command_sim(const Request *request);
ExitStatus command_verify(const Request *request);
ExitStatus command_render(const Request *request);
ExitStatus command_check(const Request *request);
ExitStatus command_dump(const Request *request);
ExitStatus command_new_mod(const Request *request);
ExitStatus command_pack(const Request *request);
ExitStatus command_inputs(const Request *request);
ExitStatus command_hashes(const Request *request);
ExitStatus command_diff(const Request *request);
ExitStatus command_phrases(const Request *request);
ExitStatus command_schema(const Request *request);
ExitStatus command_balance(const Request *request);
ExitStatus command_bench(const Request *request);

/* commands.c: messages, which all go to standard error. */

/* Prints an error, and returns the status, which must be a failure. */
PRINTF_LIKE(3, 4)
ExitStatus complain(const Request *request, ExitStatus status, const char *format, ...);
/* Prints a warning or a line of progress. It is flushed, since a script may be waiting for it. */
PRINTF_LIKE(2, 3) void print_status(const Request *request, const char *format, ...);
/* Warns that an option has no effect. `reason` completes "--OPTION is ignored, since ...". */
void warn_ignored(const Request *request, const char *option, const char *reason);
/* Prints the problems found in a file, and returns false if one is an error. */
bool print_problems(const Request *request, const Problems *problems);
/* Prints a warning for each limit that a run has reached. */
void warn_of_limits(const Request *request, const LimitLog *limits);

/* commands.c: what the options ask to be loaded and played. */

/* Loads every game's tables with these mods on top, and prints any problems. Returns NULL if they
 * cannot be used. */
Content *load_content(const Request *request, const Mod *mods, int mod_count);
/* Returns NULL if the file cannot be read as a replay. */
Replay *load_replay(const char *path, Error *error);
/* Whether the game or one of the mods has that language. It is true if `code` is NULL. */
bool has_language(const Content *content, const char *code, Error *error);
/* Reads the setup that the options or the setup code ask for, without filling in its defaults. */
bool read_setup(const Request *request, Tables tables, Setup *setup, Error *error);
/* Returns what --skill, --family and --no-prisms say. */
Briefing briefing_of(const Request *request);
/* Applies that briefing, and --idle-from, to the drive's pilots. */
void brief_pilots(const Request *request, Drive *drive);
/* Starts recording the drive, under the name that --name gives. */
void start_recording(const Request *request, Drive *drive);

/* outputs.c */

/* Checks every file that the options ask to be written, so that a command fails before its long
 * work and not after it. On failure it prints why. */
bool outputs_are_writable(const Request *request);
/* Writes the file, unless `path` is NULL. On failure it prints why, and returns false. */
bool write_output(const Request *request, const char *path, const Bytes *contents);

/* windowed.c */

/* The run that the options ask for. Its setup is filled in once the tables have been loaded. */
Launch launch_of(const Request *request);
/* Opens the window on that launch, or on the title screen if it is NULL. It takes ownership of the
 * launch's replays and match. */
ExitStatus show_window(const Request *request, Launch *launch);

/* headless_match.c */

/* Plays a match with no window. A host passes its tables and setup. A guest's `setup` is NULL. */
ExitStatus play_headless(const Request *request, Match *match, Tables tables, const Setup *setup);

/* match_report.c. These are callbacks of AppOptions too, so `context` is the Request. */

/* Prints where a host can be reached, and its invite. */
void announce_match(const void *context, const Match *match, const PortMapping *mapping);
/* Prints how a match went. */
void report_match(const void *context, const Match *match);
