/* A libFuzzer target for a mod's media: the bytes are checked and decoded as a sound, as an image,
 * and as the settings of a sprite and of music. */
#include "content/media.h"

#include "base/memory.h"
#include "content/music_settings.h"
#include "content/sound.h"
#include "render/sprite.h"

static void play(const uint8_t *data, size_t size) {
    enum { FRAMES = 512 };
    Error error;
    Sound *sound = sound_open(data, size, true, &error);
    int16_t samples[FRAMES * SOUND_CHANNELS];
    for (int i = 0; sound && i < 20; i++) sound_read(sound, samples, FRAMES);
    sound_close(sound);
}

static void cut_into_frames(const Source *settings, Problems *problems) {
    Arena arena = {0};
    const SpriteSheet sheet = sheet_read(settings, &arena, problems);
    const ImageSize image = {24, 12}, frame = sheet_frame_size(&sheet, image);
    sheet_check_fit(&sheet, image, (Place){"image", 0, 0}, problems);
    if (sheet.frames * frame.width * frame.height < 1 << 16) {
        const Sprite sprite =
            sprite_make(image_create(image.width, image.height), sheet, SPRITE_PLAIN, &arena);
        sprite_level(&sprite, 100, 12.5f);
    }
    arena_release(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Source source = {"file", data, size};
    Problems *problems = NEW(Problems);
    media_check_sound(&source, false, problems);
    play(data, size);
    media_check_sprite(&source, NULL, problems);
    cut_into_frames(&source, problems);
    Arena arena = {0};
    music_settings_read(&source, &arena, problems);
    arena_release(&arena);
    problems_destroy(problems);
    return 0;
}
