/* What covers a game or a menu: a plate in the middle, with all round it dimmed. */
#pragma once

#include "player/parts.h"

GtkWidget *ex_scrim_new(GtkWidget *plate);

/* In both, the plate is as large as there is room for, up to this size. */
GtkWidget *ex_plate_confine(GtkWidget *plate, int width, int height);
GtkWidget *ex_scrim_new_confined(GtkWidget *plate, int width, int height);

/* Escape within @plate presses @button. */
void ex_scrim_escape_to(GtkWidget *plate, GtkWidget *button);

/* A question before something is lost. All its text is plain. */
typedef struct {
    const char *heading, *body;
    const char *refuse, *agree;
    /* These get the data alone, and take the question away. */
    GCallback refused, agreed;
} ExConfirmation;

/* It takes the keyboard as it appears, on the button that refuses. */
GtkWidget *ex_scrim_new_confirmation(const ExConfirmation *confirmation, gpointer data);
