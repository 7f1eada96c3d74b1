/* The director's camera.
 *
 * Its state is some channels, each of which glides from one value to another between two ticks, so it is
 * known at any moment. The world cannot know where the player's view was, nor who is selected. So a position
 * is a sum of pixels and of shares of such places, which render/direction.h fills in. */
#pragma once

#include "content/routine.h"
#include "schema/registry.h"

struct ExWorld;

enum {
    /* A channel counts in these parts of a whole, of a tile or of a turn. */
    EX_CHANNEL_ONE = 1 << 16,
    /* Time is in these parts of a tick. */
    EX_TICK_PARTS = 256
};

typedef enum {
    /* The framing, which the director hands back to the player. */
    EX_CHANNEL_X,
    EX_CHANNEL_Y,
    EX_CHANNEL_VIEW_SHARE, /* of the centre of the player's view, as the director took over */
    EX_CHANNEL_SELECTED_SHARE,
    EX_CHANNEL_FOLLOWED_SHARE,
    EX_CHANNEL_ZOOM,
    EX_CHANNEL_ZOOM_SHARE, /* of the player's zoom, likewise */
    /* The looks, which last until they are changed. */
    EX_CHANNEL_TURN,     /* of the picture, clockwise */
    EX_CHANNEL_FADE_RED, /* these four are premultiplied */
    EX_CHANNEL_FADE_GREEN,
    EX_CHANNEL_FADE_BLUE,
    EX_CHANNEL_FADE,
    EX_CHANNEL_TINT_RED, /* how much of each is taken out of the picture */
    EX_CHANNEL_TINT_GREEN,
    EX_CHANNEL_TINT_BLUE,
    EX_CHANNEL_QUAKE,
    EX_N_CHANNELS,
} ExChannel;

typedef struct {
    ExNode node;
    GArray *channels; /* a glide for each; empty until the first action */
    int64_t followed;
    ExPoint followed_at; /* where it was last seen, as in a channel */
    uint32_t stop_tick;  /* or 0 */
    uint32_t n_takeovers;
    bool has_view;
    bool is_on_routine;
} ExDirector;

extern const ExRecord ex_director_record;

/* A channel's value at @time. */
int32_t ex_director_read(const ExDirector *director, ExChannel channel, int64_t time);

/* Starts the camera's action of a point that has been checked. */
void ex_director_perform(struct ExWorld *world, const ExRoutinePoint *point);

/* While it is on a routine, it keeps the view between two actions. It follows nobody afterwards. */
void ex_director_set_on_routine(struct ExWorld *world, bool is_on_routine);

/* Whether a channel has yet to reach its value. */
bool ex_director_is_busy(const struct ExWorld *world);

/* Gives the view back at once, for a change of map. The looks stay. */
void ex_director_drop_framing(ExDirector *director);

/* Takes up the framing of @former, as it was so many @ticks ago. */
void ex_director_resume_framing(ExDirector *director, const ExDirector *former, uint32_t ticks);

void ex_director_step(struct ExWorld *world);
void ex_director_register(ExRegistry *registry);
