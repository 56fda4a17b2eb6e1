#include "views/tide/figure.h"

static FigurePose load_pose(Sprites *sprites, const char *name, const char *variant,
                            StandIn stand_in) {
    return (FigurePose){sprites_find_poses(sprites, name, variant, SPRITE_PLAIN, stand_in),
                        sprites_find_poses(sprites, name, variant, SPRITE_SILHOUETTE, stand_in),
                        sprites_find_poses(sprites, name, variant, SPRITE_RELIEF, stand_in),
                        sprites_find_poses(sprites, name, "glow", SPRITE_PLAIN, stand_in)};
}

FigureArt figure_load(Sprites *sprites, const char *name, StandIn stand_in) {
    const FigurePose main = load_pose(sprites, name, "", stand_in);
    const Sprite *body = main.body;
    if (body->stills)
        return (FigureArt){main, main, body->sheet.clips, body->sheet.frames, body->aspect};
    const FigurePose step = load_pose(sprites, name, "step", stand_in);
    return (FigureArt){main, step.body ? step : main, NULL, 2, body->aspect};
}

FigurePose figure_pose(const FigureArt *art, int pose) {
    if (!art->clips) return pose ? art->step : art->main;
    return (FigurePose){sprite_still(art->main.body, pose),
                        sprite_still(art->main.silhouette, pose),
                        sprite_still(art->main.relief, pose), sprite_still(art->main.glow, pose)};
}

float figure_seconds(const FigureArt *art, ClipKind kind) {
    return figure_has(art, kind) ? clip_seconds(&art->clips[kind]) : 0;
}

float figure_stride_rate(const FigureArt *art, float otherwise) {
    return art->clips && art->clips[CLIP_WALK].is_timed ? 2 / figure_seconds(art, CLIP_WALK)
                                                        : otherwise;
}

int figure_standing(const FigureArt *art) {
    return figure_walking(art, 0);
}

int figure_walking(const FigureArt *art, float progress) {
    return art->clips ? clip_frame(&art->clips[CLIP_WALK], progress) : progress >= 0.5f;
}

int figure_acting(const FigureArt *art, ClipKind kind, float progress) {
    return figure_has(art, kind) ? clip_frame(&art->clips[kind], progress) : NO_POSE;
}

int figure_looping(const FigureArt *art, ClipKind kind, float seconds) {
    return figure_has(art, kind) ? clip_looped_frame(&art->clips[kind], seconds) : NO_POSE;
}
