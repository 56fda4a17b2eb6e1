#include "render/sprites.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/short_string.h"
#include "content/file_name.h"
#include "platform/job_queue.h"

/* Sprites are decoded ahead of need only up to this much memory. */
enum { MAX_PRELOADED_BYTES = 360 << 20 };

/* A sheet with more than a resting clip is abridged if its frames have more pixels than this. */
enum { MAX_UNABRIDGED_PIXELS = 1 << 19 };

typedef struct SpriteKey {
    const char *name, *variant;
    SpriteUse use;
    uint32_t dye;   /* A StandIn's colour, or 0. */
    bool all_poses; /* It is the whole of a sheet that is otherwise abridged. */
} SpriteKey;

/* An entry of the cache. Until its job is finished, the job alone may use `sprite`, `is_abridged`
 * and `arena`. */
typedef struct SpriteEntry {
    Job job;
    const Assets *assets;
    SpriteKey key;
    Sprite sprite; /* A missing sprite is remembered too, as one with no levels. */
    bool is_abridged;
    Arena arena;
    struct SpriteEntry *older;
} SpriteEntry;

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
    for (Mask mask = 0; mask < MASK_COUNT; mask++)
        sprites->masks[mask] = sprite_make(mask_image(mask), smooth, SPRITE_PLAIN, &sprites->arena);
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

static bool is_large(const SpriteSheet *sheet, ImageSize image) {
    const ImageSize frame = sheet_frame_size(sheet, image);
    return sheet_has_actions(sheet) && sheet_resting_clip(sheet)->count < sheet->frames &&
           (int64_t)sheet->frames * frame.width * frame.height > MAX_UNABRIDGED_PIXELS;
}

static size_t decode(Job *job) {
    SpriteEntry *entry = (SpriteEntry *)job;
    const SpriteKey *key = &entry->key;
    const ShortString file =
        short_string("%s%s%s", key->name, *key->variant ? "." : "", key->variant);
    Image image;
    if (!sprites_read_image(entry->assets, file.text, &image)) return 0;
    const ImageSize size = {image.width, image.height};
    SpriteSheet sheet = read_sheet(entry->assets, key->name, &entry->arena);
    if (key->all_poses && !is_large(&sheet, size)) {
        image_release(&image); /* The ordinary entry has every pose. */
        return 0;
    }
    entry->is_abridged = !key->all_poses && is_large(&sheet, size);
    if (entry->is_abridged) sheet = sheet_abridged(&sheet, size, &entry->arena);
    if (key->dye) stand_in_dye(&image, key->dye);
    entry->sprite = sprite_make(image, sheet, key->use, &entry->arena);
    return sprite_bytes(&entry->sprite);
}

/* Finds the entry, or adds one that is not yet decoded. */
static SpriteEntry *entry_for(Sprites *sprites, SpriteKey key) {
    Hash hash = {key.use};
    hash_bits(&hash, key.dye);
    hash_int(&hash, key.all_poses);
    hash_text(&hash, key.name);
    hash_text(&hash, key.variant);
    SpriteEntry *entry = map_get(&sprites->by_name, hash.value);
    if (entry) return entry;
    key.name = arena_copy_text(&sprites->arena, key.name);
    key.variant = arena_copy_text(&sprites->arena, key.variant);
    entry = ARENA_NEW(&sprites->arena, SpriteEntry);
    *entry = (SpriteEntry){
        .job.work = decode, .assets = sprites->assets, .key = key, .older = sprites->newest};
    map_put(&sprites->by_name, hash.value, entry);
    return sprites->newest = entry;
}

static void preload(Sprites *sprites, SpriteKey key) {
    const int known = sprites->by_name.count;
    SpriteEntry *entry = entry_for(sprites, key);
    if (sprites->by_name.count == known) return;
    entry->job.urgent = key.all_poses; /* Only a run that will need them asks for poses. */
    job_queue_add(sprites->decoder, &entry->job);
}

static void preload_file(void *sprites, const char *file_name) {
    const FileName name = file_name_split(file_name);
    if (part_is(name.extension, "png"))
        preload(sprites, (SpriteKey){.name = name.stem.text, .variant = name.variant.text});
}

void sprites_preload(Sprites *sprites) {
    sprites->decoder = job_queue_create(MAX_PRELOADED_BYTES);
    assets_list(sprites->assets, "sprites", preload_file, sprites);
}

void sprites_preload_poses(Sprites *sprites, const char *name) {
    if (!sprites->decoder) return;
    preload(sprites, (SpriteKey){.name = name, .variant = "", .all_poses = true});
    preload(sprites, (SpriteKey){.name = name, .variant = "glow", .all_poses = true});
}

bool sprites_are_preloading(const Sprites *sprites) {
    return job_queue_is_busy(sprites->decoder);
}

/* Returns NULL if there is no such image. */
static const Sprite *finish(Sprites *sprites, SpriteEntry *entry) {
    if (job_finish(sprites->decoder, &entry->job) && entry->sprite.level_count)
        sprites->decoded_late++;
    return entry->sprite.level_count ? &entry->sprite : NULL;
}

/* Returns NULL if there is no such image. */
static const Sprite *load(Sprites *sprites, SpriteKey key) {
    SpriteKey plain_key = {.name = key.name, .variant = key.variant, .dye = key.dye};
    SpriteEntry *ordinary = entry_for(sprites, plain_key);
    const Sprite *plain = finish(sprites, ordinary);
    plain_key.all_poses = key.all_poses = key.all_poses && ordinary->is_abridged;
    if (key.all_poses) plain = finish(sprites, entry_for(sprites, plain_key));
    if (!plain || key.use == SPRITE_PLAIN) return plain;
    if (key.use == SPRITE_TILE)
        return sprite_serves_as_tile(plain) ? plain : finish(sprites, entry_for(sprites, key));
    SpriteEntry *entry = entry_for(sprites, key);
    if (!entry->sprite.level_count)
        entry->sprite = sprite_refinished(
            plain, key.use == SPRITE_RELIEF ? FINISH_RELIEF : FINISH_WHITE, &entry->arena);
    return &entry->sprite;
}

static const Sprite *find(Sprites *sprites, SpriteKey key, StandIn stand_in) {
    if (!sprites_variant(sprites, key.name, "")) {
        key.name = stand_in_sprite(stand_in.kind);
        key.dye = key.use == SPRITE_SILHOUETTE ? 0 : stand_in.colour;
    }
    const Sprite *sprite = load(sprites, key);
    return sprite || *key.variant ? sprite : &sprites->masks[MASK_UNKNOWN];
}

const Sprite *sprites_find(Sprites *sprites, const char *name, const char *variant, SpriteUse use,
                           StandIn stand_in) {
    return find(sprites, (SpriteKey){.name = name, .variant = variant, .use = use}, stand_in);
}

const Sprite *sprites_find_poses(Sprites *sprites, const char *name, const char *variant,
                                 SpriteUse use, StandIn stand_in) {
    return find(sprites, (SpriteKey){name, variant, use, .all_poses = true}, stand_in);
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
    const Sprite *sprite = load(sprites, (SpriteKey){.name = name, .variant = "", .use = use});
    if (sprite) return sprite;
    return sprites_find(sprites, name, "", use, sprites_stand_in(sprites, name, (StandIn){0}));
}

const Sprite *sprites_get(Sprites *sprites, const char *name) {
    return get(sprites, name, SPRITE_PLAIN);
}

const Sprite *sprites_variant(Sprites *sprites, const char *name, const char *variant) {
    return load(sprites, (SpriteKey){.name = name, .variant = variant});
}

const Sprite *sprites_silhouette(Sprites *sprites, const char *name) {
    return get(sprites, name, SPRITE_SILHOUETTE);
}
