#include "panels/trigger-rows.h"

#include "document/block-mentions.h"
#include "modes/findings.h"
#include "modes/inquiry.h"
#include "story/switches.h"
#include "trace/diagnosis.h"

enum {
    INDENT = 14,
    /* The sidebar has no room for more folders than this, one in another. */
    DEEPEST = 8
};

static void clear_row(gpointer row)
{
    g_free(((ExTriggerRow *)row)->folder);
}

ExTriggerRows ex_trigger_rows_start(void)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(ExTriggerRow));

    g_array_set_clear_func(rows, clear_row);
    return (ExTriggerRows){rows, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void ex_trigger_rows_clear(ExTriggerRows *self)
{
    g_array_unref(self->rows);
    g_hash_table_unref(self->folded);
    g_hash_table_unref(self->troubled);
}

static void add_level(ExTriggerRows *self, const GPtrArray *triggers, const GArray *members, size_t length,
                      int depth);

/* Takes @folder. */
static void add_folder(ExTriggerRows *self, const GPtrArray *triggers, guint first, char *folder, int depth)
{
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = first; i < triggers->len; i++)
        g_array_append_vals(members, &i, ex_trigger_is_within(triggers->pdata[i], folder));
    g_array_append_vals(self->rows, &(ExTriggerRow){first, members->len, depth, folder}, 1);
    if (!g_hash_table_contains(self->folded, folder))
        add_level(self, triggers, members, strlen(folder), depth + 1);
}

/* @members are within one folder, whose name has @length bytes. At the top, NULL stands for them all. */
static void add_level(ExTriggerRows *self, const GPtrArray *triggers, const GArray *members, size_t length,
                      int depth)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < (members ? members->len : triggers->len); i++) {
        const guint index = members ? g_array_index(members, guint, i) : i;
        const char *path = ((const ExTrigger *)triggers->pdata[index])->folder;

        if (!path || !path[length] || self->is_searched || depth == DEEPEST) {
            g_array_append_vals(self->rows, &(ExTriggerRow){index, .depth = depth}, 1);
            continue;
        }

        const size_t end = length + 1 + strcspn(path + length + 1, "/");
        if (g_hash_table_add(seen, g_strndup(path, end)))
            add_folder(self, triggers, index, g_strndup(path, end), depth);
    }
}

void ex_trigger_rows_renew(ExTriggerRows *self, ExEditor *editor)
{
    const ExMission *mission = editor->terrain ? ex_editor_get_mission(editor) : NULL;
    const ExOperand *thing = mission ? ex_triggers_get_state(editor)->thing : NULL;
    g_autoptr(GArray) found = thing ? ex_mission_list_mentioning(editor->campaign, mission, thing) : NULL;

    g_array_set_size(self->rows, 0);
    for (guint i = 0; found && i < found->len; i++)
        g_array_append_vals(self->rows, &(ExTriggerRow){g_array_index(found, guint, i)}, 1);
    if (mission && !found)
        add_level(self, mission->triggers, NULL, 0, 0);
}

static gboolean holds(gpointer folder, gpointer unused, gpointer trigger)
{
    return ex_trigger_is_within(trigger, folder);
}

bool ex_trigger_rows_unfold(ExTriggerRows *self, const ExTrigger *trigger)
{
    return g_hash_table_foreach_remove(self->folded, holds, (gpointer)trigger) > 0;
}

void ex_trigger_rows_note_problems(ExTriggerRows *self, ExEditor *editor)
{
    const ExProblems *problems = editor->view ? ex_findings_get_all(ex_editor_get_findings(editor)) : NULL;
    g_autofree char *prefix = ex_address_of_trigger(editor->chapter ? editor->chapter : "", "");

    g_hash_table_remove_all(self->troubled);
    for (guint i = 0; problems && i < problems->len; i++) {
        const ExProblem *problem = problems->pdata[i];
        const char *id = problem->address && g_str_has_prefix(problem->address, prefix)
                             ? problem->address + strlen(prefix)
                             : NULL;

        if (id && problem->severity != EX_SEVERITY_NOTE)
            g_hash_table_add(self->troubled, g_strndup(id, strcspn(id, "/")));
    }
}

const ExTrigger *ex_trigger_rows_get(const ExTriggerRows *self, ExEditor *editor, guint index)
{
    const ExMission *mission = ex_editor_get_mission(editor);
    const guint place =
        index < self->rows->len ? g_array_index(self->rows, ExTriggerRow, index).index : G_MAXUINT;

    return mission && place < mission->triggers->len ? mission->triggers->pdata[place] : NULL;
}

static void fill_folder(const ExTriggerRows *self, const ExMission *mission, const char *folder, guint count,
                        ExRosterRow *row)
{
    const bool is_folded = g_hash_table_contains(self->folded, folder);
    const char *slash = strrchr(folder, '/');

    /* Translators: a folder, and how many triggers it has. */
    row->title = g_strdup_printf(_("%s (%u)"), slash ? slash + 1 : folder, count);
    row->icon = is_folded ? "pan-end-symbolic" : "pan-down-symbolic";
    for (guint i = 0; is_folded && !row->detail && i < mission->triggers->len; i++) {
        const ExTrigger *trigger = mission->triggers->pdata[i];

        if (ex_trigger_is_within(trigger, folder) && g_hash_table_contains(self->troubled, trigger->id))
            row->detail = g_strdup(_("Has problems"));
    }
}

static char *explain_silence(ExEditor *editor, const ExTrigger *trigger)
{
    const ExSession *session = ex_inquiry_get_session(ex_editor_get_inquiry(editor));
    g_autoptr(GArray) remarks = session ? ex_diagnosis_make(session, trigger->id) : NULL;

    return remarks && remarks->len > 0 ? g_strdup(g_array_index(remarks, ExRemark, 0).text) : NULL;
}

static char *describe_state(ExEditor *editor, const ExTrigger *trigger, const ExTriggerState *state)
{
    if (state->n_fired == 0)
        return explain_silence(editor, trigger);
    return g_strdup_printf(ngettext("%s · fired %u time", "%s · fired %u times", state->n_fired),
                           state->on ? _("On") : _("Off"), state->n_fired);
}

void ex_trigger_rows_fill(const ExTriggerRows *self, ExEditor *editor, guint index, ExRosterRow *row)
{
    const ExTrigger *trigger = ex_trigger_rows_get(self, editor, index);
    const ExWording wording = ex_editor_get_wording(editor);

    if (!trigger)
        return;

    const ExTriggerRow *own = &g_array_index(self->rows, ExTriggerRow, index);
    row->indent = own->depth * INDENT;
    if (own->folder) {
        fill_folder(self, wording.mission, own->folder, own->count, row);
        return;
    }

    const ExTriggerState *state =
        editor->play ? ex_switches_find(&ex_editor_get_world(editor)->plot, trigger->id) : NULL;
    g_autofree char *when = ex_blocks_describe(&wording, EX_FAMILY_WHEN, trigger->when);
    row->title = g_strdup(ex_trigger_get_title(trigger));
    row->has_toggle = true;
    row->is_toggled = ex_inquiry_breaks_on(ex_editor_get_inquiry(editor), trigger->id);
    row->detail = state ? describe_state(editor, trigger, state) : g_strdup(*when ? when : _("No event"));
    row->icon = !state && g_hash_table_contains(self->troubled, trigger->id) ? "dialog-warning-symbolic"
                : (state ? state->on : !trigger->off)                        ? "ex-triggers-symbolic"
                                                      : "media-playback-pause-symbolic";
    if (!self->is_searched)
        return;

    g_autofree char *conditions = ex_blocks_describe(&wording, EX_FAMILY_TEST, trigger->conditions);
    g_autofree char *steps = ex_blocks_describe(&wording, EX_FAMILY_STEP, trigger->steps);
    row->words = g_strjoin(" ", trigger->id, when, conditions, steps, trigger->folder ? trigger->folder : "",
                           trigger->comment, NULL);
}
