#include "driver/setup_code.h"

#include <inttypes.h>

#include "tables/dump.h"

enum { LETTER_BITS = 5, GROUP = 5, CHECK_LETTERS = 3, TABLES_BITS = 10, WIDTH_BITS = 3 };

/* A bit stream stored as letters of five bits each, highest bit first. A read past the end returns
 * ones and sets `failed`. */
typedef struct Bits {
    Bytes letters;
    int size, at; /* in bits */
    bool failed;
} Bits;

static void put_bits(Bits *bits, uint64_t value, int width) {
    for (int bit = width - 1; bit >= 0; bit--, bits->size++) {
        if (bits->size % LETTER_BITS == 0) bytes_put_uint(&bits->letters, 0, 1);
        bits->letters.data[bits->size / LETTER_BITS] |=
            (uint8_t)((value >> bit & 1) << (LETTER_BITS - 1 - bits->size % LETTER_BITS));
    }
}

static uint64_t take_bits(Bits *bits, int width) {
    uint64_t value = 0;
    for (; width > 0; width--, bits->at++) {
        bits->failed |= bits->at >= bits->size;
        const int shift = LETTER_BITS - 1 - bits->at % LETTER_BITS;
        const bool bit = bits->failed || (bits->letters.data[bits->at / LETTER_BITS] >> shift & 1);
        value = value << 1 | bit;
    }
    return value;
}

static int width_of(uint64_t value) {
    int width = 0;
    for (; value; value >>= 1) width++;
    return width;
}

/* Writes the value's bit width plus one in Elias gamma code, then all its bits but the highest. */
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

/* A table's rows in their menu order. Later releases add rows at its end, so old codes keep their
 * meaning. */
typedef struct MenuOrder {
    int rows[TABLE_MAX_ROWS];
    int count;
} MenuOrder;

static void list_in_menu_order(MenuOrder *order, Tables tables, const char *table) {
    order->count = table_row_count(tables.schema->desc, tables.rows, table);
    table_in_order(tables.schema->desc, tables.rows, table, order->rows);
}

static void put_rows(Bits *bits, const MenuOrder *order, RowList list) {
    for (int i = 0; i < list.count; i++) {
        int place = 0;
        while (order->rows[place] != list.rows[i]) place++;
        put_number(bits, (uint64_t)place);
        put_bits(bits, i + 1 < list.count, 1);
    }
}

static RowList take_rows(Bits *bits, const MenuOrder *order) {
    RowList list = {0};
    do {
        const uint64_t place = take_number(bits);
        bits->failed |= place >= (uint64_t)order->count || list.count == MAX_PLAYERS;
        if (!bits->failed) list.rows[list.count++] = order->rows[place];
    } while (take_bits(bits, 1) && !bits->failed);
    return list;
}

static void put_levels(Bits *bits, const MenuOrder *order, const LevelList *list) {
    put_bits(bits, list->full, 1);
    if (list->full) return;
    int count = 0, width = 0;
    for (int i = 0; i < order->count; i++) {
        if (list->of_row[order->rows[i]]) count = i + 1;
        width = max_i(width, width_of(list->of_row[order->rows[i]]));
    }
    put_number(bits, (uint64_t)count);
    if (count) put_bits(bits, (uint64_t)width, WIDTH_BITS);
    for (int i = 0; i < count; i++) put_bits(bits, list->of_row[order->rows[i]], width);
}

static void take_levels(Bits *bits, const MenuOrder *order, LevelList *list) {
    *list = (LevelList){.full = take_bits(bits, 1)};
    if (list->full) return;
    const uint64_t count = take_number(bits);
    const int width = count ? (int)take_bits(bits, WIDTH_BITS) : 0;
    bits->failed |= count > (uint64_t)order->count;
    for (uint64_t i = 0; i < count && !bits->failed; i++)
        list->of_row[order->rows[i]] = (uint8_t)take_bits(bits, width);
}

static void put_option(Bits *bits, Tables tables, const GameOption *option, const Setup *setup) {
    MenuOrder order = {0};
    RowList rows;
    LevelList levels;
    uint64_t number;
    Error unused_error;
    if (option->table) list_in_menu_order(&order, tables, option->table);
    switch (option->kind) {
    case OPTION_ROWS:
        setup_get_rows(setup, option->name, tables, option->table, 0, &rows, &unused_error);
        put_rows(bits, &order, rows);
        break;
    case OPTION_LEVELS:
        setup_get_levels(setup, option->name, tables, option->table, &levels, &unused_error);
        put_levels(bits, &order, &levels);
        break;
    case OPTION_NUMBER:
    case OPTION_TODAY:
        if (text_to_uint(setup_get(setup, option->name), &number)) put_number(bits, number);
        break;
    case OPTION_FLAG: break;
    }
}

static void take_option(Bits *bits, Tables tables, const GameOption *option, Setup *setup,
                        Arena *arena) {
    MenuOrder order = {0};
    LevelList levels;
    if (option->table) list_in_menu_order(&order, tables, option->table);
    switch (option->kind) {
    case OPTION_ROWS:
        setup_set_rows(setup, arena, option->name, tables, option->table, take_rows(bits, &order));
        break;
    case OPTION_LEVELS:
        take_levels(bits, &order, &levels);
        setup_set_levels(setup, arena, option->name, tables, option->table, &levels);
        break;
    case OPTION_NUMBER:
    case OPTION_TODAY:
        setup_set(setup, arena, option->name, short_string("%" PRIu64, take_number(bits)).text);
        break;
    case OPTION_FLAG: setup_set(setup, arena, option->name, "1"); break;
    }
}

static uint64_t checksum_of(const Game *game, const Bits *bits) {
    Hash hash = {0};
    hash_text(&hash, game->schema->id);
    for (int i = 0; i < bits->size / LETTER_BITS; i++) hash_int(&hash, bits->letters.data[i]);
    return hash.value >> (64 - CHECK_LETTERS * LETTER_BITS);
}

static uint64_t fingerprint(Tables tables) {
    return tables_hash(tables) >> (64 - TABLES_BITS);
}

/* A code leaves off the late options at its end that are not set, so a setup keeps its code. */
static bool needs_more_bits(const GameOption *option, const Setup *setup) {
    while (option->name && option->is_late && !*setup_get(setup, option->name)) option++;
    return option->name;
}

void setup_code_write(const Game *game, Tables tables, const Setup *setup, Bytes *code) {
    Bits bits = {0};
    put_bits(&bits, fingerprint(tables), TABLES_BITS);
    put_bits(&bits, (uint64_t)setup->players - 1, 2);
    put_number(&bits, setup->seed);
    for (const GameOption *option = game->options; needs_more_bits(option, setup); option++) {
        const bool is_set = *setup_get(setup, option->name);
        put_bits(&bits, is_set, 1);
        if (is_set) put_option(&bits, tables, option, setup);
    }
    put_bits(&bits, 0, (LETTER_BITS - bits.size % LETTER_BITS) % LETTER_BITS);
    put_bits(&bits, checksum_of(game, &bits), CHECK_LETTERS * LETTER_BITS);
    for (int i = 0; i < bits.size / LETTER_BITS; i++)
        bytes_print(code, "%s%c", i && i % GROUP == 0 ? "-" : "",
                    SETUP_CODE_LETTERS[bits.letters.data[i]]);
    bytes_release(&bits.letters);
}

/* Decodes the letters into `bits`, without the check letters, and returns whether the check passes.
 * O reads as 0, and I and L as 1. */
static bool read_letters(const Game *game, const char *code, Bits *bits) {
    for (; *code; code++) {
        const char upper = ascii_upper((char[]){*code, 0}).text[0];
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
    return check == checksum_of(game, bits);
}

bool setup_code_is_for(const Game *game, const char *code) {
    Bits bits = {0};
    const bool valid = read_letters(game, code, &bits);
    bytes_release(&bits.letters);
    return valid;
}

bool setup_code_read(const Game *game, Tables tables, const char *code, Setup *setup, Arena *arena,
                     bool *same_tables, Error *error) {
    Bits bits = {0};
    if (!read_letters(game, code, &bits)) {
        bytes_release(&bits.letters);
        return fail(error, "that is no setup code of %s; a letter may be wrong or missing",
                    game->name);
    }
    *same_tables = take_bits(&bits, TABLES_BITS) == fingerprint(tables);
    *setup = (Setup){.players = (int)take_bits(&bits, 2) + 1};
    setup->seed = take_number(&bits);
    /* A code made before an option was added has either ended or has zero padding at that option's
     * bit, so the option stays unset. */
    for (const GameOption *option = game->options; option->name && bits.at < bits.size; option++) {
        if (!take_bits(&bits, 1)) continue;
        /* Other tables give the day another run, so the code then stands for an ordinary one. */
        if (option->kind == OPTION_TODAY && !*same_tables)
            take_number(&bits);
        else
            take_option(&bits, tables, option, setup, arena);
    }
    while (bits.at < bits.size) bits.failed |= take_bits(&bits, 1);
    bytes_release(&bits.letters);
    return !bits.failed || fail(error, "that setup code names something that is not here; it needs "
                                       "other mods, or a newer version");
}
