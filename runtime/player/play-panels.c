#include "base/hash.h"
#include "content/translation.h"
#include "player/annexes.h"
#include "player/cursors.h"
#include "player/play-private.h"
#include "player/preferences.h"
#include "player/view-private.h"

static uint64_t hash_languages(const ExPlay *self)
{
    return ex_hash_text(ex_hash_text(1, ex_options()->language),
                        ex_campaign_get_language(self->session->world->campaign));
}

/* Each is drawn over those before it. */
void ex_play_start_panels(ExPlay *self)
{
    self->languages = hash_languages(self);
    ex_play_stage_story(self);
    self->hud = ex_hud_new(self);
    ex_annexes_make(self);
    if (self->commander.speakers)
        ex_speakers_renew_button(self->commander.speakers);
    else
        self->commander.speakers = ex_speakers_new(self->view, self->session);
    ex_letterbox_add_controls(self->letterbox);
}

static void free_panels(ExPlay *self)
{
    ex_annexes_uncover(self);
    g_clear_pointer(&self->hud, ex_hud_free);
    ex_annexes_free(self);
    g_clear_pointer(&self->caption, ex_caption_free);
    g_clear_pointer(&self->letterbox, ex_letterbox_free);
}

void ex_play_end_panels(ExPlay *self)
{
    ex_play_end_story(self);
    free_panels(self);
    g_clear_pointer(&self->commander.speakers, ex_speakers_free);
}

/* A screen, such as that on which the language was chosen, may be in the view too, and has to stay on top. */
void ex_play_remake_panels(ExPlay *self)
{
    GtkWidget *overlay = GTK_WIDGET(self->view->overlay);
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_object_unref);

    free_panels(self);
    for (GtkWidget *other = GTK_WIDGET(self->view->area); (other = gtk_widget_get_next_sibling(other));)
        g_ptr_array_add(others, g_object_ref(other));
    ex_play_start_panels(self);
    ex_play_renew_card(self);
    for (guint i = 0; i < others->len; i++) {
        if (gtk_widget_get_parent(g_ptr_array_index(others, i)) == overlay)
            gtk_widget_insert_before(g_ptr_array_index(others, i), overlay, NULL);
    }
    ex_view_redraw(self->view);
}

static const char *get_action_cursor(const ExAction *action)
{
    switch (action->effect) {
    case EX_EFFECT_LIFT:
    case EX_EFFECT_TAKE:
        return EX_CURSOR_LIFT;
    case EX_EFFECT_MOUNT:
        return EX_CURSOR_RIDE;
    case EX_EFFECT_BUILD:
        return EX_CURSOR_BUILD;
    default:
        return EX_CURSOR_HAND;
    }
}

static const char *choose_cursor(const ExPlay *self, const ExIntent *intent)
{
    switch (intent->kind) {
    case EX_INTENT_NONE:
        return self->commander.aim.kind != EX_INTENT_NONE && !self->boxing ? EX_CURSOR_FORBIDDEN : NULL;
    case EX_INTENT_POINT:
        return EX_CURSOR_POINT;
    case EX_INTENT_MOVE:
        return EX_CURSOR_MOVE;
    case EX_INTENT_ATTACK_MOVE:
        return EX_CURSOR_ASSAULT;
    case EX_INTENT_ATTACK:
        return EX_CURSOR_ATTACK;
    case EX_INTENT_ACT:
        return get_action_cursor(intent->action);
    default:
        return EX_CURSOR_HAND;
    }
}

void ex_play_show_panels(ExPlay *self)
{
    if (hash_languages(self) != self->languages)
        ex_play_remake_panels(self);
    ex_play_show_story(self);
    ex_annexes_update(self);
    if (ex_plot_locks_input(&self->session->world->plot) || ex_annexes_get_cover(self))
        ex_commander_cancel(&self->commander);

    const ExIntent hovering = ex_play_interpret_hovering(self);
    ex_hud_update(self->hud, &hovering);
    ex_view_set_cursor(self->view, choose_cursor(self, &hovering));
}
