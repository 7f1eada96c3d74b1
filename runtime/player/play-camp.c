#include "player/play-camp.h"

#include "player/play-options.h"
#include "player/play-private.h"

ExPlay *ex_play_new_camp(ExView *view, ExSession *session)
{
    ExPlay *self = ex_play_new(view, session);

    self->is_camp = true;
    ex_play_apply_options(self);
    return self;
}
