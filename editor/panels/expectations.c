#include "panels/expectations.h"

#include "base/json.h"
#include "base/limits.h"
#include "content/cast.h"
#include "content/objective.h"
#include "content/translation.h"
#include "content/variable.h"
#include "content/who.h"
#include "panels/drop-down.h"
#include "panels/form.h"
#include "panels/panel.h"

#define KEYS "difficulty outcome within"

/* What a control stands for: text for a name, an objective or a variable; or else an ExQuorum. */
#define SUBJECT_KEY "ex-subject"

enum {
    NAMES_A_ROW = 3,
    LABEL_CHARACTERS = 28,
    /* A mission may have thousands of each. */
    MOST_OFFERED = 30
};

enum {
    STANDING_ANY,
    STANDING_DONE,
    STANDING_FAILED
};

struct ExExpectations {
    const ExCampaign *campaign;
    const ExMission *mission; /* only while the controls are made; NULL if it is gone */
    ExPlaythrough *draft;
    GtkBox *box;
    ExForm *form;
    GtkSizeGroup *labels;
    GtkFlowBox *names;
    bool are_names_changed;
    GPtrArray *ticks, *counts, *standings, *values; /* the controls */
};

static void expectations_free(gpointer data)
{
    ExExpectations *self = data;

    ex_playthrough_free(self->draft);
    g_object_unref(self->labels);
    g_ptr_array_unref(self->ticks);
    g_ptr_array_unref(self->counts);
    g_ptr_array_unref(self->standings);
    g_ptr_array_unref(self->values);
    g_free(self);
}

static void quorum_free(gpointer quorum)
{
    ex_record_free(&ex_quorum_record, quorum);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const ExExpectations *self = data;

    ex_field_set(field, self->draft, value, NULL);
    ex_form_show(self->form, &ex_playthrough_record, self->draft, KEYS);
}

static const char *get_subject(gpointer control)
{
    return g_object_get_data(control, SUBJECT_KEY);
}

static bool has_subject(const GPtrArray *controls, const char *subject)
{
    for (guint i = 0; subject && i < controls->len; i++) {
        if (g_str_equal(get_subject(g_ptr_array_index(controls, i)), subject))
            return true;
    }
    return false;
}

static void add_heading(const ExExpectations *self, const char *text)
{
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "margin-top", 8, NULL);

    gtk_widget_add_css_class(heading, "heading");
    gtk_box_append(self->box, heading);
}

static void add_row(const ExExpectations *self, const char *text, GtkWidget *control)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 10, NULL);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "width-chars", LABEL_CHARACTERS, "max-width-chars",
                                    LABEL_CHARACTERS, NULL);

    g_object_set(control, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(row), "form");
    ex_widget_set_accessible_name(control, text);
    gtk_size_group_add_widget(self->labels, label);
    gtk_box_append(row, label);
    gtk_box_append(row, control);
    gtk_box_append(self->box, GTK_WIDGET(row));
}

/* Its name, or else its type and its id. */
static char *name_placement(const ExExpectations *self, int64_t id)
{
    const ExPlacement *placement = self->mission && id <= EX_MAX_PLACEMENT_ID
                                       ? ex_mission_find_placement(self->mission, (int32_t)id)
                                       : NULL;
    const ExRecord *record =
        placement && placement->cast ? &ex_cast_member_record : &ex_character_type_record;
    const ExType *type = placement
                             ? ex_campaign_find(self->campaign, record,
                                                placement->cast ? placement->cast : placement->type, NULL)
                             : NULL;

    if (placement && placement->name)
        return g_strdup(ex_translate(self->campaign, &ex_placement_record, placement->name));
    if (type && placement->cast)
        return g_strdup(ex_translate_name(self->campaign, record, type));
    return g_strdup_printf(
        "%s %" G_GINT64_FORMAT,
        type ? ex_translate_name(self->campaign, record, type) : _(ex_placement_record.label), id);
}

static void on_name_toggled(ExExpectations *self)
{
    self->are_names_changed = true;
}

/* Takes @who and @label. */
static void add_name(ExExpectations *self, char *who, char *label, bool is_ticked)
{
    GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "active", is_ticked, NULL);

    g_object_set_data_full(G_OBJECT(tick), SUBJECT_KEY, who, g_free);
    g_signal_connect_swapped(tick, "toggled", G_CALLBACK(on_name_toggled), self);
    gtk_flow_box_append(self->names,
                        g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", tick, "focusable", FALSE, NULL));
    g_ptr_array_add(self->ticks, tick);
    g_free(label);
}

static void add_part(const ExWhoPart *part, gpointer data)
{
    g_autofree char *range =
        g_strdup_printf("%" G_GINT64_FORMAT "-%" G_GINT64_FORMAT, part->first, part->last);
    const bool is_few = !part->word && !part->crowd && part->last - part->first < MOST_OFFERED;

    for (int64_t id = part->first; is_few && id <= part->last; id++)
        add_name(data, g_strdup_printf("%" G_GINT64_FORMAT, id), name_placement(data, id), true);
    if (is_few)
        return;

    char *who = part->crowd       ? g_strdup_printf("%d[%s]", (int)part->crowd, range)
                : !part->word     ? g_strdup(range)
                : part->last == 0 ? g_strdup(part->word)
                                  : g_strdup_printf("%s[%s]", part->word, range);
    add_name(data, who, g_strdup(who), true);
}

static void add_names(ExExpectations *self)
{
    self->names = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                               "max-children-per-line", NAMES_A_ROW, "homogeneous", TRUE, NULL);
    ex_who_foreach(self->draft->alive, add_part, self, NULL);
    for (guint i = 0; self->mission && i < self->mission->characters->len && self->ticks->len < MOST_OFFERED;
         i++) {
        const ExPlacement *placement = g_ptr_array_index(self->mission->characters, i);
        g_autofree char *who = g_strdup_printf("%d", placement->id);

        if ((placement->name || placement->cast) && !has_subject(self->ticks, who) &&
            !has_subject(self->ticks, placement->cast) && !has_subject(self->ticks, placement->name))
            add_name(self, g_steal_pointer(&who), name_placement(self, placement->id), false);
    }
    if (self->ticks->len > 0)
        add_heading(self, _("Must Be Alive"));
    gtk_box_append(self->box, GTK_WIDGET(self->names));
}

/* The id of the one placement that it names, or 0. */
static int64_t get_crowd(const ExQuorum *quorum)
{
    int64_t id = quorum->who && quorum->who->kind == EX_VALUE_INT ? quorum->who->integer : 0;

    if (quorum->who && quorum->who->kind == EX_VALUE_TEXT)
        g_ascii_string_to_signed(quorum->who->text, 10, 1, EX_MAX_PLACEMENT_ID, &id, NULL);
    return id;
}

static char *name_quorum(const ExExpectations *self, const ExQuorum *quorum)
{
    const ExType *team = ex_campaign_find(self->campaign, &ex_team_record, quorum->team, NULL);
    g_autofree char *crowd = get_crowd(quorum) ? name_placement(self, get_crowd(quorum)) : NULL;

    if (quorum->team)
        return g_strdup_printf(_("Team “%s”"), team ? ex_translate_name(self->campaign, &ex_team_record, team)
                                                    : quorum->team);
    if (quorum->group)
        return g_strdup_printf(_("Group “%s”"), quorum->group);
    return crowd ? g_strdup_printf(_("Crowd “%s”"), crowd) : ex_json_write_line(quorum->who);
}

static void add_count(const ExExpectations *self, const ExQuorum *quorum)
{
    GtkWidget *count = gtk_spin_button_new_with_range(0, EX_MAX_CHARACTERS, 1);
    g_autofree char *label = name_quorum(self, quorum);

    if (self->counts->len == 0)
        add_heading(self, _("Fewest Survivors"));
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(count), quorum->count);
    g_object_set_data_full(G_OBJECT(count), SUBJECT_KEY, ex_record_copy(&ex_quorum_record, quorum),
                           quorum_free);
    g_ptr_array_add(self->counts, count);
    add_row(self, label, count);
}

static void add_counts(const ExExpectations *self)
{
    const GPtrArray *quorums = self->draft->at_least;

    for (guint i = 0; i < quorums->len; i++)
        add_count(self, g_ptr_array_index(quorums, i));
    for (guint i = 0; self->mission && i < self->mission->characters->len && self->counts->len < MOST_OFFERED;
         i++) {
        const ExPlacement *placement = g_ptr_array_index(self->mission->characters, i);
        bool is_offered = ex_placement_is_crowd(placement);

        for (guint n = 0; n < quorums->len; n++)
            is_offered &= get_crowd(g_ptr_array_index(quorums, n)) != placement->id;
        if (is_offered)
            add_count(self, &(ExQuorum){.who = &(ExValue){EX_VALUE_INT, .integer = placement->id}});
    }
}

static void add_standing(const ExExpectations *self, const char *id, const char *text)
{
    if (has_subject(self->standings, id))
        return;

    GtkDropDown *choice =
        ex_drop_down_new(gtk_string_list_new((const char *[]){_("Any"), _("Done"), _("Failed"), NULL}));
    const bool is_done = g_ptr_array_find_with_equal_func(self->draft->done, id, g_str_equal, NULL);
    const bool is_failed = g_ptr_array_find_with_equal_func(self->draft->failed, id, g_str_equal, NULL);

    if (self->standings->len == 0)
        add_heading(self, _("Objectives"));
    gtk_drop_down_set_selected(choice, is_done ? STANDING_DONE : is_failed ? STANDING_FAILED : STANDING_ANY);
    g_object_set_data_full(G_OBJECT(choice), SUBJECT_KEY, g_strdup(id), g_free);
    g_ptr_array_add(self->standings, choice);
    add_row(self, text ? ex_translate(self->campaign, &ex_objective_record, text) : id, GTK_WIDGET(choice));
}

/* Those that the mission has lost are listed too, so that they can be dropped. */
static void add_standings(const ExExpectations *self)
{
    for (guint i = 0; self->mission && i < self->mission->objectives->len; i++) {
        const ExObjective *objective = g_ptr_array_index(self->mission->objectives, i);

        add_standing(self, objective->id, objective->text);
    }
    for (guint i = 0; i < self->draft->done->len; i++)
        add_standing(self, g_ptr_array_index(self->draft->done, i), NULL);
    for (guint i = 0; i < self->draft->failed->len; i++)
        add_standing(self, g_ptr_array_index(self->draft->failed, i), NULL);
}

static void add_value(const ExExpectations *self, const char *id, const ExValue *value)
{
    if (has_subject(self->values, id))
        return;

    g_autofree char *text = value ? ex_json_write_line(value) : g_strdup("");
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "placeholder-text", _("Any"),
                                    "activates-default", TRUE, NULL);

    if (self->values->len == 0)
        add_heading(self, _("Variables"));
    g_object_set_data_full(G_OBJECT(entry), SUBJECT_KEY, g_strdup(id), g_free);
    g_ptr_array_add(self->values, entry);
    add_row(self, id, entry);
}

static void add_values(const ExExpectations *self)
{
    const GPtrArray *declared[] = {self->mission ? self->mission->variables : NULL,
                                   self->campaign->manifest->variables};

    for (guint i = 0; i < self->draft->variables->len; i++) {
        const ExExpectedValue *expected = g_ptr_array_index(self->draft->variables, i);

        add_value(self, expected->variable, expected->value);
    }
    for (size_t list = 0; list < G_N_ELEMENTS(declared); list++) {
        for (guint i = 0; declared[list] && i < declared[list]->len; i++)
            add_value(self, ((const ExVariable *)g_ptr_array_index(declared[list], i))->id, NULL);
    }
}

ExExpectations *ex_expectations_new(const ExCampaign *campaign, const ExPlaythrough *playthrough)
{
    ExExpectations *self = g_new(ExExpectations, 1);

    *self = (ExExpectations){
        campaign,
        ex_campaign_find(campaign, &ex_mission_record, playthrough->chapter, NULL),
        ex_record_copy(&ex_playthrough_record, playthrough),
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL),
        ex_form_new(campaign, on_edited, self),
        gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL),
        .ticks = g_ptr_array_new(),
        .counts = g_ptr_array_new(),
        .standings = g_ptr_array_new(),
        .values = g_ptr_array_new()};
    g_object_set_data_full(G_OBJECT(self->box), "ex-expectations", self, expectations_free);
    gtk_widget_set_margin_end(GTK_WIDGET(self->box), 6);
    gtk_box_append(self->box, ex_form_get_widget(self->form));
    ex_form_show(self->form, &ex_playthrough_record, self->draft, KEYS);
    ex_panel_align_labels(ex_form_get_widget(self->form), self->labels);
    add_names(self);
    add_standings(self);
    add_counts(self);
    add_values(self);
    self->mission = NULL;
    return self;
}

GtkWidget *ex_expectations_get_widget(const ExExpectations *self)
{
    return GTK_WIDGET(self->box);
}

static void empty_field(ExPlaythrough *draft, const char *key)
{
    ex_field_set(ex_record_find_field(&ex_playthrough_record, key, NULL), draft, &(ExValue){EX_VALUE_NULL},
                 NULL);
}

static void read_names(const ExExpectations *self)
{
    g_autoptr(GString) who = g_string_new(NULL);

    for (guint i = 0; i < self->ticks->len; i++) {
        if (gtk_check_button_get_active(g_ptr_array_index(self->ticks, i)))
            g_string_append_printf(who, "%s%s", who->len > 0 ? ", " : "", get_subject(self->ticks->pdata[i]));
    }
    ex_value_free(self->draft->alive);
    self->draft->alive = who->len > 0 ? ex_value_new_text(who->str) : NULL;
}

static void read_counts(const ExExpectations *self)
{
    empty_field(self->draft, "at_least");
    for (guint i = 0; i < self->counts->len; i++) {
        ExQuorum *quorum = g_object_get_data(g_ptr_array_index(self->counts, i), SUBJECT_KEY);

        gtk_spin_button_update(g_ptr_array_index(self->counts, i));
        quorum->count = gtk_spin_button_get_value_as_int(g_ptr_array_index(self->counts, i));
        if (quorum->count > 0)
            g_ptr_array_add(self->draft->at_least, ex_record_copy(&ex_quorum_record, quorum));
    }
}

static void read_standings(const ExExpectations *self)
{
    empty_field(self->draft, "done");
    empty_field(self->draft, "failed");
    for (guint i = 0; i < self->standings->len; i++) {
        const guint chosen = gtk_drop_down_get_selected(g_ptr_array_index(self->standings, i));

        if (chosen != STANDING_ANY)
            g_ptr_array_add(chosen == STANDING_DONE ? self->draft->done : self->draft->failed,
                            g_strdup(get_subject(g_ptr_array_index(self->standings, i))));
    }
}

/* What is no JSON is a text. */
static void read_values(const ExExpectations *self)
{
    empty_field(self->draft, "variables");
    for (guint i = 0; i < self->values->len; i++) {
        const char *text = gtk_editable_get_text(g_ptr_array_index(self->values, i));
        g_autoptr(ExValue) parsed = ex_json_parse(text, &(guint){0}, NULL);
        ExValue plain = {EX_VALUE_TEXT, .text = (char *)text};
        const ExExpectedValue expected = {.variable = (char *)get_subject(g_ptr_array_index(self->values, i)),
                                          .value = parsed && parsed->kind != EX_VALUE_NULL ? parsed : &plain};

        if (*text)
            g_ptr_array_add(self->draft->variables, ex_record_copy(&ex_expected_value_record, &expected));
    }
}

const ExPlaythrough *ex_expectations_read(ExExpectations *self)
{
    ex_form_commit_typing(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self->box))));
    if (self->are_names_changed)
        read_names(self);
    read_counts(self);
    read_standings(self);
    read_values(self);
    return self->draft;
}
