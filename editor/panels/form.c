#include "panels/control.h"
#include "player/toolkit.h"

enum {
    BURST_GAP_MS = 1200
};

struct ExForm {
    GtkGrid *grid;
    const ExCampaign *campaign;
    ExFormEdited edited;
    gpointer data;
    ExFormStyle style;
    char *main_choice;
    const ExCamera *camera;
    ExEditor *editor;
    GArray *suppliers;

    const ExRecord *record;
    char *keys;
    GPtrArray *controls;
    bool showing;
    bool edits_key;

    const ExControl *last_edited;
    gint64 last_edit_us;
    guint64 burst;
};

static void control_free(gpointer data)
{
    ExControl *control = data;

    ex_value_free(control->value);
    ex_offer_clear(&control->offer);
    g_free(control->own);
    g_ptr_array_unref(control->children);
    g_free(control);
}

static void form_free(gpointer data)
{
    ExForm *form = data;

    g_ptr_array_unref(form->controls);
    g_array_unref(form->suppliers);
    g_free(form->keys);
    g_free(form->main_choice);
    g_free(form);
}

ExForm *ex_form_new(const ExCampaign *campaign, ExFormEdited edited, gpointer data)
{
    ExForm *form = g_new(ExForm, 1);

    *form = (ExForm){g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 10, NULL),
                     campaign,
                     edited,
                     data,
                     .suppliers = g_array_new(FALSE, FALSE, sizeof(ExSupplier)),
                     .controls = g_ptr_array_new_with_free_func(control_free)};
    gtk_widget_add_css_class(GTK_WIDGET(form->grid), "form");
    g_object_set_data_full(G_OBJECT(form->grid), "ex-form", form, form_free);
    return form;
}

ExForm *ex_form_new_inner(const ExForm *outer, ExFormEdited edited, gpointer data)
{
    ExForm *form = ex_form_new(outer->campaign, edited, data);

    form->edits_key = true;
    form->camera = outer->camera;
    form->editor = outer->editor;
    g_array_append_vals(form->suppliers, outer->suppliers->data, outer->suppliers->len);
    return form;
}

void ex_form_set_choices(ExForm *form, const char *key, ExListChoices list, gpointer data)
{
    g_array_append_vals(form->suppliers, &(ExSupplier){key, list, data}, 1);
}

const ExSupplier *ex_form_find_supplier(const ExForm *form, const ExField *field)
{
    for (guint i = 0; i < form->suppliers->len; i++) {
        if (g_str_equal(g_array_index(form->suppliers, ExSupplier, i).key, field->key))
            return &g_array_index(form->suppliers, ExSupplier, i);
    }
    return NULL;
}

GtkWidget *ex_form_get_widget(const ExForm *form)
{
    return GTK_WIDGET(form->grid);
}

void ex_form_set_style(ExForm *form, ExFormStyle style)
{
    form->style = style;
}

void ex_form_edit_key(ExForm *form)
{
    form->edits_key = true;
}

void ex_form_set_main_choice(ExForm *form, const char *id)
{
    g_free(form->main_choice);
    form->main_choice = g_strdup(id);
}

const char *ex_form_get_main_choice(const ExForm *form)
{
    return form->main_choice;
}

void ex_form_set_camera(ExForm *form, const ExCamera *camera)
{
    form->camera = camera;
}

const ExCamera *ex_form_get_camera(const ExForm *form)
{
    return form->camera;
}

void ex_form_set_editor(ExForm *form, ExEditor *editor)
{
    form->editor = editor;
}

ExEditor *ex_form_get_editor(const ExForm *form)
{
    return form->editor;
}

void ex_control_emit(ExControl *control, ExValue *value)
{
    g_autoptr(ExValue) owned = value;
    ExForm *form = control->form;
    const gint64 now = g_get_monotonic_time();

    /* A control that is taken out of the window may report its value on the way. */
    if (form->showing || !gtk_widget_get_mapped(GTK_WIDGET(form->grid)))
        return;
    if (control != form->last_edited || now - form->last_edit_us > (gint64)BURST_GAP_MS * 1000)
        form->burst = (guint64)now;
    form->last_edited = control;
    form->last_edit_us = now;
    form->edited(control->field, value, form->burst, form->data);
}

static const ExControlClass *choose_class(const ExForm *form, const ExField *field, const ExFieldAid *aid)
{
    static const struct {
        const ExKind *kind;
        const ExControlClass *class;
    } classes[] = {
        {&ex_kind_int, &ex_number_control},    {&ex_kind_bool, &ex_switch_control},
        {&ex_kind_enum, &ex_choice_control},   {&ex_kind_subset, &ex_subset_control},
        {&ex_kind_color, &ex_color_control},   {&ex_kind_point, &ex_tuple_control},
        {&ex_kind_rect, &ex_tuple_control},    {&ex_kind_path, &ex_path_control},
        {&ex_kind_record, &ex_record_control}, {&ex_kind_list, &ex_list_control},
    };
    const bool is_reference = field->to && (field->kind == &ex_kind_id || field->kind == &ex_kind_ids);

    if (aid->lines > 1)
        return &ex_prose_control;
    if (is_reference || aid->list_choices || ex_form_find_supplier(form, field))
        return field->kind == &ex_kind_ids ? &ex_references_control : &ex_choice_control;
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        if (classes[i].kind == field->kind)
            return classes[i].class;
    }
    return &ex_text_control;
}

char *ex_field_dup_caption(const ExField *field)
{
    /* Translators: short for “seconds”. */
    const char *unit = ex_field_is_shown_in_seconds(field) ? N_("s") : ex_unit_name(field->unit);

    /* Translators: a field and its unit, as in “Size (tiles)”. */
    return unit ? g_strdup_printf(_("%s (%s)"), _(field->label), _(unit)) : g_strdup(_(field->label));
}

static void add_control(ExForm *form, const ExField *field)
{
    ExControl *control = g_new(ExControl, 1);
    const int row = form->style == EX_FORM_IN_A_ROW ? 0 : (int)form->controls->len;
    const int column = form->style == EX_FORM_IN_A_ROW ? 2 * (int)form->controls->len : 0;
    g_autofree char *text = ex_field_dup_caption(field);
    const ExFieldAid *aid = ex_field_aid_find(form->record, field->key);

    *control = (ExControl){choose_class(form, field, aid),
                           form,
                           form->campaign,
                           form->style,
                           false,
                           field,
                           .offer = ex_offer_start(),
                           .children = g_ptr_array_new(),
                           .aid = aid};
    g_ptr_array_add(form->controls, control);

    GtkWidget *widget = control->class->build(control);
    control->widget = widget;
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_grid_attach(form->grid, widget, column + !control->class->wide, row, 1 + control->class->wide, 1);
    if (control->class->wide)
        return;

    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, NULL);
    control->label = label;
    gtk_widget_set_visible(label, form->style != EX_FORM_BARE);
    gtk_grid_attach(form->grid, label, column, row, 1, 1);
    ex_widget_set_accessible_name(control->input, _(field->label));
    if (field->help) {
        gtk_widget_set_tooltip_text(label, _(field->help));
        gtk_accessible_update_property(control->input, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _(field->help),
                                       -1);
    }
}

static void rebuild(ExForm *form, const ExRecord *record, const char *keys)
{
    g_auto(GStrv) wanted = keys ? g_strsplit(keys, " ", -1) : NULL;

    ex_widget_remove_children(GTK_WIDGET(form->grid));
    g_ptr_array_set_size(form->controls, 0);
    form->last_edited = NULL;
    form->record = record;
    g_free(form->keys);
    form->keys = g_strdup(keys);

    for (size_t i = 0; wanted && wanted[i]; i++)
        add_control(form, ex_record_find_field(record, wanted[i], NULL));
    for (size_t i = 0; !wanted && i < record->n_fields; i++) {
        const ExField *field = &record->fields[i];

        if (!field->hidden && (!field->read_only || (field->is_key && form->edits_key)))
            add_control(form, field);
    }
}

static bool differs_among(const ExControl *control, const GPtrArray *records)
{
    for (guint i = 1; i < records->len; i++) {
        g_autoptr(ExValue) other = ex_field_write(control->field, g_ptr_array_index(records, i));

        if (!ex_value_equal(other, control->value))
            return true;
    }
    return false;
}

/* A plugin's field is out of sight while the plugin is off. */
static void follow_plugin(const ExControl *control)
{
    const bool is_on = ex_campaign_uses_plugin(control->campaign, control->field->plugin);

    gtk_widget_set_visible(control->widget, is_on);
    if (control->label)
        gtk_widget_set_visible(control->label, is_on && control->style != EX_FORM_BARE);
}

static void hide_moot_fields(const ExForm *form, const GPtrArray *records)
{
    const ExFieldAid *aid = ex_field_aid_find(form->record, NULL);
    const void *data = g_ptr_array_index(records, 0);

    for (guint i = 0; aid->is_moot && i < form->controls->len; i++) {
        const ExControl *control = g_ptr_array_index(form->controls, i);
        const ExField *field = control->field;
        const bool is_shown =
            records->len > 1 || !field->kind->is_default(field, data) || !aid->is_moot(data, field->key);

        gtk_widget_set_visible(control->widget, is_shown);
        if (control->label)
            gtk_widget_set_visible(control->label, is_shown && form->style != EX_FORM_BARE);
    }
}

void ex_form_show_several(ExForm *form, const ExRecord *record, const GPtrArray *records, const char *keys)
{
    form->showing = true;
    if (record != form->record || g_strcmp0(keys, form->keys) != 0)
        rebuild(form, record, keys);
    for (guint i = 0; i < form->controls->len; i++) {
        ExControl *control = g_ptr_array_index(form->controls, i);

        ex_value_free(control->value);
        control->value = ex_field_write(control->field, g_ptr_array_index(records, 0));
        control->mixed = differs_among(control, records);
        control->class->show(control, g_ptr_array_index(records, 0));
        if (control->field->plugin)
            follow_plugin(control);
    }
    hide_moot_fields(form, records);
    form->showing = false;
}

void ex_form_show(ExForm *form, const ExRecord *record, const void *data, const char *keys)
{
    ex_form_show_several(form, record, &(GPtrArray){(gpointer[]){(gpointer)data}, 1}, keys);
}

void ex_form_disable_only(ExForm *form, const char *key)
{
    for (guint i = 0; i < form->controls->len; i++) {
        const ExControl *control = g_ptr_array_index(form->controls, i);
        const bool is_enabled = g_strcmp0(control->field->key, key) != 0;

        gtk_widget_set_sensitive(control->widget, is_enabled);
        if (control->label)
            gtk_widget_set_sensitive(control->label, is_enabled);
    }
}

void ex_form_set_placeholder(ExForm *form, const char *key, const char *text)
{
    for (guint i = 0; i < form->controls->len; i++) {
        const ExControl *control = g_ptr_array_index(form->controls, i);

        if (control->class == &ex_text_control && g_str_equal(control->field->key, key))
            gtk_entry_set_placeholder_text(control->input, text);
    }
}

bool ex_form_commit_typing(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *field = GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : NULL;

    if (GTK_IS_SPIN_BUTTON(field))
        gtk_spin_button_update(GTK_SPIN_BUTTON(field));
    else if (GTK_IS_ENTRY(field) && gtk_widget_has_css_class(field, EX_FIELD_CLASS))
        g_signal_emit_by_name(field, "activate");
    else if (GTK_IS_TEXT_VIEW(focus))
        gtk_widget_activate_action(focus, EX_TYPING_GROUP "." EX_COMMIT_ACTION, NULL);
    return GTK_IS_SPIN_BUTTON(field) || GTK_IS_ENTRY(field);
}
