/* A settled setup as a short code, to be read out or pasted. docs/formats.md gives its bits. */
#pragma once

#include "sim/game.h"

/* Appends the code, in groups of five letters and digits. */
void setup_code_write(const Game *game, Tables tables, const Setup *setup, Bytes *code);

/* Whether it is a code of this game, with no letter mistyped. Case, dashes and spaces do not count.
 */
bool setup_code_is_for(const Game *game, const char *code);
/* `same_tables` says whether it was made on these tables; if not, the run will not be the same. */
bool setup_code_read(const Game *game, Tables tables, const char *code, Setup *setup, Arena *arena,
                     bool *same_tables, Error *error);

/* The letters of a code, in the order of their values. */
#define SETUP_CODE_LETTERS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
