#include "social/window/commands.h"

#include "app/side-window.h"
#include "document/edits.h"
#include "document/placements.h"
#include "document/usages.h"
#include "modes/aside.h"
#include "modes/moving.h"
#include "modes/selection.h"
#include "panels/use-list.h"
#include "social/editing/players.h"
#include "social/editing/starter.h"

enum {
    TILES_FROM_MIDDLE = 4,
    DELETION_HEIGHT = 380
};

#define QUESTION_KEY "ex-social-question"

typedef struct {
    ExPrompt prompt;
    ExEditor *editor;
    char *id; /* of what is to be deleted */
    GtkEditable *name;
    GtkCheckButton *has_starters;
    bool has_position;
    ExPoint position;
    ExSocialAdded added;
    gpointer data;
} Question;

void ex_social_prepare_edit(ExEditor *editor)
{
    ex_editor_set_test_aside(editor);
    ex_editor_settle(editor);
}

static void question_free(gpointer data)
{
    g_free(((Question *)data)->id);
    g_free(data);
}

static Question *start_question(Question question, void (*accepted)(Question *self))
{
    Question *self = g_memdup2(&question, sizeof question);

    g_object_set_data_full(G_OBJECT(self->prompt.window), QUESTION_KEY, self, question_free);
    g_signal_connect_swapped(self->prompt.accept, "clicked", G_CALLBACK(accepted), self);
    return self;
}

static void on_named(Question *self)
{
    ExDocument *document = self->editor->document;
    const char *name = gtk_editable_get_text(self->name);
    g_autoptr(GError) error = NULL;

    ex_social_prepare_edit(self->editor);
    ex_document_begin(document, self->has_starters ? _("Add Persona") : _("Add Group"));

    g_autofree char *party =
        self->has_starters ? ex_social_edit_add_persona(
                                 document, name, gtk_check_button_get_active(self->has_starters), &error)
                           : ex_social_edit_add_group(document, name, &error);
    if (ex_document_finish(document, party && (!self->has_position ||
                                               ex_social_edit_move(document, party, self->position, &error))))
        self->added(self->data, party);
    ex_prompt_conclude(&self->prompt, error);
}

/* A campaign with emotions of its own has no use for those. */
static bool wants_starters(const ExCampaign *campaign)
{
    g_autoptr(GPtrArray) emotions = ex_campaign_list_ids(campaign, &ex_social_emotion_record);

    return emotions->len == 0 ||
           (emotions->len == 1 && g_str_equal(emotions->pdata[0], EX_SOCIAL_STARTER_EMOTION));
}

void ex_social_ask_for_party(GtkWindow *parent, ExEditor *editor, const ExRecord *record,
                             const ExPoint *position, ExSocialAdded added, gpointer data)
{
    const bool is_persona = record == &ex_social_persona_record;
    Question *self = start_question(
        (Question){ex_prompt_new(parent, editor, is_persona ? _("Add Persona") : _("Add Group"), _("_Add")),
                   editor, .has_position = position != NULL, .position = position ? *position : (ExPoint){0},
                   .added = added, .data = data},
        on_named);

    gtk_widget_add_css_class(ex_prompt_add_text(&self->prompt, _(record->help)), "dim-label");
    self->name = ex_prompt_add_entry(&self->prompt, _("Name"), NULL);
    if (is_persona) {
        self->has_starters = GTK_CHECK_BUTTON(
            gtk_check_button_new_with_mnemonic(_("_Start with happiness, talking and resting")));
        gtk_check_button_set_active(self->has_starters, wants_starters(editor->campaign));
        gtk_box_append(self->prompt.content, GTK_WIDGET(self->has_starters));
    }
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    gtk_window_present(self->prompt.window);
}

static bool delete_party(ExEditor *editor, const char *party, GError **error)
{
    ex_document_begin(editor->document, _("Delete Type"));
    return ex_document_finish(editor->document, ex_social_edit_isolate(editor->document, party, error) &&
                                                    ex_edit_delete(editor->document, party, NULL, error));
}

static void on_deletion_confirmed(Question *self)
{
    g_autoptr(GError) error = NULL;

    ex_social_prepare_edit(self->editor);
    delete_party(self->editor, self->id, &error);
    ex_prompt_conclude(&self->prompt, error);
}

static bool is_of_tie(const ExField *field)
{
    static const ExRecord *const records[] = {&ex_social_regard_record, &ex_social_link_record,
                                              &ex_social_member_record};

    for (size_t i = 0; field && i < G_N_ELEMENTS(records); i++) {
        if ((uintptr_t)field - (uintptr_t)records[i]->fields < records[i]->n_fields * sizeof *field)
            return true;
    }
    return false;
}

/* ExUse. */
static GArray *list_other_uses(const ExCampaign *campaign, const char *party)
{
    g_auto(ExSubject) subject = {0};

    ex_subject_resolve(campaign, party, &subject, NULL);

    GArray *uses = ex_campaign_find_dependants(campaign, &subject);
    for (guint i = uses->len; i-- > 0;) {
        if (is_of_tie(g_array_index(uses, ExUse, i).field))
            g_array_remove_index(uses, i);
    }
    return uses;
}

/* Takes @uses. */
static void ask_about_deleting(GtkWindow *parent, ExEditor *editor, const char *party, const char *name,
                               GArray *uses)
{
    const Question *self =
        start_question((Question){ex_prompt_new(parent, editor, _("This Is in Use"), _("_Delete Anyway")),
                                  editor, g_strdup(party)},
                       on_deletion_confirmed);
    g_autofree char *summary = ex_uses_summarise(uses);
    ExUseList *list = ex_use_list_new(editor);

    gtk_widget_add_css_class(ex_prompt_add_text(&self->prompt, name), "heading");
    ex_prompt_add_text(&self->prompt, summary);
    gtk_box_append(self->prompt.content, ex_use_list_get_widget(list));
    ex_use_list_show(list, uses);
    gtk_widget_remove_css_class(self->prompt.accept, "suggested-action");
    gtk_widget_add_css_class(self->prompt.accept, "destructive-action");
    g_object_set(self->prompt.window, "default-widget", NULL, "default-height", DELETION_HEIGHT, NULL);
    gtk_window_present(self->prompt.window);
}

void ex_social_delete(GtkWindow *parent, ExEditor *editor, const char *id)
{
    g_autofree char *copy = g_strdup(id);
    g_autoptr(GError) error = NULL;
    ExSocialSubject subject;

    ex_social_prepare_edit(editor);
    if (!ex_social_find_subject(editor->campaign, copy, &subject))
        return;

    g_autoptr(GArray) uses = subject.list ? NULL : list_other_uses(editor->campaign, copy);
    if (subject.list)
        ex_social_edit_untie(editor->document, copy, &error);
    else if (uses->len == 0)
        delete_party(editor, copy, &error);
    else
        ask_about_deleting(parent, editor, copy, ex_type_get_label(subject.party), g_steal_pointer(&uses));
    ex_editor_report(editor, error);
}

/* That of those who have the persona already, or else the campaign's @nth. */
static const ExCharacterType *choose_type(ExEditor *editor, const char *persona, guint nth)
{
    g_autoptr(GHashTable) all = ex_social_find_players(editor->campaign, ex_editor_get_mission(editor));
    const ExSocialPlayers *players = g_hash_table_lookup(all, persona);
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(editor->campaign, &ex_character_type_record);
    const char *id = nth < ids->len ? g_ptr_array_index(ids, nth) : NULL;

    if (players && players->record == &ex_character_type_record)
        id = players->likeness->id;
    else if (players && players->likeness && ((const ExCastMember *)players->likeness)->character_type)
        id = ((const ExCastMember *)players->likeness)->character_type;
    return ex_campaign_find(editor->campaign, &ex_character_type_record, id, NULL);
}

typedef struct {
    ExEditor *editor;
    const ExCharacterType *type;
} Newcomer;

static bool has_room(ExPoint at, gpointer data)
{
    const Newcomer *newcomer = data;

    return !ex_moving_find_objection(newcomer->editor, newcomer->type, at);
}

/* Returns the id of its placement, or 0. It is @across tiles from the middle of the view. */
static int32_t place(ExEditor *editor, const char *persona, guint nth_type, int across, GError **error)
{
    const ExType *known = ex_campaign_find(editor->campaign, &ex_social_persona_record, persona, error);
    Newcomer newcomer = {editor, choose_type(editor, persona, nth_type)};
    const ExRect area = ex_map_get_area(editor->terrain->map);
    ExPoint at = ex_tile_at(ex_view_get_camera(editor->view)->centre);

    if (!known || !ex_editor_may_edit(editor, &ex_characters_mode))
        return 0;
    if (!newcomer.type || !ex_rect_find_nearest(area, ex_rect_clamp(area, (ExPoint){at.x + across, at.y}),
                                                has_room, &newcomer, &at)) {
        g_set_error(error, EX_ERROR, EX_ERROR_INVALID, _("there is nowhere on the map for “%s” to stand"),
                    persona);
        return 0;
    }

    g_autoptr(ExPlacement) placement = ex_record_new(&ex_placement_record);
    placement->type = g_strdup(newcomer.type->id);
    placement->name = g_strdup(known->name);
    placement->x = at.x;
    placement->y = at.y;
    ((ExSocialCasting *)ex_component_get(&ex_social_placement_component, placement))->persona =
        g_strdup(persona);
    return ex_edit_place(editor->document, editor->chapter, placement, error);
}

void ex_social_place(ExEditor *editor, const char *persona)
{
    g_autofree char *id = g_strdup(persona);
    g_autoptr(GError) error = NULL;

    ex_social_prepare_edit(editor);

    const int32_t placed = place(editor, id, 0, 0, &error);
    if (placed)
        ex_selection_take_one(editor, placed);
    ex_editor_report(editor, error);
}

void ex_social_give_to_selection(ExEditor *editor, const char *persona)
{
    g_autoptr(ExValue) value = ex_value_new_text(persona);
    g_autoptr(GError) error = NULL;

    ex_social_prepare_edit(editor);
    if (ex_editor_may_edit(editor, &ex_characters_mode))
        ex_edit_set_placements(editor->document, editor->chapter, editor->selection, "persona", value,
                               &error);
    ex_editor_report(editor, error);
}

static bool befriend(ExEditor *editor, const char *party, const char *other, guint nth, GError **error)
{
    const ExRecord *record = NULL;
    g_autofree char *persona = ex_address_get_type(party, &record);
    g_autofree char *tie = ex_social_edit_tie(editor->document, EX_SOCIAL_TIE_ATTITUDE,
                                              EX_SOCIAL_STARTER_ATTITUDE, party, other, error);

    return tie && (!editor->terrain ||
                   place(editor, persona, nth, nth ? TILES_FROM_MIDDLE : -TILES_FROM_MIDDLE, error));
}

bool ex_social_add_two_friends(ExEditor *editor)
{
    ExDocument *document = editor->document;
    g_autoptr(GError) error = NULL;

    ex_social_prepare_edit(editor);
    ex_document_begin(document, _("Add Persona"));

    /* TRANSLATORS: this and the next are the first names of two friends in an example, a man and a woman. */
    g_autofree char *first = ex_social_edit_add_persona(document, _("Asher"), true, &error);
    g_autofree char *second = first ? ex_social_edit_add_persona(document, _("Tirzah"), true, &error) : NULL;
    const bool ok =
        second && befriend(editor, first, second, 0, &error) && befriend(editor, second, first, 1, &error);

    ex_document_finish(document, ok);
    ex_editor_report(editor, error);
    return ok;
}
