#include "player/play-private.h"
#include "player/preferences.h"
#include "player/summary.h"
#include "render/appearance.h"
#include "render/atmosphere.h"
#include "render/buildings.h"
#include "render/destinations.h"
#include "render/scene.h"
#include "sim/speech.h"

#include <math.h>

enum {
    PLATE_COLOR = 0x20140a,
    PLATE_LIFT = 12,
};

static char *describe_target(const ExWorld *world, const ExCharacter *target)
{
    g_autofree char *figures = ex_summary_dup_figures(world, target);
    g_autofree char *states = ex_summary_dup_states(world, target);

    return g_strjoin("\n", ex_summary_get_name(world, target), figures, *states ? states : NULL, NULL);
}

/* Says who or what is under the pointer, on a plate of its team's colour, and what a click would do. */
static void add_hover(const ExPlay *self, ExFrame *frame)
{
    const ExWorld *world = self->session->world;
    const ExIntent intent = ex_play_interpret_hovering(self);
    const char *order = ex_intent_get_label(&intent);
    const ExTeam *team = intent.target ? ex_world_get_team(world, intent.target) : NULL;
    ExLabel label = {.color = EX_OPAQUE_WHITE,
                     .background =
                         ex_rgba(ex_color_mix(PLATE_COLOR, team ? team->color : PLATE_COLOR, 45), 0xe8),
                     .lift = PLATE_LIFT,
                     .has_lines = true,
                     .is_urgent = true};
    g_autofree char *about = NULL;
    ExFigure figure;

    if (ex_camera_is_far(&frame->camera))
        return;
    if (intent.target && intent.kind != EX_INTENT_FETCH &&
        ex_appearance_of_character(world, intent.target, self->moment, &figure)) {
        about = describe_target(world, intent.target);
        label.at = ex_figure_get_feet(&figure);
        label.at.y -= ex_appearance_get_height(world, intent.target);
    } else if (intent.pile) {
        about = g_strdup_printf(
            _("%s × %d"),
            ex_type_get_label(ex_campaign_find(world->campaign, &ex_item_record, intent.pile->item, NULL)),
            intent.pile->count);
        label.at = ex_tile_get_centre((ExPoint){intent.pile->x, intent.pile->y});
    } else {
        return;
    }

    /* Translators: what a click would do, as in “Click: Attack”. */
    g_autofree char *hint = order ? g_strdup_printf(_("Click: %s"), order) : NULL;
    g_autofree char *text = g_strjoin("\n", about, hint, NULL);
    label.text = text;
    ex_frame_add_label(frame, &label);
}

static void add_marked(const ExPlay *self, ExFrame *frame, const GByteArray *marks)
{
    if (ex_options()->corpses)
        ex_scene_add_characters(frame, self->session->world, self->moment, marks);
    else
        ex_scene_add_without_corpses(frame, self->session->world, self->moment, marks);
}

/* A speaker is shown as selected in the stead of the selection, unless the player is busy with that. */
static void add_characters(const ExPlay *self, ExFrame *frame)
{
    const ExWorld *world = self->session->world;
    const GByteArray *selected = self->commander.selection.marks;
    const ExLine *line = ex_speech_get_line(world);
    const ExCharacter *speaker = line ? ex_place_find_character(world->place, line->speaker, NULL) : NULL;

    if (ex_play_is_in_cutscene(self) || !speaker) {
        add_marked(self, frame, ex_play_is_in_cutscene(self) ? NULL : selected);
        return;
    }

    g_autoptr(GByteArray) marks = g_byte_array_new();
    if (self->busy_line == ex_play_get_line_number(self))
        g_byte_array_append(marks, selected->data, selected->len);
    ex_scene_mark(marks, world, speaker);
    add_marked(self, frame, marks);
}

void ex_play_fill(gpointer data, ExFrame *frame)
{
    const ExPlay *self = data;
    const ExWorld *world = self->session->world;

    frame->time_ms = 1 + (int64_t)(self->moment * 1000 / EX_TICKS_A_SECOND);
    frame->camera = ex_direction_shake(world, self->moment, frame->camera);
    ex_direction_color(frame, world, self->moment);
    ex_scene_add_features(frame);
    ex_scene_add_buildings(frame, world, self->moment);
    ex_destinations_add(frame, world);
    add_characters(self, frame);
    ex_atmosphere_add(frame, world, self->moment);

    if (self->moment < self->marker_end) {
        const double left = (self->marker_end - self->moment) / EX_MARKER_TICKS;
        const double radius = (6 + 20 * left) / MIN(frame->camera.zoom, 1);

        ex_frame_add_ellipse(frame, EX_LAYER_GROUND, ex_tile_get_centre(self->marker),
                             (ExVector){radius, radius * 0.6}, 2.5,
                             ex_rgba(self->marker_color, (uint8_t)(UINT8_MAX * sqrt(left))));
    }
    if (self->boxing)
        ex_scene_add_selection_box(frame, self->box_start, self->pointer.at);
    add_hover(self, frame);
}
