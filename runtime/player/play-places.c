#include "player/play-private.h"
#include "player/view-private.h"
#include "sim/opening.h"

/* What the player had in a place. Its pointer is only for comparing, as the place may be gone. */
typedef struct {
    const ExPlace *place;
    char *id;
    uint32_t n_transfers;
    ExCamera camera;
    ExViewer viewer;
    GArray *selection;
} Sojourn;

static void sojourn_clear(gpointer data)
{
    Sojourn *sojourn = data;

    g_free(sojourn->id);
    g_clear_pointer(&sojourn->selection, g_array_unref);
}

static Sojourn *get_sojourn(const ExPlay *self, guint index)
{
    return &g_array_index(self->sojourns, Sojourn, index);
}

static bool is_at(const Sojourn *sojourn, const ExWorld *world)
{
    return sojourn->place == world->place && g_strcmp0(sojourn->id, world->here) == 0 &&
           sojourn->n_transfers == world->transfer.n_made;
}

static void arrive(ExPlay *self)
{
    const ExWorld *world = self->session->world;
    const Sojourn sojourn = {world->place, g_strdup(world->here), world->transfer.n_made};

    g_array_append_val(self->sojourns, sojourn);
}

void ex_play_start_places(ExPlay *self)
{
    self->sojourns = g_array_new(FALSE, TRUE, sizeof(Sojourn));
    g_array_set_clear_func(self->sojourns, sojourn_clear);
    g_array_set_size(self->sojourns, self->session->world->way_back->len);
    arrive(self);
    ex_view_set_terrain(self->view, self->session->world->place->terrain, EX_FORGET_TERRAIN);
}

static void leave(ExPlay *self, Sojourn *sojourn)
{
    g_clear_pointer(&sojourn->selection, g_array_unref);
    sojourn->selection = g_array_copy(self->commander.selection.ids);
    sojourn->camera = *ex_view_get_camera(self->view);
    sojourn->viewer = self->viewer;
}

/* Whatever the director has done elsewhere is no news here. */
static void settle_viewer(ExPlay *self, ExViewer former)
{
    const ExDirector *director = &self->session->world->director;
    const ExCamera *camera = ex_view_get_camera(self->view);

    self->viewer =
        former.is_directed ? former : (ExViewer){0, camera->centre, camera->zoom, director->has_view};
    self->viewer.n_takeovers = director->n_takeovers;
    ex_view_direct(self->view, camera, self->viewer.is_directed);
}

/* The view goes with those who came by a transfer, who are then selected. Returns false if none is here. */
static bool meet_travellers(ExPlay *self)
{
    const ExWorld *world = self->session->world;
    const GArray *who = world->transfer.who;

    for (guint i = 0; world->way_back->len == 0 && i < who->len; i++) {
        const ExCharacter *first =
            ex_place_find_character(world->place, g_array_index(who, int64_t, i), NULL);

        if (first) {
            ex_squad_restore(&self->commander.selection, who);
            ex_view_look_at(self->view, ex_tile_get_centre(ex_character_get_tile(first)),
                            ex_view_get_camera(self->view)->zoom);
            return true;
        }
    }
    return false;
}

static bool is_settled(const ExPlay *self)
{
    const ExWorld *world = self->session->world;

    return world->way_back->len + 1 == self->sojourns->len &&
           is_at(get_sojourn(self, world->way_back->len), world);
}

void ex_play_follow_place(ExPlay *self)
{
    const ExWorld *world = self->session->world;
    Sojourn *last = get_sojourn(self, self->sojourns->len - 1);
    const guint depth = world->way_back->len;

    if (is_settled(self)) {
        ex_commander_renew(&self->commander);
        return;
    }
    leave(self, last);
    ex_squad_empty(&self->commander.selection);
    ex_commander_cancel(&self->commander);
    ex_lookout_follow(&self->lookout, NULL);
    self->pressed = self->boxing = false;
    self->marker_end = 0;
    ex_view_set_terrain(self->view, world->place->terrain, EX_FORGET_TERRAIN);

    /* Within one tick, a visit may end and another begin. */
    if (depth >= self->sojourns->len || !is_at(get_sojourn(self, depth), world)) {
        g_array_set_size(self->sojourns, depth);
        arrive(self);
        if (!meet_travellers(self))
            ex_play_show_opening_view(self->view, world);
        settle_viewer(self, (ExViewer){0});
        return;
    }

    const Sojourn *former = get_sojourn(self, depth);
    ex_squad_restore(&self->commander.selection, former->selection);
    ex_view_direct(self->view, &former->camera, false);
    settle_viewer(self, former->viewer);
    g_array_set_size(self->sojourns, depth + 1);
}

static const ExPlace *find_place(const ExWorld *world, const char *id)
{
    for (guint i = 0; id && i < world->places->len; i++) {
        const ExPlace *place = g_ptr_array_index(world->places, i);

        if (g_strcmp0(place->id, id) == 0)
            return place;
    }
    return NULL;
}

bool ex_play_find_places_again(ExPlay *self, bool is_revised)
{
    const ExWorld *world = self->session->world;
    const ExTerrain *terrain = world->place->terrain;

    for (guint i = 0; i < self->sojourns->len; i++)
        get_sojourn(self, i)->place = find_place(world, get_sojourn(self, i)->id);

    const bool has_stayed = is_settled(self);
    if (!has_stayed)
        ex_play_follow_place(self);
    /* A history hands a terrain on from moment to moment, and it then tells what has changed. */
    ex_view_set_terrain(self->view, terrain,
                        is_revised                       ? EX_FORGET_EVERYTHING
                        : terrain == self->view->terrain ? EX_FORGET_NOTHING
                                                         : EX_FORGET_TERRAIN);
    return has_stayed;
}

static const ExOpeningView *get_opening_view(const ExWorld *world)
{
    const ExMission *mission = ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL);

    return &mission->opening_view;
}

ExVector ex_play_find_opening_view(const ExWorld *world)
{
    return ex_tile_get_centre(ex_world_find_opening_tile(world, get_opening_view(world)));
}

void ex_play_show_opening_view(ExView *view, const ExWorld *world)
{
    ex_view_look_at(view, ex_play_find_opening_view(world), get_opening_view(world)->zoom / 100.0);
}
