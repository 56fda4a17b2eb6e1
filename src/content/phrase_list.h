/* Lists every phrase that can be translated: the interface's, and the text in the tables. */
#pragma once

#include "content/content.h"

/* `filled` is a description with its numbers filled in, which a translation from before there were
 * quotes may have as its key. For any other phrase it is NULL. A phrase may come more than once. */
typedef void PhraseVisitor(void *context, const char *phrase, const char *filled);

/* Returns false if the interface's list, assets/text/phrases.txt, is missing. */
bool phrases_visit(const Content *content, PhraseVisitor *visit, void *context);
