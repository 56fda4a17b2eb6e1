/* What is drawn in place of a missing sprite. */
#include "support/window.h"

#include "render/draw.h"
#include "storm/storm.h"
#include "views/storm/art.h"
#include "views/tide/art.h"

static const Sprite *stand_in(const Ui *ui, StandIn wanted) {
    return sprites_find(&ui->canvas->sprites, "", "", SPRITE_PLAIN, wanted);
}

static void each_kind_has_its_own_shipped_sprite(void **state) {
    const Ui *ui = &open_app("{}")->ui;
    for (StandInKind kind = 0; kind <= STAND_IN_NEON_ICON; kind++) {
        const Sprite *sprite = stand_in(ui, (StandIn){kind});
        assert_ptr_equal(sprite, sprites_variant(&ui->canvas->sprites, stand_in_sprite(kind), ""));
        for (StandInKind other = 0; other < kind; other++)
            assert_ptr_not_equal(sprite, stand_in(ui, (StandIn){other}));
    }
}

static void a_row_gets_the_stand_in_for_what_it_is_in_its_own_colour(void **state) {
    const Ui *ui = &open_app("{}")->ui;
    const TideFoeRow foes[] = {{.sprite = "gone", .colour = 0xFF0000},
                               {.sprite = "gone", .colour = 0x0000FF},
                               {.sprite = "", .colour = 0xFF0000, .rank = RANK_PROP}};
    const WeaponRow weapons[] = {
        {.shape = SHAPE_BOLT, .icon = "gone-icon", .sprite = "", .sound = "", .colour = 0x00FF00},
        {.shape = SHAPE_ZONE, .icon = "", .sprite = "gone-pool", .sound = ""}};
    const TideTables tables = {
        .heroes = {&(HeroRow){.sprite = "gone-hero"}, 1},
        .foes = {foes, COUNT_OF(foes)},
        .weapons = {weapons, COUNT_OF(weapons)},
        .pickups = {&(PickupRow){.sprite = "", .sound = "", .colour = 0xFFFF00}, 1},
        .obstacles = {&(ObstacleRow){.sprite = ""}, 1}};
    const TideArt art = art_load(ui, &tables, test_arena());
    assert_ptr_equal(art_hero(&art, 0)->main.body, stand_in(ui, (StandIn){STAND_IN_HERO}));
    assert_ptr_equal(art_foe(&art, 0)->main.body, stand_in(ui, (StandIn){STAND_IN_FOE, 0xFF0000}));
    assert_ptr_equal(art_foe(&art, 1)->main.body, stand_in(ui, (StandIn){STAND_IN_FOE, 0x0000FF}));
    assert_ptr_equal(art_foe(&art, 2)->main.body,
                     stand_in(ui, (StandIn){STAND_IN_BREAKABLE, 0xFF0000}));
    assert_true(art_foe(&art, 0)->main.glow &&
                art_foe(&art, 0)->step.body != art_foe(&art, 0)->main.body);
    assert_ptr_equal(art.weapons[0].sprite, stand_in(ui, (StandIn){STAND_IN_SHOT, 0x00FF00}));
    assert_null(art.weapons[1].sprite);
    assert_ptr_equal(art.pickups[0].sprite, stand_in(ui, (StandIn){STAND_IN_PICKUP, 0xFFFF00}));
    assert_ptr_equal(art.obstacles[0].sprite, stand_in(ui, (StandIn){STAND_IN_OBSTACLE}));

    /* The HUD and the results know only the names. */
    assert_ptr_equal(ui_sprite(ui, "gone-hero"), art_hero(&art, 0)->main.body);
    assert_ptr_equal(ui_sprite(ui, "gone-icon"), stand_in(ui, (StandIn){STAND_IN_ICON, 0x00FF00}));
    assert_ptr_equal(ui_sprite(ui, "never-named"), stand_in(ui, (StandIn){STAND_IN_ICON}));
}

static void a_sprite_that_exists_borrows_no_pose_or_glow_from_a_stand_in(void **state) {
    const TideTables tables = {.foes = {&(TideFoeRow){.sprite = "coin"}, 1}};
    const TideArt art = art_load(&open_app("{}")->ui, &tables, test_arena());
    const FigureArt *coin = art_foe(&art, 0);
    assert_true(coin->main.body == coin->step.body && !coin->main.glow);
}

static void the_storm_has_neon_stand_ins(void **state) {
    const Ui *ui = &open_app("{}")->ui;
    const StormTables tables = {
        .rules = {.ship_art = "gone-ship", .geom_art = "", .gate_art = ""},
        .foes = {&(StormFoeRow){.art = "gone", .tail_art = "", .sound = ""}, 1},
        .guns = {&(GunRow){.art = "", .sound = ""}, 1}};
    const StormArt art = storm_art_load(ui, &tables, test_arena());
    assert_ptr_equal(art.ship.tube, stand_in(ui, (StandIn){STAND_IN_NEON_SHIP}));
    assert_ptr_equal(art.geom.tube, stand_in(ui, (StandIn){STAND_IN_NEON_PICKUP}));
    assert_ptr_equal(art.gate_end.tube, stand_in(ui, (StandIn){STAND_IN_NEON_OBSTACLE}));
    assert_ptr_equal(neon_load(ui, "gone").tube, stand_in(ui, (StandIn){STAND_IN_NEON_FOE}));
    assert_ptr_equal(neon_load(ui, "other").tube, stand_in(ui, (StandIn){STAND_IN_NEON_ICON}));
}

static void a_dyed_stand_in_is_drawn_bright_in_that_hue(void **state) {
    const Ui *ui = &open_app("{}")->ui;
    canvas_begin(ui->canvas);
    draw_icon(ui->canvas, stand_in(ui, stand_in_dyed(STAND_IN_BREAKABLE, 0x002008)), vec2(640, 360),
              400);
    const Image seen = image_keep(canvas_capture(ui->canvas), test_arena());
    const Colour middle = image_pixel(&seen, 148, 102);
    assert_true(middle.g > 200 && middle.r < 60 && middle.b < 100);
}

static void all_colours_share_fewer_than_a_hundred_dyes(void **state) {
    Map dyes = {0};
    for (uint32_t colour = 0; colour <= WHITE; colour += 97) {
        const uint32_t dye = stand_in_dyed(STAND_IN_FOE, colour).colour;
        if (!map_get(&dyes, dye)) map_put(&dyes, dye, &dyes);
    }
    const int count = dyes.count;
    map_release(&dyes);
    assert_in_range(count, 50, 99);
}

RUN_TESTS(TEST(each_kind_has_its_own_shipped_sprite),
          TEST(a_row_gets_the_stand_in_for_what_it_is_in_its_own_colour),
          TEST(a_sprite_that_exists_borrows_no_pose_or_glow_from_a_stand_in),
          TEST(the_storm_has_neon_stand_ins), TEST(a_dyed_stand_in_is_drawn_bright_in_that_hue),
          TEST(all_colours_share_fewer_than_a_hundred_dyes))
