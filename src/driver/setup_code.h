/* Encodes a resolved setup as a short code that players can read out or paste. docs/formats.md
 * gives the bit layout. */
#pragma once

#include "sim/game.h"

/* Appends the code, in groups of five letters and digits. */
void setup_code_write(const Game *game, Tables tables, const Setup *setup, Bytes *code);

/* Returns whether the code is for this game and passes its checksum. Case, dashes and spaces are
 * ignored. */
bool setup_code_is_for(const Game *game, const char *code);
/* Decodes a code into `setup`. Sets `same_tables` to whether the code was made with these tables;
 * if it was not, the run will differ. */
bool setup_code_read(const Game *game, Tables tables, const char *code, Setup *setup, Arena *arena,
                     bool *same_tables, Error *error);
