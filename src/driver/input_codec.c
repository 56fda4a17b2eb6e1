#include "driver/input_codec.h"

#include <string.h>

enum { MOVE_SHIFT = 0, AIM_SHIFT = 2, CHANGED_BUTTONS = 16, CHANGED_COMMAND = 32, ANY_CHANGE = 63 };
enum { END_MARK = 128, MAX_REPEATS = 127 };

/* An analogue stick changes on every tick, but usually only a little. A small change (a "nudge") is
 * stored as a delta of four bits per axis. */
enum { STICK_SAME, STICK_NUDGED, STICK_SET, STICK_BITS = 3, NUDGE_BIAS = 8 };

static unsigned stick_change(Stick from, Stick to) {
    const unsigned x = (unsigned)(to.x - from.x + NUDGE_BIAS),
                   y = (unsigned)(to.y - from.y + NUDGE_BIAS);
    return from.x == to.x && from.y == to.y ? STICK_SAME
           : x < 16 && y < 16               ? STICK_NUDGED
                                            : STICK_SET;
}

static unsigned changes(Input from, Input to) {
    const bool same_command =
        from.command.kind == to.command.kind && from.command.argument == to.command.argument;
    return stick_change(from.move, to.move) << MOVE_SHIFT |
           stick_change(from.aim, to.aim) << AIM_SHIFT |
           (from.buttons != to.buttons ? CHANGED_BUTTONS : 0u) |
           (same_command ? 0u : CHANGED_COMMAND);
}

bool inputs_equal(const Input *a, const Input *b, int players) {
    for (int player = 0; player < players; player++)
        if (changes(a[player], b[player])) return false;
    return true;
}

static void put_stick(Bytes *out, Stick from, Stick to) {
    const unsigned change = stick_change(from, to);
    if (change == STICK_NUDGED)
        bytes_put_uint(out,
                       (uint64_t)(to.x - from.x + NUDGE_BIAS) |
                           (uint64_t)(to.y - from.y + NUDGE_BIAS) << 4,
                       1);
    if (change == STICK_SET)
        bytes_put_uint(out, (uint64_t)(uint8_t)to.x | (uint64_t)(uint8_t)to.y << 8, 2);
}

static void put_input(Bytes *out, Input from, Input to) {
    const unsigned changed = changes(from, to);
    bytes_put_uint(out, changed, 1);
    put_stick(out, from.move, to.move);
    put_stick(out, from.aim, to.aim);
    if (changed & CHANGED_BUTTONS) bytes_put_uint(out, to.buttons, 1);
    if (changed & CHANGED_COMMAND) {
        bytes_put_uint(out, to.command.kind, 1);
        bytes_put_uint(out, to.command.argument, 2);
    }
}

void input_encode(InputEncoder *encoder, const Input *inputs, int players) {
    encoder->ticks++;
    if (!inputs_equal(encoder->last, inputs, players)) {
        for (int player = 0; player < players; player++)
            put_input(&encoder->bytes, encoder->last[player], inputs[player]);
        memcpy(encoder->last, inputs, (size_t)players * sizeof(Input));
        encoder->repeats = 0;
        return;
    }
    /* A byte of END_MARK + N stands for N unchanged ticks, and is counted up in place. */
    if (encoder->repeats++ % MAX_REPEATS == 0) bytes_put_uint(&encoder->bytes, END_MARK, 1);
    encoder->bytes.data[encoder->bytes.size - 1]++;
}

void input_encode_end(InputEncoder *encoder) {
    bytes_put_uint(&encoder->bytes, END_MARK, 1);
    *encoder = (InputEncoder){.bytes = encoder->bytes};
}

static void take_stick(Reader *in, unsigned change, Stick *stick) {
    in->failed |= change > STICK_SET;
    if (change == STICK_SAME) return;
    const int bits = (int)reader_uint(in, change == STICK_NUDGED ? 1 : 2);
    *stick = change == STICK_NUDGED ? (Stick){(int8_t)(stick->x + bits % 16 - NUDGE_BIAS),
                                              (int8_t)(stick->y + bits / 16 - NUDGE_BIAS)}
                                    : (Stick){(int8_t)(bits % 256), (int8_t)(bits / 256)};
}

static void take_input(Reader *in, Input *input) {
    const unsigned changed = (unsigned)reader_uint(in, 1);
    in->failed |= changed > ANY_CHANGE;
    take_stick(in, changed >> MOVE_SHIFT & STICK_BITS, &input->move);
    take_stick(in, changed >> AIM_SHIFT & STICK_BITS, &input->aim);
    if (changed & CHANGED_BUTTONS) input->buttons = (uint8_t)reader_uint(in, 1);
    if (changed & CHANGED_COMMAND) {
        input->command.kind = (uint8_t)reader_uint(in, 1);
        input->command.argument = (uint16_t)reader_uint(in, 2);
    }
}

static int next_byte(const InputDecoder *decoder) {
    return reader_left(&decoder->bytes) ? decoder->bytes.data[decoder->bytes.at] : 0;
}

bool input_decode(InputDecoder *decoder, int players) {
    if (decoder->repeats == 0 && next_byte(decoder) > END_MARK)
        decoder->repeats = (int)reader_uint(&decoder->bytes, 1) - END_MARK;
    if (decoder->repeats > 0)
        decoder->repeats--;
    else
        for (int player = 0; player < players; player++)
            take_input(&decoder->bytes, &decoder->inputs[player]);
    decoder->bytes.failed |= ++decoder->ticks > INPUT_CODEC_MAX_TICKS;
    return !decoder->bytes.failed;
}

bool input_decode_end(InputDecoder *decoder) {
    return decoder->repeats == 0 && next_byte(decoder) == END_MARK &&
           reader_take(&decoder->bytes, 1);
}
