/* The controls for fields that hold one value. */
#include "base/json.h"
#include "panels/control.h"
#include "player/toolkit.h"

#include <math.h>

enum {
    NARROWEST_DROP_DOWN = 120
};

/* An optional number shows "not given" as the value below its least. */
static bool is_automatic(const ExControl *control)
{
    return control->field->optional &&
           gtk_spin_button_get_value(control->input) < (double)control->field->min;
}

static void on_number_changed(ExControl *control)
{
    ex_control_emit(control, is_automatic(control)
                                 ? ex_value_new_null()
                                 : ex_value_new_int(llround(gtk_spin_button_get_value(control->input))));
}

static gboolean on_number_output(ExControl *control)
{
    const char *word = control->mixed ? _("Mixed") : is_automatic(control) ? _("Auto") : NULL;

    if (word && !g_str_equal(gtk_editable_get_text(control->input), word))
        gtk_editable_set_text(control->input, word);
    return word != NULL;
}

/* Anything that is not a number leaves the value as it was, or makes an optional one automatic. */
static int on_number_input(ExControl *control, double *number)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(control->input)));
    const double before = gtk_spin_button_get_value(control->input);
    char *end = NULL;

    *number = g_strtod(text, &end);
    if (control->mixed && g_str_equal(text, _("Mixed"))) {
        *number = before;
        return TRUE;
    }
    if (end == text || *end != '\0' || !isfinite(*number)) {
        *number = control->field->optional ? (double)control->field->min - 1 : before;
        if (!control->field->optional)
            return TRUE;
    }
    /* The first record has this value already, so GTK reports no change; the others still need it. */
    if (control->mixed && *number == before)
        on_number_changed(control);
    return TRUE;
}

/* Otherwise scrolling the inspector would change whatever number passed under the pointer. */
static void ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
}

static GtkWidget *build_number(ExControl *control)
{
    const ExField *field = control->field;
    int64_t min = 0;
    int64_t max = 0;

    ex_field_get_range(field, &min, &max);
    GtkAdjustment *range =
        gtk_adjustment_new((double)min, (double)(min - field->optional), (double)max, 1, 10, 0);
    control->input = g_object_new(GTK_TYPE_SPIN_BUTTON, "adjustment", range, "width-chars", 5,
                                  "max-width-chars", 5, "climb-rate", 1.0, NULL);
    ignore_wheel(control->input);
    g_signal_connect_swapped(control->input, "value-changed", G_CALLBACK(on_number_changed), control);
    g_signal_connect_swapped(control->input, "input", G_CALLBACK(on_number_input), control);
    g_signal_connect_swapped(control->input, "output", G_CALLBACK(on_number_output), control);
    if (control->style != EX_FORM_WIDE || field->unit != EX_UNIT_PERCENT)
        return control->input;

    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *slider = g_object_new(GTK_TYPE_SCALE, "adjustment", range, "round-digits", 0, "hexpand", TRUE,
                                     "width-request", 120, NULL);
    ignore_wheel(slider);
    ex_widget_set_accessible_name(slider, _(field->label));
    gtk_box_append(GTK_BOX(row), slider);
    gtk_box_append(GTK_BOX(row), control->input);
    return row;
}

static void show_number(ExControl *control, const void *data)
{
    const bool given = control->value->kind == EX_VALUE_INT;

    gtk_spin_button_set_value(control->input,
                              (double)(given ? control->value->integer : control->field->min - 1));
}

const ExControlClass ex_number_control = {build_number, show_number};

static void on_switched(ExControl *control)
{
    ex_control_emit(control, ex_value_new_bool(gtk_switch_get_active(control->input)));
}

static GtkWidget *build_switch(ExControl *control)
{
    control->input = g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(control->input, "notify::active", G_CALLBACK(on_switched), control);
    return control->input;
}

static void show_switch(ExControl *control, const void *data)
{
    gtk_switch_set_active(control->input, control->value->integer != 0);
}

const ExControlClass ex_switch_control = {build_switch, show_switch};

static void on_chosen(ExControl *control)
{
    const guint index = gtk_drop_down_get_selected(control->input);

    if (index + control->mixed < control->names->len)
        ex_control_emit(control, ex_value_new_text(g_ptr_array_index(control->names, index)));
}

static void set_up_short_label(GtkSignalListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(
        item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
}

static void bind_short_label(GtkSignalListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkWidget *build_choice(ExControl *control)
{
    /* On the button, a long name is cut short so that it cannot widen the sidebar. */
    g_autoptr(GtkListItemFactory) short_labels = gtk_signal_list_item_factory_new();

    control->input = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);
    g_signal_connect(short_labels, "setup", G_CALLBACK(set_up_short_label), NULL);
    g_signal_connect(short_labels, "bind", G_CALLBACK(bind_short_label), NULL);
    gtk_drop_down_set_list_factory(control->input, gtk_drop_down_get_factory(control->input));
    gtk_widget_set_size_request(control->input, NARROWEST_DROP_DOWN, -1);
    gtk_drop_down_set_factory(control->input, short_labels);
    g_signal_connect_swapped(control->input, "notify::selected", G_CALLBACK(on_chosen), control);
    return control->input;
}

static void add_choice(ExControl *control, GStrvBuilder *labels, const char *name, const char *label)
{
    g_ptr_array_add(control->names, g_strdup(name));
    g_strv_builder_add(labels, label);
}

static void list_references(ExControl *control, GStrvBuilder *labels)
{
    const ExRecord *record = control->field->to;
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(control->campaign, record);
    const char *current = control->value->text;

    if (!control->field->required)
        add_choice(control, labels, "", control->field->optional ? _("Auto") : _("None"));
    for (guint i = 0; i < ids->len; i++) {
        const char *id = g_ptr_array_index(ids, i);
        const bool is_file = ex_campaign_find_file(control->campaign, record, id) != NULL;

        add_choice(control, labels, id,
                   is_file ? id : ex_type_get_label(ex_campaign_find(control->campaign, record, id, NULL)));
    }
    if (!g_ptr_array_find_with_equal_func(control->names, current, g_str_equal, NULL)) {
        g_autofree char *label = g_strdup_printf(_("%s (missing)"), current);

        add_choice(control, labels, current, label);
    }
}

static void show_choice(ExControl *control, const void *data)
{
    GtkStringList *model = GTK_STRING_LIST(gtk_drop_down_get_model(control->input));
    const guint old_count = g_list_model_get_n_items(G_LIST_MODEL(model));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    guint selected = GTK_INVALID_LIST_POSITION;

    g_ptr_array_set_size(control->names, 0);
    for (const ExChoice *choice = control->field->choices; choice && choice->name; choice++)
        add_choice(control, builder, choice->name, _(choice->label));
    if (control->field->to)
        list_references(control, builder);
    if (control->mixed)
        add_choice(control, builder, "?", _("Mixed"));

    g_auto(GStrv) labels = g_strv_builder_end(builder);
    bool same = old_count == control->names->len;
    for (guint i = 0; same && i < old_count; i++)
        same = g_str_equal(gtk_string_list_get_string(model, i), labels[i]);
    if (!same)
        gtk_string_list_splice(model, 0, old_count, (const char *const *)labels);
    g_ptr_array_find_with_equal_func(control->names, control->mixed ? "?" : control->value->text, g_str_equal,
                                     &selected);
    gtk_drop_down_set_selected(control->input, selected);
}

const ExControlClass ex_choice_control = {build_choice, show_choice};

/* A flat list is typed with commas between its items, and a field of any other kind as JSON. */
static bool holds_text(const ExControl *control)
{
    return g_strcmp0(control->field->kind->json_type, "string") == 0;
}

static bool holds_flat_list(const ExControl *control)
{
    const ExKind *kind = control->field->kind;

    return kind == &ex_kind_ids || kind == &ex_kind_point || kind == &ex_kind_rect;
}

static ExValue *split_list(const char *text)
{
    g_auto(GStrv) items = g_strsplit_set(text, ", ", -1);
    ExValue *list = ex_value_new_list();

    for (char **item = items; *item; item++) {
        if (**item)
            ex_value_append(list, ex_value_new_text(*item));
    }
    return list;
}

static char *join_list(const ExValue *list)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < ex_value_length(list); i++) {
        const ExValue *item = ex_value_item(list, i);
        g_autofree char *written =
            item->kind == EX_VALUE_TEXT ? g_strdup(item->text) : ex_json_write_line(item);

        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", written);
    }
    return g_string_free(text, FALSE);
}

static void commit_text(ExControl *control)
{
    const char *text = gtk_editable_get_text(control->input);
    guint line = 0;
    ExValue *parsed = holds_text(control)                        ? NULL
                      : holds_flat_list(control) && *text != '[' ? split_list(text)
                                                                 : ex_json_parse(text, &line, NULL);

    ex_control_emit(control, parsed ? parsed : ex_value_new_text(text));
}

/* Plain text takes effect as it is typed. A path, an id or JSON is checked and tidied, and so must be
 * complete. */
static GtkWidget *build_text(ExControl *control)
{
    control->input = g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "enable-undo", FALSE, NULL);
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
    g_autofree char *text = holds_text(control)        ? g_strdup(control->value->text)
                            : holds_flat_list(control) ? join_list(control->value)
                                                       : ex_json_write_line(control->value);

    if (!g_str_equal(gtk_editable_get_text(control->input), text))
        gtk_editable_set_text(control->input, text);
}

const ExControlClass ex_text_control = {build_text, show_text};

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
