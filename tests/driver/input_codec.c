#include "support/loading.h"

#include "bench/scene.h"
#include "screens/registry.h"

static void any_inputs_read_back_as_they_were_written(void **state) {
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        const int players = 1 + round % MAX_PLAYERS,
                  count = 1 + random_below(&random, INPUT_CODEC_MAX_TICKS);
        const float change_chance = (float)(round % 5) / 4;
        Input ticks[INPUT_CODEC_MAX_TICKS][MAX_PLAYERS] = {0};
        InputEncoder writer = {0};
        for (int tick = 0; tick < count; tick++) {
            if (tick) memcpy(ticks[tick], ticks[tick - 1], sizeof ticks[0]);
            Input *input = &ticks[tick][random_below(&random, players)];
            int8_t *const axes[] = {&input->move.x, &input->move.y, &input->aim.x, &input->aim.y};
            for (int i = 0; i < 4; i++)
                if (random_chance(&random, change_chance))
                    *axes[i] = (int8_t)(*axes[i] + random_below(&random, round % 2 ? 256 : 19) - 9);
            if (random_chance(&random, change_chance / 4))
                input->buttons = (uint8_t)random_bits(&random);
            if (random_chance(&random, change_chance / 4))
                input->command = (Command){(uint8_t)tick, (uint16_t)(tick * 999)};
            input_encode(&writer, ticks[tick], players);
        }
        input_encode_end(&writer);
        InputDecoder reader = {.bytes = reader_of(writer.bytes.data, writer.bytes.size)};
        for (int tick = 0; tick < count; tick++) {
            assert_true(!input_decode_end(&reader) && input_decode(&reader, players));
            assert_true(inputs_equal(reader.inputs, ticks[tick], players));
        }
        assert_true(input_decode_end(&reader) && reader_left(&reader.bytes) == 0);
        bytes_release(&writer.bytes);
    }
}

/* Returns the size of a 20-minute replay on the tables of 1.0.0, with a stage or mode that spawns
 * no foes. A replay holds its tables, so the shipped ones would measure the amount of content. */
static size_t size_of_twenty_minutes(const Game *game, bool by_stick) {
    const char *calm =
        json("{'tide': {'stages': {'calm': {'seconds': 3600}}, 'rules': {'first_stage': 'calm'},"
             "'waves': {'calm': {'stage': 'calm', 'rate': 0, 'foes': {'gloam': 1}}}},"
             "'storm': {'modes': {'calm': {}}, 'rules': {'first_mode': 'calm'},"
             "'director': {'calm': {'mode': 'calm', 'from': 3600, 'foes': {'gnat': 1}}}}}");
    const Content *content = test_defer(release_content, scene_of(calm, &(Error){{0}}));
    Drive *drive = start_drive(game, content_tables(content, game->schema), (Setup){.players = 1},
                               SEAT_PLAYER);
    drive_record(drive);
    Random random = {5};
    Stick sticks[2] = {{0}};
    float angles[2] = {0}, turns[2] = {0};
    for (int tick = 0; tick < 72000; tick++) {
        for (int hand = 0; hand < 2; hand++) {
            /* A simulated stick jitters, and turns at up to half a circle a second. Simulated keys
             * change three times a second for each hand. */
            const bool changes = random_chance(&random, 1.0f / 20);
            if (changes) turns[hand] = random_between(&random, -PI, PI) / 60;
            angles[hand] = by_stick ? fmodf(angles[hand] + turns[hand], TAU)
                                    : (float)random_below(&random, 8) * TAU / 8;
            if (by_stick || changes)
                sticks[hand] = stick_from(vec2_add(vec2_from_angle(angles[hand]),
                                                   random_in_disc(&random, by_stick ? 0.015f : 0)));
        }
        input_buffer_hold(&drive->seats[0].buffer, (Input){sticks[0], sticks[1], 1, {0}});
        assert_true(drive_tick(drive));
        drive->run->events.count = 0;
    }
    return drive_finish_recording(drive)->size;
}

static void twenty_minutes_take_under_100_kB_by_keys_and_300_kB_by_two_sticks(void **state) {
    for (int game = 0; game < GAME_COUNT; game++) {
        const size_t keys = size_of_twenty_minutes(GAMES[game], false),
                     sticks = size_of_twenty_minutes(GAMES[game], true);
        print_message("%s: %d bytes by keys, %d by sticks\n", GAMES[game]->name, (int)keys,
                      (int)sticks);
        assert_true(keys < 100000 && sticks < 300000);
    }
}

RUN_TESTS(TEST(any_inputs_read_back_as_they_were_written),
          TEST(twenty_minutes_take_under_100_kB_by_keys_and_300_kB_by_two_sticks))
