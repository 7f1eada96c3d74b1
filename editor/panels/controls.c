/* The controls for switches, text, paths and colours. */
#include "base/json.h"
#include "base/words.h"
#include "document/suggestions.h"
#include "panels/control.h"
#include "panels/picker.h"
#include "panels/picture-import.h"
#include "panels/prose-field.h"
#include "player/toolkit.h"

#define CONTROL_KEY "ex-control"

GtkWidget *ex_control_make_button(const char *icon, const char *label, GCallback clicked, gpointer data)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "valign",
                                     GTK_ALIGN_CENTER, NULL);

    ex_widget_set_label(button, label);
    g_signal_connect_swapped(button, "clicked", clicked, data);
    return button;
}

static void on_switched(ExControl *control)
{
    ex_control_emit(control, ex_value_new_bool(gtk_switch_get_active(control->input)));
}

static GtkWidget *build_switch(ExControl *control)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, NULL);
    GtkWidget *note = g_object_new(GTK_TYPE_LABEL, "label", _("Mixed"), "visible", FALSE, NULL);

    control->input = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(control->input, "notify::active", G_CALLBACK(on_switched), control);
    gtk_widget_add_css_class(note, "dim-label");
    gtk_box_append(row, note);
    gtk_box_append(row, control->input);
    return GTK_WIDGET(row);
}

static void show_switch(ExControl *control, const void *data)
{
    gtk_widget_set_visible(gtk_widget_get_prev_sibling(control->input), control->mixed);
    gtk_switch_set_active(control->input, !control->mixed && control->value->integer != 0);
}

const ExControlClass ex_switch_control = {build_switch, show_switch};

static void on_subset_toggled(ExControl *control, GtkToggleButton *button)
{
    g_autoptr(ExValue) names = ex_value_new_list();

    for (guint i = 0; i < control->children->len; i++) {
        if (gtk_toggle_button_get_active(g_ptr_array_index(control->children, i)))
            ex_value_append(names, ex_value_new_text(control->field->choices[i].name));
    }
    /* No choices would mean all of them, so the last stays on. */
    if (ex_value_length(names) == 0)
        gtk_toggle_button_set_active(button, TRUE);
    else
        ex_control_emit(control, ex_value_length(names) == control->children->len ? ex_value_new_list()
                                                                                  : g_steal_pointer(&names));
}

static GtkWidget *build_subset(ExControl *control)
{
    GtkBox *whole = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

    control->input = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "margin-top", 4, NULL);
    if (control->field->help)
        gtk_widget_set_tooltip_text(control->input, _(control->field->help));
    gtk_widget_add_css_class(GTK_WIDGET(row), "linked");
    gtk_widget_add_css_class(GTK_WIDGET(row), "choices");
    for (const ExChoice *choice = control->field->choices; choice->name; choice++) {
        GtkWidget *button = gtk_toggle_button_new_with_label(_(choice->label));
        /* Translators: a field and a part of it, as in “Area: Width”. */
        g_autofree char *name = g_strdup_printf(_("%s: %s"), _(control->field->label), _(choice->label));

        ex_widget_set_accessible_name(button, name);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_subset_toggled), control);
        gtk_box_append(row, button);
        g_ptr_array_add(control->children, button);
    }
    gtk_box_append(whole, control->input);
    gtk_box_append(whole, GTK_WIDGET(row));
    return GTK_WIDGET(whole);
}

static void show_subset(ExControl *control, const void *data)
{
    const int64_t bits = ex_field_get_int(control->field, data);
    g_autofree char *mixed = g_strdup_printf(_("%s (mixed)"), _(control->field->label));

    ex_label_set_text(control->input, control->mixed ? mixed : _(control->field->label));
    for (guint i = 0; i < control->children->len; i++) {
        GtkToggleButton *button = g_ptr_array_index(control->children, i);

        g_signal_handlers_block_by_func(button, on_subset_toggled, control);
        gtk_toggle_button_set_active(button, bits == 0 ? !control->mixed : bits >> i & 1);
        g_signal_handlers_unblock_by_func(button, on_subset_toggled, control);
    }
}

const ExControlClass ex_subset_control = {build_subset, show_subset, .wide = true};

/* A list of names is typed with commas between its items, and a field of any other kind as JSON. */
static bool holds_text(const ExControl *control)
{
    return g_strcmp0(control->field->kind->json_type, "string") == 0;
}

static bool holds_flat_list(const ExControl *control)
{
    return control->field->kind == &ex_kind_ids || control->field->kind == &ex_kind_amounts;
}

static char *join_list(const ExValue *list)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < ex_value_length(list); i++)
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", ex_value_item(list, i)->text);
    return g_string_free(text, FALSE);
}

static void commit_text(ExControl *control)
{
    const char *text = gtk_editable_get_text(control->input);
    guint line = 0;

    /* Passing through a mixed field leaves each record as it is. */
    if (control->mixed && *text == '\0')
        return;

    ExValue *parsed = holds_text(control)                        ? NULL
                      : holds_flat_list(control) && *text != '[' ? ex_words_split(text)
                                                                 : ex_json_parse(text, &line, NULL);

    ex_control_emit(control, parsed ? parsed : ex_value_new_text(text));
}

/* Plain text takes effect as it is typed. A path, an id or JSON is checked and tidied, and so must be
 * complete. */
static GtkWidget *build_text(ExControl *control)
{
    control->input = g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "enable-undo", FALSE, NULL);
    gtk_widget_add_css_class(control->input, EX_FIELD_CLASS);
    if (control->field->kind == &ex_kind_text) {
        g_signal_connect_swapped(control->input, "changed", G_CALLBACK(commit_text), control);
        return control->input;
    }

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(commit_text), control);
    g_signal_connect_swapped(control->input, "activate", G_CALLBACK(commit_text), control);
    gtk_widget_add_controller(control->input, focus);
    return control->input;
}

static void show_text(ExControl *control, const void *data)
{
    g_autofree char *text = control->mixed             ? g_strdup("")
                            : holds_text(control)      ? g_strdup(control->value->text)
                            : holds_flat_list(control) ? join_list(control->value)
                                                       : ex_json_write_line(control->value);

    gtk_entry_set_placeholder_text(control->input, control->mixed ? _("Mixed") : "");
    if (!g_str_equal(gtk_editable_get_text(control->input), text))
        gtk_editable_set_text(control->input, text);
}

const ExControlClass ex_text_control = {build_text, show_text};

static void commit_prose(ExControl *control, GtkTextBuffer *buffer)
{
    g_autofree char *text = NULL;

    g_object_get(buffer, "text", &text, NULL);
    ex_control_emit(control, ex_value_new_text(text));
}

static GtkWidget *build_prose(ExControl *control)
{
    GtkWidget *whole =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(control->field->label), "xalign", 0.0F,
                                    "margin-top", 4, NULL);

    control->input = ex_prose_view_new(control->aid->lines);
    if (control->field->help)
        gtk_widget_set_tooltip_text(label, _(control->field->help));
    ex_widget_set_accessible_name(control->input, _(control->field->label));
    g_signal_connect_swapped(gtk_text_view_get_buffer(control->input), "changed", G_CALLBACK(commit_prose),
                             control);
    gtk_box_append(GTK_BOX(whole), label);
    gtk_box_append(GTK_BOX(whole), control->input);
    return whole;
}

static void show_prose(ExControl *control, const void *data)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(control->input);
    const char *text = control->mixed ? "" : control->value->text;
    g_autofree char *typed = NULL;

    g_object_get(buffer, "text", &typed, NULL);
    if (!g_str_equal(typed, text))
        gtk_text_buffer_set_text(buffer, text, -1);
}

const ExControlClass ex_prose_control = {build_prose, show_prose, .wide = true};

static void offer_files(ExOffer *offer, gpointer data)
{
    const ExControl *control = data;
    g_autoptr(GPtrArray) paths = ex_campaign_list_media(control->campaign, control->field->medium);

    for (guint i = 0; i < paths->len; i++)
        ex_offer_add(offer, paths->pdata[i], paths->pdata[i]);
}

static void take_file(const char *path, gpointer control)
{
    ex_control_emit(control, ex_value_new_text(path));
}

static void take_imported(GObject *button, const char *path)
{
    take_file(path, g_object_get_data(button, CONTROL_KEY));
}

static void on_import_clicked(GtkWidget *button, const ExControl *control)
{
    ex_picture_import(ex_form_get_editor(control->form), button, control->aid->import_folder, take_imported,
                      button);
}

static GtkWidget *make_import_button(ExControl *control)
{
    GtkWidget *button = gtk_button_new_from_icon_name("document-open-symbolic");
    /* Translators: the name of a field, such as “Background”. */
    g_autofree char *name = g_strdup_printf(_("Import a Picture for %s…"), _(control->field->label));

    ex_widget_set_label(button, name);
    g_object_set_data(G_OBJECT(button), CONTROL_KEY, control);
    g_signal_connect(button, "clicked", G_CALLBACK(on_import_clicked), control);
    return button;
}

static GtkWidget *build_path(ExControl *control)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    g_autofree char *name = g_strdup_printf(_("Choose a File for %s"), _(control->field->label));

    gtk_widget_add_css_class(row, "linked");
    gtk_box_append(GTK_BOX(row), build_text(control));
    gtk_widget_set_hexpand(control->input, TRUE);
    gtk_box_append(GTK_BOX(row), ex_picker_new("pan-down-symbolic", name, offer_files, take_file, control));
    if (control->aid->import_folder && ex_form_get_editor(control->form))
        gtk_box_append(GTK_BOX(row), make_import_button(control));
    return row;
}

const ExControlClass ex_path_control = {build_path, show_text};

static void on_color_changed(ExControl *control)
{
    ex_control_emit(
        control,
        ex_value_new_take(EX_VALUE_TEXT, g_strdup_printf("#%06x", ex_color_button_get(control->input))));
}

static GtkWidget *build_color(ExControl *control)
{
    control->input = ex_color_button_new();
    g_signal_connect_swapped(control->input, "notify::rgba", G_CALLBACK(on_color_changed), control);
    return control->input;
}

static void show_color(ExControl *control, const void *data)
{
    ex_color_button_set(control->input, (uint32_t)ex_field_get_int(control->field, data));
}

const ExControlClass ex_color_control = {build_color, show_color};
