#include "app/examples.h"

#include "app/places.h"
#include "app/side-window.h"
#include "app/window-private.h"
#include "modes/job.h"
#include "player/toolkit.h"
#include "session/installed.h"

#define FOLDER_KEY "ex-folder"

enum {
    WIDTH = 560,
    HEIGHT = 600,
    DESCRIPTION_LINES = 3
};

typedef struct {
    const char *original;
    char *folder;
} Copying;

static bool copy(gpointer data, ExProgress *progress, GError **error)
{
    Copying *copying = data;

    copying->folder = ex_places_get_copy(copying->original, progress, error);
    return copying->folder != NULL;
}

void ex_window_open_copy(ExWindow *self, const char *folder)
{
    g_autoptr(GError) error = NULL;
    Copying copying = {folder};
    const bool is_copied = ex_job_run(GTK_WINDOW(self), N_("Making Your Copy"), copy, &copying, &error);
    g_autofree char *own = copying.folder;

    if (error)
        ex_show_error(GTK_WINDOW(self), _("The Campaign Cannot Be Copied"), error->message);
    if (!is_copied)
        return;
    ex_window_open(self, own);
    ex_window_tell(self, _("This is your own copy, to change as you like. Press F5 to play it."));
}

static void on_row_activated(GtkWidget *row, ExWindow *self)
{
    g_autofree char *folder = g_strdup(g_object_get_data(G_OBJECT(row), FOLDER_KEY));

    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(row)));
    ex_window_open_copy(self, folder);
}

static GtkWidget *make_row(ExWindow *self, const ExListing *listing)
{
    const char *about = listing->trouble ? listing->trouble : listing->description;
    g_autofree char *paragraph = g_strdelimit(g_strdup(about ? about : ""), "\r\n", ' ');
    g_autofree char *title = g_markup_escape_text(listing->title, -1);
    g_autofree char *subtitle = g_markup_escape_text(paragraph, -1);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "subtitle-lines",
                                  DESCRIPTION_LINES, "activatable", !listing->trouble, NULL);

    g_object_set_data_full(G_OBJECT(row), FOLDER_KEY, g_strdup(listing->path), g_free);
    g_signal_connect(row, "activated", G_CALLBACK(on_row_activated), self);
    return row;
}

void ex_examples_dialog_present(ExWindow *self)
{
    g_autoptr(GPtrArray) listings =
        ex_included_list((const char *[]){EX_GAME_CAMPAIGN, EX_EXAMPLE_CAMPAIGN, NULL});
    const ExPrompt prompt = ex_prompt_new(GTK_WINDOW(self), NULL, _("Examples"), _("_Open"));
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    for (guint i = 0; i < listings->len; i++)
        gtk_list_box_append(GTK_LIST_BOX(list), make_row(self, g_ptr_array_index(listings, i)));
    gtk_widget_add_css_class(list, "boxed-list");
    ex_widget_set_accessible_name(list, _("Examples"));
    ex_prompt_add_text(&prompt, _("Choose one to open your own copy of it."));
    gtk_box_append(prompt.content, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                                GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
    gtk_widget_set_visible(prompt.accept, FALSE);
    gtk_window_set_default_size(prompt.window, WIDTH, HEIGHT);
    gtk_window_present(prompt.window);
}
