/* What the game's menus are made of. Each is filled afresh as it opens, in the one popover that the panels
 * share. */
#pragma once

#include "player/play.h"

typedef struct {
    ExPlay *play;
    GtkWidget *box;
    const ExVector *at; /* the point of the map that it was opened on, or NULL */
    const ExTeam *team; /* whose colour it is to have; whoever fills it may set this */
} ExMenu;

typedef void (*ExMenuFill)(ExMenu *menu);

/* Only the name and @chosen are needed. */
typedef struct {
    const char *name;
    void (*chosen)(ExPlay *play, gconstpointer choice);
    gconstpointer choice;
    size_t size; /* of the choice, if it is to be copied */
    const char *detail;
    GtkWidget *icon;
} ExMenuRow;

/* A button that closes the menu. @parent is its box, or one within that. */
GtkWidget *ex_menu_add_row(const ExMenu *menu, GtkWidget *parent, ExMenuRow row);

void ex_menu_add_heading(const ExMenu *menu, const char *text);
void ex_menu_add_note(const ExMenu *menu, const char *text);

/* Makes @popover the menu that @fill gives, no taller than @tallest. */
void ex_menu_fill(GtkPopover *popover, ExMenu menu, ExMenuFill fill, int tallest);
