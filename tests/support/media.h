/* Test helpers that build the images and sounds of a mod. What they return lasts until the end of
 * the test. */
#pragma once

#include "render/image.h"
#include "support/loading.h"

/* An empty buffer. */
Bytes *test_bytes(void);
/* A copy of a file in tests/fixtures/sounds, which the test may change. */
Bytes *sound_fixture(const char *name);
/* A 441 Hz tone at half of full scale. `encoding` is 1 for PCM and 3 for floats. */
Bytes *wav_tone(int encoding, int bits, int channels, int rate, int frames);

/* An image of one colour. */
Image *test_image(int width, int height, Colour colour);
void fill_box(Image *image, SDL_Rect box, Colour colour);

/* These write a file of the mod in the test's folder "m". */
void mod_put(const char *name, const Bytes *file);
void mod_put_image(const char *name, const Image *image);
/* Loads that mod. */
const Content *mod_load(void);

/* The JSON block that is `nth` on a page of the manual, counting from 0. */
const char *manual_example(const char *page, int nth);
