#include "player/option-controls.h"

#include "player/parts.h"

#include <math.h>

#define FIELD_KEY "ex-field"
#define CHOICE_KEY "ex-choice"

enum {
    STEP = 5,
    NARROWEST_SLIDER = 76
};

static const ExField *get_field(gpointer control)
{
    return g_object_get_data(control, FIELD_KEY);
}

static int get_option(gpointer control)
{
    return (int)ex_field_get_int(get_field(control), ex_options());
}

/* Takes @value. */
static void set_option(gpointer control, ExValue *value)
{
    ex_preferences_set(ex_preferences_get_default(), get_field(control)->key, value);
}

/* @show gets the control, now and at every change. */
static void follow(GtkWidget *control, const ExField *field, void (*show)(GtkWidget *control))
{
    g_object_set_data(G_OBJECT(control), FIELD_KEY, (gpointer)field);
    show(control);
    g_signal_connect_object(ex_preferences_get_default(), "changed", G_CALLBACK(show), control,
                            G_CONNECT_SWAPPED);
}

static void show_slider(GtkWidget *slider)
{
    gtk_range_set_value(GTK_RANGE(slider), get_option(slider));
}

static void show_percent(GtkWidget *label)
{
    g_autofree char *text = g_strdup_printf(_("%d%%"), get_option(label));

    ex_label_set_text(GTK_LABEL(label), text);
}

/* Only whole steps can be chosen, so that the default can be found again. */
static gboolean on_slid(GtkRange *slider, GtkScrollType how, double value)
{
    const ExField *field = get_field(slider);

    set_option(slider, ex_value_new_int(CLAMP(lround(value / STEP) * STEP, field->min, field->max)));
    return TRUE;
}

/* For assistive technology, which sets the value without sliding. */
static void on_value_changed(GtkRange *slider)
{
    set_option(slider, ex_value_new_int(lround(gtk_range_get_value(slider))));
}

static GtkWidget *make_slider(const ExField *field)
{
    GtkWidget *row = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    GtkWidget *slider =
        gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, (double)field->min, (double)field->max, STEP);
    GtkWidget *percent = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0F, "css-classes",
                                      (const char *[]){"figure", "percent", NULL}, NULL);

    g_object_set(slider, "hexpand", TRUE, "width-request", NARROWEST_SLIDER, NULL);
    gtk_range_set_increments(GTK_RANGE(slider), STEP, 2 * STEP);
    ex_widget_set_accessible_name(slider, _(field->label));
    follow(slider, field, show_slider);
    follow(percent, field, show_percent);
    g_signal_connect(slider, "change-value", G_CALLBACK(on_slid), NULL);
    g_signal_connect(slider, "value-changed", G_CALLBACK(on_value_changed), NULL);
    gtk_box_append(GTK_BOX(row), slider);
    gtk_box_append(GTK_BOX(row), percent);
    return row;
}

static void show_switch(GtkWidget *control)
{
    gtk_switch_set_active(GTK_SWITCH(control), get_option(control));
}

static void on_switched(GtkSwitch *control)
{
    set_option(control, ex_value_new_bool(gtk_switch_get_active(control)));
}

static GtkWidget *make_switch(const ExField *field)
{
    GtkWidget *control = g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_END, NULL);

    ex_widget_set_accessible_name(control, _(field->label));
    follow(control, field, show_switch);
    g_signal_connect(control, "notify::active", G_CALLBACK(on_switched), NULL);
    return control;
}

static const ExChoice *get_choice(gpointer button)
{
    return g_object_get_data(button, CHOICE_KEY);
}

static void show_choice(GtkWidget *button)
{
    if (get_choice(button) == &get_field(button)->choices[get_option(button)])
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
}

static void on_toggled(GtkToggleButton *button)
{
    if (gtk_toggle_button_get_active(button))
        set_option(button, ex_value_new_text(get_choice(button)->name));
}

static GtkWidget *make_choices(const ExField *field)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_END, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_RADIO_GROUP, NULL);

    gtk_widget_add_css_class(row, "linked");
    ex_widget_set_accessible_name(row, _(field->label));
    for (const ExChoice *choice = field->choices; choice->name; choice++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(choice->label), "group",
                                         gtk_widget_get_first_child(row), NULL);

        g_object_set_data(G_OBJECT(button), CHOICE_KEY, (gpointer)choice);
        follow(button, field, show_choice);
        g_signal_connect(button, "toggled", G_CALLBACK(on_toggled), NULL);
        gtk_box_append(GTK_BOX(row), button);
    }
    return row;
}

GtkWidget *ex_option_control_new(const char *key)
{
    const ExField *field = ex_record_find_field(&ex_options_record, key, NULL);
    GtkWidget *control = field->kind == &ex_kind_bool ? make_switch(field)
                         : field->choices             ? make_choices(field)
                                                      : make_slider(field);

    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    return control;
}
