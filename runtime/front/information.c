#include "front/information.h"

#include "content/translation.h"
#include "front/screen-parts.h"
#include "player/scrim.h"

enum {
    WIDTH = 860,
    HEIGHT = 660
};

static const struct {
    const char *subject, *text;
} lessons[] = {
    {N_("Your people"),
     N_("Click someone to select them, or drag a box round many. Then click a place to send them "
        "there, or an enemy to attack. The right button lists what else they can do.")},
    {N_("Looking about"),
     N_("Move the pointer to an edge of the screen, or use the arrow keys or the small map. "
        "The wheel and the keys + and − zoom.")},
    {N_("Objectives"),
     N_("They are listed beside the map, and ticked as you meet them. B opens the briefing again. "
        "Continue leads on once a part of the mission is over.")},
    {N_("Speech"), N_("A click on the panel, or Space, ends a line. Skip passes over a cutscene.")},
    {N_("Taking your time"),
     N_("Pause stops the game, and you can still give orders. F2 saves and loads, F12 saves "
        "at once, and Shift+F12 goes back to that. The game also saves itself as each chapter "
        "begins, and every few minutes.")},
};

struct _ExInformation { /* NOLINT(bugprone-reserved-identifier) */
    AdwBin parent_instance;
    GtkStack *stack;
    GtkWidget *tabs;
};

G_DEFINE_FINAL_TYPE(ExInformation, ex_information, ADW_TYPE_BIN)

static GtkWidget *add_page(const ExInformation *self, const char *title)
{
    GtkWidget *column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 6, "page");

    gtk_stack_add_titled(self->stack, ex_screen_new_scroller(column), NULL, title);
    return column;
}

void ex_information_turn_to(ExInformation *self, guint page)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->stack));

    for (guint i = 0; child && i < page; i++)
        child = gtk_widget_get_next_sibling(child);
    if (child)
        gtk_stack_set_visible_child(self->stack, child);
}

void ex_information_show(ExInformation *self, const ExCampaign *campaign)
{
    const GPtrArray *articles = campaign->manifest->front.information;
    guint open = 0;

    for (GtkWidget *page = gtk_stack_get_visible_child(self->stack);
         page && (page = gtk_widget_get_prev_sibling(page));)
        open++;
    for (GtkWidget *page; (page = gtk_widget_get_first_child(GTK_WIDGET(self->stack)));)
        gtk_stack_remove(self->stack, page);
    for (guint i = 0; i < articles->len; i++) {
        const ExArticle *article = g_ptr_array_index(articles, i);
        const char *title = ex_translate(campaign, &ex_article_record, article->title);
        g_autofree char *numbered = g_strdup_printf(_("Page %u"), i + 1);

        ex_part_add_prose(add_page(self, title && *title ? title : numbered),
                          ex_translate(campaign, &ex_article_record, article->text), NULL);
    }

    GtkWidget *help = add_page(self, _("How to Play"));
    for (size_t i = 0; i < G_N_ELEMENTS(lessons); i++) {
        ex_part_add_prose(help, _(lessons[i].subject), "subject");
        ex_part_add_prose(help, _(lessons[i].text), NULL);
    }
    ex_information_turn_to(self, open);
}

static void on_back(ExInformation *self)
{
    g_signal_emit_by_name(self, "closed");
}

static gboolean ex_information_grab_focus(GtkWidget *widget)
{
    return gtk_widget_child_focus(EX_INFORMATION(widget)->tabs, GTK_DIR_TAB_FORWARD);
}

static void ex_information_class_init(ExInformationClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = ex_information_grab_focus;
    g_signal_new("closed", EX_TYPE_INFORMATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ex_information_init(ExInformation *self)
{
    GtkWidget *plate = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, "plate");

    self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
    self->tabs =
        g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->stack, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(plate, "briefing");
    ex_screen_add_centred(plate, _("Information"), "name");

    GtkWidget *strip = ex_screen_new_scroller(self->tabs);
    g_object_set(strip, "hscrollbar-policy", GTK_POLICY_AUTOMATIC, "vscrollbar-policy", GTK_POLICY_NEVER,
                 "vexpand", FALSE, NULL);
    gtk_box_append(GTK_BOX(plate), strip);
    gtk_box_append(GTK_BOX(plate), GTK_WIDGET(self->stack));

    GtkWidget *buttons = ex_part_add_box(plate, GTK_ORIENTATION_HORIZONTAL, 0, "buttons");
    gtk_widget_set_halign(buttons, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(ex_screen_add_button(buttons, _("Back"), G_CALLBACK(on_back), self), "main");
    gtk_widget_add_css_class(GTK_WIDGET(self), "screen");
    adw_bin_set_child(ADW_BIN(self), ex_plate_confine(plate, WIDTH, HEIGHT));
}

ExInformation *ex_information_new(void)
{
    return g_object_new(EX_TYPE_INFORMATION, NULL);
}
