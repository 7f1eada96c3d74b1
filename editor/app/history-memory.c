#include "app/history-memory.h"

#include "app/side-window.h"
#include "app/window-private.h"
#include "player/toolkit.h"
#include "session/snapshots.h"

#define LAYOUT_KEY "history-megabytes"

enum {
    MEGABYTE = 1000 * 1000,
    LEAST_MEGABYTES = 16,
    MOST_MEGABYTES = 64000,
    STEP_MEGABYTES = 16
};

typedef struct {
    ExPrompt prompt;
    ExWindow *window;
    GtkSpinButton *megabytes;
} Dialog;

static int get_megabytes(const ExWindow *self)
{
    return ex_layout_get_number(self->layout, LAYOUT_KEY, EX_USUAL_SNAPSHOT_BUDGET / MEGABYTE,
                                LEAST_MEGABYTES, MOST_MEGABYTES);
}

void ex_window_apply_history_memory(ExWindow *self)
{
    const uint64_t bytes = (uint64_t)get_megabytes(self) * MEGABYTE;

    if (self->editor && self->editor->history)
        ex_history_set_budget(self->editor->history, MIN(bytes, G_MAXSIZE));
}

static void on_accepted(const Dialog *self)
{
    gtk_spin_button_update(self->megabytes);
    ex_layout_set_number(self->window->layout, LAYOUT_KEY, gtk_spin_button_get_value_as_int(self->megabytes));
    ex_window_apply_history_memory(self->window);
    ex_prompt_conclude(&self->prompt, NULL);
}

static void tell_weight(const ExPrompt *prompt, ExHistory *history)
{
    g_autofree char *size = g_format_size(ex_history_weigh(history));
    /* TRANSLATORS: %s is an amount of memory, such as “12.5 MB”. */
    g_autofree char *text = g_strdup_printf(_("This play test has taken %s so far."), size);

    gtk_widget_add_css_class(ex_prompt_add_text(prompt, text), "dim-label");
}

static void ask(ExWindow *self)
{
    const char *label = _("Limit in Megabytes");
    const ExPrompt prompt =
        ex_prompt_new(GTK_WINDOW(self), self->editor, _("Memory for Going Back"), _("_Apply"));
    GtkWidget *spin = gtk_spin_button_new_with_range(LEAST_MEGABYTES, MOST_MEGABYTES, STEP_MEGABYTES);
    Dialog *dialog = g_new(Dialog, 1);

    *dialog = (Dialog){prompt, self, GTK_SPIN_BUTTON(spin)};
    ex_prompt_add_text(&prompt,
                       _("A play test keeps snapshots of the game. With more memory, going back is quicker "
                         "in a long run or with a large crowd."));
    gtk_widget_add_css_class(ex_prompt_add_text(&prompt, label), "heading");
    gtk_spin_button_set_value(dialog->megabytes, get_megabytes(self));
    ex_widget_set_accessible_name(spin, label);
    gtk_box_append(prompt.content, spin);
    if (self->editor->history)
        tell_weight(&prompt, self->editor->history);
    g_object_set_data_full(G_OBJECT(prompt.window), "ex-history-memory", dialog, g_free);
    g_signal_connect_swapped(prompt.accept, "clicked", G_CALLBACK(on_accepted), dialog);
    g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activate",
                             G_CALLBACK(gtk_widget_activate), prompt.accept);
    gtk_widget_grab_focus(spin);
    gtk_window_present(prompt.window);
}

const ExWindowAction ex_history_memory_actions[] = {
    {"history-memory", N_("Memory for Going Back…"), EX_MENU_PLAY, ask, .needs = EX_NEEDS_CAMPAIGN},
    {0},
};
