/* Advice on tags, labels and counters. They need no declaration, so only a look at all the tables
 * can tell that one is misspelt. */
#pragma once

#include "mechanics/tables/advice.h"
#include "tables/parts.h"

/* The ways in which the tables use a word, as bits. */
typedef enum SymbolUse {
    SYMBOL_ROW = 1 << 0,        /* A row's id or tag. */
    SYMBOL_ITEM_TAG = 1 << 1,   /* A tag of something that a player can hold. */
    SYMBOL_WEAPON_TAG = 1 << 2, /* A tag of a weapon. */
    SYMBOL_SHAPE = 1 << 3,      /* A shape's name or tag. */
    SYMBOL_LABEL = 1 << 4,      /* One of the vocabulary's labels. */
    SYMBOL_COUNTED = 1 << 5,    /* A counter that an effect changes. */
    SYMBOL_PRESET = 1 << 6,     /* A counter whose row gives it a value other than 0. */
    SYMBOL_READ = 1 << 7,       /* A counter that a formula reads. */
    SYMBOL_ASKED = 1 << 8,      /* A word that event.is() asks about. */
} SymbolUse;

/* Every such word in a game's tables. */
typedef struct Symbols {
    const RuleGame *game;
    Map by_key;
    struct SymbolRecord *newest;
    Arena arena;
} Symbols;

void symbols_gather(Symbols *symbols, const Adviser *adviser, const RuleGame *game);
void symbols_release(Symbols *symbols);
/* Whether the word has any of those SymbolUse bits. */
bool symbols_have(const Symbols *symbols, SymbolKey key, unsigned uses);
/* Returns "; did you mean ...?" for the closest word with such a use, or else `otherwise`. The text
 * is for a warning about `part`. */
ShortString symbols_suggest(const Symbols *symbols, const TablePart *part, const char *word,
                            unsigned uses, const char *otherwise);

/* Warns about each word in the part's formulas, and a `tag` of stats, that nothing has or sets. */
void advise_on_symbols(const Symbols *symbols, const TablePart *part);
