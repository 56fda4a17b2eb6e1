/* Test helpers that build mods as folders and zips, and check what loading says of them. */
#pragma once

#include "support/loading.h"

const Content *load_path(const char *path);
double warden_health(const Content *content);
/* Writes a mod of one file that sets the warden's health. `about` is its metadata, in JSON with
 * single quotes and a comma at the end. */
const char *health_mod(const char *file, const char *about, int health);

/* `entries` alternates file names and contents, and ends with NULL. In a zip, a name with "link" in
 * it becomes a symbolic link. Each call replaces the last one's result. */
const char *make_zip(const char *const *entries);
const char *make_folder(const char *const *entries);
#define ENTRIES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define ZIP(...) make_zip(ENTRIES(__VA_ARGS__))

void assert_refused(const Content *content, const char *message);
void assert_warned(const Content *content, const char *message);
