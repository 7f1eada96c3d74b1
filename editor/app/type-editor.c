#include "app/type-editor.h"

#include "app/new-type-dialog.h"
#include "app/side-window.h"
#include "document/own-types.h"
#include "document/subject.h"
#include "modes/aside.h"
#include "modes/requests.h"
#include "panels/art-dialog.h"
#include "panels/form.h"
#include "panels/type-list.h"
#include "panels/type-page.h"
#include "player/toolkit.h"

enum {
    WIDTH = 1100,
    HEIGHT = 640,
    LIST_WIDTH = 220
};

#define EDITOR_KEY "ex-type-editor"
#define GROUP "type"

typedef struct {
    ExEditor *editor;
    GtkWindow *window;
    GSimpleActionGroup *actions;
    ExTypeList *list;
    ExTypePage *page;
    GtkLabel *title, *subtitle;
    GtkWidget *import, *revert, *delete;
} TypeEditor;

static const ExRecord *get_record(const TypeEditor *self)
{
    return ex_type_list_get_record(self->list);
}

static const ExType *get_type(const TypeEditor *self)
{
    return ex_campaign_find(self->editor->campaign, get_record(self), ex_type_list_get_id(self->list), NULL);
}

static void add(TypeEditor *self)
{
    ex_new_type_dialog_start(self->window, self->editor, get_record(self), get_type(self));
}

static void on_imported(const ExRecord *record, const char *id, GtkWidget *asker)
{
    TypeEditor *self = g_object_get_data(G_OBJECT(gtk_widget_get_root(asker)), EDITOR_KEY);

    ex_type_list_pick(self->list, record, id);
}

static void import(TypeEditor *self)
{
    ex_art_dialog_start(self->editor, self->import, get_record(self), on_imported);
}

static void duplicate(TypeEditor *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *id =
        ex_edit_duplicate_type(self->editor->document, get_record(self), get_type(self)->id, &error);

    ex_editor_report(self->editor, error);
    if (id)
        ex_type_list_pick(self->list, get_record(self), id);
}

static void revert(TypeEditor *self)
{
    g_autofree char *id = g_strdup(get_type(self)->id);
    g_autoptr(GError) error = NULL;

    ex_edit_revert_type(self->editor->document, get_record(self), id, &error);
    ex_editor_report(self->editor, error);
}

static const struct {
    const char *name, *keys;
    /* One of these two. */
    void (*run)(TypeEditor *self);
    void (*run_on_address)(ExEditor *editor, const char *address);
} commands[] = {
    {"new", "<Control>n", add},
    {"import", "<Control><Shift>i", import},
    {"duplicate", "<Control>d", duplicate},
    {"revert", NULL, revert},
    {"rename", "F2", NULL, ex_editor_rename},
    {"usages", "<Control><Shift>f", NULL, ex_editor_find_usages},
    {"delete", NULL, NULL, ex_editor_delete},
};

static void on_activated(GAction *action, GVariant *parameter, TypeEditor *self)
{
    size_t index = 0;

    while (!g_str_equal(commands[index].name, g_action_get_name(action)))
        index++;
    ex_form_commit_typing(self->window);
    ex_editor_settle(self->editor);
    if (commands[index].run) {
        commands[index].run(self);
        return;
    }

    g_autofree char *address = ex_address_of_any_type(get_record(self), get_type(self)->id);
    commands[index].run_on_address(self->editor, address);
}

static void add_commands(TypeEditor *self)
{
    GtkShortcutController *keys = g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
        g_autofree char *name = g_strconcat(GROUP ".", commands[i].name, NULL);

        g_signal_connect(action, "activate", G_CALLBACK(on_activated), self);
        g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
        if (commands[i].keys)
            gtk_shortcut_controller_add_shortcut(
                keys, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(commands[i].keys),
                                       gtk_named_action_new(name)));
    }
    gtk_widget_add_controller(GTK_WIDGET(self->window), GTK_EVENT_CONTROLLER(keys));
    gtk_widget_insert_action_group(GTK_WIDGET(self->window), GROUP, G_ACTION_GROUP(self->actions));
}

static void enable(const TypeEditor *self, const char *name, bool enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name)), enabled);
}

static void show_type(gpointer data)
{
    TypeEditor *self = data;
    const ExCampaign *campaign = self->editor->campaign;
    const ExRecord *record = get_record(self);
    const ExType *type = get_type(self);
    const char *id = type ? type->id : NULL;
    const ExTypeOrigin origin = ex_type_get_origin(campaign, record, id);
    const bool is_editing = !self->editor->play;
    g_autofree char *details =
        type ? g_strjoin(" · ", id, ex_type_describe_origin(campaign, record, id),
                         origin == EX_ORIGIN_STOCK ? _("changes stay in this campaign") : NULL, NULL)
             : g_strdup(record->help ? _(record->help) : NULL);

    ex_label_set_text(self->title, type ? ex_type_get_label(type) : _(ex_type_get_list(record)->label));
    ex_label_set_text(self->subtitle, is_editing ? details : _("Stop playing to make changes"));
    enable(self, "new", is_editing);
    enable(self, "import", is_editing && ex_art_dialog_makes(record));
    enable(self, "duplicate", is_editing && type);
    enable(self, "rename", is_editing && type);
    enable(self, "usages", type != NULL);
    enable(self, "revert", is_editing && origin == EX_ORIGIN_CHANGED);
    enable(self, "delete", is_editing && origin == EX_ORIGIN_OWN);
    gtk_widget_set_visible(self->import, ex_art_dialog_makes(record));
    gtk_widget_set_visible(self->revert, origin == EX_ORIGIN_CHANGED);
    gtk_widget_set_visible(self->delete, origin == EX_ORIGIN_OWN);
    ex_type_page_show(self->page, record, id);
}

static GtkWidget *add_button(GtkWidget *bar, const char *label, const char *action, const char *tooltip)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE, "action-name",
                                     action, "tooltip-text", tooltip, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_box_append(GTK_BOX(bar), button);
    return button;
}

static GtkWidget *make_list(TypeEditor *self)
{
    GtkWidget *column = ex_type_list_get_widget(self->list);
    GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

    add_button(bar, _("_New…"), GROUP ".new", _("Add a type of your own (Ctrl+N)"));
    self->import =
        add_button(bar, _("Im_port…"), GROUP ".import", _("Make one from a file of your own (Ctrl+Shift+I)"));
    gtk_box_append(GTK_BOX(column), bar);
    gtk_widget_add_css_class(column, "section");
    g_object_set(column, "width-request", LIST_WIDTH, "hexpand", FALSE, NULL);
    return column;
}

static GtkLabel *add_line(GtkWidget *lines, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(lines), label);
    return GTK_LABEL(label);
}

static GtkWidget *make_heading(TypeEditor *self)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *lines =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

    self->title = add_line(lines, "title-4");
    self->subtitle = add_line(lines, "dim-label");
    gtk_box_append(GTK_BOX(bar), lines);
    self->revert = add_button(bar, _("Re_vert"), GROUP ".revert", _("Go back to the stock type"));
    self->delete = add_button(bar, _("De_lete"), GROUP ".delete", NULL);
    add_button(bar, _("_Duplicate"), GROUP ".duplicate", _("Make a copy of your own (Ctrl+D)"));
    add_button(bar, _("_Rename…"), GROUP ".rename", _("Change its name and its id (F2)"));
    add_button(bar, _("Find _Usages"), GROUP ".usages", _("See where it is used (Ctrl+Shift+F)"));
    gtk_widget_add_css_class(bar, "section");
    return bar;
}

static void type_editor_free(gpointer data)
{
    TypeEditor *self = data;

    g_object_unref(self->actions);
    g_free(self);
}

static void on_focus_changed(GtkWindow *window, GParamSpec *property, ExEditor *editor)
{
    if (gtk_window_is_active(window) && !editor->job)
        ex_editor_set_paused_test_aside(editor);
}

static TypeEditor *type_editor_new(GtkWindow *main_window, ExEditor *editor)
{
    TypeEditor *self = g_new0(TypeEditor, 1);
    GtkBox *whole = g_object_new(GTK_TYPE_BOX, NULL);
    GtkBox *right = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

    self->editor = editor;
    self->actions = g_simple_action_group_new();
    self->page = ex_type_page_new(editor);
    self->list = ex_type_list_new(editor, show_type, self);
    gtk_box_append(right, make_heading(self));
    gtk_box_append(right, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(right, ex_type_page_get_widget(self->page));
    gtk_box_append(whole, make_list(self));
    gtk_box_append(whole, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(whole, GTK_WIDGET(right));

    self->window = ex_side_window_new(main_window, editor, _("Types"), GTK_WIDGET(whole));
    gtk_window_set_default_size(self->window, WIDTH, HEIGHT);
    g_object_set_data_full(G_OBJECT(self->window), EDITOR_KEY, self, type_editor_free);
    ex_side_window_register(self->window, editor, EDITOR_KEY, self);
    g_signal_connect_object(self->window, "notify::is-active", G_CALLBACK(on_focus_changed), editor, 0);
    add_commands(self);
    return self;
}

void ex_type_editor_present(GtkWindow *main_window, ExEditor *editor, const ExRecord *record, const char *id)
{
    TypeEditor *self = g_object_get_data(G_OBJECT(editor), EDITOR_KEY);

    ex_editor_set_test_aside(editor);
    if (!self)
        self = type_editor_new(main_window, editor);
    if (record || !get_record(self))
        ex_type_list_pick(self->list, record ? record : ex_type_file_record.fields[0].to, id);
    gtk_window_present(self->window);
}

void ex_type_editor_start_new(GtkWindow *main_window, ExEditor *editor, const ExRecord *record)
{
    ex_type_editor_present(main_window, editor, record, NULL);
    add(g_object_get_data(G_OBJECT(editor), EDITOR_KEY));
}
