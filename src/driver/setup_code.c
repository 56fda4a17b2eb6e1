#include "driver/setup_code.h"

#include <inttypes.h>

#include "base/base32.h"
#include "tables/dump.h"

enum { GROUP = 5, CHECK_LETTERS = 3, TABLES_BITS = 10, WIDTH_BITS = 3 };

static int width_of(uint64_t value) {
    int width = 0;
    for (; value; value >>= 1) width++;
    return width;
}

/* Writes the value's bit width plus one in Elias gamma code, then all its bits but the highest. */
static void put_number(Bits *bits, uint64_t value) {
    const int width = width_of(value);
    bits_put(bits, (uint64_t)width + 1, 2 * width_of((uint64_t)width + 1) - 1);
    bits_put(bits, value, width - 1);
}

static uint64_t take_number(Bits *bits) {
    int zeros = 0;
    while (zeros < 7 && !bits_take(bits, 1)) zeros++;
    const int width = (int)((1u << zeros | bits_take(bits, zeros)) - 1);
    bits->failed |= width > 64;
    return width == 0 || bits->failed ? 0 : (uint64_t)1 << (width - 1) | bits_take(bits, width - 1);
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
        bits_put(bits, i + 1 < list.count, 1);
    }
}

static RowList take_rows(Bits *bits, const MenuOrder *order) {
    RowList list = {0};
    do {
        const uint64_t place = take_number(bits);
        bits->failed |= place >= (uint64_t)order->count || list.count == MAX_PLAYERS;
        if (!bits->failed) list.rows[list.count++] = order->rows[place];
    } while (bits_take(bits, 1) && !bits->failed);
    return list;
}

static void put_levels(Bits *bits, const MenuOrder *order, const LevelList *list) {
    bits_put(bits, list->full, 1);
    if (list->full) return;
    int count = 0, width = 0;
    for (int i = 0; i < order->count; i++) {
        if (list->of_row[order->rows[i]]) count = i + 1;
        width = max_i(width, width_of(list->of_row[order->rows[i]]));
    }
    put_number(bits, (uint64_t)count);
    if (count) bits_put(bits, (uint64_t)width, WIDTH_BITS);
    for (int i = 0; i < count; i++) bits_put(bits, list->of_row[order->rows[i]], width);
}

static void take_levels(Bits *bits, const MenuOrder *order, LevelList *list) {
    *list = (LevelList){.full = bits_take(bits, 1)};
    if (list->full) return;
    const uint64_t count = take_number(bits);
    const int width = count ? (int)bits_take(bits, WIDTH_BITS) : 0;
    bits->failed |= count > (uint64_t)order->count;
    for (uint64_t i = 0; i < count && !bits->failed; i++)
        list->of_row[order->rows[i]] = (uint8_t)bits_take(bits, width);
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
    for (int i = 0; i < bits->size / BASE32_LETTER_BITS; i++)
        hash_int(&hash, bits->letters.data[i]);
    return hash.value >> (64 - CHECK_LETTERS * BASE32_LETTER_BITS);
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
    bits_put(&bits, fingerprint(tables), TABLES_BITS);
    bits_put(&bits, (uint64_t)setup->players - 1, 2);
    put_number(&bits, setup->seed);
    for (const GameOption *option = game->options; needs_more_bits(option, setup); option++) {
        const bool is_set = *setup_get(setup, option->name);
        bits_put(&bits, is_set, 1);
        if (is_set) put_option(&bits, tables, option, setup);
    }
    bits_put(&bits, 0, (BASE32_LETTER_BITS - bits.size % BASE32_LETTER_BITS) % BASE32_LETTER_BITS);
    bits_put(&bits, checksum_of(game, &bits), CHECK_LETTERS * BASE32_LETTER_BITS);
    for (int i = 0; i < bits.size / BASE32_LETTER_BITS; i++)
        bytes_print(code, "%s%c", i && i % GROUP == 0 ? "-" : "",
                    BASE32_LETTERS[bits.letters.data[i]]);
    bytes_release(&bits.letters);
}

/* Decodes the letters into `bits`, without the check letters, and returns whether the check passes.
 */
static bool read_letters(const Game *game, const char *code, Bits *bits) {
    for (; *code; code++) {
        if (base32_value(*code) != NOT_BASE32)
            bits_put(bits, (uint64_t)base32_value(*code), BASE32_LETTER_BITS);
        else if (!strchr("- \t\r\n", *code))
            return false;
    }
    bits->at = bits->size - CHECK_LETTERS * BASE32_LETTER_BITS;
    if (bits->at <= 0) return false;
    const uint64_t check = bits_take(bits, CHECK_LETTERS * BASE32_LETTER_BITS);
    bits->size -= CHECK_LETTERS * BASE32_LETTER_BITS;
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
    *same_tables = bits_take(&bits, TABLES_BITS) == fingerprint(tables);
    *setup = (Setup){.players = (int)bits_take(&bits, 2) + 1};
    setup->seed = take_number(&bits);
    /* A code made before an option was added has either ended or has zero padding at that option's
     * bit, so the option stays unset. */
    for (const GameOption *option = game->options; option->name && bits.at < bits.size; option++) {
        if (!bits_take(&bits, 1)) continue;
        /* Other tables give the day another run, so the code then stands for an ordinary one. */
        if (option->kind == OPTION_TODAY && !*same_tables)
            take_number(&bits);
        else
            take_option(&bits, tables, option, setup, arena);
    }
    while (bits.at < bits.size) bits.failed |= bits_take(&bits, 1);
    bytes_release(&bits.letters);
    return !bits.failed || fail(error, "that setup code names something that is not here; it needs "
                                       "other mods, or a newer version");
}
