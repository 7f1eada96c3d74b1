#include "panels/blank-popover.h"

#include "base/text.h"
#include "content/variable.h"
#include "document/suggestions.h"
#include "modes/picking.h"
#include "panels/panel.h"
#include "panels/passing-popover.h"
#include "panels/roster.h"

enum {
    WIDTH = 320,
    TEXT_WIDTH = 480,
    ROW_HEIGHT = 33,
    TALLEST_LIST = 250,
    SHORT_LIST = 150,
    MOST_WITHOUT_SEARCH = 7
};

typedef struct {
    ExEditor *editor;
    char *holder;
    char *key;
} Target;

typedef struct {
    ExPanel panel;
    Target target;
    ExBlank blank; /* the popover closes on any edit */
    GArray *suggestions;
    guint present; /* the suggestion that the blank holds, or G_MAXUINT */
    ExRoster *roster;
    GtkBox *column;
    GtkLabel *complaint;
    GtkWidget *entry, *list, *answers, *variable; /* any may be NULL */
    bool is_typed_in;
    bool is_over;
} BlankPopover;

static bool fill_target(const Target *target, const ExOperand *operand, GError **error)
{
    ExEditor *editor = target->editor;
    g_auto(ExBlank) blank = {0};

    return ex_blank_find(editor->book, editor->campaign, target->holder, target->key, &blank, error) &&
           ex_edit_fill_blank(editor->document, &blank, operand, error);
}

static void dismiss(BlankPopover *self)
{
    self->is_over = true;
    gtk_popover_popdown(GTK_POPOVER(self->panel.widget));
}

static void finish(BlankPopover *self, const ExOperand *operand)
{
    g_autoptr(GError) error = NULL;

    dismiss(self);
    ex_editor_settle(self->panel.editor);
    fill_target(&self->target, operand, &error);
    ex_editor_report(self->panel.editor, error);
}

static ExOperand *read_typed(const BlankPopover *self, GError **error)
{
    if (self->answers)
        return ex_answers_form_read(self->answers);

    const char *typed = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    g_autoptr(GError) cause = NULL;
    ExOperand *operand = *typed ? ex_blank_parse(&self->blank, typed, &cause) : NULL;

    /* What is no literal may be the name of one of the choices. */
    for (guint i = 0; cause && i < self->suggestions->len; i++) {
        const ExSuggestion *suggestion = &g_array_index(self->suggestions, ExSuggestion, i);

        if (suggestion->key && ex_text_same_title(suggestion->label, typed))
            return ex_suggestion_make_operand(suggestion, &self->blank);
    }
    if (cause)
        g_propagate_error(error, g_steal_pointer(&cause));
    return operand;
}

static void add_variable(BlankPopover *self)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(GError) error = NULL;

    dismiss(self);
    ex_document_begin(editor->document, _("New Variable"));

    g_autoptr(ExOperand) operand = ex_variable_form_add(self->variable, editor, &error);
    ex_document_finish(editor->document, operand && fill_target(&self->target, operand, &error));
    ex_editor_report(editor, error);
}

static void apply(BlankPopover *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(ExOperand) operand = self->is_typed_in && !self->variable ? read_typed(self, &error) : NULL;

    if (self->variable) {
        add_variable(self);
    } else if (error) {
        g_autofree char *sentence = ex_text_to_sentence(error->message);

        gtk_label_set_text(self->complaint, sentence);
        gtk_widget_set_visible(GTK_WIDGET(self->complaint), TRUE);
    } else if (self->is_typed_in) {
        finish(self, operand);
    } else {
        dismiss(self);
    }
}

static void on_closed(BlankPopover *self)
{
    if (self->is_over || !self->is_typed_in || self->variable || !self->panel.editor->view)
        return;

    g_autoptr(GError) error = NULL;
    g_autoptr(ExOperand) operand = read_typed(self, &error);
    if (error)
        ex_editor_report(self->panel.editor, error);
    else
        finish(self, operand);
}

static gboolean on_key(BlankPopover *self, guint keyval)
{
    if (keyval == GDK_KEY_Escape)
        dismiss(self);
    return keyval == GDK_KEY_Escape;
}

static void on_typed(BlankPopover *self)
{
    const char *typed = self->entry ? gtk_editable_get_text(GTK_EDITABLE(self->entry)) : "";

    self->is_typed_in = true;
    gtk_widget_set_visible(GTK_WIDGET(self->complaint), FALSE);
    if (self->roster && self->blank.parameter.sort != EX_SORT_TEXT)
        ex_roster_set_search(self->roster, g_unichar_isalpha(g_utf8_get_char(typed)) ? typed : "");
}

static void on_emptied(BlankPopover *self)
{
    finish(self, NULL);
}

static void on_picked(const ExOperand *operand, gpointer data)
{
    g_autoptr(GError) error = NULL;

    if (operand && !fill_target(data, operand, &error))
        ex_editor_report(((const Target *)data)->editor, error);
}

static void free_target(gpointer data)
{
    g_free(((Target *)data)->holder);
    g_free(((Target *)data)->key);
    g_free(data);
}

static void on_pick_clicked(BlankPopover *self)
{
    const Target target = {self->panel.editor, g_strdup(self->target.holder), g_strdup(self->target.key)};

    dismiss(self);
    ex_editor_pick(target.editor, self->blank.parameter.sort, self->blank.parameter.named, on_picked,
                   g_memdup2(&target, sizeof target), free_target);
}

static guint count(ExEditor *editor, gpointer data)
{
    return ((const BlankPopover *)data)->suggestions->len;
}

static const char *get_search(const BlankPopover *self)
{
    return self->list ? gtk_editable_get_text(GTK_EDITABLE(gtk_widget_get_first_child(self->list))) : "";
}

/* Where only a variable will do, “New Variable…” matches any search. */
static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const BlankPopover *self = data;
    const ExSuggestion *suggestion = &g_array_index(self->suggestions, ExSuggestion, index);
    const bool makes_variable = !suggestion->key && self->blank.parameter.sort == EX_SORT_NAME;

    *row = (ExRosterRow){g_strconcat(suggestion->label, index == self->present ? "  ✓" : NULL, NULL),
                         g_strdup(suggestion->kind),
                         g_strdup(makes_variable ? get_search(self) : suggestion->words),
                         suggestion->record,
                         suggestion->type,
                         .color = suggestion->color};
}

static void activate(ExEditor *editor, guint index, gpointer data)
{
    BlankPopover *self = data;
    const ExSuggestion *suggestion = &g_array_index(self->suggestions, ExSuggestion, index);

    if (suggestion->key) {
        g_autoptr(ExOperand) operand = ex_suggestion_make_operand(suggestion, &self->blank);

        finish(self, operand);
        return;
    }
    self->variable = ex_variable_form_new(&self->blank);
    gtk_box_append(self->column, self->variable);
    if (!g_str_match_string(get_search(self), suggestion->label, TRUE))
        gtk_editable_set_text(GTK_EDITABLE(gtk_widget_get_first_child(self->variable)), get_search(self));
    gtk_widget_grab_focus(gtk_widget_get_first_child(self->variable));
    gtk_widget_set_visible(self->list, FALSE);
    if (self->entry)
        gtk_widget_set_visible(self->entry, FALSE);
}

static GtkLabel *add_note(const BlankPopover *self, const char *text, const char *style)
{
    GtkWidget *note = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                   "max-width-chars", 30, "visible", text != NULL, NULL);

    gtk_widget_set_css_classes(note, (const char *[]){"caption", style, NULL});
    gtk_box_append(self->column, note);
    return GTK_LABEL(note);
}

static void add_header(BlankPopover *self)
{
    const ExParameter *parameter = &self->blank.parameter;
    GtkBox *header = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    GtkWidget *title =
        g_object_new(GTK_TYPE_LABEL, "label", _(parameter->label), "xalign", 0.0F, "hexpand", TRUE, NULL);

    gtk_widget_add_css_class(title, "heading");
    gtk_box_append(header, title);
    if (!self->blank.is_unknown && ex_sort_can_be_picked(parameter->sort, parameter->named)) {
        GtkWidget *pick = g_object_new(GTK_TYPE_BUTTON, "child",
                                       g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name",
                                                    "ex-target-symbolic", "label", _("Pick on Map"), NULL),
                                       NULL);

        ex_widget_set_accessible_name(pick, _("Pick on Map"));
        g_signal_connect_swapped(pick, "clicked", G_CALLBACK(on_pick_clicked), self);
        gtk_box_append(header, pick);
    }
    if (self->blank.operand)
        gtk_box_append(header, ex_flat_button_new("edit-clear-symbolic", _("Empty the Blank"),
                                                  G_CALLBACK(on_emptied), self));
    gtk_box_append(self->column, GTK_WIDGET(header));

    /* The help of the other sorts tells a script how to write them. */
    const bool has_help = parameter->field->help && parameter->field->kind != &ex_kind_value &&
                          parameter->sort != EX_SORT_WHO && parameter->sort != EX_SORT_TILE;
    add_note(self,
             self->blank.is_unknown ? _("The block’s function has no such parameter.")
             : has_help             ? _(parameter->field->help)
                                    : NULL,
             "dim-label");
}

static void add_entry(BlankPopover *self, const char *prompt)
{
    g_autofree char *literal = ex_blank_dup_literal(&self->blank);

    self->entry = g_object_new(GTK_TYPE_ENTRY, "text", literal, "placeholder-text", prompt, "tooltip-text",
                               prompt, "secondary-icon-name", "object-select-symbolic",
                               "secondary-icon-tooltip-text", _("Apply"), NULL);
    ex_widget_set_accessible_name(self->entry, _("Value"));
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(apply), self);
    g_signal_connect_swapped(self->entry, "icon-release", G_CALLBACK(apply), self);
    gtk_box_append(self->column, self->entry);
    if (*literal && self->blank.parameter.sort == EX_SORT_NUMBER)
        add_note(self, prompt, "dim-label");
}

static bool starts_in_entry(const BlankPopover *self)
{
    return self->entry && (self->blank.parameter.sort != EX_SORT_NAME || self->suggestions->len == 0);
}

static void add_list(BlankPopover *self)
{
    static const ExRosterClass class = {N_("Choices"),
                                        N_("Search the Choices"),
                                        N_("The mission has nothing of this kind yet"),
                                        .count = count,
                                        .fill = fill,
                                        .activate = activate};
    const ExSort sort = self->blank.parameter.sort;
    const int needed = (int)MIN(self->suggestions->len + 2, TALLEST_LIST) * ROW_HEIGHT;

    self->present = ex_suggestions_find_present(self->suggestions, &self->blank);
    self->roster = ex_roster_new(self->panel.editor, &class, self);
    self->list = ex_roster_get_widget(self->roster);
    gtk_widget_set_visible(gtk_widget_get_first_child(self->list),
                           !starts_in_entry(self) ||
                               (sort == EX_SORT_TEXT && self->suggestions->len > MOST_WITHOUT_SEARCH));
    if (self->blank.parameter.named == &ex_variable_record)
        g_signal_connect_swapped(gtk_widget_get_first_child(self->list), "changed",
                                 G_CALLBACK(ex_roster_refresh), self->roster);
    gtk_widget_set_size_request(
        self->list, -1,
        MIN(needed, sort == EX_SORT_TEXT || sort == EX_SORT_NUMBER ? SHORT_LIST : TALLEST_LIST));
    gtk_box_append(self->column, self->list);
}

static void on_shown(BlankPopover *self)
{
    if (self->answers)
        gtk_widget_grab_focus(gtk_widget_get_last_child(self->answers));
    else if (starts_in_entry(self))
        gtk_widget_grab_focus(self->entry);
    else if (self->list)
        gtk_widget_grab_focus(gtk_widget_get_first_child(self->list));
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER | EX_CHANGED_PLAYING) &&
        gtk_widget_get_visible(panel->widget))
        dismiss((BlankPopover *)panel);
}

static void clear(ExPanel *panel)
{
    BlankPopover *self = (BlankPopover *)panel;

    ex_blank_clear(&self->blank);
    g_clear_pointer(&self->suggestions, g_array_unref);
    g_free(self->target.holder);
    g_free(self->target.key);
}

static void connect_input(BlankPopover *self)
{
    GtkWidget *popover = self->panel.widget;
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GSimpleAction) action = g_simple_action_new("apply", NULL);
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect_swapped(action, "activate", G_CALLBACK(apply), self);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    gtk_widget_insert_action_group(popover, "blank", G_ACTION_GROUP(actions));
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(popover, keys);
    g_signal_connect_swapped(popover, "closed", G_CALLBACK(on_closed), self);
    g_signal_connect_data(popover, "show", G_CALLBACK(on_shown), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWidget *ex_blank_popover_new(ExEditor *editor, const char *holder, const char *key)
{
    Target target = {editor, g_strdup(holder), g_strdup(key)};
    ExBlank blank = {0};

    if (!ex_blank_find(editor->book, editor->campaign, target.holder, target.key, &blank, NULL)) {
        g_free(target.holder);
        g_free(target.key);
        return NULL;
    }

    BlankPopover *self = ex_panel_new(sizeof *self, (ExPanel){gtk_popover_new(), editor, update, clear});
    const ExSort sort = blank.parameter.sort;
    g_autofree char *prompt = ex_blank_dup_prompt(&blank);

    self->target = target;
    self->blank = blank;
    self->suggestions = ex_blank_suggest(&blank);
    self->column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                "width-request", sort == EX_SORT_TEXT ? TEXT_WIDTH : WIDTH, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->column), "chooser");
    add_header(self);
    if (prompt)
        add_entry(self, prompt);
    self->complaint = add_note(self, NULL, "error");
    if (sort == EX_SORT_ANSWERS) {
        self->answers = ex_answers_form_new(blank.operand);
        self->is_typed_in = !blank.operand || blank.operand->answers->len > 0;
        g_signal_connect_swapped(gtk_widget_get_first_child(self->answers), "changed", G_CALLBACK(on_typed),
                                 self);
        gtk_box_append(self->column, self->answers);
    } else if (!prompt || self->suggestions->len > 0) {
        add_list(self);
    }
    gtk_popover_set_child(GTK_POPOVER(self->panel.widget), GTK_WIDGET(self->column));
    connect_input(self);
    return ex_panel_start(&self->panel);
}
