#include "roleplay/window/binder.h"

#include "app/plugin-window.h"
#include "app/side-window.h"
#include "document/own-types.h"
#include "document/subject.h"
#include "modes/aside.h"
#include "modes/requests.h"
#include "panels/form.h"
#include "player/parts.h"
#include "roleplay/editing/adventure-edits.h"

#define BINDER_KEY "ex-roleplay-binder"
#define HEADING_KEY "ex-roleplay-heading"

typedef struct {
    ExPanel panel;
    const ExRoleplayBinder *class;
    GtkWindow *window;
    GtkStack *stack;
    bool has_stepped_aside;
} Binder;

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Binder *self = (Binder *)panel;
    const bool is_playing = panel->editor->play != NULL;

    if (!self->window || !(changes & (EX_CHANGED_PLAYING | EX_CHANGED_CONTENT)))
        return;
    gtk_widget_set_sensitive(panel->widget, ex_campaign_uses_plugin(panel->editor->campaign, "roleplay"));
    if (is_playing != self->has_stepped_aside)
        gtk_widget_set_visible(GTK_WIDGET(self->window), !is_playing);
    self->has_stepped_aside = is_playing;
}

static bool turn_to(Binder *self, const ExRecord *record, const char *id, bool is_raised)
{
    for (const ExRoleplayBinderPage *page = self->class->pages; page->record; page++) {
        if (page->record != record)
            continue;
        page->pick(gtk_stack_get_child_by_name(self->stack, record->name), id);
        if (is_raised)
            gtk_stack_set_visible_child_name(self->stack, record->name);
        return true;
    }
    return false;
}

static void on_renamed(GObject *widget, const char *from, const char *to)
{
    const ExRecord *record = NULL;
    g_autofree char *id = ex_address_get_type(to, &record);

    if (id)
        turn_to(g_object_get_data(widget, BINDER_KEY), record, id, false);
}

void ex_roleplay_binder_turn_to(GtkWidget *widget, ExEditor *editor, const ExRecord *record, const char *id)
{
    g_autofree char *wanted = g_strdup(id);

    for (; widget; widget = gtk_widget_get_parent(widget)) {
        Binder *self = g_object_get_data(G_OBJECT(widget), BINDER_KEY);

        if (self && turn_to(self, record, wanted, true))
            return;
    }
    ex_editor_edit_type(editor, record, wanted);
}

static Binder *binder_new(const ExRoleplayBinder *class, GtkWindow *main_window, ExEditor *editor)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Binder *self = ex_panel_new(sizeof *self, (ExPanel){whole, editor, update});

    self->class = class;
    self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
    for (const ExRoleplayBinderPage *page = class->pages; page->record; page++)
        gtk_stack_add_titled(self->stack, page->make(editor, page->record), page->record->name,
                             _(page->label));
    gtk_box_append(GTK_BOX(whole), g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->stack, "halign",
                                                GTK_ALIGN_CENTER, "margin-top", 6, "margin-bottom", 6, NULL));
    gtk_box_append(GTK_BOX(whole), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(whole), GTK_WIDGET(self->stack));
    g_object_set_data(G_OBJECT(whole), BINDER_KEY, self);
    g_signal_connect_object(editor, "renamed", G_CALLBACK(on_renamed), whole, G_CONNECT_SWAPPED);
    self->window = ex_side_window_new(main_window, editor, _(class->title), ex_panel_start(&self->panel));
    gtk_window_set_default_size(self->window, class->width, class->height);
    ex_plugin_window_attach(self->window, editor, "roleplay");
    ex_side_window_register(self->window, editor, class->title, self);
    return self;
}

void ex_roleplay_binder_present(const ExRoleplayBinder *binder, GtkWindow *main_window, ExEditor *editor)
{
    Binder *self = g_object_get_data(G_OBJECT(editor), binder->title);

    ex_editor_set_test_aside(editor);
    gtk_window_present((self ? self : binder_new(binder, main_window, editor))->window);
}

typedef struct {
    ExPrompt prompt;
    GtkEditable *entry;
    GtkWidget *asker; /* weak */
    ExRoleplayNamed named;
} Question;

static void question_free(gpointer data)
{
    g_clear_weak_pointer(&((Question *)data)->asker);
    g_free(data);
}

static void on_name_accepted(const Question *self)
{
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->entry)));
    g_autoptr(GError) error = NULL;

    if (*name == '\0')
        g_set_error(&error, EX_ERROR, EX_ERROR_INVALID, _("it needs a name"));
    else if (self->asker)
        self->named(self->asker, name, &error);
    ex_prompt_conclude(&self->prompt, error);
}

void ex_roleplay_ask_name(GtkWidget *widget, ExEditor *editor, const ExRecord *record, const char *suggestion,
                          ExRoleplayNamed named)
{
    Question *self = g_new0(Question, 1);

    self->prompt =
        ex_prompt_new(GTK_WINDOW(gtk_widget_get_root(widget)), editor, _(record->label), _("_Add"));
    self->named = named;
    g_set_weak_pointer(&self->asker, widget);
    if (record->help)
        gtk_widget_add_css_class(ex_prompt_add_text(&self->prompt, _(record->help)), "dim-label");
    self->entry = ex_prompt_add_entry(&self->prompt, _("Name"), suggestion);
    g_object_set_data_full(G_OBJECT(self->prompt.window), "ex-question", self, question_free);
    g_signal_connect_swapped(self->prompt.accept, "clicked", G_CALLBACK(on_name_accepted), self);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    gtk_window_present(self->prompt.window);
}

void ex_roleplay_delete_type(ExEditor *editor, const ExRecord *record, const char *id)
{
    g_autofree char *address = ex_address_of_any_type(record, id);
    g_autoptr(GError) error = NULL;

    if (record == &ex_roleplay_location_record && ex_roleplay_is_only_walked_to(editor->campaign, id))
        ex_roleplay_edit_delete_location(editor->document, id, &error);
    else
        ex_editor_delete(editor, address);
    ex_editor_report(editor, error);
}

typedef struct {
    GtkWidget *widget;
    ExEditor *editor;
    const ExRecord *record;
    char *id;
    GtkLabel *title;
    GtkWidget *delete;
} Heading;

static void heading_free(gpointer data)
{
    g_free(((Heading *)data)->id);
    g_free(data);
}

static void ask_about(const Heading *self, void (*request)(ExEditor *editor, const char *address))
{
    g_autofree char *address = ex_address_of_any_type(self->record, self->id);

    ex_form_commit_typing(GTK_WINDOW(gtk_widget_get_root(self->widget)));
    request(self->editor, address);
}

static void on_usages_clicked(const Heading *self)
{
    ask_about(self, ex_editor_find_usages);
}

static void on_rename_clicked(const Heading *self)
{
    ask_about(self, ex_editor_rename);
}

static void on_delete_clicked(const Heading *self)
{
    g_autofree char *id = g_strdup(self->id);

    ex_roleplay_delete_type(self->editor, self->record, id);
}

static GtkWidget *add_button(Heading *self, const char *icon, const char *label, GCallback clicked)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL);

    ex_widget_set_label(button, label);
    g_signal_connect_swapped(button, "clicked", clicked, self);
    gtk_box_append(GTK_BOX(self->widget), button);
    return button;
}

GtkWidget *ex_roleplay_heading_new(ExEditor *editor, const ExRecord *record)
{
    Heading *self = g_new(Heading, 1);

    *self = (Heading){g_object_new(GTK_TYPE_BOX, "margin-start", 12, "margin-end", 6, "margin-top", 6,
                                   "margin-bottom", 6, NULL),
                      editor, record};
    self->title = ex_part_add_line(self->widget, NULL, "title-4");
    gtk_widget_set_hexpand(GTK_WIDGET(self->title), TRUE);
    add_button(self, "edit-find-symbolic", _("Find Usages"), G_CALLBACK(on_usages_clicked));
    add_button(self, "document-edit-symbolic", _("Rename…"), G_CALLBACK(on_rename_clicked));
    self->delete = add_button(self, "user-trash-symbolic", _("Delete"), G_CALLBACK(on_delete_clicked));
    g_object_set_data_full(G_OBJECT(self->widget), HEADING_KEY, self, heading_free);
    return self->widget;
}

void ex_roleplay_heading_show(GtkWidget *heading, const char *id)
{
    Heading *self = g_object_get_data(G_OBJECT(heading), HEADING_KEY);
    const ExCampaign *campaign = self->editor->campaign;
    const ExType *type = ex_campaign_find(campaign, self->record, id, NULL);

    g_free(self->id);
    self->id = type ? g_strdup(type->id) : NULL;
    ex_label_set_text(self->title, type ? ex_type_get_label(type) : NULL);
    gtk_widget_set_sensitive(heading, type != NULL);
    gtk_widget_set_sensitive(self->delete,
                             type && ex_type_get_origin(campaign, self->record, id) == EX_ORIGIN_OWN);
}
