/* The small widgets that the game's panels are made of. All text is plain. A @style is a class of player.css,
 * or NULL; a @parent is a GtkBox to which the part is added, or NULL. */
#pragma once

#include "player/toolkit.h"

GtkWidget *ex_part_add_box(GtkWidget *parent, GtkOrientation orientation, int spacing, const char *style);

/* One line, which is cut short if it must be. */
GtkLabel *ex_part_add_line(GtkWidget *parent, const char *text, const char *style);

/* As many lines as it takes. */
GtkLabel *ex_part_add_prose(GtkWidget *parent, const char *text, const char *style);

/* The same in the font of render/speech-box.h. */
GtkLabel *ex_part_add_speech(GtkWidget *parent, const char *text, const char *style);

/* Sets a label's text, and hides the label if there is none. */
void ex_part_show_text(GtkLabel *label, const char *text);

/* A click leaves the keys with the game. @clicked gets @data alone. */
GtkWidget *ex_part_add_button(GtkWidget *parent, const char *label, const char *help, GCallback clicked,
                              gpointer data);

/* Gives a widget a style, or takes it away. */
void ex_part_set_style(GtkWidget *widget, const char *style, bool has_it);

/* Shows a button as held down, or no longer. */
void ex_part_set_pressed(GtkWidget *button, bool is_pressed);
bool ex_part_is_pressed(GtkWidget *button);

GtkImage *ex_part_add_image(GtkWidget *parent, int pixels, const char *style);

/* Shows a picture, or for NULL the icon @fallback. */
void ex_part_show_image(GtkImage *image, GdkTexture *texture, const char *fallback);

/* Holds prose, or a column of it, in a row, of which it takes what is left. */
void ex_part_add_to_row(GtkWidget *row, GtkWidget *content);

/* Draws @content smaller if it gets less than its natural width, so that its texts break as they would with
 * room. */
GtkWidget *ex_part_new_shrinker(GtkWidget *content);

/* Has it ask for only this share of that width, as far as that stays legible. More than 1 enlarges it. */
void ex_part_limit_shrinker(GtkWidget *shrinker, double share);

/* It asks for @width, and for the height that @content then has, and scrolls if it gets less or if that is
 * over @tallest. */
GtkWidget *ex_part_add_scroller(GtkWidget *parent, GtkWidget *content, int width, int tallest);
void ex_part_rewind_scroller(GtkWidget *scroller);

/* A popover keeps every key to itself. After this, those that save, load or stop the game close it and act.
 */
void ex_part_pass_function_keys(GtkPopover *popover);
