/* The pages of information, and the credits. */
#include "document/front.h"
#include "front/credits.h"
#include "front/information.h"
#include "panels/fields.h"
#include "panels/front-pages.h"
#include "panels/prose-list.h"
#include "panels/settings.h"

#define PAGE_KEY "ex-articles-page"

static const ExProseListClass information = {
    "information", N_("Add a Page"), "title",         N_("Title of page %u"), N_("Such as “The Route”"),
    "text",        N_("Page %u"),    .body_lines = 6, .goes_by_body = true,
};

static const ExProseListClass credits = {
    "credits", N_("Add a Section"), "title",         N_("Title of section %u"), N_("Such as “Music”"),
    "text",    N_("Section %u"),    .body_lines = 2, .goes_by_body = true,
};

typedef struct {
    ExPanel panel;
    ExBackdrop *backdrop;
    GtkWidget *screen;
    GtkWidget *list;
} ArticlesPage;

static void follow_focus(GtkWidget *page)
{
    const ArticlesPage *self = g_object_get_data(G_OBJECT(page), PAGE_KEY);
    const int index = gtk_widget_get_mapped(page) ? ex_prose_list_get_focus(self->list) : -1;

    if (index >= 0 && EX_IS_INFORMATION(self->screen))
        ex_information_turn_to(EX_INFORMATION(self->screen), (guint)index);
    else if (index >= 0)
        ex_credits_scroll_to(EX_CREDITS(self->screen), (guint)index);
}

static void on_realize(GtkWidget *page)
{
    g_signal_connect_object(gtk_widget_get_root(page), "notify::focus-widget", G_CALLBACK(follow_focus), page,
                            G_CONNECT_SWAPPED);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const ArticlesPage *self = (ArticlesPage *)panel;
    const ExCampaign *campaign = panel->editor->campaign;

    if (!(changes & EX_CHANGED_CONTENT))
        return;
    ex_backdrop_show(self->backdrop, campaign);
    if (EX_IS_INFORMATION(self->screen))
        ex_information_show(EX_INFORMATION(self->screen), campaign);
    else
        ex_credits_show(EX_CREDITS(self->screen), campaign);
    follow_focus(panel->widget);
}

static void reveal(GtkWidget *page, const ExLocation *location)
{
    const ArticlesPage *self = g_object_get_data(G_OBJECT(page), PAGE_KEY);

    if (location->list)
        ex_prose_list_focus(self->list, location->index);
}

/* Returns the page, and in @form its column. */
static GtkWidget *make(ExEditor *editor, const ExProseListClass *class, const char *title, GtkWidget *screen,
                       GtkWidget **form)
{
    ExBackdrop *backdrop = ex_backdrop_new(screen);
    GtkWidget *page = ex_front_page_new(ex_front_monitor_new(GTK_WIDGET(backdrop)), form);
    ArticlesPage *self = ex_panel_new(sizeof *self, (ExPanel){page, editor, update});

    self->backdrop = backdrop;
    self->screen = screen;
    self->list = ex_prose_list_new(editor, EX_FRONT_ADDRESS, class);
    gtk_box_append(GTK_BOX(ex_front_page_add_section(*form, title)), self->list);
    g_object_set_data(G_OBJECT(page), PAGE_KEY, self);
    g_signal_connect(page, "realize", G_CALLBACK(on_realize), NULL);
    return ex_panel_start(&self->panel);
}

static GtkWidget *make_information(ExEditor *editor)
{
    GtkWidget *form = NULL;
    GtkWidget *page = make(editor, &information, _("Pages"), GTK_WIDGET(ex_information_new()), &form);

    gtk_box_append(GTK_BOX(gtk_widget_get_last_child(form)),
                   ex_settings_make_note(_("The game adds a last page on how to play.")));
    return page;
}

static GtkWidget *make_credits(ExEditor *editor)
{
    GtkWidget *form = NULL;
    GtkWidget *page = make(editor, &credits, _("Credits and Sources"), GTK_WIDGET(ex_credits_new()), &form);

    gtk_box_append(GTK_BOX(ex_front_page_add_section(form, _("Campaign"))),
                   ex_fields_new(editor, EX_OF_CAMPAIGN, "", "author licence", EX_FORM_NARROW));
    return page;
}

const ExFrontPage ex_information_page = {"information", NC_("menus", "Information"), make_information,
                                         reveal};
const ExFrontPage ex_credits_page = {"credits", NC_("menus", "Credits"), make_credits, reveal};
