/* Opens any screen by name, with a run that the pilot has brought to a fitting moment. */
#pragma once

#include "app/app.h"
#include "base/bytes.h"

/* Appends the names, one a line. */
void gallery_list(Bytes *names);
/* Fails, with a suggestion, if no screen has that name. */
bool gallery_has(const char *name, Error *error);
/* Takes a name that it has. `seconds` is the moment of the run, or 0 for the usual one. */
bool gallery_open(App *app, const char *name, double seconds, Error *error);
