#include "net/invite.h"

#include <zlib.h>

#include "base/base32.h"

#define PREFIX "tidestorm-"
/* What a mail program may put into a long line that it wraps and quotes. */
#define WRAPPING " \t\r\n>"

enum { FORMAT = 1, FORMAT_BITS = 5, COUNT_BITS = 3, PORT_BITS = 16, CHECK_BITS = 20 };
/* A machine's name may begin with the prefix too, but is hardly followed by this many letters. */
enum { FEWEST_LETTERS = 16 };

Invite invite_with_address(const Invite *invite, Address address) {
    Invite result = *invite;
    result.addresses = (Addresses){{address}, 1};
    for (int i = 0; i < invite->addresses.count; i++)
        addresses_add(&result.addresses, invite->addresses.items[i]);
    return result;
}

static void put_bytes(Bits *bits, const uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++) bits_put(bits, bytes[i], 8);
}

static void take_bytes(Bits *bits, uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++) bytes[i] = (uint8_t)bits_take(bits, 8);
}

static uint64_t checksum_of(const Bits *bits, int size) {
    return crc32(0, bits->letters.data, (uInt)(size / BASE32_LETTER_BITS)) % (1u << CHECK_BITS);
}

ShortString invite_write(const Invite *invite) {
    Bits bits = {0};
    bits_put(&bits, FORMAT, FORMAT_BITS);
    put_bytes(&bits, invite->secret.bytes, SECRET_BYTES);
    bits_put(&bits, (uint64_t)invite->addresses.count - 1, COUNT_BITS);
    uint16_t port = DEFAULT_PORT;
    for (int i = 0; i < invite->addresses.count; i++) {
        const Address *address = &invite->addresses.items[i];
        const int start = ip_is_v4(address->ip) ? IPV4_AT : 0;
        bits_put(&bits, !start, 1);
        put_bytes(&bits, address->ip.bytes + start, IP_BYTES - start);
        bits_put(&bits, address->port != port, 1);
        if (address->port != port) bits_put(&bits, port = address->port, PORT_BITS);
    }
    while (bits.size % BASE32_LETTER_BITS) bits_put(&bits, 0, 1);
    bits_put(&bits, checksum_of(&bits, bits.size), CHECK_BITS);
    for (size_t i = 0; i < bits.letters.size; i++)
        bits.letters.data[i] = (uint8_t)BASE32_LETTERS[bits.letters.data[i]];
    const ShortString text = short_string(PREFIX "%s", bytes_as_text(&bits.letters));
    bytes_release(&bits.letters);
    return text;
}

/* Returns what follows the prefix, or NULL. */
static const char *find_letters(const char *text) {
    for (; *text; text++) {
        if (!text_equal_any_case(short_string("%.*s", (int)strlen(PREFIX), text).text, PREFIX))
            continue;
        const char *letters = text + strlen(PREFIX), *end = letters;
        int count = 0;
        for (; *end && (base32_value(*end) != NOT_BASE32 || strchr(WRAPPING, *end)); end++)
            count += !strchr(WRAPPING, *end);
        if (count >= FEWEST_LETTERS) return letters;
    }
    return NULL;
}

bool invite_is_in(const char *text) {
    return find_letters(text) != NULL;
}

static bool take_invite(Bits *bits, Invite *invite) {
    take_bytes(bits, invite->secret.bytes, SECRET_BYTES);
    invite->addresses.count = (int)bits_take(bits, COUNT_BITS) + 1;
    uint16_t port = DEFAULT_PORT;
    for (int i = 0; i < invite->addresses.count; i++) {
        Ip ip = IPV4(0, 0, 0, 0);
        const int start = bits_take(bits, 1) ? 0 : IPV4_AT;
        take_bytes(bits, ip.bytes + start, IP_BYTES - start);
        if (bits_take(bits, 1)) port = (uint16_t)bits_take(bits, PORT_BITS);
        invite->addresses.items[i] = (Address){ip, port};
    }
    while (bits->at % BASE32_LETTER_BITS) bits_take(bits, 1);
    const int size = bits->at;
    const uint64_t check = bits_take(bits, CHECK_BITS);
    return !bits->failed && check == checksum_of(bits, size);
}

bool invite_read(const char *text, Invite *invite, Error *error) {
    const char *letter = find_letters(text);
    if (!letter) return fail(error, "that is not a whole invite; one begins with \"" PREFIX "\"");
    Bits bits = {0};
    for (; *letter && (base32_value(*letter) != NOT_BASE32 || strchr("-" WRAPPING, *letter));
         letter++)
        if (base32_value(*letter) != NOT_BASE32)
            bits_put(&bits, (uint64_t)base32_value(*letter), BASE32_LETTER_BITS);
    *invite = (Invite){0};
    const bool is_known = bits_take(&bits, FORMAT_BITS) == FORMAT,
               is_whole = is_known && take_invite(&bits, invite);
    bytes_release(&bits.letters);
    return is_whole || fail(error, "that invite is %s",
                            is_known ? "damaged or cut short; ask the host to copy it again"
                                     : "damaged, or is from a newer version of Tidestorm");
}
