#include "driver/setup_code.h"

#include <inttypes.h>

#include "tables/dump.h"

enum {
    LETTER_BITS = 5,
    GROUP = 5,
    CHECK_LETTERS = 3,
    TABLES_BITS = 10,
    WIDTH_BITS = 3,
    MOST_LETTERS = 4096
};

/* Letters of five bits each, highest bit first. A read past the end gives ones, and sets `failed`.
 */
typedef struct Bits {
    uint8_t letters[MOST_LETTERS];
    int size, at; /* in bits */
    bool failed;
} Bits;

static void put_bits(Bits *bits, uint64_t value, int width) {
    for (int bit = width - 1; bit >= 0 && bits->size < (MOST_LETTERS - CHECK_LETTERS) * LETTER_BITS;
         bit--, bits->size++)
        bits->letters[bits->size / LETTER_BITS] |=
            (uint8_t)((value >> bit & 1) << (LETTER_BITS - 1 - bits->size % LETTER_BITS));
}

static uint64_t take_bits(Bits *bits, int width) {
    uint64_t value = 0;
    for (; width > 0; width--, bits->at++) {
        bits->failed |= bits->at >= bits->size;
        value = value << 1 | (bits->failed ? 1
                                           : bits->letters[bits->at / LETTER_BITS] >>
                                                     (LETTER_BITS - 1 - bits->at % LETTER_BITS) &
                                                 1u);
    }
    return value;
}

static int width_of(uint64_t value) {
    int width = 0;
    for (; value; value >>= 1) width++;
    return width;
}

/* Its width plus one in Elias's gamma code, and then all of its bits but the highest. */
static void put_number(Bits *bits, uint64_t value) {
    const int width = width_of(value);
    put_bits(bits, (uint64_t)width + 1, 2 * width_of((uint64_t)width + 1) - 1);
    put_bits(bits, value, width - 1);
}

static uint64_t take_number(Bits *bits) {
    int zeros = 0;
    while (zeros < 7 && !take_bits(bits, 1)) zeros++;
    const int width = (int)((1u << zeros | take_bits(bits, zeros)) - 1);
    bits->failed |= width > 64;
    return width == 0 || bits->failed ? 0 : (uint64_t)1 << (width - 1) | take_bits(bits, width - 1);
}

/* A table's ids in their menu order. Later releases add rows at its end, so old codes keep their
 * meaning. */
typedef struct Roll {
    const char **ids;
    int count;
} Roll;

static Roll roll_of(Tables tables, const char *table, Arena *arena) {
    const Shape *shape = tables.schema->shape;
    const int count = table ? table_row_count(shape, tables.rows, table) : 0;
    int *rows = ARENA_ARRAY(arena, int, count);
    const Roll roll = {ARENA_ARRAY(arena, const char *, count), count};
    if (table) table_in_order(shape, tables.rows, table, rows);
    for (int i = 0; i < count; i++) roll.ids[i] = table_row_id(shape, tables.rows, table, rows[i]);
    return roll;
}

static void put_rows(Bits *bits, Roll roll, const char *list) {
    while (*list) {
        const size_t length = strcspn(list, ",");
        int place = 0;
        while (place < roll.count &&
               strcmp(roll.ids[place], words("%.*s", (int)length, list).text) != 0)
            place++;
        list += length + (list[length] == ',');
        put_number(bits, (uint64_t)place);
        put_bits(bits, *list != 0, 1);
    }
}

static void take_rows(Bits *bits, Roll roll, Bytes *value) {
    do {
        const uint64_t place = take_number(bits);
        bits->failed |= place >= (uint64_t)roll.count;
        if (!bits->failed) bytes_print(value, "%s%s", value->size ? "," : "", roll.ids[place]);
    } while (take_bits(bits, 1) && !bits->failed);
}

static void put_levels(Bits *bits, Roll roll, const char *list) {
    const bool full = strcmp(list, "full") == 0;
    put_bits(bits, full, 1);
    if (full) return;
    int count = 0, width = 0;
    for (int i = 0; i < roll.count; i++) {
        const int level = setup_level(list, roll.ids[i], 0);
        if (level) count = i + 1;
        width = max_i(width, width_of((uint64_t)level));
    }
    put_number(bits, (uint64_t)count);
    if (count) put_bits(bits, (uint64_t)width, WIDTH_BITS);
    for (int i = 0; i < count; i++)
        put_bits(bits, (uint64_t)setup_level(list, roll.ids[i], 0), width);
}

static void take_levels(Bits *bits, Roll roll, Bytes *value) {
    if (take_bits(bits, 1)) {
        bytes_print(value, "full");
        return;
    }
    const uint64_t count = take_number(bits);
    const int width = count ? (int)take_bits(bits, WIDTH_BITS) : 0;
    bits->failed |= count > (uint64_t)roll.count;
    for (uint64_t i = 0; i < count && !bits->failed; i++)
        setup_put_level(value, roll.ids[i], (int)take_bits(bits, width));
}

static uint64_t check_of(const Game *game, const Bits *bits) {
    Hash hash = {0};
    hash_text(&hash, game->schema->id);
    for (int i = 0; i < bits->size / LETTER_BITS; i++) hash_int(&hash, bits->letters[i]);
    return hash.value >> (64 - CHECK_LETTERS * LETTER_BITS);
}

static uint64_t fingerprint(Tables tables) {
    return tables_hash(tables) >> (64 - TABLES_BITS);
}

void setup_code_write(const Game *game, Tables tables, const Setup *setup, Bytes *code) {
    Bits bits = {0};
    Arena arena = {0};
    put_bits(&bits, fingerprint(tables), TABLES_BITS);
    put_bits(&bits, (uint64_t)setup->players - 1, 2);
    put_number(&bits, setup->seed);
    for (const GameOption *option = game->options; option->name; option++) {
        const char *value = setup_get(setup, option->name);
        uint64_t number = 0;
        put_bits(&bits, *value != 0, 1);
        if (!*value || option->kind == OPTION_FLAG) continue;
        if (option->kind == OPTION_ROWS)
            put_rows(&bits, roll_of(tables, option->table, &arena), value);
        else if (option->kind == OPTION_LEVELS)
            put_levels(&bits, roll_of(tables, option->table, &arena), value);
        else if (text_to_uint(value, &number))
            put_number(&bits, number);
    }
    put_bits(&bits, 0, (LETTER_BITS - bits.size % LETTER_BITS) % LETTER_BITS);
    put_bits(&bits, check_of(game, &bits), CHECK_LETTERS * LETTER_BITS);
    for (int i = 0; i < bits.size / LETTER_BITS; i++)
        bytes_print(code, "%s%c", i && i % GROUP == 0 ? "-" : "",
                    SETUP_CODE_LETTERS[bits.letters[i]]);
    arena_release(&arena);
}

/* O reads as 0, and I and L as 1. Leaves the check letters out of the bits. */
static bool read_letters(const Game *game, const char *code, Bits *bits) {
    for (; *code; code++) {
        const char upper = words_upper((char[]){*code, 0}).text[0];
        const char *found = strchr(SETUP_CODE_LETTERS, upper == 'O'                   ? '0'
                                                       : upper == 'I' || upper == 'L' ? '1'
                                                                                      : upper);
        if (found)
            put_bits(bits, (uint64_t)(strlen(SETUP_CODE_LETTERS) - strlen(found)), LETTER_BITS);
        else if (!strchr("- \t\r\n", *code))
            return false;
    }
    bits->at = bits->size - CHECK_LETTERS * LETTER_BITS;
    if (bits->at <= 0) return false;
    const uint64_t check = take_bits(bits, CHECK_LETTERS * LETTER_BITS);
    bits->size -= CHECK_LETTERS * LETTER_BITS;
    bits->at = 0;
    return check == check_of(game, bits);
}

bool setup_code_is_for(const Game *game, const char *code) {
    Bits bits = {0};
    return read_letters(game, code, &bits);
}

static bool take_option(Bits *bits, Tables tables, const GameOption *option, Setup *setup,
                        Error *error) {
    Arena arena = {0};
    Bytes value = {0};
    if (option->kind == OPTION_ROWS)
        take_rows(bits, roll_of(tables, option->table, &arena), &value);
    else if (option->kind == OPTION_LEVELS)
        take_levels(bits, roll_of(tables, option->table, &arena), &value);
    else
        bytes_print(&value, "%" PRIu64, option->kind == OPTION_FLAG ? 1 : take_number(bits));
    arena_release(&arena);
    return setup_set_list(setup, option->name, &value, error);
}

bool setup_code_read(const Game *game, Tables tables, const char *code, Setup *setup,
                     bool *same_tables, Error *error) {
    Bits bits = {0};
    if (!read_letters(game, code, &bits))
        return fail(error, "that is no setup code of %s; a letter may be wrong or missing",
                    game->name);
    *same_tables = take_bits(&bits, TABLES_BITS) == fingerprint(tables);
    *setup = (Setup){.players = (int)take_bits(&bits, 2) + 1};
    setup->seed = take_number(&bits);
    /* A code from before an option was added ends, or has only padding, where that one's bit would
     * be. */
    for (const GameOption *option = game->options; option->name && bits.at < bits.size; option++)
        if (take_bits(&bits, 1) && !take_option(&bits, tables, option, setup, error)) return false;
    while (bits.at < bits.size) bits.failed |= take_bits(&bits, 1);
    return !bits.failed || fail(error, "that setup code names something that is not here; it needs "
                                       "other mods, or a newer version");
}
