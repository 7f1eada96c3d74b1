/* A question or a message over the player's screens, in the game's own look. All its text is plain. */
#pragma once

#include "front/screens.h"

#include <adwaita.h>

#define EX_TYPE_PROMPT (ex_prompt_get_type())
G_DECLARE_FINAL_TYPE(ExPrompt, ex_prompt, EX, PROMPT, AdwBin)

typedef struct {
    const char *label;
    void (*chosen)(gpointer data); /* once the prompt is off the screen; it may be NULL */
    bool is_destructive;
} ExPromptButton;

/* @buttons end with one that has no label. Esc chooses the last. The first is the main one, which Enter
 * chooses; but if that is destructive, the last is. @data lasts as long as the prompt, which then gives it to
 * @release unless that is NULL. */
void ex_prompt_ask(ExScreens *screens, const char *heading, const char *body, const ExPromptButton *buttons,
                   gpointer data, GDestroyNotify release);

/* It has only a Close button. */
void ex_prompt_report(ExScreens *screens, const char *heading, const GError *error);

/* A plate like a prompt's, with only its heading so far. */
GtkWidget *ex_prompt_new_plate(const char *heading);
