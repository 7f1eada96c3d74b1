#include "player/play-aids.h"

#include "player/play-private.h"
#include "render/scene.h"
#include "render/shroud.h"

typedef struct {
    ExPlayAid draw;
    gpointer data;
} Aid;

void ex_play_add_aid(ExPlay *self, ExPlayAid draw, gpointer data)
{
    if (!self->aids)
        self->aids = g_array_new(FALSE, FALSE, sizeof(Aid));
    g_array_append_vals(self->aids, &(Aid){draw, data}, 1);
    ex_view_redraw(self->view);
}

void ex_play_remove_aid(ExPlay *self, ExPlayAid draw, gpointer data)
{
    for (guint i = self->aids ? self->aids->len : 0; i > 0; i--) {
        const Aid *aid = &g_array_index(self->aids, Aid, i - 1);

        if (aid->draw == draw && aid->data == data)
            g_array_remove_index(self->aids, i - 1);
    }
    ex_view_redraw(self->view);
}

void ex_play_draw_aids(ExPlay *self, ExFrame *frame)
{
    for (guint i = 0; self->aids && i < self->aids->len; i++) {
        const Aid *aid = &g_array_index(self->aids, Aid, i);

        aid->draw(aid->data, frame, self->session->world, self->moment);
    }
}

void ex_play_see_through_shroud(ExPlay *self, bool sees_through)
{
    self->sees_through_shroud = sees_through;
    ex_view_redraw(self->view);
}

const ExCharacter *ex_play_pick(ExPlay *self, ExVector point)
{
    const ExWorld *world = self->session->world;
    ExUnshrouded unshrouded;

    return ex_scene_pick(self->sees_through_shroud ? ex_shroud_see_through(world, &unshrouded) : world,
                         self->moment, point);
}
