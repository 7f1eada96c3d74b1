#include "social/window/live.h"

#include "panels/board.h"
#include "panels/drop-down.h"
#include "panels/inquiry.h"
#include "player/parts.h"
#include "social/window/parties.h"
#include "social/window/reasons.h"
#include "trace/telling.h"

enum {
    MOST_OFFERED = 100,
    MOST_LISTED = 30,
    MOST_CHOICES = 6
};

struct ExSocialLive {
    ExPanel panel;
    ExInquiry *inquiry;
    int64_t followed;
    GArray *offered; /* the ids of the minds in the drop-down */
    GtkLabel *title, *hint;
    GtkDropDown *who;
    GtkGrid *facts;
    GtkWidget *of_mind, *needs, *choices;
    GtkLabel *no_needs, *no_choices;
};

static const ExSocialModel *get_model(const ExSocialLive *self)
{
    const ExSession *session = ex_inquiry_get_session(self->inquiry);

    return session ? ex_social_get_model(session->world) : NULL;
}

static void show_facts(const ExSocialLive *self, const GArray *facts)
{
    for (int i = 0; i < (int)facts->len || gtk_grid_get_child_at(self->facts, 0, i); i++) {
        const ExRemark *fact = i < (int)facts->len ? &g_array_index(facts, ExRemark, i) : NULL;

        if (!gtk_grid_get_child_at(self->facts, 0, i)) {
            gtk_grid_attach(self->facts, GTK_WIDGET(ex_part_add_line(NULL, NULL, "dim-label")), 0, i, 1, 1);
            gtk_grid_attach(self->facts, GTK_WIDGET(ex_part_add_line(NULL, NULL, NULL)), 1, i, 1, 1);
        }
        ex_part_show_text(GTK_LABEL(gtk_grid_get_child_at(self->facts, 0, i)), fact ? fact->text : NULL);
        ex_part_show_text(GTK_LABEL(gtk_grid_get_child_at(self->facts, 1, i)), fact ? fact->detail : NULL);
    }
}

/* Returns the one that is followed, or else the first. */
static const ExSocialMind *offer_minds(ExSocialLive *self, const ExWorld *world, const GPtrArray *minds)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    const ExSocialMind *chosen = g_ptr_array_index(minds, 0);
    guint place = 0;

    g_array_set_size(self->offered, 0);
    for (guint i = 0; i < minds->len; i++) {
        const ExSocialMind *mind = g_ptr_array_index(minds, i);

        if (mind->id == self->followed) {
            chosen = mind;
            place = labels->len;
        }
        if (i < MOST_OFFERED || mind == chosen) {
            g_array_append_val(self->offered, mind->id);
            g_ptr_array_add(labels, ex_tell_name(world, mind->id));
        }
    }
    self->panel.updating = true;
    ex_drop_down_offer(self->who, labels);
    gtk_drop_down_set_selected(self->who, place);
    self->panel.updating = false;
    return chosen;
}

static void show_mind(const ExSocialLive *self, const ExSession *session, const ExSocialMind *mind)
{
    GArray *needs = ex_social_list_needs(session, mind);
    GArray *choices = ex_social_list_choices(session, mind->id, MOST_CHOICES);

    ex_part_show_text(self->no_needs,
                      needs->len == 0 ? _("It has none, and does only what it is told") : NULL);
    ex_part_show_text(self->no_choices, choices->len == 0 ? _("None yet") : NULL);
    ex_remark_list_show(self->needs, needs);
    ex_remark_list_show(self->choices, choices);
}

static void add_members(const ExWorld *world, int64_t group, const GPtrArray *minds, GArray *facts)
{
    ex_remarks_add(facts,
                   (ExRemark){.text = g_strdup(_("Members")), .detail = g_strdup_printf("%u", minds->len)});
    for (guint i = 0; i < MIN(minds->len, MOST_LISTED); i++) {
        const ExSocialMind *mind = g_ptr_array_index(minds, i);

        ex_remarks_add(facts,
                       (ExRemark){.text = ex_tell_name(world, mind->id),
                                  .detail = g_strdup_printf("× %d", ex_social_mind_get_weight(mind, group))});
    }
}

int64_t ex_social_live_show(ExSocialLive *live, const char *id)
{
    const ExSocialModel *model = get_model(live);

    gtk_widget_set_visible(live->panel.widget, live->panel.editor->play != NULL);
    if (!model)
        return 0;

    const ExSession *session = ex_inquiry_get_session(live->inquiry);
    const int64_t circle = ex_social_find_circle(model, id);
    ExSocialKind kind = EX_SOCIAL_PERSONAS;
    const ExType *type = ex_social_model_identify(model, circle, &kind);
    const GPtrArray *minds = type ? ex_social_model_get_members(model, circle) : NULL;
    const bool is_present = minds && minds->len > 0;
    const ExSocialMind *mind =
        is_present && kind == EX_SOCIAL_PERSONAS ? offer_minds(live, session->world, minds) : NULL;
    const int64_t party = mind ? mind->id : is_present ? circle : 0;
    g_autoptr(GArray) facts = party ? ex_social_list_facts(session, party) : ex_remarks_new();

    if (is_present && !mind)
        add_members(session->world, circle, minds, facts);
    ex_label_set_text(live->title, type ? ex_type_get_label(type) : _("Why Did That Happen?"));
    ex_part_show_text(live->hint, is_present ? NULL
                                  : type     ? _("Not in this chapter")
                                             : _("Click a persona or a group here, or anyone on the map."));
    gtk_widget_set_visible(GTK_WIDGET(live->who), mind && minds->len > 1);
    gtk_widget_set_visible(live->of_mind, mind != NULL);
    show_facts(live, facts);
    if (mind)
        show_mind(live, session, mind);
    return party;
}

char *ex_social_live_follow(ExSocialLive *live, int64_t character)
{
    const ExSocialModel *model = get_model(live);

    live->followed = character;
    return model ? ex_social_address_party(model, character) : NULL;
}

static void on_mind_chosen(const ExSocialLive *self)
{
    const guint index = gtk_drop_down_get_selected(self->who);

    if (!self->panel.updating && index < self->offered->len)
        ex_inquiry_inspect(self->inquiry, g_array_index(self->offered, int64_t, index));
}

static GtkWidget *add_list(const ExSocialLive *self, const char *name, GtkLabel **nothing)
{
    GtkWidget *list = ex_remark_list_new(self->panel.editor, name);

    gtk_widget_set_margin_top(GTK_WIDGET(ex_part_add_line(self->of_mind, name, "heading")), 6);
    *nothing = ex_part_add_prose(self->of_mind, NULL, "dim-label");
    gtk_box_append(GTK_BOX(self->of_mind), list);
    return list;
}

static void clear(ExPanel *panel)
{
    g_array_unref(((ExSocialLive *)panel)->offered);
}

ExSocialLive *ex_social_live_new(ExEditor *editor)
{
    GtkWidget *column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 6, "section");
    ExSocialLive *self = ex_panel_new(sizeof *self, (ExPanel){column, editor, .clear = clear});

    gtk_widget_add_css_class(column, "live-inspector");
    self->inquiry = ex_editor_get_inquiry(editor);
    self->offered = g_array_new(FALSE, FALSE, sizeof(int64_t));
    self->title = ex_part_add_line(column, NULL, "title-4");
    self->hint = ex_part_add_prose(column, NULL, "dim-label");
    self->who = ex_drop_down_new(gtk_string_list_new(NULL));
    ex_widget_set_accessible_name(GTK_WIDGET(self->who), _("Character"));
    g_signal_connect_swapped(self->who, "notify::selected", G_CALLBACK(on_mind_chosen), self);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->who));
    self->facts = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 1, NULL);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->facts));
    self->of_mind = ex_part_add_box(column, GTK_ORIENTATION_VERTICAL, 6, NULL);
    self->needs = add_list(self, _("Needs Now"), &self->no_needs);
    self->choices = add_list(self, _("Last Choices"), &self->no_choices);
    return self;
}

GtkWidget *ex_social_live_get_widget(const ExSocialLive *live)
{
    return live->panel.widget;
}
