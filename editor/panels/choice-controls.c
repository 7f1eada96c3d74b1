/* The controls for fields whose value is chosen: one of some choices, or a list of them. */
#include "panels/control.h"
#include "panels/drop-down.h"
#include "panels/picker.h"
#include "player/toolkit.h"

enum {
    MOST_WITHOUT_SEARCH = 14
};

/* No id is spelt so. */
#define MIXED_VALUE "?"

ExOffer ex_offer_start(void)
{
    return (ExOffer){g_ptr_array_new_with_free_func(g_free),
                     g_ptr_array_new_null_terminated(0, g_free, TRUE)};
}

void ex_offer_clear(ExOffer *offer)
{
    g_ptr_array_unref(offer->values);
    g_ptr_array_unref(offer->labels);
}

void ex_offer_add(ExOffer *offer, const char *value, const char *label)
{
    g_ptr_array_add(offer->values, g_strdup(value));
    g_ptr_array_add(offer->labels, g_strdup(label));
}

/* Adds @value as missing if it is not on offer. */
static guint find_or_add(ExOffer *offer, const char *value)
{
    guint index = offer->values->len;

    if (!g_ptr_array_find_with_equal_func(offer->values, value, g_str_equal, &index)) {
        g_autofree char *label = g_strdup_printf(_("%s (missing)"), value);

        ex_offer_add(offer, value, label);
    }
    return index;
}

static void offer_references(ExOffer *offer, const ExCampaign *campaign, const ExRecord *record)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, record);

    for (guint i = 0; i < ids->len; i++) {
        const char *id = g_ptr_array_index(ids, i);
        const bool is_file = ex_campaign_find_file(campaign, record, id) != NULL;

        ex_offer_add(offer, id,
                     is_file ? id : ex_type_get_label(ex_campaign_find(campaign, record, id, NULL)));
    }
}

static void renew_offer(ExControl *control, const void *data)
{
    const ExField *field = control->field;
    const ExSupplier *supplier = ex_form_find_supplier(control->form, field);
    const bool holds_text =
        field->kind == &ex_kind_id || field->kind == &ex_kind_text || field->kind == &ex_kind_path;
    const char *unset = field->optional ? _("Auto") : _("None");
    ExOffer *offer = &control->offer;

    ex_offer_clear(offer);
    *offer = ex_offer_start();
    if (field->optional || (holds_text && !field->required))
        ex_offer_add(offer, "", field->unset_label ? _(field->unset_label) : unset);
    if (supplier)
        supplier->list(offer, data, supplier->data);
    else if (control->aid->list_choices)
        control->aid->list_choices(offer, control->campaign, data);
    else if (field->to)
        offer_references(offer, control->campaign, field->to);
    for (const ExChoice *choice = field->choices; !supplier && choice && choice->name; choice++)
        ex_offer_add(offer, choice->name, _(choice->label));
}

static void on_chosen(ExControl *control)
{
    const guint index = gtk_drop_down_get_selected(control->input);
    const char *value =
        index < control->offer.values->len ? g_ptr_array_index(control->offer.values, index) : MIXED_VALUE;

    if (g_str_equal(value, MIXED_VALUE))
        return;
    if (*value == '\0' && (control->field->kind == &ex_kind_int || control->field->kind == &ex_kind_enum))
        ex_control_emit(control, ex_value_new_null());
    else if (control->field->kind == &ex_kind_int)
        ex_control_emit(control, ex_value_new_int(g_ascii_strtoll(value, NULL, 10)));
    else
        ex_control_emit(control, ex_value_new_text(value));
}

static GtkWidget *build_choice(ExControl *control)
{
    control->input = ex_drop_down_new(gtk_string_list_new(NULL));
    g_signal_connect_swapped(control->input, "notify::selected", G_CALLBACK(on_chosen), control);
    return control->input;
}

static char *dup_current(const ExValue *value)
{
    return value->kind == EX_VALUE_INT ? ex_value_describe(value)
                                       : g_strdup(value->kind == EX_VALUE_TEXT ? value->text : "");
}

static void show_choice(ExControl *control, const void *data)
{
    GtkStringList *model = GTK_STRING_LIST(gtk_drop_down_get_model(control->input));
    const guint old_count = g_list_model_get_n_items(G_LIST_MODEL(model));
    g_autofree char *current = dup_current(control->value);

    renew_offer(control, data);
    if (control->mixed)
        ex_offer_add(&control->offer, MIXED_VALUE, _("Mixed"));

    const guint selected = find_or_add(&control->offer, control->mixed ? MIXED_VALUE : current);
    const GPtrArray *labels = control->offer.labels;
    bool same = old_count == labels->len;
    for (guint i = 0; same && i < old_count; i++)
        same = g_str_equal(gtk_string_list_get_string(model, i), g_ptr_array_index(labels, i));
    if (!same)
        gtk_string_list_splice(model, 0, old_count, (const char *const *)labels->pdata);
    gtk_drop_down_set_enable_search(control->input, labels->len > MOST_WITHOUT_SEARCH);
    gtk_drop_down_set_selected(control->input, selected);
}

const ExControlClass ex_choice_control = {build_choice, show_choice};

static bool is_listed(const ExValue *list, const char *id)
{
    for (guint i = 0; i < ex_value_length(list); i++) {
        if (g_str_equal(ex_value_item(list, i)->text, id))
            return true;
    }
    return false;
}

static void offer_the_rest(ExOffer *offer, gpointer data)
{
    const ExControl *control = data;

    for (guint i = 0; i < control->offer.values->len; i++) {
        const char *id = g_ptr_array_index(control->offer.values, i);

        if (control->mixed || !is_listed(control->value, id))
            ex_offer_add(offer, id, g_ptr_array_index(control->offer.labels, i));
    }
}

static void add_reference(const char *id, gpointer data)
{
    ExControl *control = data;
    ExValue *list = control->mixed ? ex_value_new_list() : ex_value_copy(control->value);

    ex_value_append(list, ex_value_new_text(id));
    ex_control_emit(control, list);
}

static void remove_reference(ExControl *control, GtkWidget *button)
{
    ExValue *list = ex_value_copy(control->value);
    guint index = 0;

    g_ptr_array_find(control->children, gtk_widget_get_parent(button), &index);
    g_ptr_array_remove_index(list->items, index);
    ex_control_emit(control, list);
}

static GtkWidget *build_references(ExControl *control)
{
    g_autofree char *name = g_strdup_printf(_("Add to %s"), _(control->field->label));
    GtkWidget *picker = ex_picker_new("list-add-symbolic", name, offer_the_rest, add_reference, control);
    GtkBox *last = g_object_new(GTK_TYPE_BOX, NULL);
    GtkWidget *note = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, NULL);

    control->input = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gtk_widget_add_css_class(note, "dim-label");
    gtk_menu_button_set_has_frame(GTK_MENU_BUTTON(picker), FALSE);
    gtk_box_append(last, note);
    gtk_box_append(last, picker);
    gtk_box_append(control->input, GTK_WIDGET(last));
    return control->input;
}

static void show_references(ExControl *control, const void *data)
{
    GPtrArray *rows = control->children;
    const guint count = control->mixed ? 0 : ex_value_length(control->value);
    GtkWidget *note = gtk_widget_get_first_child(gtk_widget_get_last_child(control->input));

    renew_offer(control, data);
    ex_label_set_text(GTK_LABEL(note), control->mixed ? _("Mixed") : count == 0 ? _("None") : NULL);
    while (rows->len > count)
        gtk_box_remove(control->input, g_ptr_array_steal_index(rows, rows->len - 1));
    while (rows->len < count) {
        GtkBox *row = g_object_new(GTK_TYPE_BOX, NULL);

        gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize",
                                         PANGO_ELLIPSIZE_MIDDLE, NULL));
        gtk_box_append(row, ex_control_make_button("list-remove-symbolic", _("Remove"),
                                                   G_CALLBACK(remove_reference), control));
        gtk_box_insert_child_after(control->input, GTK_WIDGET(row),
                                   rows->len > 0 ? g_ptr_array_index(rows, rows->len - 1) : NULL);
        g_ptr_array_add(rows, row);
    }
    for (guint i = 0; i < count; i++) {
        const guint index = find_or_add(&control->offer, ex_value_item(control->value, i)->text);

        ex_label_set_text(GTK_LABEL(gtk_widget_get_first_child(g_ptr_array_index(rows, i))),
                          g_ptr_array_index(control->offer.labels, index));
    }
}

const ExControlClass ex_references_control = {build_references, show_references};
