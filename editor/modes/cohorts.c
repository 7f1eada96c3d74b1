#include "modes/cohorts.h"

#include "modes/selection.h"

const ExTeam *ex_placement_find_team(ExEditor *editor, const ExPlacement *placement)
{
    return ex_placement_get_team(editor->campaign, placement);
}

/* A placement may be in several cohorts of one kind. NULL is past the last. */
static const char *get_cohort(ExEditor *editor, const ExPlacement *placement, ExCohortKind kind, guint index)
{
    if (kind == EX_COHORT_GROUP)
        return index < placement->groups->len ? g_ptr_array_index(placement->groups, index) : NULL;
    if (kind == EX_COHORT_TYPE)
        return (int)index < ex_placement_count_types(placement) ? ex_placement_get_type(placement, (int)index)
                                                                : NULL;
    if (index > 0)
        return NULL;
    if (kind == EX_COHORT_ROUTINE)
        return placement->routine;

    const ExTeam *team = ex_placement_find_team(editor, placement);
    return team ? team->id : NULL;
}

static void cohort_clear(gpointer cohort)
{
    g_free(((ExCohort *)cohort)->id);
}

static int compare_cohorts(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(((const ExCohort *)a)->id, ((const ExCohort *)b)->id);
}

GArray *ex_cohorts_list(ExEditor *editor, const GPtrArray *placements, ExCohortKind kind)
{
    GArray *cohorts = g_array_new(FALSE, FALSE, sizeof(ExCohort));
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal); /* from 1 */

    g_array_set_clear_func(cohorts, cohort_clear);
    for (guint i = 0; i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);
        const char *id = NULL;

        for (guint index = 0; (id = get_cohort(editor, placement, kind, index)); index++) {
            guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, id));

            if (number == 0) {
                g_array_append_vals(cohorts, &(ExCohort){kind, g_strdup(id), 0, placement->id}, 1);
                number = cohorts->len;
                g_hash_table_insert(numbers, (gpointer)id, GUINT_TO_POINTER(number));
            }
            g_array_index(cohorts, ExCohort, number - 1).n_placements++;
        }
    }
    g_array_sort(cohorts, compare_cohorts);
    return cohorts;
}

const ExCohort *ex_cohorts_find(const GArray *cohorts, const char *id)
{
    guint index = 0;

    return g_array_binary_search((GArray *)cohorts, &(ExCohort){.id = (char *)id}, compare_cohorts, &index)
               ? &g_array_index(cohorts, ExCohort, index)
               : NULL;
}

void ex_cohort_select(ExEditor *editor, ExCohortKind kind, const char *id)
{
    const GPtrArray *placements = ex_editor_get_mission(editor)->characters;
    g_autoptr(GPtrArray) members = g_ptr_array_new();

    for (guint i = 0; i < placements->len; i++) {
        const char *other = NULL;

        for (guint index = 0; (other = get_cohort(editor, g_ptr_array_index(placements, i), kind, index));
             index++) {
            if (g_str_equal(other, id))
                g_ptr_array_add(members, g_ptr_array_index(placements, i));
        }
    }
    ex_selection_take(editor, members);
}
