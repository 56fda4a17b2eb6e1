/* The names that a game's formulas may use. These descriptors drive the compiler, its error
 * messages and the reference page. The game gives each name its value; see FormulaScope. */
#pragma once

/* The kinds of thing that a formula can ask about, as bits. */
typedef enum Kind {
    KIND_PLAYER = 1 << 0,
    KIND_FOE = 1 << 1,
    KIND_ATTACK = 1 << 2,
    KIND_WORLD = 1 << 3,
    KIND_EVENT = 1 << 4,
    KIND_BODY = KIND_PLAYER | KIND_FOE | KIND_ATTACK,
} Kind;

/* What is known in the place where a formula stands, as bits. They combine with the Kind bits,
 * which there say what `self` can be. Each field adds its `knows` to that of the fields around
 * it. */
enum {
    KNOWS_FOE = 1 << 5,
    KNOWS_ATTACK = 1 << 6,
    KNOWS_EVENT = 1 << 7, /* The formula is in a trigger, so it may also draw random numbers. */
    KNOWS_TARGET = 1 << 8,
    KNOWS_LEVEL = 1 << 9,
    KNOWS_AGE = 1 << 10,
    KNOWS_ALONG = 1 << 11, /* The formula is worked out for each point of a ribbon's spine. */
};

/* The word before the dot, as in foe.health. */
typedef enum Role {
    ROLE_NONE,
    ROLE_SELF,
    ROLE_PLAYER,
    ROLE_FOE,
    ROLE_ATTACK,
    ROLE_TARGET,
    ROLE_EVENT,
    ROLE_FOE_OR_SELF /* No prefix names this. It is the event's foe if there is one. */
} Role;

typedef enum Argument {
    ARGUMENT_NONE,
    ARGUMENT_NUMBER,
    ARGUMENT_TAG,
    ARGUMENT_COUNTER,
    ARGUMENT_LABEL,  /* A tag, a row's id, or one of the vocabulary's `labels`. */
    ARGUMENT_STATUS, /* A row of the statuses table, or a built-in status. */
    ARGUMENT_ROW,    /* A row of any table that has tags. */
} Argument;

typedef struct Word {
    const char *name;
    int id; /* What the game's reader switches on. */
    /* The Kind bits of what it describes, if it can follow a role. */
    unsigned kinds;
    /* The role that it describes when it stands alone. */
    Role role;
    unsigned needs; /* KNOWS_ bits. */
    Argument argument;
    const char *help;
} Word;

typedef struct Vocabulary {
    /* The words that every game has, and this game's own. Each list ends with a word that has no
     * name. */
    const Word *shared, *own;
    const char *player;             /* What the game calls a player's body. "hero" always works. */
    const struct StructDesc *stats; /* The names that follow "stat.". */
    const char *const *built_in_statuses, *const *labels; /* NULL-terminated. */
} Vocabulary;
