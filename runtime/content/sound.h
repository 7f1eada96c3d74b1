/* A sound that actions, weapons, characters and missions can name. */
#pragma once

#include "content/types.h"

typedef struct {
    EX_TYPE_MEMBERS;
    char *file;
} ExSound;

extern const ExRecord ex_sound_record;
