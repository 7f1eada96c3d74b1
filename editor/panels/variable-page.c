#include "panels/variable-page.h"

#include "base/json.h"
#include "base/limits.h"
#include "document/names.h"
#include "document/story-links.h"
#include "document/usages.h"
#include "document/variables.h"
#include "modes/selection.h"
#include "panels/form.h"
#include "panels/panel.h"

enum {
    MOST_CHARACTERS_OFFERED = 200
};

typedef enum {
    OF_MISSION,
    OF_CAMPAIGN
} Scope;

static const ExChoice scopes[] = {
    {"mission", N_("This mission")}, {"campaign", N_("The whole campaign")}, {0}};

/* A variable as the form shows it, with a field for the first value of each kind. It owns nothing. */
typedef struct {
    ExNode node;
    char *id;
    char *comment;
    ExValue *number;
    char *text;
    int64_t character;
    ExPoint point;
    int32_t integer;
    Scope scope;
    ExVariableKind kind;
    bool boolean;
} Sheet;

#define START N_("Starts as")

static const ExField sheet_fields[] = {
    EX_ID(Sheet, id, N_("Name"), .help = N_("Triggers and cutscenes follow when it changes.")),
    EX_ENUM(Sheet, scope, N_("Belongs to"), .choices = scopes,
            .help = N_("One of the campaign keeps its value from chapter to chapter.")),
    EX_ENUM(Sheet, kind, N_("Kind"), .choices = ex_variable_kind_choices),
    EX_TEXT(Sheet, comment, N_("Comment")),
    EX_INT(Sheet, integer, START, .min = -INT32_MAX, .max = INT32_MAX),
    EX_BOOL(Sheet, boolean, START),
    EX_VALUE(Sheet, number, START),
    EX_TEXT(Sheet, text, START),
    EX_POINT(Sheet, point, START, .min = -EX_MAP_MARGIN, .max = EX_MAP_MAX_SIZE),
    EX_INT(Sheet, character, START, .min = 0, .max = INT64_MAX,
           .help = N_("The list has those with a name, and whoever is selected on the map.")),
};

static const ExRecord sheet_record = EX_RECORD(Sheet, "variable_sheet", sheet_fields, N_("Variable"));

struct ExVariablePage {
    GtkWidget *widget;
    ExEditor *editor;
    ExVariableMoved moved;
    gpointer data;
    char *chapter, *id;
    ExForm *head, *rest; /* a change of kind remakes only the second, so the focus stays */
    GtkSizeGroup *labels;
};

static char *describe_character(ExEditor *editor, int64_t id)
{
    const ExMission *mission = ex_editor_get_mission(editor);
    const ExPlacement *placement = mission && id > 0 && id <= EX_MAX_PLACEMENT_ID
                                       ? ex_mission_find_placement(mission, (int32_t)id)
                                       : NULL;

    if (placement)
        return ex_placement_describe(editor->campaign, placement);
    return id == 0 ? g_strdup(_("Nobody")) : g_strdup_printf(_("Character %lld"), (long long)id);
}

char *ex_variable_describe_value(ExEditor *editor, ExVariableKind kind, const ExValue *value)
{
    g_autoptr(ExValue) fitted = ex_variable_fit(&(ExVariable){.id = "", .kind = kind}, value, NULL);

    if (!fitted)
        return ex_value_describe(value);
    switch (kind) {
    case EX_VARIABLE_BOOLEAN:
        return g_strdup(fitted->integer ? _("Yes") : _("No"));
    case EX_VARIABLE_TEXT:
        return g_strdup_printf(_("“%s”"), fitted->text);
    case EX_VARIABLE_POINT:
        return g_strdup_printf("%lld, %lld", (long long)ex_value_get(fitted, "x")->integer,
                               (long long)ex_value_get(fitted, "y")->integer);
    case EX_VARIABLE_CHARACTER:
        return describe_character(editor, fitted->integer);
    default:
        return ex_json_write_line(fitted);
    }
}

static void offer_characters(ExOffer *offer, const void *record, gpointer data)
{
    const ExVariablePage *self = data;
    const ExMission *mission = self->chapter ? ex_editor_get_mission(self->editor) : NULL;
    guint count = 0;

    ex_offer_add(offer, "0", _("Nobody"));
    for (guint i = 0; mission && i < mission->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(mission->characters, i);
        const bool is_known =
            placement->name || placement->cast || ex_selection_has(self->editor, placement->id);

        if (placement->id != ((const Sheet *)record)->character &&
            (!is_known || ex_placement_is_crowd(placement) || count++ >= MOST_CHARACTERS_OFFERED))
            continue;

        g_autofree char *id = g_strdup_printf("%d", placement->id);
        g_autofree char *label = ex_placement_describe(self->editor->campaign, placement);
        ex_offer_add(offer, id, label);
    }
}

void ex_variable_page_show(ExVariablePage *page, const char *chapter, const ExVariable *variable)
{
    const ExVariableKind kind = variable->kind;
    g_autoptr(ExValue) start = ex_variable_fit(variable, variable->start, NULL);
    g_autofree char *keys = g_strconcat(ex_variable_kind_choices[kind].name, " comment", NULL);
    const int64_t whole =
        start && (start->kind == EX_VALUE_INT || start->kind == EX_VALUE_BOOL) ? start->integer : 0;
    Sheet sheet = {.id = variable->id,
                   .comment = variable->comment,
                   .number = start,
                   .text = start && kind == EX_VARIABLE_TEXT ? start->text : NULL,
                   .character = whole,
                   .integer = (int32_t)CLAMP(whole, -INT32_MAX, INT32_MAX),
                   .scope = chapter ? OF_MISSION : OF_CAMPAIGN,
                   .kind = kind,
                   .boolean = whole != 0};
    char *copy = g_strdup(chapter);

    ex_variable_get_tile(variable, &sheet.point);
    g_free(page->chapter);
    g_free(page->id);
    page->chapter = copy;
    page->id = g_strdup(variable->id);
    ex_form_show(page->head, &sheet_record, &sheet, "id scope kind");
    ex_form_show(page->rest, &sheet_record, &sheet, keys);
    ex_form_disable_only(page->head, ex_editor_get_mission(page->editor) ? NULL : "scope");
    ex_panel_align_labels(ex_form_get_widget(page->head), page->labels);
    ex_panel_align_labels(ex_form_get_widget(page->rest), page->labels);
    gtk_widget_set_sensitive(page->widget, !page->editor->play);
}

static bool is_in_scripts(const ExCampaign *campaign, const char *address)
{
    g_auto(ExSubject) subject = {0};
    g_autoptr(GArray) uses = ex_subject_resolve(campaign, address, &subject, NULL)
                                 ? ex_campaign_find_uses(campaign, &subject)
                                 : NULL;

    return uses && uses->len > 0 && g_array_index(uses, ExUse, uses->len - 1).kind == EX_USE_SCRIPT;
}

static void rename_to(const ExVariablePage *self, const char *chapter, const char *id, const char *name,
                      GError **error)
{
    ExEditor *editor = self->editor;
    g_autofree char *address = ex_address_of_variable(chapter, id);
    g_autofree char *wanted = ex_variable_name_to_id(*name ? name : id);

    if (g_str_equal(wanted, id))
        return;

    const bool leaves_scripts = is_in_scripts(editor->campaign, address);
    g_autofree char *warning =
        g_strdup_printf(_("A script still says “%s”. Scripts are left as they are."), id);
    g_autofree char *renamed = NULL;
    ex_document_begin(editor->document, _("Rename"));
    ex_edit_rename_to(editor->document, address, wanted, &renamed, error);
    ex_editor_stay_in_chapter(editor);
    if (!ex_document_finish(editor->document, renamed != NULL))
        return;

    g_autofree char *stored = g_path_get_basename(renamed);
    self->moved(chapter, stored, self->data);
    if (leaves_scripts)
        ex_editor_tell(editor, warning);
}

static void move_to(const ExVariablePage *self, const char *chapter, const char *id, Scope scope,
                    GError **error)
{
    ExEditor *editor = self->editor;

    if (scope == OF_CAMPAIGN && chapter && ex_edit_share_variable(editor->document, chapter, id, error))
        self->moved(NULL, id, self->data);
    if (scope == OF_MISSION && !chapter &&
        ex_edit_claim_variable(editor->document, editor->chapter, id, error))
        self->moved(editor->chapter, id, self->data);
}

/* @value is as the control gives it, which may be a number in digits. */
static bool set_start(const ExVariablePage *self, const ExField *field, const ExValue *value, GError **error)
{
    Sheet *sheet = ex_record_new(&sheet_record);
    const bool is_blank = value->kind == EX_VALUE_TEXT && *value->text == '\0';
    g_autoptr(ExValue) start =
        ex_field_set(field, sheet, is_blank ? &(ExValue){.kind = EX_VALUE_NULL} : value, error)
            ? ex_field_write(field, sheet)
            : NULL;
    g_autofree char *chapter = g_strdup(self->chapter);
    g_autofree char *id = g_strdup(self->id);

    ex_record_free(&sheet_record, sheet);
    return start && ex_edit_set_variable_start(self->editor->document, chapter, id, start, error);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExVariablePage *self = data;
    ExEditor *editor = self->editor;
    g_autofree char *chapter = g_strdup(self->chapter);
    g_autofree char *id = g_strdup(self->id);
    g_autofree char *address = ex_address_of_variable(chapter, id);
    g_autoptr(GError) error = NULL;
    Sheet chosen = {0};
    ExLocation location;

    if (!editor->view || editor->play || !ex_address_resolve(editor->campaign, address, &location, NULL))
        return;
    ex_editor_settle(editor);
    if (field->kind == &ex_kind_enum)
        ex_field_set(field, &chosen, value, NULL);
    if (g_str_equal(field->key, "id")) {
        rename_to(self, chapter, id, value->text, &error);
    } else if (g_str_equal(field->key, "scope")) {
        move_to(self, chapter, id, chosen.scope, &error);
    } else if (g_str_equal(field->key, "kind")) {
        ex_edit_set_variable_kind(editor->document, chapter, id, chosen.kind, &error);
    } else if (g_str_equal(field->key, "comment")) {
        ex_panel_set_field(editor, address, field, value, burst);
    } else {
        ex_document_begin_merging(editor->document, _("Change First Value"), ex_hash_text(burst, address));
        ex_document_finish(editor->document, set_start(self, field, value, &error));
    }
    if (error && ex_address_resolve(editor->campaign, address, &location, NULL))
        ex_variable_page_show(self, chapter, location.data);
    ex_editor_report(editor, error);
}

static void page_free(gpointer data)
{
    ExVariablePage *self = data;

    g_object_unref(self->labels);
    g_free(self->chapter);
    g_free(self->id);
    g_free(self);
}

ExVariablePage *ex_variable_page_new(ExEditor *editor, ExVariableMoved moved, gpointer data)
{
    ExVariablePage *self = g_new(ExVariablePage, 1);

    *self = (ExVariablePage){gtk_box_new(GTK_ORIENTATION_VERTICAL, 4),
                             editor,
                             moved,
                             data,
                             .head = ex_form_new(editor->campaign, on_edited, self),
                             .rest = ex_form_new(editor->campaign, on_edited, self),
                             .labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL)};
    ex_form_set_choices(self->rest, "character", offer_characters, self);
    gtk_box_append(GTK_BOX(self->widget), ex_form_get_widget(self->head));
    gtk_box_append(GTK_BOX(self->widget), ex_form_get_widget(self->rest));
    g_object_set_data_full(G_OBJECT(self->widget), "ex-variable-page", self, page_free);
    return self;
}

GtkWidget *ex_variable_page_get_widget(const ExVariablePage *page)
{
    return page->widget;
}
