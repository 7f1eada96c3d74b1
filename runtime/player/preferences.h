/* The player's options, which hold for every campaign and for the editor's Play, and are remembered from one
 * run to the next. ExPreferences emits "changed". */
#pragma once

#include "content/difficulty.h"

#include <gtk/gtk.h>

enum {
    /* Brightness, scroll rate and speed are as they are meant to be at this. */
    EX_NORMAL_PERCENT = 50
};

typedef struct {
    ExNode node;
    int32_t brightness;
    int32_t scroll_rate;
    bool corpses;
    int32_t text_size;
    bool full_screen;
    int32_t music_volume;
    int32_t sound_volume;
    int32_t voice_volume;
    bool voices;
    bool muted;
    int32_t speed;
    bool carry_over;
    bool wait_after_speech;
    ExDifficulty skill;
    char *language; /* NULL for the system's */
} ExOptions;

extern const ExRecord ex_options_record;

#define EX_TYPE_PREFERENCES (ex_preferences_get_type())
G_DECLARE_FINAL_TYPE(ExPreferences, ex_preferences, EX, PREFERENCES, GObject)

/* The display owns it. */
ExPreferences *ex_preferences_get_default(void);

const ExOptions *ex_preferences_get(ExPreferences *self);

/* Takes @value, which must suit the field of that @key. A home that cannot be written costs only the memory
 * of it. */
void ex_preferences_set(ExPreferences *self, const char *key, ExValue *value);

/* Those of the default preferences. */
const ExOptions *ex_options(void);
