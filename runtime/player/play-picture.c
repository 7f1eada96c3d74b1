#include "player/annexes.h"
#include "player/order-marks.h"
#include "player/play-private.h"
#include "player/preferences.h"
#include "render/atmosphere.h"
#include "render/buildings.h"
#include "render/destinations.h"
#include "render/scene.h"
#include "render/shroud.h"
#include "sim/speech.h"

static void add_marked(const ExPlay *self, ExFrame *frame, const ExWorld *world, const GByteArray *marks)
{
    if (ex_options()->corpses)
        ex_scene_add_characters(frame, world, self->moment, marks);
    else
        ex_scene_add_without_corpses(frame, world, self->moment, marks);
}

/* A speaker is shown as selected in the stead of the selection, unless the player is busy with that. */
static const GByteArray *choose_marks(ExPlay *self)
{
    const ExWorld *world = self->session->world;
    const ExSquad *selection = &self->commander.selection;
    const ExLine *line = ex_speech_get_line(world);
    const ExCharacter *speaker = line ? ex_place_find_character(world->place, line->speaker, NULL) : NULL;
    GByteArray *marks = self->speaker_marks;

    if (ex_play_is_in_cutscene(self))
        return NULL;
    if (!speaker || (selection->ids->len > 0 && self->busy_line == ex_play_get_line_number(self)))
        return selection->marks;

    /* The one that is set is the last. */
    if (marks->len != ex_place_get_slot(world->place, speaker) + 1) {
        g_byte_array_set_size(marks, 0);
        ex_scene_mark(marks, world, speaker);
    }
    return marks;
}

void ex_play_fill(gpointer data, ExFrame *frame)
{
    ExPlay *self = data;
    ExUnshrouded unshrouded;
    const ExWorld *world = self->sees_through_shroud
                               ? ex_shroud_see_through(self->session->world, &unshrouded)
                               : self->session->world;

    frame->time_ms = 1 + (int64_t)(self->moment * 1000 / EX_TICKS_A_SECOND);
    frame->camera = ex_direction_shake(world, self->moment, frame->camera);
    ex_direction_color(frame, world, self->moment);
    ex_scene_add_features(frame);
    ex_scene_add_buildings(frame, world, self->moment);
    ex_destinations_add(frame, world);
    add_marked(self, frame, world, choose_marks(self));
    ex_atmosphere_add(frame, world, self->moment);
    ex_annexes_draw(self, frame, world);
    ex_play_draw_aids(self, frame);

    if (ex_play_is_in_cutscene(self))
        return;
    if (self->moment < self->marker_end && !self->commander.is_paused)
        ex_order_marks_add_ring(frame, self->marker, self->is_marker_hostile,
                                (self->marker_end - self->moment) / EX_MARKER_TICKS);
    ex_order_marks_add(frame, &self->commander, self->moment);
    if (self->boxing)
        ex_scene_add_selection_box(frame, self->box_start, self->pointer.at);
}
