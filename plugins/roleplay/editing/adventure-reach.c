#include "roleplay/editing/adventure-reach.h"

#include "content/script-file.h"

#define LOCATION (&ex_roleplay_location_record)
#define DIALOG (&ex_roleplay_dialog_record)
#define SEQUENCE (&ex_roleplay_sequence_record)
#define CONDITION (&ex_roleplay_condition_record)

static const ExRecord *const kinds[] = {LOCATION, DIALOG, SEQUENCE, CONDITION};

typedef struct {
    const ExRecord *record;
    const void *type;
} Found;

struct ExRoleplayReach {
    const ExCampaign *campaign;
    GHashTable *types; /* a set */
    GArray *found;     /* the same in the order of finding, as Found */
    bool wins;
};

static void visit_choices(const GPtrArray *choices, ExRoleplayOutcomeVisit visit, gpointer data)
{
    for (guint i = 0; i < choices->len; i++) {
        const ExRoleplayChoice *choice = g_ptr_array_index(choices, i);

        visit(&choice->needs, &choice->then, data);
    }
}

static void visit_location(const ExRoleplayLocation *location, ExRoleplayOutcomeVisit visit, gpointer data)
{
    visit(NULL, &location->first_visit, data);
    visit(NULL, &location->each_visit, data);
    visit_choices(location->choices, visit, data);
    for (guint i = 0; i < location->objects->len; i++) {
        const ExRoleplayObject *object = g_ptr_array_index(location->objects, i);

        visit(&object->needs, &object->then, data);
    }
    for (guint i = 0; i < location->exits->len; i++) {
        const ExRoleplayLocationExit *exit = g_ptr_array_index(location->exits, i);

        visit(&exit->needs, &exit->then, data);
    }
}

void ex_roleplay_foreach_outcome(const ExRecord *record, const void *type, ExRoleplayOutcomeVisit visit,
                                 gpointer data)
{
    const ExRoleplayDialog *dialog = type;

    if (record == LOCATION)
        visit_location(type, visit, data);
    if (record == SEQUENCE)
        visit(NULL, &((const ExRoleplaySequence *)type)->then, data);
    if (record == DIALOG) {
        visit(NULL, &dialog->then, data);
        visit_choices(dialog->selections, visit, data);
    }
}

static void arrive(ExRoleplayReach *self, const ExRecord *record, const char *id)
{
    const void *type = id ? ex_campaign_find(self->campaign, record, id, NULL) : NULL;

    if (type && g_hash_table_add(self->types, (gpointer)type))
        g_array_append_vals(self->found, &(Found){record, type}, 1);
}

/* A condition that is missing is a problem of its own, and shuts nothing. */
static bool can_open(const ExRoleplayReach *self, const ExRoleplayGate *gate)
{
    for (guint i = 0; gate && i < gate->conditions->len; i++) {
        const void *condition =
            ex_campaign_find(self->campaign, CONDITION, g_ptr_array_index(gate->conditions, i), NULL);

        if (condition && !ex_roleplay_reach_has(self, condition))
            return false;
    }
    return true;
}

static void follow(const ExRoleplayGate *needs, const ExRoleplayOutcome *then, gpointer data)
{
    ExRoleplayReach *self = data;

    if (!can_open(self, needs))
        return;
    self->wins |= then->ends == EX_ROLEPLAY_ENDING_WIN;
    for (guint i = 0; i < then->set->len; i++)
        arrive(self, CONDITION, g_ptr_array_index(then->set, i));
    arrive(self, SEQUENCE, then->sequence);
    arrive(self, DIALOG, then->dialog);
    arrive(self, LOCATION, then->go);
}

static void explore(ExRoleplayReach *self, Found found)
{
    const ExRoleplayLocation *location = found.type;
    const ExRoleplayDialog *dialog = found.type;

    if (found.record == DIALOG)
        arrive(self, DIALOG, dialog->otherwise);
    if (found.record != DIALOG || can_open(self, &dialog->needs))
        ex_roleplay_foreach_outcome(found.record, found.type, follow, self);
    for (guint i = 0; found.record == LOCATION && i < location->exits->len; i++) {
        const ExRoleplayLocationExit *exit = g_ptr_array_index(location->exits, i);

        arrive(self, DIALOG, exit->refusal);
        if (can_open(self, &exit->needs))
            arrive(self, LOCATION, exit->to);
    }
}

static void start_from_script(ExRoleplayReach *self, const char *script)
{
    g_auto(GStrv) pieces = g_strsplit_set(script, "\"'", -1);

    for (guint i = 1; pieces[0] && pieces[i]; i++) {
        for (size_t k = 0; k < G_N_ELEMENTS(kinds); k++)
            arrive(self, kinds[k], pieces[i]);
    }
}

static void start_from_text(const ExTextUse *use, gpointer data)
{
    ExRoleplayReach *self = data;
    const char *script =
        use->field->medium == EX_MEDIUM_SCRIPT ? ex_campaign_get_script(self->campaign, use->text) : NULL;

    for (size_t k = 0; k < G_N_ELEMENTS(kinds); k++) {
        if (use->field->to == kinds[k])
            arrive(self, kinds[k], use->text);
    }
    if (script || (use->field->kind == &ex_kind_text && !use->field->translatable))
        start_from_script(self, script ? script : use->text);
}

static void start_from_everything(ExRoleplayReach *self)
{
    for (guint i = 0; i < self->campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(self->campaign->files, i);
        const ExTextFile *script = ex_file_is_script(file) ? file->data : NULL;

        if (file->record == &ex_mission_record && file->data)
            ex_record_foreach_text(file->record, file->data, start_from_text, self);
        if (script && script->text && !g_str_has_prefix(file->path, "playthroughs/"))
            start_from_script(self, script->text);
    }
}

/* Another chapter may have set any of them, if only one is asked about. */
static void start_conditions(ExRoleplayReach *self, bool sets_all)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(self->campaign, CONDITION);

    for (guint i = 0; i < ids->len; i++) {
        const ExRoleplayCondition *condition =
            ex_campaign_find(self->campaign, CONDITION, g_ptr_array_index(ids, i), NULL);

        if (sets_all || condition->at_start)
            arrive(self, CONDITION, condition->id);
    }
}

ExRoleplayReach *ex_roleplay_reach_new(const ExCampaign *campaign, const ExMission *mission)
{
    ExRoleplayReach *self = g_new(ExRoleplayReach, 1);

    *self =
        (ExRoleplayReach){campaign, g_hash_table_new(NULL, NULL), g_array_new(FALSE, FALSE, sizeof(Found))};
    start_conditions(self, mission != NULL);
    if (mission)
        ex_record_foreach_text(&ex_mission_record, mission, start_from_text, self);
    else
        start_from_everything(self);
    /* A condition that is found late may open a gate that was passed over. */
    for (guint known = 0; known < self->found->len;) {
        known = self->found->len;
        for (guint i = 0; i < self->found->len; i++)
            explore(self, g_array_index(self->found, Found, i));
    }
    return self;
}

void ex_roleplay_reach_free(ExRoleplayReach *reach)
{
    g_hash_table_unref(reach->types);
    g_array_unref(reach->found);
    g_free(reach);
}

bool ex_roleplay_reach_has(const ExRoleplayReach *reach, const void *type)
{
    return g_hash_table_contains(reach->types, type);
}

bool ex_roleplay_may_win(const ExCampaign *campaign, const ExMission *mission)
{
    g_autoptr(ExRoleplayReach) reach = ex_roleplay_reach_new(campaign, mission);

    return reach->wins;
}

static bool is_visited_in(const ExCampaign *campaign, const ExRoleplayLocation *location, const char *chapter)
{
    const ExMission *mission = chapter ? ex_campaign_find(campaign, &ex_mission_record, chapter, NULL) : NULL;
    g_autoptr(ExRoleplayReach) reach = mission ? ex_roleplay_reach_new(campaign, mission) : NULL;

    return reach && ex_roleplay_reach_has(reach, location);
}

static const char *find_chapter(const ExCampaign *campaign, const ExRoleplayLocation *location,
                                const char *likely)
{
    g_autoptr(GPtrArray) chapters = ex_campaign_list_ids(campaign, &ex_mission_record);

    if (is_visited_in(campaign, location, likely))
        return likely;
    for (guint i = 0; i < chapters->len; i++) {
        if (is_visited_in(campaign, location, g_ptr_array_index(chapters, i)))
            return g_ptr_array_index(chapters, i);
    }
    return likely;
}

ExOrigin *ex_roleplay_origin_new_at(const ExCampaign *campaign, const ExRoleplayLocation *location,
                                    const char *likely, ExDifficulty difficulty, GError **error)
{
    const char *chapter = find_chapter(campaign, location, likely);

    if (!chapter)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("the campaign has no chapters"));

    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, error);
    if (!mission)
        return NULL;

    const ExRoleplayAdventureStart *start = ex_component_get(&ex_roleplay_adventure_start, mission);
    ExOrigin *origin = ex_origin_new(chapter, difficulty);
    if (g_strcmp0(start->start_location, location->id) != 0)
        origin->head_start.script = g_strdup_printf("skip_pages(true) enter_location(\"%s\")", location->id);
    return origin;
}
