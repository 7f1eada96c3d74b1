#include "document/refit.h"

#include "content/cutscene.h"
#include "content/patch.h"
#include "document/routines.h"
#include "document/story-links.h"
#include "document/things.h"
#include "sim/character.h"

typedef struct {
    const ExRefit *refit;
    const char *title;
    GHashTable *survivors;    /* from the id of a placement that has lost members to how many are left */
    GHashTable *lost_piles;   /* their ids */
    const ExMission *mission; /* NULL for the map */
    GHashTable *named;        /* from a record to the ids that the story gives for it, once that is asked */
} Fitter;

/* Such as “Character 12, Moses, at (3, 4)”, in the tiles of the map as it is now. */
static char *describe(const Fitter *fitter, const ExRecord *record, const void *data)
{
    static const char *const keys[] = {"name", "type", "item", "sound", "sprite", "weapon"};
    const ExRect area = ex_record_get_area(record, data);
    const bool is_crowd = record == &ex_placement_record && ex_placement_is_crowd(data);
    const bool is_operand = record == &ex_operand_record;
    g_autofree char *id = is_operand ? NULL : ex_record_dup_key(record, data);
    GString *text = g_string_new(is_crowd     ? _("Crowd")
                                 : is_operand ? _("A tile of a trigger, an objective or a clip")
                                              : _(record->label));

    if (id)
        g_string_append_printf(text, " %s", id);
    for (size_t i = 0; !is_operand && i < G_N_ELEMENTS(keys); i++) {
        const ExField *field = ex_record_find_field(record, keys[i], NULL);
        const bool is_text = field && (field->kind == &ex_kind_text || field->kind == &ex_kind_id);

        if (is_text && EX_SLOT(char *const, field, data)) {
            g_string_append_printf(text, " (%s)", EX_SLOT(char *const, field, data));
            break;
        }
    }
    if (!ex_rect_is_empty(area))
        g_string_append_printf(text, _(" at %d, %d"), area.x - fitter->refit->shift.x,
                               area.y - fitter->refit->shift.y);
    return g_string_free(text, FALSE);
}

static void note(const Fitter *fitter, const ExRecord *record, const void *data, const char *fate)
{
    g_autofree char *what = describe(fitter, record, data);

    /* Translators: a chapter, a thing in it, and what becomes of that, such as “is removed”. */
    g_ptr_array_add(fitter->refit->losses, g_strdup_printf(_("%s: %s %s"), fitter->title, what, fate));
}

static int follow_margin(int shifted, int shift, int old_size, int new_size)
{
    return shifted - shift == -1 ? -1 : shifted - shift == old_size ? new_size : shifted;
}

/* Someone who waits in the margin goes on waiting in the new one. Returns whether it does. */
static bool keep_waiting(const ExRefit *refit, ExPlacement *placement)
{
    const ExPoint old = {placement->x - refit->shift.x, placement->y - refit->shift.y};
    const ExPoint at = {
        follow_margin(placement->x, refit->shift.x, refit->old_area.width, refit->new_area.width),
        follow_margin(placement->y, refit->shift.y, refit->old_area.height, refit->new_area.height)};

    if (ex_placement_is_crowd(placement) ||
        ex_point_distance_squared(old, ex_rect_clamp(refit->old_area, old)) != 1 ||
        ex_point_distance_squared(at, ex_rect_clamp(refit->new_area, at)) != 1 ||
        (at.x != placement->x && at.y != placement->y))
        return false;
    placement->x = at.x;
    placement->y = at.y;
    return true;
}

/* A step may lead into the margin, as for someone who leaves. Returns whether it does. */
static bool keep_in_margin(const ExRefit *refit, ExOperand *operand)
{
    const ExPoint old = {operand->x - refit->shift.x, operand->y - refit->shift.y};
    const ExPoint edge = ex_rect_clamp(refit->old_area, old);
    const ExPoint inside = ex_rect_clamp(refit->new_area, (ExPoint){operand->x, operand->y});

    if (ex_point_equal(old, edge))
        return false;
    operand->x = old.x == edge.x ? inside.x : old.x < 0 ? old.x : old.x - edge.x + refit->new_area.width - 1;
    operand->y = old.y == edge.y ? inside.y : old.y < 0 ? old.y : old.y - edge.y + refit->new_area.height - 1;
    return true;
}

static const char *describe_removal(const Fitter *fitter, const ExRecord *record, const void *data)
{
    g_autofree char *id = fitter->mission ? ex_record_dup_key(record, data) : NULL;

    if (id && !g_hash_table_contains(fitter->named, record))
        g_hash_table_insert(fitter->named, (gpointer)record, ex_story_list_named(fitter->mission, record));
    return id && g_hash_table_contains(g_hash_table_lookup(fitter->named, record), id)
               ? _("is removed, though a trigger, an objective or a cutscene names it")
               : _("is removed");
}

/* A crowd keeps its density. */
static void thin_out(const Fitter *fitter, ExPlacement *placement, ExRect kept)
{
    const int64_t room = (int64_t)kept.width * kept.height;

    placement->count =
        (int32_t)MAX(placement->count * room / ((int64_t)placement->width * placement->height), room > 0);
    g_hash_table_insert(fitter->survivors, GINT_TO_POINTER(placement->id), GINT_TO_POINTER(placement->count));
}

/* Returns false if it is cut off. One that @must_stay is moved instead. */
static bool fit_record(const Fitter *fitter, const ExRecord *record, void *data, bool must_stay)
{
    const ExRefit *refit = fitter->refit;
    const ExRect area = record == &ex_building_record ? ex_thing_get_area(refit->campaign, record, data)
                                                      : ex_record_get_area(record, data);
    const bool may_use_margin = record == &ex_patch_tiles_record;
    const ExRect allowed = ex_rect_grow(refit->new_area, may_use_margin ? EX_MAP_MARGIN : 0);

    if (ex_rect_is_empty(area) || (record == &ex_placement_record && keep_waiting(refit, data)) ||
        (record == &ex_operand_record && keep_in_margin(refit, data)) || ex_rect_covers(allowed, area))
        return true;
    if (must_stay) {
        note(fitter, record, data, _("is moved to the edge"));
        ex_record_set_area(record, data, ex_rect_of_point(ex_rect_clamp(allowed, (ExPoint){area.x, area.y})));
        return true;
    }

    const ExRect kept = ex_record_has_size(record) ? ex_rect_intersect(area, allowed) : (ExRect){0};
    if (record != &ex_patch_tiles_record)
        note(fitter, record, data,
             ex_rect_is_empty(kept) ? describe_removal(fitter, record, data) : _("is made smaller"));
    if (record == &ex_placement_record)
        thin_out(fitter, data, ex_rect_is_empty(kept) ? (ExRect){0} : kept);
    if (record == &ex_pile_record)
        g_hash_table_add(fitter->lost_piles, GINT_TO_POINTER(((const ExPile *)data)->id));
    ex_record_set_area(record, data, kept);
    return !ex_rect_is_empty(kept);
}

/* A painted patch is hundreds of rectangles, which are told of as one. */
static bool loses_tiles(const ExRefit *refit, const ExPatch *patch)
{
    for (guint i = 0; i < patch->tiles->len; i++) {
        if (!ex_rect_covers(ex_rect_grow(refit->new_area, EX_MAP_MARGIN),
                            ((const ExPatchTiles *)g_ptr_array_index(patch->tiles, i))->area))
            return true;
    }
    return false;
}

static void fit_within(const Fitter *fitter, const ExRecord *record, void *data);

/* A routine keeps all its points, because others wait for them by number, and a story keeps all its parts. */
static void fit_list(const Fitter *fitter, const ExRecord *record, GPtrArray *items)
{
    guint n_kept = 0;

    for (guint i = 0; i < items->len; i++) {
        void *item = g_ptr_array_index(items, i);

        if (record == &ex_patch_record && loses_tiles(fitter->refit, item))
            note(fitter, record, item, _("is made smaller"));
        if (!fit_record(fitter, record, item,
                        record == &ex_routine_point_record || record == &ex_operand_record ||
                            record == &ex_scene_clip_record)) {
            ex_record_free(record, item);
            continue;
        }
        fit_within(fitter, record, item);
        items->pdata[n_kept++] = item;
    }
    g_ptr_array_set_size(items, (int)n_kept);
}

static void fit_within(const Fitter *fitter, const ExRecord *record, void *data)
{
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if (field->kind == &ex_kind_list)
            fit_list(fitter, field->to, EX_SLOT(GPtrArray *, field, data));
        if (field->kind == &ex_kind_record) {
            fit_record(fitter, field->to, &EX_SLOT(char, field, data), true);
            fit_within(fitter, field->to, &EX_SLOT(char, field, data));
        }
    }
}

/* @id is that of a placement, or of a member of a crowd. */
static bool is_lost(const Fitter *fitter, int64_t id)
{
    const bool is_member = id >= EX_CROWD_IDS;
    const int64_t placement = is_member ? id / EX_CROWD_IDS : id;
    gpointer left = NULL;

    return placement > 0 && placement <= EX_MAX_PLACEMENT_ID &&
           g_hash_table_lookup_extended(fitter->survivors, GINT_TO_POINTER((int)placement), NULL, &left) &&
           GPOINTER_TO_INT(left) < (is_member ? id % EX_CROWD_IDS : 1);
}

static bool is_target_lost(const Fitter *fitter, const ExRoutinePoint *point)
{
    if (!ex_routine_point_takes_pile(fitter->refit->campaign, point))
        return is_lost(fitter, point->target);
    return point->target <= INT32_MAX &&
           g_hash_table_contains(fitter->lost_piles, GINT_TO_POINTER((int)point->target));
}

static void mend_point(const Fitter *fitter, ExRoutinePoint *point)
{
    if (is_lost(fitter, point->sync_character)) {
        note(fitter, &ex_routine_point_record, point, _("no longer waits for its partner"));
        ex_routine_point_stop_waiting(point);
    }
    if (is_target_lost(fitter, point)) {
        note(fitter, &ex_routine_point_record, point, _("loses its target"));
        ex_routine_point_drop_target(point);
        g_clear_pointer(&point->action, g_free);
    }
}

static void mend_references(const Fitter *fitter, const ExMission *mission)
{
    for (guint i = 0; i < mission->characters->len; i++) {
        ExPlacement *placement = g_ptr_array_index(mission->characters, i);

        if (is_lost(fitter, placement->carried_by)) {
            note(fitter, &ex_placement_record, placement, _("loses its carrier"));
            placement->carried_by = EX_UNSET;
        }
    }
    for (guint i = 0; i < mission->routines->len; i++) {
        const ExRoutine *routine = g_ptr_array_index(mission->routines, i);

        for (guint n = 0; n < routine->points->len; n++)
            mend_point(fitter, ex_routine_get_point(routine, n));
    }
}

static void move_variables(const ExRefit *refit, const ExMission *mission)
{
    for (guint i = 0; i < mission->variables->len; i++) {
        ExVariable *variable = g_ptr_array_index(mission->variables, i);
        ExPoint old;

        if (!ex_variable_get_tile(variable, &old) || !ex_rect_contains(refit->old_area, old))
            continue;

        const ExPoint at =
            ex_rect_clamp(refit->new_area, (ExPoint){old.x + refit->shift.x, old.y + refit->shift.y});
        if (!ex_point_equal(at, old))
            ex_variable_set_tile(variable, at);
    }
}

void ex_refit_file(const ExRefit *refit, const ExRecord *record, void *data, const char *title)
{
    g_autoptr(GHashTable) survivors = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) lost_piles = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) named = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    const Fitter fitter = {refit, title, survivors, lost_piles, record == &ex_mission_record ? data : NULL,
                           named};

    ex_record_shift(record, data, refit->shift);
    fit_within(&fitter, record, data);
    if (fitter.mission) {
        mend_references(&fitter, data);
        move_variables(refit, data);
    }
}
