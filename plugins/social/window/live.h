/* Beside the relationship graph while a test is played: how whoever is selected stands, and why it acts. */
#pragma once

#include "modes/editor.h"

typedef struct ExSocialLive ExSocialLive;

/* It lives as long as its widget, and shows itself while a test is played. */
ExSocialLive *ex_social_live_new(ExEditor *editor);
GtkWidget *ex_social_live_get_widget(const ExSocialLive *live);

/* @id is what the graph has selected, or NULL. Returns the party of the model that it has come to, or 0. */
int64_t ex_social_live_show(ExSocialLive *live, const char *id);

/* Of those who share a persona, it is to show @character. Returns the address of that persona, or NULL. */
char *ex_social_live_follow(ExSocialLive *live, int64_t character);
