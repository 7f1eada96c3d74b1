/* The controls for a number, a point and a rectangle. */
#include "panels/control.h"
#include "player/toolkit.h"

#include <math.h>

enum {
    MS_A_SECOND = 1000,
    MS_A_STEP = 100,
    MS_AN_HOUR = 60 * 60 * MS_A_SECOND
};

bool ex_field_is_shown_in_seconds(const ExField *field)
{
    return field->kind == &ex_kind_int && field->unit == EX_UNIT_MILLISECONDS && field->max >= MS_AN_HOUR;
}

static int get_step(const ExField *field)
{
    return ex_field_is_shown_in_seconds(field) ? MS_A_STEP : 1;
}

/* An optional number shows "not given" as the step below its least. */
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
    const char *unset = control->field->unset_label ? _(control->field->unset_label) : _("Auto");
    g_autofree char *seconds =
        ex_field_is_shown_in_seconds(control->field)
            ? g_strdup_printf("%.10g", round(gtk_spin_button_get_value(control->input)) / MS_A_SECOND)
            : NULL;
    const char *word = control->mixed ? _("Mixed") : is_automatic(control) ? unset : seconds;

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
    if (ex_field_is_shown_in_seconds(control->field))
        *number = round(*number * MS_A_SECOND);
    if (control->mixed && g_str_equal(text, _("Mixed"))) {
        *number = before;
        return TRUE;
    }
    if (end == text || *end != '\0' || !isfinite(*number)) {
        *number = control->field->optional ? (double)control->field->min - get_step(control->field) : before;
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

static GtkWidget *make_spin_button(GtkAdjustment *range)
{
    GtkWidget *button = g_object_new(GTK_TYPE_SPIN_BUTTON, "adjustment", range, "width-chars", 5,
                                     "max-width-chars", 5, "climb-rate", 1.0, NULL);

    ignore_wheel(button);
    return button;
}

static GtkWidget *build_number(ExControl *control)
{
    const ExField *field = control->field;
    const double step = get_step(field);
    int64_t min = 0;
    int64_t max = 0;

    ex_field_get_range(field, &min, &max);
    GtkAdjustment *range = gtk_adjustment_new((double)min, (double)min - (field->optional ? step : 0),
                                              (double)max, step, 10 * step, 0);
    control->input = make_spin_button(range);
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

    gtk_spin_button_set_value(
        control->input,
        (double)(given ? control->value->integer : control->field->min - get_step(control->field)));
}

const ExControlClass ex_number_control = {build_number, show_number};

static void on_part_changed(ExControl *control)
{
    ExValue *numbers = ex_value_new_list();

    for (guint i = 0; i < control->children->len; i++)
        ex_value_append(numbers, ex_value_new_int(gtk_spin_button_get_value_as_int(
                                     g_ptr_array_index(control->children, i))));
    ex_control_emit(control, numbers);
}

static GtkWidget *build_tuple(ExControl *control)
{
    static const char *const parts[] = {N_("X"), N_("Y"), N_("Width"), N_("Height")};
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 6, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    int64_t min = 0;
    int64_t max = 0;

    ex_field_get_range(control->field, &min, &max);
    for (int i = 0; i < (control->field->kind == &ex_kind_rect ? 4 : 2); i++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(parts[i]), "xalign", 1.0F, NULL);
        GtkWidget *button =
            make_spin_button(gtk_adjustment_new(0, i < 2 ? (double)min : 0, (double)max, 1, 10, 0));
        /* Translators: a field and a part of it, as in “Area: Width”. */
        g_autofree char *name = g_strdup_printf(_("%s: %s"), _(control->field->label), _(parts[i]));

        gtk_widget_add_css_class(label, "dim-label");
        gtk_widget_set_hexpand(button, TRUE);
        gtk_spin_button_set_update_policy(GTK_SPIN_BUTTON(button), GTK_UPDATE_IF_VALID);
        ex_widget_set_accessible_name(button, name);
        g_signal_connect_swapped(button, "value-changed", G_CALLBACK(on_part_changed), control);
        gtk_grid_attach(grid, label, 0, i, 1, 1);
        gtk_grid_attach(grid, button, 1, i, 1, 1);
        g_ptr_array_add(control->children, button);
    }
    control->input = grid;
    return control->input;
}

static void show_tuple(ExControl *control, const void *data)
{
    for (guint i = 0; i < control->children->len; i++)
        gtk_spin_button_set_value(g_ptr_array_index(control->children, i),
                                  (double)ex_value_item(control->value, i)->integer);
}

const ExControlClass ex_tuple_control = {build_tuple, show_tuple};
