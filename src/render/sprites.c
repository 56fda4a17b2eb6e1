#include "render/sprites.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/short_string.h"
#include "content/file_name.h"
#include "platform/job_queue.h"

/* Sprites are decoded ahead of need only up to this much memory. */
enum { MAX_PRELOADED_BYTES = 256 << 20 };

/* An entry of the cache. Until its job is finished, the job alone may use `sprite` and `arena`. */
typedef struct SpriteEntry {
    Job job;
    const Assets *assets;
    const char *name, *variant;
    SpriteUse use;
    uint32_t dye;  /* A StandIn's colour, or 0. */
    Sprite sprite; /* A missing sprite is remembered too, as one with no levels. */
    Arena arena;
    struct SpriteEntry *older;
} SpriteEntry;

/* `x` and `y` run from -1 to 1. `pixel` is the width of one pixel in those units. */
static float mask_opacity(Mask mask, float x, float y, float pixel) {
    const float radius = sqrtf(x * x + y * y), inside = saturate(1 - radius);
    const float edge = saturate((1 - radius) / pixel - 0.5f);
    switch (mask) {
    case MASK_GLOW: return powf(inside, 2.2f);
    case MASK_SOFT: return inside * inside * (3 - 2 * inside);
    case MASK_DISC: return edge;
    case MASK_SHADOW: return inside * 2.5f;
    case MASK_RIM: return powf(saturate((radius - 0.55f) / 0.45f), 3) * edge;
    case MASK_VIGNETTE: return powf(saturate(radius - 0.62f), 1.3f);
    case MASK_LINE: return (1 - fabsf(y)) * 2;
    case MASK_STREAK: {
        const float along = (x + 1) / 2;
        return saturate((0.35f + 0.65f * along - fabsf(y)) * 2) * along *
               saturate((1 - along) * 12);
    }
    case MASK_UNKNOWN:
        return saturate((0.16f - fabsf(fabsf(x) + fabsf(y) - 0.7f)) / pixel) +
               saturate((0.2f - radius) / pixel);
    default: return 1;
    }
}

/* Reads the sprite's JSON sheet, or gives the defaults. A variant uses its base sprite's sheet. */
static SpriteSheet read_sheet(const Assets *assets, const char *name, Arena *arena) {
    Bytes file = {0};
    Problems *ignored = NEW(Problems); /* These were reported when the mod was loaded. */
    const bool found = *name && assets_read(assets, "sprites", name, "json", &file);
    const SpriteSheet sheet =
        sheet_read(found ? &(Source){name, file.data, file.size} : NULL, arena, ignored);
    problems_destroy(ignored);
    bytes_release(&file);
    return sheet;
}

void sprites_init(Sprites *sprites, const Assets *assets) {
    *sprites = (Sprites){.assets = assets};
    SpriteSheet smooth = read_sheet(assets, "", &sprites->arena);
    smooth.sharpness = SHARP_NEVER;
    for (Mask mask = 0; mask < MASK_COUNT; mask++) {
        const int side = mask == MASK_SOLID                         ? 4
                         : mask == MASK_LINE || mask == MASK_STREAK ? 16
                                                                    : 256;
        const float pixel = 2.0f / (float)side;
        Image image = image_create(side, side);
        for (int y = 0; y < side; y++)
            for (int x = 0; x < side; x++) {
                const float opacity = mask_opacity(mask, ((float)x + 0.5f) * pixel - 1,
                                                   ((float)y + 0.5f) * pixel - 1, pixel);
                image.pixels[y * side + x] = rgba(WHITE, opacity + 0.002f);
            }
        sprites->masks[mask] = sprite_make(image, smooth, SPRITE_PLAIN, &sprites->arena);
    }
}

void sprites_release(Sprites *sprites) {
    map_release(&sprites->by_name);
    map_release(&sprites->stand_ins);
    map_release(&sprites->miniatures);
    job_queue_destroy(sprites->decoder);
    for (SpriteEntry *entry = sprites->newest; entry; entry = entry->older)
        arena_release(&entry->arena);
    arena_release(&sprites->arena);
}

bool sprites_read_image(const Assets *assets, const char *name, Image *image) {
    Bytes file = {0};
    const bool read =
        assets_read(assets, "sprites", name, "png", &file) && image_decode_png(&file, image);
    bytes_release(&file);
    return read;
}

static size_t decode(Job *job) {
    SpriteEntry *entry = (SpriteEntry *)job;
    const ShortString file =
        short_string("%s%s%s", entry->name, *entry->variant ? "." : "", entry->variant);
    Image image;
    if (!sprites_read_image(entry->assets, file.text, &image)) return 0;
    if (entry->dye) stand_in_dye(&image, entry->dye);
    entry->sprite = sprite_make(image, read_sheet(entry->assets, entry->name, &entry->arena),
                                entry->use, &entry->arena);
    return sprite_bytes(&entry->sprite);
}

/* Finds the entry, or adds one that is not yet decoded. */
static SpriteEntry *entry_for(Sprites *sprites, const char *name, const char *variant,
                              SpriteUse use, uint32_t dye) {
    Hash key = {use};
    hash_bits(&key, dye);
    hash_text(&key, name);
    hash_text(&key, variant);
    SpriteEntry *entry = map_get(&sprites->by_name, key.value);
    if (entry) return entry;
    entry = ARENA_NEW(&sprites->arena, SpriteEntry);
    *entry = (SpriteEntry){.job.work = decode,
                           .assets = sprites->assets,
                           .name = arena_copy_text(&sprites->arena, name),
                           .variant = arena_copy_text(&sprites->arena, variant),
                           .use = use,
                           .dye = dye,
                           .older = sprites->newest};
    map_put(&sprites->by_name, key.value, entry);
    return sprites->newest = entry;
}

static void preload_file(void *context, const char *file_name) {
    Sprites *sprites = context;
    const FileName name = file_name_split(file_name);
    if (!part_is(name.extension, "png")) return;
    const int known = sprites->by_name.count;
    SpriteEntry *entry = entry_for(sprites, name.stem.text, name.variant.text, SPRITE_PLAIN, 0);
    if (sprites->by_name.count > known) job_queue_add(sprites->decoder, &entry->job);
}

void sprites_preload(Sprites *sprites) {
    sprites->decoder = job_queue_create(MAX_PRELOADED_BYTES);
    assets_list(sprites->assets, "sprites", preload_file, sprites);
}

bool sprites_are_preloading(const Sprites *sprites) {
    return job_queue_is_busy(sprites->decoder);
}

/* Returns NULL if there is no such image. `dye` is a StandIn's colour. */
static const Sprite *load(Sprites *sprites, const char *name, const char *variant, SpriteUse use,
                          uint32_t dye) {
    const Sprite *plain =
        use == SPRITE_PLAIN ? NULL : load(sprites, name, variant, SPRITE_PLAIN, dye);
    if (use != SPRITE_PLAIN && !plain) return NULL;
    if (use == SPRITE_TILE && sprite_serves_as_tile(plain)) return plain;
    SpriteEntry *entry = entry_for(sprites, name, variant, use, dye);
    if (use == SPRITE_SILHOUETTE || use == SPRITE_RELIEF) {
        if (!entry->sprite.level_count)
            entry->sprite = sprite_refinished(
                plain, use == SPRITE_RELIEF ? FINISH_RELIEF : FINISH_WHITE, &entry->arena);
    } else if (job_finish(sprites->decoder, &entry->job) && entry->sprite.level_count) {
        sprites->decoded_late++;
    }
    return entry->sprite.level_count ? &entry->sprite : NULL;
}

const Sprite *sprites_find(Sprites *sprites, const char *name, const char *variant, SpriteUse use,
                           StandIn stand_in) {
    if (load(sprites, name, "", use, 0)) return load(sprites, name, variant, use, 0);
    const Sprite *sprite = load(sprites, stand_in_sprite(stand_in.kind), variant, use,
                                use == SPRITE_SILHOUETTE ? 0 : stand_in.colour);
    return sprite || *variant ? sprite : &sprites->masks[MASK_UNKNOWN];
}

static uint64_t key_of(const char *name) {
    Hash key = {0};
    hash_text(&key, name);
    return key.value;
}

void sprites_assign_stand_in(Sprites *sprites, const char *name, StandIn stand_in) {
    if (!*name || map_get(&sprites->stand_ins, key_of(name))) return;
    StandIn *kept = ARENA_NEW(&sprites->arena, StandIn);
    *kept = stand_in;
    map_put(&sprites->stand_ins, key_of(name), kept);
}

StandIn sprites_stand_in(const Sprites *sprites, const char *name, StandIn otherwise) {
    const StandIn *assigned = map_get(&sprites->stand_ins, key_of(name));
    return assigned ? *assigned : otherwise;
}

static const Sprite *get(Sprites *sprites, const char *name, SpriteUse use) {
    const Sprite *sprite = load(sprites, name, "", use, 0);
    if (sprite) return sprite;
    return sprites_find(sprites, name, "", use, sprites_stand_in(sprites, name, (StandIn){0}));
}

const Sprite *sprites_get(Sprites *sprites, const char *name) {
    return get(sprites, name, SPRITE_PLAIN);
}

const Sprite *sprites_variant(Sprites *sprites, const char *name, const char *variant) {
    return load(sprites, name, variant, SPRITE_PLAIN, 0);
}

const Sprite *sprites_silhouette(Sprites *sprites, const char *name) {
    return get(sprites, name, SPRITE_SILHOUETTE);
}
