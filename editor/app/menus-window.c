#include "app/menus-window.h"

#include "app/side-window.h"
#include "app/window-private.h"
#include "document/front.h"
#include "panels/front-pages.h"

#define WINDOW_KEY "ex-menus-window"

enum {
    WIDTH = 1240,
    HEIGHT = 700
};

static const ExFrontPage *const pages[] = {
    &ex_title_page,    &ex_theme_page,       &ex_journey_page,
    &ex_stations_page, &ex_information_page, &ex_credits_page,
};

typedef struct {
    ExPanel panel;
    GtkWindow *window;
    GtkStack *stack;
    /* What the step that is being made or undone has changed. */
    char *changed_address;
    const ExField *changed_field;
} Menus;

/* NULL unless some page edits that. */
static const ExFrontPage *find_page(const ExLocation *location, const char *key)
{
    if (location->record == &ex_theme_record)
        return &ex_theme_page;
    if (location->record == &ex_station_record)
        return g_strcmp0(key, "x") == 0 || g_strcmp0(key, "y") == 0 ? &ex_journey_page : &ex_stations_page;
    if (location->record == &ex_article_record)
        key = location->list_field->key;
    else if (location->record != &ex_front_record)
        return NULL;
    return g_strcmp0(key, "journey_map") == 0   ? &ex_journey_page
           : g_strcmp0(key, "information") == 0 ? &ex_information_page
           : g_strcmp0(key, "credits") == 0     ? &ex_credits_page
                                                : &ex_title_page;
}

static AdwBin *get_bin(const Menus *self, const ExFrontPage *page)
{
    return ADW_BIN(gtk_stack_get_child_by_name(self->stack, page->name));
}

/* Only the page on show exists, so that no other has a preview to keep up to date. */
static void make_visible_page(const Menus *self)
{
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        AdwBin *bin = get_bin(self, pages[i]);

        if (GTK_WIDGET(bin) != gtk_stack_get_visible_child(self->stack))
            adw_bin_set_child(bin, NULL);
        else if (!adw_bin_get_child(bin))
            adw_bin_set_child(bin, pages[i]->make(self->panel.editor));
    }
}

static void turn_to(const Menus *self, const ExFrontPage *page)
{
    /* GTK would send keys to a control that has gone, until the next frame. */
    if (gtk_stack_get_visible_child(self->stack) != GTK_WIDGET(get_bin(self, page)))
        gtk_window_set_focus(self->window, NULL);
    gtk_stack_set_visible_child_name(self->stack, page->name);
    make_visible_page(self);
}

static void go_to(const Menus *self, const ExFrontPage *page, const ExLocation *location)
{
    turn_to(self, page);
    if (page->reveal)
        page->reveal(adw_bin_get_child(get_bin(self, page)), location);
}

static void on_document_changed(Menus *self, const ExChange *change)
{
    if (change->kind != EX_CHANGE_FIELD)
        return;
    g_free(self->changed_address);
    self->changed_address = g_strdup(change->address);
    self->changed_field = change->field;
}

/* Nothing is undone out of sight. */
static void show_change(Menus *self)
{
    g_autofree char *address = g_steal_pointer(&self->changed_address);
    ExLocation location;
    const ExFrontPage *page =
        address && gtk_window_is_active(self->window) &&
                ex_address_resolve(self->panel.editor->campaign, address, &location, NULL)
            ? find_page(&location, self->changed_field->key)
            : NULL;

    if (page && (location.record == &ex_station_record || !adw_bin_get_child(get_bin(self, page))))
        go_to(self, page, &location);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Menus *self = (Menus *)panel;

    gtk_widget_set_sensitive(GTK_WIDGET(self->stack), !panel->editor->play);
    if (changes & EX_CHANGED_CONTENT)
        show_change(self);
}

static void clear(ExPanel *panel)
{
    g_free(((Menus *)panel)->changed_address);
}

static void stop_following(const Menus *self)
{
    g_signal_handlers_disconnect_by_data(self->stack, (gpointer)self);
    g_signal_handlers_disconnect_by_data(self->panel.editor->document, (gpointer)self);
}

static Menus *find_window(GtkWindow *parent, ExEditor *editor)
{
    Menus *self = g_object_get_data(G_OBJECT(editor), WINDOW_KEY);

    if (self)
        return self;

    GtkBox *content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(content), editor, update, clear});
    self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++)
        gtk_stack_add_titled(self->stack, adw_bin_new(), pages[i]->name,
                             g_dpgettext2(NULL, "menus", pages[i]->title));

    GtkWidget *tabs =
        g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->stack, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(tabs, "section");
    gtk_box_append(content, tabs);
    gtk_box_append(content, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(content, GTK_WIDGET(self->stack));
    self->window = ex_side_window_new(parent, editor, _("The Game’s Menus"), ex_panel_start(&self->panel));
    gtk_window_set_default_size(self->window, WIDTH, HEIGHT);
    ex_side_window_close_on_escape(self->window);
    ex_side_window_register(self->window, editor, WINDOW_KEY, self);
    g_signal_connect_swapped(self->stack, "notify::visible-child", G_CALLBACK(make_visible_page), self);
    g_signal_connect_swapped(editor->document, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_connect_swapped(self->window, "unrealize", G_CALLBACK(stop_following), self);
    return self;
}

void ex_menus_window_present(GtkWindow *parent, ExEditor *editor, const char *address, const char *key)
{
    ExLocation location;

    if (!ex_address_resolve(editor->campaign, address, &location, NULL))
        return;

    const Menus *self = find_window(parent, editor);
    go_to(self, find_page(&location, key), &location);
    gtk_window_present(self->window);
}

static void show_title(ExWindow *self)
{
    ex_menus_window_present(GTK_WINDOW(self), self->editor, EX_FRONT_ADDRESS, NULL);
}

static void show_journey(ExWindow *self)
{
    ex_menus_window_present(GTK_WINDOW(self), self->editor, EX_FRONT_ADDRESS, "journey_map");
}

const ExWindowAction ex_menus_actions[] = {
    {"menus",
     N_("Title, Theme and Cre_dits…"),
     EX_MENU_CAMPAIGN,
     show_title,
     {"<Control><Shift>j"},
     EX_NEEDS_EDITING},
    {"journey",
     N_("_Journey Map and Camps…"),
     EX_MENU_CAMPAIGN,
     show_journey,
     {"<Control>j"},
     EX_NEEDS_EDITING},
    {0},
};
