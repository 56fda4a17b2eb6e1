#include "content/media.h"

#include <math.h>

#include "base/memory.h"
#include "content/sheet.h"
#include "content/sound.h"

static const char PLAYABLE[] = "Ogg Vorbis, or WAV with 8- to 32-bit PCM, floats or ADPCM";

static Place whole_file(const Source *source) {
    return (Place){source->name, 0, 0};
}

void media_check_sprite(const Source *image, const Source *sheet, Problems *problems) {
    ImageSize size;
    Error error;
    if (!png_file_measure(image->data, image->size, &size, &error)) {
        problems_error(problems, whole_file(image), "%s", error.message);
        return;
    }
    if (!png_file_decode(image->data, image->size, NULL, &error))
        problems_warn(problems, whole_file(image),
                      "this image cannot be decoded (%s), so it is not drawn; export it again as "
                      "a PNG",
                      error.message);
    if (!sheet) return;
    Arena arena = {0};
    const SpriteSheet settings = sheet_read(sheet, &arena, problems);
    sheet_check_fit(&settings, size, whole_file(image), problems);
    arena_release(&arena);
}

/* A variant's frames are drawn in the box of the base's, so only their proportions must match. */
static bool is_visibly_stretched(ImageSize frame, ImageSize base) {
    const double stretch = (double)frame.width * base.height / ((double)frame.height * base.width);
    return fabs(stretch - 1) > 0.02;
}

void media_check_variant(const Source *image, const Source *base, const Source *sheet,
                         Problems *problems) {
    ImageSize size, base_size;
    Error error;
    if (!base || base == image || !png_file_measure(image->data, image->size, &size, &error) ||
        !png_file_measure(base->data, base->size, &base_size, &error) ||
        (size.width == base_size.width && size.height == base_size.height))
        return;
    Arena arena = {0};
    Problems *ignored = NEW(Problems); /* media_check_sprite reports these. */
    const SpriteSheet settings = sheet_read(sheet, &arena, ignored);
    if (settings.listed || is_visibly_stretched(sheet_frame_size(&settings, size),
                                                sheet_frame_size(&settings, base_size)))
        problems_warn(problems, whole_file(image),
                      "this image is %d x %d pixels and the sprite's main image is %d x %d, so %s; "
                      "make them the same size",
                      size.width, size.height, base_size.width, base_size.height,
                      settings.listed ? "its frames are cut from the wrong places"
                                      : "it is drawn stretched");
    problems_destroy(ignored);
    arena_release(&arena);
}

void media_check_sound(const Source *source, bool is_music, Problems *problems) {
    const Place place = whole_file(source);
    if (!sound_is_ogg_or_wav(source->data, source->size)) {
        problems_error(problems, place,
                       "this is neither WAV nor OGG, and renaming is not enough; export it as %s",
                       PLAYABLE);
        return;
    }
    Error error;
    Sound *sound = sound_open(source->data, source->size, false, &error);
    if (!sound || !sound_prove(sound, &error))
        problems_warn(problems, place, "this will not play, because %s; export it as %s",
                      error.message, PLAYABLE);
    else if (sound_is_damaged(sound))
        problems_warn(
            problems, place,
            "this is damaged or cut short, so only part of it plays; export it again as %s",
            PLAYABLE);
    else if (!is_music && sound_seconds(sound) > SOUND_EFFECT_MAX_SECONDS)
        problems_warn(problems, place,
                      "this lasts %.0f seconds, and a sound stops after %d; a longer track belongs "
                      "in music/",
                      ceil(sound_seconds(sound)), SOUND_EFFECT_MAX_SECONDS);
    sound_close(sound);
}
