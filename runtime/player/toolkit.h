/* Setting GTK up, and the few things that its versions do differently. Nothing outside toolkit.c uses
 * a file chooser, a colour button or a message dialog directly. */
#pragma once

#include "base/error.h"
#include "content/difficulty.h"

#include <adwaita.h>

/* The campaigns that come with the programs. */
#define EX_GAME_CAMPAIGN "campaigns/path-of-promise"
#define EX_EXAMPLE_CAMPAIGN "campaigns/elim"

typedef struct {
    char *chapter; /* NULL unless it is given */
    ExDifficulty difficulty;
} ExPlayOptions;

/* Reads a command line of the form "PROGRAM [CAMPAIGN]". It exits on --help, --version or wrong usage. Unless
 * @playing is NULL, there are options for its members. */
void ex_toolkit_parse_arguments(char **argv, const char *summary, char **campaign, ExPlayOptions *playing);

/* Call this once the display is open, before the first window. */
void ex_toolkit_start(void);

/* Gives a control that shows no text its accessible name, and the same as a tooltip. */
void ex_widget_set_label(GtkWidget *widget, const char *label);

/* Gives a control its accessible name only. */
void ex_widget_set_accessible_name(GtkWidget *widget, const char *name);

/* Leaves a label alone if it has this text already, which spares a layout. NULL empties it. */
void ex_label_set_text(GtkLabel *label, const char *text);

/* Removes all the children of a GtkBox, a GtkGrid, a GtkListBox or a GtkFlowBox. */
void ex_widget_remove_children(GtkWidget *container);

/* Is not called if the user cancels. */
typedef void (*ExPathChosen)(const char *path, gpointer data);
void ex_choose_folder(GtkWindow *parent, const char *title, const char *start, ExPathChosen chosen,
                      gpointer data);
/* Offers the files that pass @filter, and then all. */
void ex_choose_file(GtkWindow *parent, const char *title, GtkFileFilter *filter, ExPathChosen chosen,
                    gpointer data);

/* The same for several, up to a NULL. */
typedef void (*ExPathsChosen)(const char *const *paths, gpointer data);
void ex_choose_files(GtkWindow *parent, const char *title, GtkFileFilter *filter, ExPathsChosen chosen,
                     gpointer data);

/* Asks where to write a file, and before it would replace one. */
void ex_choose_new_file(GtkWindow *parent, const char *title, const char *name, ExPathChosen chosen,
                        gpointer data);

/* Colours are 0xRRGGBB. The button emits "notify::rgba". */
GtkWidget *ex_color_button_new(void);
uint32_t ex_color_button_get(GtkWidget *button);
void ex_color_button_set(GtkWidget *button, uint32_t color);

/* Heading and body are plain text. */
void ex_show_error(GtkWindow *parent, const char *heading, const char *body);

/* A question about unsaved work, with the labels of its two answers. */
typedef struct {
    const char *heading, *body;
    const char *discard, *save;
    bool saving_destroys;
} ExQuestion;

/* @answered gets "cancel", "discard" or "save". */
typedef void (*ExAnswered)(const char *response, gpointer data);
void ex_ask(GtkWindow *parent, const ExQuestion *question, ExAnswered answered, gpointer data);
