/* The Translations window: a campaign's languages, its texts in one of them, and a play test in it. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_translation_actions[];
