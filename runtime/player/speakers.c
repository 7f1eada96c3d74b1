#include "player/speakers.h"

#include "player/notice.h"
#include "player/volume.h"

enum {
    UPDATE_MS = 20
};

struct ExSpeakers {
    ExView *view;
    const ExSession *session;
    ExAudio *audio;
    ExVolume *volume;
    ExNotice *notice; /* NULL until there is something to tell */
    guint timer;      /* 0 without a device */
    gint64 last_update_us;
    bool is_hushed;
};

/* A broken file is for the author to mend, but what the machine lacks is for the player. */
static void complain(const GError *error, gpointer data)
{
    ExSpeakers *speakers = data;

    g_printerr("%s\n", error->message);
    if (speakers->notice || !g_error_matches(error, EX_ERROR, EX_ERROR_UNSUPPORTED))
        return;
    speakers->notice = ex_notice_new();
    ex_view_add_overlay(speakers->view, GTK_WIDGET(speakers->notice));
    ex_notice_tell(speakers->notice, _("Some sound cannot be played"), error->message);
}

static gboolean on_timer(gpointer data)
{
    ExSpeakers *speakers = data;
    const gint64 now = g_get_monotonic_time();

    /* A game that is out of sight, behind the main menu, is out of hearing too. */
    ex_audio_set_volumes(speakers->audio, gtk_widget_get_mapped(GTK_WIDGET(speakers->view))
                                              ? ex_volume_get(speakers->volume)
                                              : &(ExVolumes){.muted = true});
    if (!speakers->is_hushed)
        ex_audio_update(speakers->audio, speakers->session->world, ex_view_get_camera(speakers->view),
                        (double)(now - speakers->last_update_us) / G_USEC_PER_SEC);
    speakers->last_update_us = now;
    return G_SOURCE_CONTINUE;
}

/* The game's keys work again as soon as the volumes are put away. */
static void on_volume_closed(ExSpeakers *speakers)
{
    gtk_widget_grab_focus(GTK_WIDGET(speakers->view));
}

void ex_speakers_renew_button(ExSpeakers *speakers)
{
    if (speakers->volume)
        ex_view_remove_overlay(speakers->view, GTK_WIDGET(speakers->volume));
    speakers->volume = ex_volume_new(speakers->timer != 0);
    g_object_set(speakers->volume, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped(ex_volume_get_popover(speakers->volume), "closed", G_CALLBACK(on_volume_closed),
                             speakers);
    ex_view_add_overlay(speakers->view, GTK_WIDGET(speakers->volume));
}

ExSpeakers *ex_speakers_new(ExView *view, const ExSession *session)
{
    ExSpeakers *speakers = g_new(ExSpeakers, 1);
    ExDevice *device = ex_device_open();

    *speakers = (ExSpeakers){
        view,
        session,
        ex_audio_new(device, session->world->campaign, g_random_int(), complain, speakers),
        .timer = device ? g_timeout_add(UPDATE_MS, on_timer, speakers) : 0,
        .last_update_us = g_get_monotonic_time(),
    };
    ex_speakers_renew_button(speakers);
    return speakers;
}

void ex_speakers_free(ExSpeakers *speakers)
{
    g_clear_handle_id(&speakers->timer, g_source_remove);
    ex_view_remove_overlay(speakers->view, GTK_WIDGET(speakers->volume));
    if (speakers->notice)
        ex_view_remove_overlay(speakers->view, GTK_WIDGET(speakers->notice));
    ex_audio_free(speakers->audio);
    g_free(speakers);
}

void ex_speakers_hear(ExSpeakers *speakers)
{
    if (speakers->is_hushed)
        ex_audio_overhear(speakers->audio, speakers->session->world);
    else
        ex_audio_hear(speakers->audio, speakers->session->world, ex_view_get_camera(speakers->view));
}

/* Without updates, music that is cued meanwhile starts afterwards, from where it would have got to. */
void ex_speakers_hush(ExSpeakers *speakers, bool is_hushed)
{
    if (is_hushed) {
        ex_audio_set_volumes(speakers->audio, &(ExVolumes){.muted = true});
        ex_audio_update(speakers->audio, speakers->session->world, ex_view_get_camera(speakers->view), 0);
    }
    speakers->is_hushed = is_hushed;
}

void ex_speakers_jump(ExSpeakers *speakers, bool is_revised)
{
    if (is_revised)
        ex_audio_change_campaign(speakers->audio, speakers->session->world->campaign);
    ex_audio_jump(speakers->audio, speakers->session->world);
}

void ex_speakers_set_racing(ExSpeakers *speakers, bool is_racing)
{
    ex_audio_set_racing(speakers->audio, is_racing);
}

bool ex_speakers_hold_back(const ExSpeakers *speakers)
{
    return ex_audio_holds_back(speakers->audio, speakers->session->world);
}

void ex_speakers_answer(ExSpeakers *speakers, const GArray *ids, ExAnswer answer)
{
    ex_audio_answer(speakers->audio, speakers->session->world, ex_view_get_camera(speakers->view), ids,
                    answer);
}
