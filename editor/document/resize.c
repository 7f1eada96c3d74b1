#include "document/resize.h"

#include "base/limits.h"
#include "content/picture-layer.h"
#include "content/playthrough.h"
#include "document/refit.h"
#include "schema/position.h"

const ExChoice ex_anchor_choices[] = {
    {"top_left", N_("Top left")},
    {"top", N_("Top")},
    {"top_right", N_("Top right")},
    /* Translators: a side of the map. */
    {"left", N_("Left")},
    {"centre", N_("Centre")},
    {"right", N_("Right")},
    {"bottom_left", N_("Bottom left")},
    {"bottom", N_("Bottom")},
    {"bottom_right", N_("Bottom right")},
    {0},
};

#define SIZE .min = EX_MAP_MIN_SIZE, .max = EX_MAP_MAX_SIZE, .unit = EX_UNIT_TILES, .required = true

static const ExField settings_fields[] = {
    EX_INT(ExResizeSettings, width, N_("Width"), SIZE),
    EX_INT(ExResizeSettings, height, N_("Height"), SIZE),
    EX_ENUM(ExResizeSettings, anchor, N_("Anchor"), .choices = ex_anchor_choices,
            .help = N_("The part of the map that stays as it is.")),
    EX_REF(ExResizeSettings, ground, N_("New ground"), .to = &ex_ground_record,
           .unset_label = N_("Continue the edge"),
           .help = N_("Of the tiles that are added. Without one, they continue the edge.")),
};

const ExRecord ex_resize_settings_record = EX_RECORD(ExResizeSettings, "resize_map", settings_fields, NULL);

ExPoint ex_resize_get_shift(const ExResizeSettings *settings, const ExMap *map)
{
    return (ExPoint){(settings->width - map->width) * (settings->anchor % EX_ANCHORS_ACROSS) / 2,
                     (settings->height - map->height) * (settings->anchor / EX_ANCHORS_ACROSS) / 2};
}

static void note_lost_tiles(const ExRefit *refit)
{
    const ExRect kept = ex_rect_intersect(ex_rect_shift(refit->old_area, refit->shift), refit->new_area);
    const int lost = refit->old_area.width * refit->old_area.height - kept.width * kept.height;

    if (lost > 0)
        g_ptr_array_add(
            refit->losses,
            g_strdup_printf(ngettext("%d tile is cut off, with its feature and pictures",
                                     "%d tiles are cut off, with their features and pictures", lost),
                            lost));
}

static void add_mission(ExResize *resize, const ExRefit *refit, const ExFile *file)
{
    ExMission *mission = ex_record_copy(file->record, file->data);
    const char *title = mission->title ? mission->title : file->id;

    if ((mission->script || mission->handlers) && !ex_point_equal(refit->shift, (ExPoint){0}))
        g_ptr_array_add(resize->losses,
                        g_strdup_printf(_("%s: tiles that its scripts give by number are not moved"), title));
    ex_refit_file(refit, file->record, mission, title);
    g_ptr_array_add(resize->files, ex_file_new(file->record, file->id, mission));
}

/* An order that then points off the map no longer applies, which a run of the playthrough tells. */
static void add_playthrough(ExResize *resize, const ExCampaign *campaign, const ExFile *file, const char *map)
{
    const ExMission *mission =
        ex_campaign_find(campaign, &ex_mission_record, ((const ExPlaythrough *)file->data)->chapter, NULL);

    if (!mission || !g_str_equal(mission->map, map))
        return;

    ExPlaythrough *playthrough = ex_record_copy(file->record, file->data);
    ex_record_shift(file->record, playthrough, resize->shift);
    g_ptr_array_add(resize->files, ex_file_new(file->record, file->id, playthrough));
}

/* The map comes first among the files. It has no tiles or picture layers yet. */
static ExResize *refit_all(const ExCampaign *campaign, const char *id, const ExResizeSettings *settings)
{
    const ExFile *old = ex_campaign_find_file(campaign, &ex_map_record, id);
    ExMap bare = *(const ExMap *)old->data;
    ExResize *resize = g_new(ExResize, 1);

    *resize = (ExResize){g_ptr_array_new_with_free_func((GDestroyNotify)ex_file_free),
                         g_ptr_array_new_with_free_func(g_free), ex_resize_get_shift(settings, &bare)};
    bare.rows = (ExMapRows){0};
    bare.layers = &(GPtrArray){0};

    const ExRefit refit = {campaign,
                           ex_map_get_area(&bare),
                           {0, 0, settings->width, settings->height},
                           resize->shift,
                           resize->losses};
    ExMap *map = ex_record_copy(&ex_map_record, &bare);
    map->width = settings->width;
    map->height = settings->height;
    note_lost_tiles(&refit);
    ex_refit_file(&refit, &ex_map_record, map, _("The map"));
    g_ptr_array_add(resize->files, ex_file_new(&ex_map_record, old->id, map));
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record == &ex_mission_record && !file->data)
            g_ptr_array_add(resize->losses,
                            g_strdup_printf(_("%s has errors, so nothing in it is moved"), file->id));
        else if (file->record == &ex_mission_record &&
                 g_str_equal(((const ExMission *)file->data)->map, old->id))
            add_mission(resize, &refit, file);
        else if (file->record == &ex_playthrough_record && file->data)
            add_playthrough(resize, campaign, file, old->id);
    }
    return resize;
}

GPtrArray *ex_resize_list_losses(const ExCampaign *campaign, const char *map,
                                 const ExResizeSettings *settings)
{
    g_autoptr(ExResize) resize = refit_all(campaign, map, settings);

    return g_ptr_array_ref(resize->losses);
}

/* @ground is an index into the map's grounds, or -1 to continue the edge. The old margin was never seen, and
 * may never have been painted, so it is kept only where it is still the margin. */
static void fill_tile(ExMap *map, ExPoint at, const ExMap *old, ExPoint from, int ground)
{
    const bool is_kept = ex_rect_contains(
        ex_rect_contains(ex_map_get_area(map), at) ? ex_map_get_area(old) : ex_map_get_extent(old), from);
    const ExPoint source = is_kept ? from : ex_map_clamp_to_area(old, from);
    ExTile tile = is_kept || ground < 0 ? old->rows.tiles[ex_map_index(old, source)]
                                        : (ExTile){.ground = (uint8_t)ground};

    if (!is_kept || tile.variation == ex_map_natural_variation(source))
        tile.variation = ex_map_natural_variation(at);
    map->rows.tiles[ex_map_index(map, at)] = tile;
    map->rows.features[ex_map_index(map, at)] =
        is_kept ? old->rows.features[ex_map_index(old, source)] : EX_NO_FEATURE;
}

static ExValue *shift_unknown_members(const ExValue *rows, int by, int n_rows)
{
    g_autoptr(ExValue) shifted = ex_value_new_list();

    for (int i = MAX(-by, 0); i < (int)ex_value_length(rows) && i + by < n_rows; i++) {
        if (ex_value_length(ex_value_item(rows, (guint)i)) == 0)
            continue;
        while ((int)ex_value_length(shifted) < i + by)
            ex_value_append(shifted, ex_value_new_object());
        ex_value_append(shifted, ex_value_copy(ex_value_item(rows, (guint)i)));
    }
    return ex_value_length(shifted) > 0 ? g_steal_pointer(&shifted) : NULL;
}

static bool list_ground(ExMap *map, const char *id, guint *index, GError **error)
{
    if (g_ptr_array_find_with_equal_func(map->grounds, id, g_str_equal, index))
        return true;
    *index = map->grounds->len;
    g_ptr_array_add(map->grounds, g_strdup(id));
    return *index < EX_MAP_MAX_GROUNDS ||
           ex_fail(error, EX_ERROR_LIMIT, _("a map has at most %d ground types"), EX_MAP_MAX_GROUNDS);
}

ExResize *ex_resize_prepare(const ExCampaign *campaign, const char *map, const ExResizeSettings *settings,
                            ExProgress *progress, GError **error)
{
    const ExMap *old = ex_campaign_find(campaign, &ex_map_record, map, error);

    if (!old || !ex_map_check_size(settings->width, settings->height, error) ||
        (settings->ground && !ex_campaign_find(campaign, &ex_ground_record, settings->ground, error)))
        return NULL;

    g_autoptr(ExResize) resize = refit_all(campaign, map, settings);
    ExMap *resized = ((ExFile *)g_ptr_array_index(resize->files, 0))->data;
    const ExRect extent = ex_map_get_extent(resized);
    guint ground = 0;
    if (settings->ground && !list_ground(resized, settings->ground, &ground, error))
        return NULL;

    resized->rows =
        (ExMapRows){g_new(ExTile, ex_map_count_tiles(resized)), g_new(uint8_t, ex_map_count_tiles(resized)),
                    shift_unknown_members(old->rows.unknown, resize->shift.y, extent.height)};
    EX_FOREACH_TILE (at, extent) {
        if (at.x == extent.x &&
            !ex_progress_report(progress, (double)(at.y - extent.y) / extent.height, error))
            return NULL;
        fill_tile(resized, at, old, (ExPoint){at.x - resize->shift.x, at.y - resize->shift.y},
                  settings->ground ? (int)ground : -1);
    }
    for (guint i = 0; i < old->layers->len; i++) {
        ExPictureLayer *layer = ex_record_copy(&ex_picture_layer_record, g_ptr_array_index(old->layers, i));

        ex_picture_layer_shift(layer, resize->shift, ex_map_get_area(resized));
        g_ptr_array_add(resized->layers, layer);
    }
    return g_steal_pointer(&resize);
}

void ex_resize_free(ExResize *resize)
{
    g_ptr_array_unref(resize->files);
    g_ptr_array_unref(resize->losses);
    g_free(resize);
}

bool ex_resize_apply(ExResize *resize, ExDocument *document, GError **error)
{
    bool applied = true;

    ex_document_begin(document, _("Resize Map"));
    for (guint i = 0; applied && i < resize->files->len; i++) {
        ExFile *file = g_ptr_array_index(resize->files, i);
        const void *present =
            ex_campaign_find(ex_document_get_campaign(document), file->record, file->id, NULL);

        /* A mission in which nothing has moved is left as it was written. */
        if (file->record == &ex_map_record ||
            ex_record_hash(file->record, present, 0) != ex_record_hash(file->record, file->data, 0))
            applied =
                ex_document_put_file(document, file->record, file->id, g_steal_pointer(&file->data), error);
    }
    return ex_document_finish(document, applied);
}
