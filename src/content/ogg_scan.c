#include "content/ogg_scan.h"

#include <math.h>
#include <ogg/ogg.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* libvorbisfile keeps the headers of every stream in a chained file in memory. */
enum { MAX_STREAMS = 64 };
/* A few bytes can declare a codebook that takes seconds and hundreds of megabytes to build. This
 * limit on a stream's codebooks is many times what an encoder writes. */
enum { MAX_CODEBOOK_VALUES = 2 << 20 };
/* Each false start of a page costs a checksum of up to 64 kB. */
enum { MAX_FALSE_PAGES = 1000 };

typedef struct Stream {
    ogg_stream_state packets;
    int packet_count;
    long last_page;
    bool ended;
} Stream;

typedef struct Scan {
    Stream streams[MAX_STREAMS];
    int stream_count, false_pages;
    OggFindings findings;
} Scan;

static bool begins_with(const ogg_packet *packet, const char *signature) {
    return (size_t)packet->bytes >= strlen(signature) &&
           memcmp(packet->packet, signature, strlen(signature)) == 0;
}

static int bits_to_hold(long value) {
    int bits = 0;
    for (; value > 0; value >>= 1) bits++;
    return bits;
}

/* These three follow the layout of a codebook in the setup header of a Vorbis stream. Past the
 * end of the packet, every read gives -1. */
static void skip_code_lengths(oggpack_buffer *in, long entries) {
    if (oggpack_read(in, 1) == 1) {
        oggpack_adv(in, 5);
        for (long count = 0; entries > 0 && count >= 0; entries -= count)
            count = oggpack_read(in, bits_to_hold(entries));
        return;
    }
    const bool sparse = oggpack_read(in, 1) == 1;
    for (long i = 0; i < entries; i++)
        if (!sparse || oggpack_read(in, 1) == 1) oggpack_adv(in, 5);
}

static void skip_lookup_table(oggpack_buffer *in, long entries, long dimensions) {
    const long type = oggpack_read(in, 4);
    if (type <= 0) return;
    oggpack_adv(in, 64);
    const long bits = oggpack_read(in, 4) + 1,
               values = type == 1 ? (long)pow((double)entries + 0.5, 1 / (double)dimensions)
                                  : entries * dimensions;
    oggpack_adv(in, (int)(1 + values * bits));
}

static bool codebooks_are_small(const ogg_packet *setup) {
    enum { SIGNATURE_BITS = 7 * 8, SYNC = 0x564342 };
    oggpack_buffer in;
    oggpack_readinit(&in, setup->packet, (int)setup->bytes);
    oggpack_adv(&in, SIGNATURE_BITS);
    int64_t values = 0;
    for (long book = oggpack_read(&in, 8); book >= 0 && oggpack_read(&in, 24) == SYNC; book--) {
        const long stated = oggpack_read(&in, 16), dimensions = stated > 0 ? stated : 1;
        const long entries = oggpack_read(&in, 24);
        if (entries < 0) break;
        values += (int64_t)entries * dimensions;
        if (values > MAX_CODEBOOK_VALUES) return false;
        skip_code_lengths(&in, entries);
        skip_lookup_table(&in, entries, dimensions);
    }
    return true;
}

/* A Vorbis stream begins with three header packets. */
static bool read_headers(Scan *scan, Stream *stream, ogg_page *page, Error *error) {
    static const struct {
        const char *signature, *name;
    } CODECS[] = {{"OpusHead", "Opus"}, {"\177FLAC", "FLAC"}, {"Speex", "Speex"}};
    if (stream->packet_count >= 3) return true;
    ogg_stream_pagein(&stream->packets, page);
    ogg_packet packet;
    for (int got; (got = ogg_stream_packetout(&stream->packets, &packet)) != 0;) {
        if (got < 0) continue;
        stream->packet_count++;
        for (int i = 0; i < COUNT_OF(CODECS); i++)
            if (begins_with(&packet, CODECS[i].signature))
                scan->findings.other_codec = CODECS[i].name;
        if (begins_with(&packet, "\5vorbis") && !codebooks_are_small(&packet))
            return fail(error, "its codebooks are too large");
    }
    return true;
}

/* libogg skips a page whose checksum is wrong, which leaves a gap in the page numbers. */
static bool read_page(Scan *scan, ogg_page *page, Error *error) {
    if (ogg_page_bos(page)) {
        if (scan->stream_count == MAX_STREAMS)
            return fail(error, "it joins more than %d streams", MAX_STREAMS);
        ogg_stream_init(&scan->streams[scan->stream_count++].packets, ogg_page_serialno(page));
    }
    bool known = false;
    for (Stream *stream = scan->streams; stream < scan->streams + scan->stream_count; stream++) {
        if (stream->packets.serialno != ogg_page_serialno(page)) continue;
        if (!read_headers(scan, stream, page, error)) return false;
        if (stream->ended) continue;
        known = true;
        scan->findings.damaged |=
            !ogg_page_bos(page) && ogg_page_pageno(page) - 1 != stream->last_page;
        stream->last_page = ogg_page_pageno(page);
        stream->ended = ogg_page_eos(page);
    }
    scan->findings.damaged |= !known;
    return true;
}

static bool read_piece(Scan *scan, ogg_sync_state *sync, const uint8_t *data, size_t size,
                       Error *error) {
    char *buffer = ogg_sync_buffer(sync, (long)size);
    if (!buffer) return fail(error, "there is not enough memory");
    memcpy(buffer, data, size);
    ogg_sync_wrote(sync, (long)size);
    ogg_page page;
    for (long length; (length = ogg_sync_pageseek(sync, &page)) != 0;) {
        if (length > 0 && !read_page(scan, &page, error)) return false;
        /* A negative length is the number of bytes that were skipped. */
        if (length < 0 && memcmp(sync->data + sync->returned + length, "OggS", 4) == 0 &&
            ++scan->false_pages > MAX_FALSE_PAGES)
            return fail(error, "it is too badly damaged");
    }
    return true;
}

bool ogg_scan(const uint8_t *data, size_t size, OggFindings *findings, Error *error) {
    enum { PIECE = 1 << 16 };
    Scan *scan = NEW(Scan);
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    bool acceptable = true;
    for (size_t at = 0; at < size && acceptable; at += PIECE)
        acceptable =
            read_piece(scan, &sync, data + at, size - at < PIECE ? size - at : PIECE, error);
    ogg_sync_clear(&sync);
    for (int i = 0; i < scan->stream_count; i++) {
        scan->findings.damaged |= !scan->streams[i].ended;
        ogg_stream_clear(&scan->streams[i].packets);
    }
    *findings = scan->findings;
    free(scan);
    return acceptable;
}
