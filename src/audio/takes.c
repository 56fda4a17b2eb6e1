#include "audio/takes.h"

#include "content/sound.h"

enum { MAX_DECODED_BYTES = 512 << 20 };

/* The result is empty if the file cannot be played. */
static Bytes decode(const Bytes *file) {
    enum { PIECE = 4096, LONGEST = SOUND_EFFECT_MAX_SECONDS * SOUND_RATE * SOUND_FRAME_SIZE };
    Error ignored; /* This was reported when the mod was loaded. */
    Sound *sound = sound_open(file->data, file->size, false, &ignored);
    Bytes decoded = {0};
    for (int frames = PIECE; sound && frames == PIECE && decoded.size < LONGEST;) {
        int16_t piece[PIECE * SOUND_CHANNELS];
        frames = sound_read(sound, piece, PIECE);
        bytes_put(&decoded, piece, (size_t)frames * SOUND_FRAME_SIZE);
    }
    sound_close(sound);
    if (decoded.size > LONGEST) bytes_truncate(&decoded, LONGEST);
    if (decoded.size == 0) bytes_release(&decoded);
    return decoded;
}

/* Returns whether there is such a file, even if it cannot be played. */
static bool add_take(Takes *takes, const Assets *assets, const char *name,
                     SDL_atomic_t *decoded_bytes) {
    Bytes file = {0};
    const bool found = assets_read_sound(assets, "sounds", name, &file);
    const Bytes samples =
        found && SDL_AtomicGet(decoded_bytes) < MAX_DECODED_BYTES ? decode(&file) : (Bytes){0};
    bytes_release(&file);
    SDL_AtomicAdd(decoded_bytes, (int)samples.size);
    if (samples.size > 0) takes->samples[takes->count++] = samples;
    return found;
}

Takes takes_decode(const Assets *assets, const char *name, SDL_atomic_t *decoded_bytes) {
    Takes takes = {0};
    add_take(&takes, assets, name, decoded_bytes);
    if (takes.count > 0) return takes;
    for (int take = 1; take <= SOUND_MAX_VARIANTS; take++)
        if (!add_take(&takes, assets, short_string("%s.%d", name, take).text, decoded_bytes)) break;
    return takes;
}

void takes_release(Takes *takes) {
    while (takes->count > 0) bytes_release(&takes->samples[--takes->count]);
}
