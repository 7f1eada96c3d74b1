#include "front/prompt.h"

#include "base/text.h"
#include "front/screen-parts.h"

enum {
    WIDTH = 460,
    TALLEST_BODY = 300
};

struct _ExPrompt { /* NOLINT(bugprone-reserved-identifier) */
    AdwBin parent_instance;
    GArray *buttons; /* ExPromptButton, whose labels are not kept */
    guint choice;
    gpointer data;
    GDestroyNotify release;
};

G_DEFINE_FINAL_TYPE(ExPrompt, ex_prompt, ADW_TYPE_BIN)

static void on_clicked(gpointer choice, GtkWidget *button)
{
    ExPrompt *self = EX_PROMPT(gtk_widget_get_ancestor(button, EX_TYPE_PROMPT));

    self->choice = GPOINTER_TO_UINT(choice);
    g_signal_emit_by_name(self, "closed");
}

static void answer(ExPrompt *self)
{
    const ExPromptButton *button = &g_array_index(self->buttons, ExPromptButton, self->choice);

    if (button->chosen)
        button->chosen(self->data);
}

static void ex_prompt_finalize(GObject *object)
{
    ExPrompt *self = EX_PROMPT(object);

    if (self->release)
        self->release(self->data);
    g_array_unref(self->buttons);
    G_OBJECT_CLASS(ex_prompt_parent_class)->finalize(object);
}

static void ex_prompt_class_init(ExPromptClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_prompt_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_ALERT_DIALOG);
    g_signal_new_class_handler("closed", EX_TYPE_PROMPT, G_SIGNAL_RUN_LAST, G_CALLBACK(answer), NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void ex_prompt_init(ExPrompt *self)
{
    self->buttons = g_array_new(FALSE, FALSE, sizeof(ExPromptButton));
    gtk_widget_add_css_class(GTK_WIDGET(self), "scrim");
}

static void add_words(GtkWidget *parent, const char *text, const char *style)
{
    /* The plate's width comes from its other parts. */
    g_object_set(ex_part_add_prose(parent, text, style), "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER,
                 "max-width-chars", 1, NULL);
}

GtkWidget *ex_prompt_new_plate(const char *heading)
{
    GtkWidget *plate = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 10, "plate");

    gtk_widget_add_css_class(plate, "prompt");
    g_object_set(plate, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "width-request", WIDTH, NULL);
    add_words(plate, heading, "name");
    g_object_set(gtk_widget_get_first_child(plate), "ellipsize", PANGO_ELLIPSIZE_END, "lines", 3, NULL);
    return plate;
}

void ex_prompt_ask(ExScreens *screens, const char *heading, const char *body, const ExPromptButton *buttons,
                   gpointer data, GDestroyNotify release)
{
    GtkWidget *plate = ex_prompt_new_plate(heading);
    GtkWidget *column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, NULL);
    ExPrompt *self = g_object_new(EX_TYPE_PROMPT, "child", plate, NULL);

    add_words(column, body, "body");
    gtk_widget_set_can_focus(ex_part_add_scroller(plate, column, WIDTH, TALLEST_BODY), FALSE);

    GtkWidget *row = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 10, "buttons");
    gtk_box_append(GTK_BOX(plate), ex_part_new_shrinker(row));
    g_object_set(row, "halign", GTK_ALIGN_CENTER, "homogeneous", TRUE, NULL);
    for (guint i = 0; buttons[i].label; i++) {
        ex_screen_add_button(row, buttons[i].label, G_CALLBACK(on_clicked), GUINT_TO_POINTER(i));
        g_array_append_vals(self->buttons, &(ExPromptButton){.chosen = buttons[i].chosen}, 1);
        self->choice = i;
    }

    GtkWidget *usual =
        buttons[0].is_destructive ? gtk_widget_get_last_child(row) : gtk_widget_get_first_child(row);
    gtk_widget_add_css_class(usual, "main");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, body, -1);
    self->data = data;
    self->release = release;
    ex_screens_push(screens, GTK_WIDGET(self));
    gtk_widget_grab_focus(usual);
}

void ex_prompt_report(ExScreens *screens, const char *heading, const GError *error)
{
    g_autofree char *cause = ex_text_to_sentence(error->message);

    ex_prompt_ask(screens, heading, cause, (ExPromptButton[]){{_("Close")}, {0}}, NULL, NULL);
}
