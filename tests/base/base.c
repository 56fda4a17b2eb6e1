#include "support/test.h"

#include "base/bytes.h"
#include "base/map.h"
#include "base/random.h"
#include "base/sort.h"
#include "base/utf8.h"

static void our_trigonometry_is_close_to_the_true_one(void **state) {
    for (int i = -2000; i <= 2000; i++) {
        const float angle = (float)i / 100;
        assert_near(sine(angle), sin((double)angle), 1e-5);
        assert_near(cosine(angle), cos((double)angle), 1e-5);
    }
}

static void casts_stop_at_the_ends_of_their_range(void **state) {
    assert_int_equal(floor_i(1e30f), 2000000000);
    assert_int_equal(floor_i(-0.5f), -1);
    assert_true(truncate_i64(1e300) == 1000000000000000000);
}

static void streams_differ_by_name_and_by_every_bit_of_the_seed(void **state) {
    assert_true(random_stream(1, "spawns").state != random_stream(1, "drafts").state);
    assert_true(random_stream(UINT64_MAX, "spawns").state !=
                random_stream(UINT64_MAX >> 1, "spawns").state);
}

static void a_zero_chance_draws_no_random_number(void **state) {
    Random random = {7};
    assert_false(random_chance(&random, 0));
    assert_int_equal(random.state, 7);
}

static void picks_follow_their_weights(void **state) {
    const float weights[] = {1, 0, 3};
    int picks[3] = {0};
    Random random = {1};
    for (int round = 0; round < 20000; round++) {
        int pick = 0;
        float total = 0;
        for (int i = 0; i < 3; i++)
            if (random_weighted_pick(&random, weights[i], &total)) pick = i;
        picks[pick]++;
    }
    assert_near(picks[0], 5000, 250);
    assert_int_equal(picks[1], 0);
}

static int by_thousands(const void *left, const void *right) {
    return *(const int *)left / 1000 - *(const int *)right / 1000;
}

static void sorting_keeps_equal_items_in_order(void **state) {
    int items[777];
    Random random = {3};
    for (int i = 0; i < COUNT_OF(items); i++) items[i] = random_below(&random, 9) * 1000 + i;
    sort_stable(items, COUNT_OF(items), sizeof items[0], by_thousands);
    for (int i = 1; i < COUNT_OF(items); i++) assert_true(items[i - 1] < items[i]);
}

static void bytes_read_back_and_never_overrun(void **state) {
    Bytes bytes = {0};
    bytes_put_uint(&bytes, 0x0102, 2);
    bytes_put_varint(&bytes, UINT64_MAX);
    bytes_put_text(&bytes, "tide");
    assert_int_equal(bytes.data[0], 2);
    Reader reader = reader_of(bytes.data, bytes.size);
    char text[8];
    assert_int_equal(reader_uint(&reader, 2), 0x0102);
    assert_true(reader_varint(&reader) == UINT64_MAX);
    reader_text(&reader, text, sizeof text);
    assert_string_equal(text, "tide");
    assert_false(reader.failed);
    assert_int_equal(reader_uint(&reader, 1), 0);
    assert_true(reader.failed);
    bytes_release(&bytes);
}

static void utf8_is_read_strictly(void **state) {
    const char *good = "é日😀";
    assert_int_equal(utf8_next(&good), 0xE9);
    assert_int_equal(utf8_next(&good), 0x65E5);
    assert_int_equal(utf8_next(&good), 0x1F600);
    const char *bad[] = {"\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE6\x97", "\x80"};
    for (int i = 0; i < COUNT_OF(bad); i++) assert_int_equal(utf8_next(&bad[i]), UTF8_INVALID);
}

static void numbers_are_written_as_people_read_them(void **state) {
    assert_string_equal(format_grouped(1284650).text, "1,284,650");
    assert_string_equal(format_grouped(-100).text, "-100");
    assert_string_equal(format_clock(724.9).text, "12:04");
    assert_string_equal(format_exact(0.1f, true).text, "0.1");
    assert_string_equal(format_exact(1e9, false).text, "1000000000");
}

static void whole_numbers_take_all_64_bits_and_no_more(void **state) {
    uint64_t value;
    assert_true(text_to_uint("18446744073709551615", &value) && value == UINT64_MAX);
    assert_false(text_to_uint("18446744073709551616", &value));
    assert_false(text_to_uint("-1", &value));
}

static void a_list_of_words_holds_only_whole_words(void **state) {
    assert_true(text_is_among("ogg", "ogg wav") && text_is_among("wav", "ogg wav"));
    const char *const others[] = {"", "og", "oggs", "av", "ogg wav"};
    for (int i = 0; i < COUNT_OF(others); i++) assert_false(text_is_among(others[i], "ogg wav"));
}

static void a_map_finds_all_it_was_given(void **state) {
    static int values[3000];
    Map map = {0};
    for (int i = 0; i < COUNT_OF(values); i++) map_put(&map, (uint64_t)i << 32, &values[i]);
    for (int i = 0; i < COUNT_OF(values); i++)
        assert_ptr_equal(map_get(&map, (uint64_t)i << 32), &values[i]);
    assert_null(map_get(&map, 1));
    map_release(&map);
}

RUN_TESTS(TEST(our_trigonometry_is_close_to_the_true_one),
          TEST(casts_stop_at_the_ends_of_their_range),
          TEST(streams_differ_by_name_and_by_every_bit_of_the_seed),
          TEST(a_zero_chance_draws_no_random_number), TEST(picks_follow_their_weights),
          TEST(sorting_keeps_equal_items_in_order), TEST(bytes_read_back_and_never_overrun),
          TEST(utf8_is_read_strictly), TEST(numbers_are_written_as_people_read_them),
          TEST(whole_numbers_take_all_64_bits_and_no_more),
          TEST(a_list_of_words_holds_only_whole_words), TEST(a_map_finds_all_it_was_given))
