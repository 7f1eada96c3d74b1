/* The window's actions on settings, chapters and the size of the map. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_settings_actions[];
extern const ExWindowAction ex_chapter_actions[];
