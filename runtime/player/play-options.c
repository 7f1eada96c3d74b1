#include "player/play-options.h"

#include "player/play-private.h"
#include "player/preferences.h"
#include "player/text-size.h"
#include "player/view-picture.h"
#include "player/view-steering.h"

enum {
    /* About as wide as the panels are at the usual size of text. */
    OVERSCROLL_PIXELS = 260
};

/* At either end of its range, the brightness adds or takes away about this share of the light. */
#define BRIGHTNESS_REACH 0.6

static double get_ratio(int32_t percent)
{
    return (double)percent / EX_NORMAL_PERCENT;
}

void ex_play_apply_options(ExPlay *self)
{
    if (self->speed_option != ex_options()->speed)
        ex_play_set_speed(self, 0);
    self->speed_option = ex_options()->speed;
    ex_view_set_brightness(self->view, 1 + BRIGHTNESS_REACH * (get_ratio(ex_options()->brightness) - 1));
    ex_view_set_scrolling(self->view, get_ratio(ex_options()->scroll_rate),
                          self->is_camp ? 0 : OVERSCROLL_PIXELS * ex_options()->text_size / 100);
}

void ex_play_start_options(ExPlay *self)
{
    ex_play_apply_options(self);
    ex_text_size_follow(GTK_WIDGET(self->view), true);
    g_signal_connect_swapped(ex_preferences_get_default(), "changed", G_CALLBACK(ex_play_apply_options),
                             self);
}

void ex_play_end_options(ExPlay *self)
{
    g_signal_handlers_disconnect_by_func(ex_preferences_get_default(), ex_play_apply_options, self);
    ex_text_size_follow(GTK_WIDGET(self->view), false);
    ex_view_set_brightness(self->view, 1);
}

/* A cutscene is timed to its music and its voices. */
double ex_play_get_usual_speed(const ExPlay *self)
{
    return ex_play_is_in_cutscene(self) ? 1 : get_ratio(ex_options()->speed);
}
