/* What the role-playing screens are built with: buttons that give orders, pictures, the keyboard's place
 * among widgets that are made afresh after each move, and laying panels out at any scale. */
#pragma once

#include "player/album.h"
#include "player/parts.h"
#include "roleplay/runtime/sheets.h"

/* Each screen has one, which outlives its widgets. */
typedef struct {
    void (*order)(gpointer data, const char *function, const ExValue *arguments);
    gpointer data;
    ExAlbum *album;
    bool is_passive; /* the pointer then leaves the keyboard where it is */
} ExRoleplayKit;

/* Takes the values, up to a NULL. */
ExValue *ex_roleplay_list_of(ExValue *first, ...) G_GNUC_NULL_TERMINATED;

/* A button with an empty row for its child, which it gives the @name. It takes @arguments, which may be NULL.
 * The keyboard follows the pointer onto it. Without a @function, it can only be pointed at. */
GtkWidget *ex_roleplay_add_button(const ExRoleplayKit *kit, GtkWidget *parent, const char *style,
                                  const char *name, const char *function, ExValue *arguments);
/* The same with only a label. */
GtkWidget *ex_roleplay_add_text_button(const ExRoleplayKit *kit, GtkWidget *parent, const char *label,
                                       const char *function, ExValue *arguments);

static inline GtkWidget *ex_roleplay_get_row(GtkWidget *button)
{
    return gtk_button_get_child(GTK_BUTTON(button));
}

/* Has a button look unavailable and do nothing. It can still be pointed at, to learn why. */
void ex_roleplay_button_refuse(GtkWidget *button);

/* Calls @visit with @data and a controller of @button whenever that gets the keyboard. */
void ex_roleplay_button_watch(GtkWidget *button, GCallback visit, gpointer data);

/* A line that takes whatever room is left in its row. */
GtkLabel *ex_roleplay_add_filler(GtkWidget *parent, const char *text, const char *style);
GtkLabel *ex_roleplay_add_figure(GtkWidget *parent, const char *style, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Returns the column within it. */
GtkWidget *ex_roleplay_add_scrolling(GtkWidget *parent, int spacing);

/* A picture of the campaign. @path may be NULL. */
GtkWidget *ex_roleplay_add_picture(const ExRoleplayKit *kit, GtkWidget *parent, const ExCampaign *campaign,
                                   const char *path, int pixels, const char *style);
void ex_roleplay_add_item_picture(const ExRoleplayKit *kit, GtkWidget *parent, const ExCampaign *campaign,
                                  const ExItem *item, int pixels);
void ex_roleplay_add_portrait(const ExRoleplayKit *kit, GtkWidget *parent, const ExWorld *world,
                              ExRoleplayWho who, int pixels);

/* A bar for each of the first @most pools, such as health. */
void ex_roleplay_add_pools(GtkWidget *parent, const ExWorld *world, ExRoleplayWho who, int most);

/* What tells the button within @root that has the keyboard from the others, or NULL. */
char *ex_roleplay_dup_focus(GtkWidget *root);
/* Gives the keyboard to the like button, if there is one. @focus may be NULL. */
bool ex_roleplay_restore_focus(GtkWidget *root, const char *focus);
/* To the first of these buttons. */
bool ex_roleplay_focus_first(GtkWidget *root);

/* For a list whose buttons come and go: the index of the one that has the keyboard, or else 0; and a way back
 * to that place, or to the last if the list has become too short. */
guint ex_roleplay_locate_focus(GtkWidget *root);
bool ex_roleplay_focus_at(GtkWidget *root, guint index);

/* Has the arrows move among the buttons within @root, and Enter or Space press one. */
bool ex_roleplay_steer(GtkWidget *root, guint keyval);

enum {
    /* The game's own buttons are in the top corners, and are not scaled. */
    EX_ROLEPLAY_BUTTONS_PIXELS = 48
};

/* Panels are laid out in units that grow with the screen. */
typedef struct {
    double scale;
    int width, height;
    bool is_mirrored;
} ExRoleplayCanvas;

ExRoleplayCanvas ex_roleplay_canvas_of(GtkWidget *screen, int width, int height);
/* Allocates a child of the screen, if it is visible. @bounds are as from left to right. */
void ex_roleplay_canvas_place(const ExRoleplayCanvas *canvas, GtkWidget *child, ExRect bounds);
/* How tall a child would like to be. */
int ex_roleplay_measure_height(GtkWidget *child, int width);
