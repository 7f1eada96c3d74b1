#include "modes/following.h"

#include "content/playthrough.h"
#include "content/script-file.h"
#include "document/own-types.h"
#include "document/regions.h"
#include "modes/choice.h"
#include "modes/plugin-modes.h"
#include "modes/revising.h"
#include "modes/selection.h"
#include "modes/stage.h"

#include <string.h>

const char *ex_campaign_get_first_chapter(const ExCampaign *campaign)
{
    return campaign->manifest->chapters->len > 0 ? g_ptr_array_index(campaign->manifest->chapters, 0) : NULL;
}

/* Of all that a map says about its regions, only their access changes where anyone can go. */
static void follow_regions(ExEditor *self)
{
    uint8_t before[EX_REGIONS];

    memcpy(before, self->terrain->access, sizeof before);
    ex_terrain_resolve_types(self->terrain);
    if (memcmp(before, self->terrain->access, sizeof before) != 0) {
        /* No tile has changed, but whatever follows the terrain must look at it again. */
        ex_terrain_touch_surface(self->terrain, (ExRect){0});
        g_clear_pointer(&self->stage, ex_world_free);
    }
    ex_view_redraw(self->view);
}

static void follow_types(ExEditor *self, ExOutdated outdated)
{
    if (outdated >= EX_OUTDATES_TERRAIN) {
        ex_stage_load_terrain(self,
                              outdated == EX_OUTDATES_PICTURES ? EX_FORGET_EVERYTHING : EX_FORGET_TERRAIN);
        ex_editor_announce(self, EX_CHANGED_TERRAIN | EX_CHANGED_TYPES);
        return;
    }
    ex_stage_drop_findings(self);
    ex_editor_announce(self, outdated == EX_OUTDATES_LISTS ? EX_CHANGED_TYPES : EX_CHANGED_WORLD);
}

/* The tiles of a patch that is off at the start move nobody. */
static bool is_of_dormant_tiles(const ExEditor *self, const ExChange *change)
{
    ExLocation location;

    return change->field && change->field->to == &ex_patch_tiles_record &&
           ex_address_resolve(self->campaign, change->address, &location, NULL) &&
           !((const ExPatch *)location.data)->on;
}

/* Such text changes with each key that is typed, and the stage has none of it. */
static bool is_only_read(const ExChange *change)
{
    return change->kind == EX_CHANGE_FIELD && change->record == &ex_mission_record &&
           (ex_change_is_of(change, "briefing") || ex_change_is_of(change, "title") ||
            (ex_change_is_of(change, "objectives") && change->field && change->field->translatable));
}

/* The view shows nothing of the menus, so no chapter needs to open for them. */
static bool is_of_menus(const ExChange *change)
{
    return change->kind == EX_CHANGE_FIELD &&
           ((change->record == &ex_manifest_record && ex_change_is_of(change, "front")) ||
            (change->record == &ex_mission_record && ex_change_is_of(change, "station")));
}

static void on_document_changed(ExEditor *self, const ExChange *change)
{
    const ExMission *mission = ex_editor_get_mission(self);
    const bool of_this_map = change->record == &ex_map_record && g_strcmp0(change->id, self->map) == 0;
    const bool of_types = change->record == &ex_type_file_record;
    /* The manifest's rules say what is drawn as a cliff. */
    const bool of_rules =
        change->record == &ex_manifest_record &&
        (!change->field || (change->field->kind != &ex_kind_text && !ex_change_is_of(change, "variables")));
    const char *chapter = ex_editor_find_chapter_of(self, change->record, change->id);

    if (change->record == &ex_script_file_record || change->record == &ex_po_file_record ||
        change->record == &ex_playthrough_record || is_of_menus(change))
        return;
    if (!self->changed_chapter && g_strcmp0(chapter, self->chapter) != 0)
        self->changed_chapter = g_strdup(chapter);
    self->has_changed_in_sight |= of_types || (chapter && g_strcmp0(chapter, self->chapter) == 0);
    if (of_types) {
        follow_types(self, ex_change_get_outdated(change));
        return;
    }
    if (change->kind == EX_CHANGE_TILES) {
        if (of_this_map)
            ex_change_touch_terrain(change, self->terrain);
        self->was_painted = true;
        ex_editor_announce(self, EX_CHANGED_WORLD);
        return;
    }
    if (of_this_map && ex_change_is_of_regions(change)) {
        follow_regions(self);
        return;
    }
    /* Picture layers are only drawn. */
    if (change->record == &ex_map_record && ex_change_is_of(change, "layers")) {
        ex_editor_announce(self, EX_CHANGED_WORLD);
        return;
    }

    const bool is_same_map =
        self->terrain && mission && change->kind != EX_CHANGE_FILE && g_str_equal(mission->map, self->map);
    const bool of_stamps = is_same_map && (of_this_map ? ex_change_is_of(change, "buildings")
                                                       : ex_change_is_of(change, "patches"));
    if (!is_of_dormant_tiles(self, change) && !is_only_read(change) && !ex_change_is_of(change, "triggers"))
        g_clear_pointer(&self->stage, ex_world_free);
    if (of_stamps && ex_stage_renew_stamps(self)) {
        ex_editor_announce(self, EX_CHANGED_WORLD);
        return;
    }

    const bool of_whole_mission = change->kind == EX_CHANGE_FILE && change->record == &ex_mission_record &&
                                  mission && self->terrain &&
                                  !ex_stamps_have_patches(&self->terrain->stamps, mission->patches);
    const bool reload = of_this_map || of_stamps || of_whole_mission || of_rules ||
                        g_strcmp0(mission ? mission->map : NULL, self->map) != 0;
    if (reload)
        ex_stage_load_terrain(self, EX_FORGET_TERRAIN);
    ex_editor_announce(self, reload ? EX_CHANGED_TERRAIN : 0);
}

void ex_editor_stay_in_chapter(ExEditor *self)
{
    g_clear_pointer(&self->changed_chapter, g_free);
}

/* A camp, and a stage that is only visited, are edited as a chapter is. */
static bool is_chapter(const ExEditor *self, const char *id)
{
    return ex_campaign_find(self->campaign, &ex_mission_record, id, NULL) ||
           (id &&
            g_ptr_array_find_with_equal_func(self->campaign->manifest->chapters, id, g_str_equal, NULL));
}

static void on_document_settled(ExEditor *self)
{
    g_autofree char *changed = g_steal_pointer(&self->changed_chapter);
    const bool was_seen = self->has_changed_in_sight && is_chapter(self, self->chapter);

    /* Painting may have left someone in the water, or under a rock. */
    if (self->was_painted && self->stage &&
        (self->footing == 0 || self->footing != ex_stage_hash_footing(self)))
        g_clear_pointer(&self->stage, ex_world_free);
    self->was_painted = false;
    self->has_changed_in_sight = false;
    /* Nothing is undone out of sight. */
    if (is_chapter(self, changed) && !was_seen)
        ex_editor_open_chapter(self, changed);
    else if (!is_chapter(self, self->chapter) &&
             g_strcmp0(self->chapter, ex_campaign_get_first_chapter(self->campaign)) != 0)
        ex_editor_open_chapter(self, ex_campaign_get_first_chapter(self->campaign));
    if (!ex_mode_is_offered(self->current->mode, self->campaign))
        ex_editor_set_mode(self, &ex_tiles_mode);
    ex_selection_drop_missing(self);
    if (!self->terrain)
        ex_selection_clear(self);
    if (!self->terrain || !ex_editor_locate_chosen(self, &(ExLocation){0}))
        ex_editor_choose(self, NULL);
    ex_revising_follow(self);
    ex_editor_announce(self, EX_CHANGED_CONTENT | EX_CHANGED_HISTORY | EX_CHANGED_WORLD);
}

void ex_editor_follow_document(ExEditor *self)
{
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_connect_swapped(self->document, "settled", G_CALLBACK(on_document_settled), self);
}
