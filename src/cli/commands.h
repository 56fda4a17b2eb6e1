/* The commands, one to a file, and what they share. */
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

/* Prints a message, and returns the status. */
PRINTF_LIKE(3, 4)
ExitStatus complain(const Request *request, ExitStatus status, const char *format, ...);

/* Prints a warning for each limit that a run has reached. */
void warn_of_limits(const Request *request, const LimitLog *limits);

/* Loads every game's tables with these mods on top, and prints any problems. Returns NULL if they
 * cannot be used. */
Content *load_content(const Request *request, const Mod *mods, int mod_count);
/* Reads the setup that the options or the setup code ask for. Its defaults are not filled in yet.
 */
bool read_setup(const Request *request, Tables tables, Setup *setup, Error *error);
/* Returns NULL if the file cannot be read as a replay. */
Replay *load_replay(const char *path, Error *error);
/* Says so at once, rather than after a long run, if a file that was asked for cannot be written. */
bool outputs_are_writable(const Request *request);
/* Writes the file, unless `path` is NULL. On failure it prints why, and returns false. */
bool write_output(const Request *request, const char *path, const Bytes *contents);
/* Whether the game or one of the mods has that language. NULL needs none. */
bool has_language(const Content *content, const char *code, Error *error);

/* The run that the options ask for. */
Launch launch_of(const Request *request);
/* Opens the window on that launch, or on the title screen if it is NULL. It takes ownership of the
 * launch's replays and match. */
ExitStatus show_window(const Request *request, Launch *launch);
/* Prints a line on standard error and flushes it, since a script may be waiting for it. */
void print_status(const Request *request, const char *news);
/* Prints where a host can be reached, and its invite. `context` is the Request. */
void announce_match(const void *context, const Match *match, const PortMapping *mapping);
/* Plays a match with no window. The host passes its tables and setup, and a guest NULL for `setup`.
 */
ExitStatus play_headless(const Request *request, Match *match, Tables tables, const Setup *setup);
/* Prints how a match went. `context` is the Request. */
void report_match(const void *context, const Match *match);

/* Returns what --skill, --family and --no-prisms say. */
Briefing briefing_of(const Request *request);
/* Starts recording the drive, under the name that --name gives. */
void start_recording(const Request *request, Drive *drive);
/* Applies those and --idle-from to the drive's pilots. */
void brief_pilots(const Request *request, Drive *drive);
