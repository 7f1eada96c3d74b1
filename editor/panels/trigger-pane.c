/* The open trigger, under the map. */
#include "panels/form.h"
#include "panels/panel.h"
#include "panels/sentences.h"
#include "panels/triggers.h"

enum {
    LEAST_HEIGHT = 250
};

static const char *const list_keys[] = {"when", "if", "do"};

typedef struct {
    ExPanel panel;
    char *address; /* of the trigger on show, or NULL */
    GtkWidget *header, *body, *notice;
    GtkEditable *name, *comment;
    GtkToggleButton *once, *repeats;
    GtkCheckButton *off;
    GtkWidget *lists[G_N_ELEMENTS(list_keys)];
    bool is_naming;
} TriggerPane;

static void set_field(TriggerPane *self, const char *key, const ExValue *value, guint64 burst)
{
    g_autofree char *address = g_strdup(self->address);

    if (address && !self->panel.updating)
        ex_panel_set_field(self->panel.editor, address, ex_record_find_field(&ex_trigger_record, key, NULL),
                           value, burst);
}

static void on_repeats_toggled(TriggerPane *self)
{
    set_field(self, "repeats",
              &(ExValue){EX_VALUE_BOOL, .integer = gtk_toggle_button_get_active(self->repeats)},
              g_random_int());
}

static void on_off_toggled(TriggerPane *self)
{
    set_field(self, "off", &(ExValue){EX_VALUE_BOOL, .integer = gtk_check_button_get_active(self->off)},
              g_random_int());
}

static void on_commented(TriggerPane *self)
{
    g_autoptr(ExValue) text = ex_value_new_text(gtk_editable_get_text(self->comment));

    set_field(self, "comment", text, 1);
}

static void on_name_typed(TriggerPane *self)
{
    self->is_naming = !self->panel.updating;
}

static void on_named(TriggerPane *self)
{
    if (!self->is_naming || !self->address || !self->panel.editor->view || self->panel.updating)
        return;

    g_autofree char *id = g_path_get_basename(self->address);
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    self->is_naming = false;
    ex_triggers_rename(self->panel.editor, id, name);
}

static void show_text(GtkEditable *entry, const char *text)
{
    if (!g_str_equal(gtk_editable_get_text(entry), text ? text : ""))
        gtk_editable_set_text(entry, text ? text : "");
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    TriggerPane *self = (TriggerPane *)panel;
    ExEditor *editor = panel->editor;
    ExTriggersState *state = ex_triggers_get_state(editor);

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_PLAYING | EX_CHANGED_LAYERS)))
        return;

    const ExTrigger *trigger = ex_triggers_get_open(editor);
    g_autofree char *former = self->address;
    g_autofree char *revealed = g_steal_pointer(&state->revealed);
    self->address = trigger ? g_strdup(editor->chosen) : NULL;
    self->is_naming &= g_strcmp0(former, self->address) == 0;
    gtk_widget_set_visible(self->notice, !trigger);
    gtk_widget_set_visible(self->header, trigger != NULL);
    gtk_widget_set_visible(self->body, trigger != NULL);
    gtk_widget_set_sensitive(self->header, ex_editor_is_editable(editor, &ex_triggers_mode));
    gtk_widget_set_sensitive(GTK_WIDGET(self->comment), gtk_widget_get_sensitive(self->header));
    for (size_t i = 0; i < G_N_ELEMENTS(list_keys); i++) {
        ex_block_list_show(self->lists[i], self->address, list_keys[i]);
        if (revealed)
            ex_block_list_reveal(self->lists[i], revealed);
    }
    if (!trigger)
        return;
    if (!self->is_naming)
        show_text(self->name, ex_trigger_get_title(trigger));
    show_text(self->comment, trigger->comment);
    gtk_toggle_button_set_active(trigger->repeats ? self->repeats : self->once, TRUE);
    gtk_check_button_set_active(self->off, trigger->off);
    if (state->wants_name)
        gtk_widget_grab_focus(GTK_WIDGET(self->name));
    state->wants_name = false;
}

static GtkEditable *make_entry(const char *name, const char *style)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", name, "hexpand", TRUE, "width-chars", 8, NULL);

    ex_widget_set_accessible_name(entry, name);
    gtk_widget_add_css_class(entry, EX_FIELD_CLASS);
    gtk_widget_add_css_class(entry, style);
    return GTK_EDITABLE(entry);
}

static GtkWidget *make_header(TriggerPane *self)
{
    GtkBox *header = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    GtkWidget *often = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkEventController *focus = gtk_event_controller_focus_new();

    self->name = make_entry(_("Name of the Trigger"), "heading");
    self->once = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Once"), "tooltip-text",
                              _("It switches itself off as it fires"), NULL);
    self->repeats = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Every Time"), "group", self->once, NULL);
    self->off = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Starts off"), "tooltip-text",
                             _("It waits for another trigger to switch it on"), NULL);
    gtk_widget_set_css_classes(often, (const char *[]){"linked", "choices", NULL});
    gtk_widget_add_css_class(GTK_WIDGET(header), "trigger-header");
    gtk_box_append(GTK_BOX(often), GTK_WIDGET(self->once));
    gtk_box_append(GTK_BOX(often), GTK_WIDGET(self->repeats));
    gtk_box_append(header, GTK_WIDGET(self->name));
    gtk_box_append(header, often);
    gtk_box_append(header, GTK_WIDGET(self->off));
    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(on_name_typed), self);
    g_signal_connect_swapped(self->name, "activate", G_CALLBACK(on_named), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_named), self);
    g_signal_connect_swapped(self->repeats, "toggled", G_CALLBACK(on_repeats_toggled), self);
    g_signal_connect_swapped(self->off, "toggled", G_CALLBACK(on_off_toggled), self);
    gtk_widget_add_controller(GTK_WIDGET(self->name), focus);
    return GTK_WIDGET(header);
}

static GtkWidget *make_body(TriggerPane *self)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    g_autoptr(GtkSizeGroup) labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);

    for (size_t i = 0; i < G_N_ELEMENTS(list_keys); i++) {
        const ExField *field = ex_record_find_field(&ex_trigger_record, list_keys[i], NULL);
        GtkWidget *part = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", _(field->label), "xalign", 0.0F, "valign", GTK_ALIGN_START,
                         "tooltip-text", field->help ? _(field->help) : NULL, NULL);

        self->lists[i] = ex_block_list_new(self->panel.editor);
        gtk_widget_set_hexpand(self->lists[i], TRUE);
        gtk_widget_add_css_class(label, "heading");
        gtk_widget_add_css_class(part, "trigger-part");
        gtk_widget_add_css_class(part, list_keys[i]);
        gtk_size_group_add_widget(labels, label);
        gtk_box_append(GTK_BOX(part), label);
        gtk_box_append(GTK_BOX(part), self->lists[i]);
        gtk_box_append(GTK_BOX(column), part);
    }
    self->comment = make_entry(_("Comment"), "remark");
    g_signal_connect_swapped(self->comment, "changed", G_CALLBACK(on_commented), self);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->comment));
    gtk_widget_add_css_class(column, "trigger-body");
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_EXTERNAL, "vexpand", TRUE,
                        "child", g_object_new(GTK_TYPE_VIEWPORT, "child", column, NULL), NULL);
}

static void on_add_clicked(ExEditor *editor)
{
    ex_triggers_add(editor, NULL);
}

static GtkWidget *make_notice(ExEditor *editor)
{
    GtkBox *notice = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                                  "vexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", _("New Trigger"), "halign", GTK_ALIGN_CENTER, NULL);

    gtk_box_append(notice,
                   g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "label",
                                _("A trigger says: when this happens, if that holds, do these things.\n"
                                  "Drag an area on the map for one that fires as someone walks in."),
                                NULL));
    gtk_widget_set_css_classes(button, (const char *[]){"pill", "suggested-action", NULL});
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_add_clicked), editor);
    gtk_box_append(notice, button);
    return GTK_WIDGET(notice);
}

static void clear(ExPanel *panel)
{
    g_free(((TriggerPane *)panel)->address);
}

GtkWidget *ex_trigger_pane_new(ExEditor *editor)
{
    GtkBox *pane = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "height-request",
                                LEAST_HEIGHT, NULL);
    TriggerPane *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(pane), editor, update, clear});

    self->header = make_header(self);
    self->body = make_body(self);
    self->notice = make_notice(editor);
    gtk_box_append(pane, self->header);
    gtk_box_append(pane, self->body);
    gtk_box_append(pane, self->notice);
    return ex_panel_start(&self->panel);
}
