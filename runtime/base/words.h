/* Lists that people type on one line, with commas or spaces between their items. */
#pragma once

#include "base/value.h"

/* A list of texts. */
ExValue *ex_words_split(const char *text);
