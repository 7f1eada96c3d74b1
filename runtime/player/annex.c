#include "player/annexes.h"
#include "player/play-private.h"
#include "player/view-private.h"

struct ExAnnex {
    ExPlay *play;
    const ExAnnexTable *table;
    gpointer data;
};

typedef struct {
    GtkWidget *widget;
    ExCoverFlags flags;
} Cover;

const ExExtensionPoint ex_annex_point = {"annex"};

/* A game that is set aside has none. */
static const ExAnnex *get_annex(const ExPlay *play, guint index)
{
    return play->annexes && index < play->annexes->len ? g_ptr_array_index(play->annexes, index) : NULL;
}

static void annex_free(gpointer data)
{
    ExAnnex *annex = data;

    annex->table->free(annex->data);
    g_free(annex);
}

void ex_annexes_make(ExPlay *play)
{
    g_autoptr(GPtrArray) tables =
        ex_extensions_list(&ex_annex_point, play->session->world->campaign->manifest->plugins);

    play->annexes = g_ptr_array_new_with_free_func(annex_free);
    play->covers = g_array_new(FALSE, FALSE, sizeof(Cover));
    for (guint i = 0; i < tables->len; i++) {
        ExAnnex *annex = g_new(ExAnnex, 1);

        *annex = (ExAnnex){play, g_ptr_array_index(tables, i)};
        annex->data = annex->table->make(annex);
        g_ptr_array_add(play->annexes, annex);
    }
}

static const Cover *get_cover(const ExPlay *play, guint index)
{
    return play->covers && index < play->covers->len ? &g_array_index(play->covers, Cover, index) : NULL;
}

static bool has_keyboard(GtkWidget *widget)
{
    return gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN;
}

void ex_annexes_uncover(const ExPlay *play)
{
    const Cover *cover = NULL;

    for (guint i = 0; (cover = get_cover(play, i)); i++) {
        if (has_keyboard(cover->widget))
            gtk_widget_grab_focus(GTK_WIDGET(play->view));
        g_signal_handlers_disconnect_by_data(cover->widget, (gpointer)play);
        ex_view_remove_overlay(play->view, cover->widget);
    }
    g_array_set_size(play->covers, 0);
}

void ex_annexes_free(ExPlay *play)
{
    g_clear_pointer(&play->annexes, g_ptr_array_unref);
    g_clear_pointer(&play->covers, g_array_unref);
}

void ex_annexes_update(const ExPlay *play)
{
    const Cover *cover = NULL;
    const ExAnnex *annex = NULL;

    for (guint i = 0; (annex = get_annex(play, i)); i++) {
        if (annex->table->update)
            annex->table->update(annex->data);
    }
    for (guint i = 0; (cover = get_cover(play, i)); i++)
        gtk_widget_set_child_visible(cover->widget, !ex_play_is_in_cutscene(play));
}

void ex_annexes_hear(const ExPlay *play)
{
    const ExAnnex *annex = NULL;

    for (guint i = 0; (annex = get_annex(play, i)); i++) {
        if (annex->table->hear)
            annex->table->hear(annex->data);
    }
}

void ex_annexes_forget(const ExPlay *play)
{
    const ExAnnex *annex = NULL;

    for (guint i = 0; (annex = get_annex(play, i)); i++) {
        if (annex->table->forget)
            annex->table->forget(annex->data);
    }
}

void ex_annexes_draw(const ExPlay *play, ExFrame *frame, const ExWorld *world)
{
    const ExAnnex *annex = NULL;

    for (guint i = 0; (annex = get_annex(play, i)); i++) {
        if (annex->table->draw)
            annex->table->draw(annex->data, frame, world, play->moment);
    }
}

void ex_annexes_chart(const ExPlay *play, cairo_t *cr, double pixel)
{
    const ExAnnex *annex = NULL;

    for (guint i = 0; (annex = get_annex(play, i)); i++) {
        if (annex->table->chart)
            annex->table->chart(annex->data, cr, pixel);
    }
}

void ex_annexes_fill_actions(ExMenu *menu, const ExIntent *spot)
{
    const ExAnnex *annex = NULL;

    for (guint i = 0; (annex = get_annex(menu->play, i)); i++) {
        if (annex->table->fill_actions)
            annex->table->fill_actions(annex->data, menu, spot);
    }
}

bool ex_annexes_take_click(const ExPlay *play, const ExIntent *intent)
{
    const ExAnnex *annex = NULL;

    for (guint i = 0; (annex = get_annex(play, i)); i++) {
        if (annex->table->click && annex->table->click(annex->data, intent))
            return true;
    }
    return false;
}

bool ex_annexes_take_key(const ExPlay *play, guint keyval, GdkModifierType modifiers)
{
    const ExAnnex *annex = NULL;

    for (guint i = 0; (annex = get_annex(play, i)); i++) {
        if (annex->table->key && annex->table->key(annex->data, keyval, modifiers))
            return true;
    }
    return false;
}

bool ex_annexes_hold_back(const ExPlay *play)
{
    const ExAnnex *annex = NULL;

    for (guint i = 0; (annex = get_annex(play, i)); i++) {
        if (annex->table->holds_back && annex->table->holds_back(annex->data))
            return true;
    }
    return false;
}

const char *ex_annexes_prompt(const ExPlay *play, const ExIntent *hovering)
{
    const char *text = NULL;
    const ExAnnex *annex = NULL;

    for (guint i = 0; !text && (annex = get_annex(play, i)); i++) {
        if (annex->table->prompt)
            text = annex->table->prompt(annex->data, hovering);
    }
    return text;
}

static bool is_on_show(const ExPlay *play, const Cover *cover)
{
    return gtk_widget_get_visible(cover->widget) && !ex_play_is_in_cutscene(play);
}

GtkWidget *ex_annexes_get_cover(const ExPlay *play)
{
    GtkWidget *uppermost = NULL;
    const Cover *cover = NULL;

    for (guint i = 0; (cover = get_cover(play, i)); i++)
        uppermost = is_on_show(play, cover) ? cover->widget : uppermost;
    return uppermost;
}

bool ex_annexes_cover_has(const ExPlay *play, ExCoverFlags flag)
{
    const Cover *cover = NULL;

    for (guint i = 0; (cover = get_cover(play, i)); i++) {
        if (cover->flags & flag && is_on_show(play, cover))
            return true;
    }
    return false;
}

GPtrArray *ex_annexes_list_sheets(void)
{
    g_autoptr(GPtrArray) tables = ex_extensions_list(&ex_annex_point, NULL);
    GPtrArray *sheets = g_ptr_array_new();

    g_ptr_array_add(sheets, "player.css");
    for (guint i = 0; i < tables->len; i++) {
        const ExAnnexTable *table = g_ptr_array_index(tables, i);

        if (table->resources && table->resources() && table->sheet)
            g_ptr_array_add(sheets, (gpointer)table->sheet);
    }
    return sheets;
}

ExPlay *ex_annex_get_play(const ExAnnex *annex)
{
    return annex->play;
}

gpointer ex_annex_find_data(const ExPlay *play, const ExAnnexTable *table)
{
    const ExAnnex *annex = NULL;

    for (guint i = 0; (annex = get_annex(play, i)); i++) {
        if (annex->table == table)
            return annex->data;
    }
    return NULL;
}

void ex_annex_add_plate(ExAnnex *annex, GtkWidget *plate, ExBerth berth)
{
    g_return_if_fail(berth == EX_BERTH_LEAD || berth == EX_BERTH_TRAIL);

    ex_hud_add_plate(annex->play->hud, plate, berth);
}

void ex_annex_add_control(ExAnnex *annex, const ExControl *control, GtkWidget *box)
{
    ex_hud_add_control(annex->play->hud, control, box);
}

static gboolean on_cover_key(ExPlay *play, guint keyval, guint keycode, GdkModifierType modifiers)
{
    return ex_play_take_key(play, keyval, modifiers);
}

/* A hidden widget cannot keep the keys, and the map may not have been drawn for some time. */
static void on_cover_hidden(ExPlay *play, GtkWidget *cover)
{
    const GtkWidget *focus =
        gtk_widget_get_root(cover) ? gtk_root_get_focus(gtk_widget_get_root(cover)) : NULL;

    if (!focus || has_keyboard(cover))
        gtk_widget_grab_focus(GTK_WIDGET(play->view));
    ex_view_redraw(play->view);
}

void ex_annex_add_cover(ExAnnex *annex, GtkWidget *cover, ExCoverFlags flags)
{
    ExPlay *play = annex->play;
    GtkWidget *below =
        play->covers->len > 0 ? get_cover(play, play->covers->len - 1)->widget : GTK_WIDGET(play->view->area);
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_widget_add_css_class(cover, "hud");
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_cover_key), play, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(cover, keys);
    g_signal_connect_swapped(cover, "unmap", G_CALLBACK(on_cover_hidden), play);
    ex_view_add_overlay(play->view, cover);
    gtk_widget_insert_after(cover, GTK_WIDGET(play->view->overlay), below);
    g_array_append_vals(play->covers, &(Cover){cover, flags}, 1);
}

bool ex_annex_can_command(const ExAnnex *annex)
{
    return !ex_play_is_locked(annex->play);
}

bool ex_annex_can_act(const ExAnnex *annex)
{
    return ex_play_shows_mission(annex->play) && !annex->play->seek.is_under_way;
}

void ex_annex_bring_into_view(ExAnnex *annex, ExPoint tile)
{
    ex_lookout_bring_into_view(&annex->play->lookout, tile);
}

void ex_annex_redraw(ExAnnex *annex)
{
    ex_view_redraw(annex->play->view);
}

void ex_annex_tell(ExAnnex *annex, const char *notice)
{
    ex_hud_tell(annex->play->hud, notice);
}

bool ex_annex_order(ExAnnex *annex, const char *function, ExValue *arguments)
{
    ExPlay *play = annex->play;
    g_autoptr(ExValue) taken = arguments ? arguments : ex_value_new_list();
    g_autoptr(GError) error = NULL;

    if (play->seek.is_under_way)
        return false;

    const bool is_obeyed =
        ex_session_obey(play->session, &(ExOrder){.name = (char *)function, .arguments = taken}, &error);
    /* A handler that has failed gets a card of its own. */
    if (!is_obeyed && ex_world_check_handlers(play->session->world, NULL))
        ex_annex_tell(annex, error->message);
    ex_play_note_command(play);
    return is_obeyed;
}
