/* The fields of the selected characters. */
#include "document/billing.h"
#include "document/cast.h"
#include "document/compass.h"
#include "document/placements.h"
#include "document/routines.h"
#include "modes/crowds.h"
#include "modes/requests.h"
#include "modes/riding.h"
#include "modes/selection.h"
#include "panels/form.h"
#include "panels/group-button.h"
#include "panels/panel.h"
#include "panels/triggers.h"

/* These have controls of their own. */
#define SPECIAL_KEYS "groups carried_by"

/* Making controls is slow, so each of these parts has a form, which is only hidden where it does not apply.
 * The last has every field that no other has. */
typedef enum {
    TYPE,
    NAME,
    CROWD,
    COMMON,
    POSITION,
    OTHERS,
    N_PARTS
} Part;

static const char *const part_keys[N_PARTS] = {
    [TYPE] = "type",
    [NAME] = "name cast",
    [CROWD] = "count mix width height",
    [COMMON] = "team facing health routine only_on",
    [POSITION] = "x y",
};

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    ExForm *forms[N_PARTS];
    GtkSizeGroup *labels;
    GtkWidget *casting;
    GtkWidget *groups;
    GtkWidget *carrying;
    GtkLabel *partner;
    GtkWidget *others_heading;
} SelectionInspector;

static bool has_key(const char *keys, const char *key)
{
    g_auto(GStrv) list = g_strsplit(keys, " ", -1);

    return g_strv_contains((const char *const *)list, key);
}

static Part find_part(const char *key)
{
    Part part = 0;

    while (part < OTHERS && !has_key(part_keys[part], key))
        part++;
    return part;
}

static bool is_wanted(const ExEditor *editor, const char *key)
{
    return !editor->current->mode->character_keys || has_key(editor->current->mode->character_keys, key);
}

static char *list_keys(const ExEditor *editor, Part part)
{
    GString *keys = g_string_new(NULL);

    for (size_t i = 0; i < ex_placement_record.n_fields; i++) {
        const ExField *field = &ex_placement_record.fields[i];

        if (!field->hidden && !field->read_only && !has_key(SPECIAL_KEYS, field->key) &&
            find_part(field->key) == part && is_wanted(editor, field->key))
            g_string_append_printf(keys, "%s%s", keys->len > 0 ? " " : "", field->key);
    }
    return g_string_free(keys, FALSE);
}

/* A crowd that fits is not edited into one that does not. One that does not may need several edits. */
static bool check_room(ExEditor *editor, const ExField *field, const ExValue *value, GError **error)
{
    const ExPlacement *crowd = ex_selection_get_only(editor);

    if (!crowd || !ex_placement_is_crowd(crowd) || !ex_crowds_check_room(editor, crowd, crowd->area, NULL))
        return true;

    g_autoptr(ExPlacement) edited = ex_record_copy(&ex_placement_record, crowd);
    return ex_field_set(field, edited, value, error) && ex_placement_check_mix(edited, error) &&
           ex_crowds_check_room(editor, edited, edited->area, error);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = data;
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_document_begin_merging(
        editor->document, label,
        ex_hash_bytes(burst, editor->selection->data, editor->selection->len * sizeof(int32_t)));
    ex_document_finish(editor->document,
                       ex_editor_may_edit(editor, &ex_characters_mode) &&
                           check_room(editor, field, value, &error) &&
                           ex_edit_set_placements(editor->document, editor->chapter, editor->selection,
                                                  field->key, value, &error));
    ex_editor_report(editor, error);
}

/* A few that differ in every field in which any do, so that a form need not look through thousands. */
static GPtrArray *pick_samples(const GPtrArray *placements)
{
    GPtrArray *samples = g_ptr_array_new();

    g_ptr_array_add(samples, g_ptr_array_index(placements, 0));
    for (size_t f = 0; f < ex_placement_record.n_fields; f++) {
        const ExField *field = &ex_placement_record.fields[f];
        const uint64_t first = field->kind->hash(field, g_ptr_array_index(placements, 0), 0);
        guint i = 1;

        while (i < placements->len && field->kind->hash(field, g_ptr_array_index(placements, i), 0) == first)
            i++;
        if (i < placements->len)
            g_ptr_array_add(samples, g_ptr_array_index(placements, i));
    }
    return samples;
}

/* A shallow twin of the first, which lists the difficulties that all are on. */
static ExPlacement find_common(const GPtrArray *placements)
{
    ExPlacement common = *(const ExPlacement *)g_ptr_array_index(placements, 0);

    for (guint i = 1; i < placements->len; i++) {
        const ExDifficulties only_on = ((const ExPlacement *)g_ptr_array_index(placements, i))->only_on;

        if (!ex_difficulties_meet(common.only_on, only_on)) {
            common.only_on = 0;
            break;
        }
        if (only_on != 0)
            common.only_on = common.only_on == 0 ? only_on : common.only_on & only_on;
    }
    return common;
}

static bool applies(Part part, const GPtrArray *placements)
{
    const ExPlacement *only = placements->len == 1 ? g_ptr_array_index(placements, 0) : NULL;

    switch (part) {
    case NAME:
        return only && (!ex_placement_is_crowd(only) || only->cast);
    case CROWD:
        return only && ex_placement_is_crowd(only);
    case POSITION:
        return only && only->carried_by == EX_UNSET;
    default:
        return true;
    }
}

static void show_forms(SelectionInspector *self, const GPtrArray *placements)
{
    g_autoptr(GPtrArray) samples = pick_samples(placements);
    ExPlacement common = find_common(placements);

    g_ptr_array_insert(samples, 0, &common);
    for (Part part = 0; part < N_PARTS; part++) {
        g_autofree char *keys = list_keys(self->panel.editor, part);
        const bool is_shown = *keys && applies(part, placements);

        gtk_widget_set_visible(ex_form_get_widget(self->forms[part]), is_shown);
        if (!is_shown)
            continue;
        ex_form_set_main_choice(self->forms[part], common.type);
        ex_form_show_several(self->forms[part], &ex_placement_record, samples, keys);
        ex_panel_align_labels(ex_form_get_widget(self->forms[part]), self->labels);
    }
}

static void show_heading(SelectionInspector *self, const GPtrArray *placements)
{
    const ExPlacement *first = g_ptr_array_index(placements, 0);
    g_autofree char *heading =
        placements->len == 1
            ? g_strdup_printf(ex_placement_is_crowd(first) ? _("Crowd %d") : _("Character %d"), first->id)
            : g_strdup_printf(ngettext("%u Character", "%u Characters", placements->len), placements->len);
    g_autofree char *role = placements->len == 1 && first->cast ? ex_billing_of_placement(first) : NULL;
    g_autofree char *member = role ? ex_billing_describe(role, self->panel.editor->campaign, NULL) : NULL;

    ex_label_set_text(self->heading, member ? member : heading);
}

static void show_casting(const SelectionInspector *self)
{
    const ExPlacement *only = ex_selection_get_only(self->panel.editor);
    const ExCastMember *member =
        only && only->cast
            ? ex_campaign_find(self->panel.editor->campaign, &ex_cast_member_record, only->cast, NULL)
            : NULL;

    if (member)
        ex_form_set_placeholder(self->forms[NAME], "name", member->name);
    gtk_widget_set_visible(self->casting, only &&
                                              (only->cast || (only->name && !ex_placement_is_crowd(only))) &&
                                              is_wanted(self->panel.editor, "cast"));
    if (only)
        gtk_button_set_label(GTK_BUTTON(self->casting),
                             only->cast ? _("Edit in the Cast…") : _("Add to Cast"));
}

static void on_casting_clicked(ExEditor *editor)
{
    const ExPlacement *only = ex_selection_get_only(editor);
    g_autoptr(GError) error = NULL;

    if (only->cast)
        ex_editor_edit_type(editor, &ex_cast_member_record, only->cast);
    else if (ex_editor_may_edit(editor, &ex_characters_mode))
        g_free(ex_edit_add_to_cast(editor->document, editor->chapter, only->id, &error));
    ex_editor_report(editor, error);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    SelectionInspector *self = (SelectionInspector *)panel;
    ExEditor *editor = panel->editor;

    gtk_widget_set_sensitive(panel->widget, ex_editor_is_editable(editor, &ex_characters_mode));
    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_TOOL)))
        return;

    g_autoptr(GPtrArray) placements = ex_selection_list(editor);
    gtk_widget_set_visible(panel->widget, placements->len > 0);
    if (placements->len == 0)
        return;

    g_autofree char *carrying = is_wanted(editor, "carried_by") ? ex_riding_describe_selection(editor) : NULL;
    show_heading(self, placements);
    show_forms(self, placements);
    show_casting(self);
    ex_label_set_text(self->partner, carrying);
    gtk_widget_set_visible(self->carrying, carrying != NULL);
    gtk_widget_set_visible(self->groups, is_wanted(editor, "groups"));
    gtk_widget_set_visible(self->others_heading, !editor->current->mode->character_keys);
}

static void add_special_rows(SelectionInspector *self, GtkBox *rows)
{
    GtkWidget *dismount = gtk_button_new_with_label(_("Set Down"));

    self->groups = ex_panel_make_row(_("Groups"), ex_group_button_new(self->panel.editor), self->labels);
    self->partner = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                                 PANGO_WRAP_WORD_CHAR, "max-width-chars", 10, NULL);
    self->carrying = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(self->carrying), GTK_WIDGET(self->partner));
    gtk_box_append(GTK_BOX(self->carrying), dismount);
    self->others_heading = g_object_new(GTK_TYPE_LABEL, "label", _("Behaviour and Condition"), "xalign", 0.0F,
                                        "margin-top", 8, NULL);
    gtk_widget_add_css_class(self->others_heading, "caption-heading");
    g_signal_connect_swapped(dismount, "clicked", G_CALLBACK(ex_riding_set_down_selection),
                             self->panel.editor);
    gtk_box_append(rows, self->groups);
    gtk_box_append(rows, self->carrying);
    gtk_box_append(rows, self->others_heading);
}

static void offer_routines(ExOffer *offer, const void *record, gpointer editor)
{
    const ExMission *mission = ex_editor_get_mission(editor);

    for (guint i = 0; i < mission->routines->len; i++) {
        const ExRoutine *routine = g_ptr_array_index(mission->routines, i);

        if (!ex_routine_is_for_camera(mission, routine))
            ex_offer_add(offer, routine->id, routine->id);
    }
}

static void offer_facings(ExOffer *offer, const void *record, gpointer unused)
{
    /* The main points come first, so that a search for “east” finds East. */
    static const int order[EX_FACINGS] = {0, 4, 8, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15};

    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        g_autofree char *number = g_strdup_printf("%d", order[i]);

        ex_offer_add(offer, number, ex_facing_get_label(order[i]));
    }
}

static void clear(ExPanel *panel)
{
    g_object_unref(((SelectionInspector *)panel)->labels);
}

GtkWidget *ex_selection_inspector_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    SelectionInspector *self =
        ex_panel_new(sizeof *self, (ExPanel){ex_panel_make_section(NULL, &heading), editor, update, clear});
    GtkBox *rows = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));

    self->heading = heading;
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), ex_trigger_tally_new(editor));
    self->casting = gtk_button_new();
    g_signal_connect_swapped(self->casting, "clicked", G_CALLBACK(on_casting_clicked), editor);
    self->labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    for (Part part = 0; part < N_PARTS; part++) {
        if (part == OTHERS)
            add_special_rows(self, rows);
        self->forms[part] = ex_form_new(editor->campaign, on_edited, editor);
        ex_form_set_choices(self->forms[part], "routine", offer_routines, editor);
        ex_form_set_choices(self->forms[part], "facing", offer_facings, NULL);
        ex_form_set_camera(self->forms[part], ex_view_get_camera(editor->view));
        gtk_box_append(rows, ex_form_get_widget(self->forms[part]));
        if (part == NAME)
            gtk_box_append(rows, self->casting);
    }
    gtk_box_append(GTK_BOX(self->panel.widget), GTK_WIDGET(rows));
    return ex_panel_start(&self->panel);
}
