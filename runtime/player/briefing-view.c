#include "player/briefing-view.h"

#include "base/hash.h"
#include "content/translation.h"
#include "player/album.h"
#include "player/objective-row.h"
#include "player/parts.h"

enum {
    LONGEST_SIDE = 1600,
    LEAST_PICTURE_HEIGHT = 170,
    TITLE_LINES = 2
};

struct _ExBriefingView { /* NOLINT(bugprone-reserved-identifier) */
    GtkBox parent_instance;
    ExAlbum *album;
    GtkLabel *title;
    GtkLabel *setting;
    GtkStack *stack;
    GtkStackPage *pages[EX_N_BRIEFING_PAGES];
    GtkWidget *columns[EX_N_BRIEFING_PAGES];
    uint64_t shown[EX_N_BRIEFING_PAGES];
};

G_DEFINE_FINAL_TYPE(ExBriefingView, ex_briefing_view, GTK_TYPE_BOX)

/* A page is gone through once for its hash, and again with a column if that has changed. */
typedef struct {
    ExBriefingView *view;
    const ExCampaign *campaign;
    const ExMission *mission;
    const ExPlot *plot;
    GtkWidget *column;
    uint64_t hash;
} Writer;

static bool has_text(const char *text)
{
    return text && *text;
}

static void write_text(Writer *writer, const ExRecord *record, const char *original, const char *style)
{
    const char *text = ex_translate(writer->campaign, record, original);

    writer->hash = ex_hash_text(writer->hash, text);
    if (writer->column && has_text(text))
        ex_part_add_prose(writer->column, text, style);
}

static void write_situation(Writer *writer)
{
    const char *path = writer->mission->briefing.picture;
    GdkTexture *picture = writer->column ? ex_album_get(writer->view->album, writer->campaign, path) : NULL;

    writer->hash = path ? ex_hash_text(ex_campaign_get_stamp(writer->campaign, path), path) : writer->hash;
    if (picture)
        gtk_box_append(GTK_BOX(writer->column),
                       g_object_new(GTK_TYPE_PICTURE, "paintable", picture, "height-request",
                                    LEAST_PICTURE_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                    NULL));
    write_text(writer, &ex_briefing_record, writer->mission->briefing.situation, NULL);
}

/* Those of one phase, or for NULL of the whole mission. */
static void write_phase(Writer *writer, const ExPhase *phase)
{
    const char *heading = phase ? phase->name : NULL;

    for (guint i = 0; i < writer->mission->objectives->len; i++) {
        const ExObjective *objective = g_ptr_array_index(writer->mission->objectives, i);
        const ExObjectiveState *state = ex_objective_find_state(writer->plot, i);

        if (g_strcmp0(objective->phase, phase ? phase->id : NULL) != 0 ||
            (objective->hidden && !(state && state->is_shown)))
            continue;
        write_text(writer, &ex_phase_record, g_steal_pointer(&heading), "subject");
        writer->hash = ex_record_hash(&ex_objective_record, objective, writer->hash);
        writer->hash =
            ex_hash_text(writer->hash, ex_translate(writer->campaign, &ex_objective_record, objective->text));
        writer->hash = state ? ex_record_hash(&ex_objective_state_record, state, writer->hash) : writer->hash;
        if (writer->column)
            gtk_box_append(GTK_BOX(writer->column), ex_objective_row_new(writer->campaign, objective, state));
    }
}

static void write_objectives(Writer *writer)
{
    write_phase(writer, NULL);
    for (guint i = 0; i < writer->mission->phases->len; i++)
        write_phase(writer, g_ptr_array_index(writer->mission->phases, i));
}

static void write_passages(Writer *writer)
{
    for (guint i = 0; i < writer->mission->briefing.passages->len; i++) {
        const ExQuotation *passage = g_ptr_array_index(writer->mission->briefing.passages, i);

        write_text(writer, &ex_quotation_record, passage->reference, "subject");
        write_text(writer, &ex_quotation_record, passage->text, "passage");
    }
}

static void write_questions(Writer *writer)
{
    for (guint i = 0; i < writer->mission->briefing.questions->len; i++) {
        const ExExplanation *explanation = g_ptr_array_index(writer->mission->briefing.questions, i);

        write_text(writer, &ex_explanation_record, explanation->question, "subject");
        write_text(writer, &ex_explanation_record, explanation->answer, NULL);
    }
}

static void write_history(Writer *writer)
{
    write_text(writer, &ex_briefing_record, writer->mission->briefing.history, NULL);
}

static const struct {
    const char *title;
    void (*write)(Writer *writer);
} pages[EX_N_BRIEFING_PAGES] = {
    [EX_PAGE_SITUATION] = {N_("Situation"), write_situation},
    [EX_PAGE_OBJECTIVES] = {N_("Objectives"), write_objectives},
    [EX_PAGE_PASSAGES] = {N_("Passages"), write_passages},
    [EX_PAGE_QUESTIONS] = {N_("Questions"), write_questions},
    [EX_PAGE_HISTORY] = {N_("History"), write_history},
};

bool ex_mission_has_briefing(const ExMission *mission)
{
    const ExBriefing *briefing = &mission->briefing;

    return has_text(briefing->time) || has_text(briefing->place) || has_text(briefing->situation) ||
           briefing->picture || briefing->passages->len > 0 || briefing->questions->len > 0 ||
           has_text(briefing->history);
}

static void show_page(ExBriefingView *self, ExBriefingPage page, Writer start)
{
    Writer writer = start;

    pages[page].write(&writer);
    if (writer.hash == self->shown[page])
        return;
    self->shown[page] = writer.hash;
    start.column = self->columns[page];
    ex_widget_remove_children(start.column);
    pages[page].write(&start);
    gtk_stack_page_set_visible(self->pages[page], gtk_widget_get_first_child(start.column) != NULL);
}

void ex_briefing_view_show(ExBriefingView *self, const ExCampaign *campaign, const ExMission *mission,
                           const ExPlot *plot)
{
    const ExBriefing *briefing = &mission->briefing;
    const char *time = ex_translate(campaign, &ex_briefing_record, briefing->time);
    const char *place = ex_translate(campaign, &ex_briefing_record, briefing->place);
    g_autofree char *setting =
        g_strconcat(time ? time : "", has_text(time) && has_text(place) ? " · " : "", place, NULL);

    ex_label_set_text(self->title, has_text(mission->title)
                                       ? ex_translate(campaign, &ex_mission_record, mission->title)
                                       : _("Briefing"));
    ex_part_show_text(self->setting, setting);
    for (int page = 0; page < EX_N_BRIEFING_PAGES; page++)
        show_page(self, (ExBriefingPage)page, (Writer){self, campaign, mission, plot, .hash = 1});

    GtkWidget *open = gtk_stack_get_visible_child(self->stack);
    const bool is_gone = !open || !gtk_stack_page_get_visible(gtk_stack_get_page(self->stack, open));
    for (int page = EX_N_BRIEFING_PAGES - 1; is_gone && page >= 0; page--)
        ex_briefing_view_turn_to(self, (ExBriefingPage)page);
}

void ex_briefing_view_turn_to(ExBriefingView *self, ExBriefingPage page)
{
    if (gtk_stack_page_get_visible(self->pages[page]))
        gtk_stack_set_visible_child(self->stack, gtk_stack_page_get_child(self->pages[page]));
}

static void ex_briefing_view_finalize(GObject *object)
{
    ex_album_free(EX_BRIEFING_VIEW(object)->album);
    G_OBJECT_CLASS(ex_briefing_view_parent_class)->finalize(object);
}

static void ex_briefing_view_class_init(ExBriefingViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_briefing_view_finalize;
}

static GtkLabel *add_heading(ExBriefingView *self, const char *style)
{
    GtkLabel *label = ex_part_add_prose(GTK_WIDGET(self), NULL, style);

    g_object_set(label, "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER, "ellipsize", PANGO_ELLIPSIZE_END,
                 "lines", TITLE_LINES, NULL);
    return label;
}

static void ex_briefing_view_init(ExBriefingView *self)
{
    self->album = ex_album_new(LONGEST_SIDE);
    self->title = add_heading(self, "name");
    self->setting = add_heading(self, "setting");
    self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
    for (int page = 0; page < EX_N_BRIEFING_PAGES; page++) {
        self->columns[page] = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 10, "page");

        GtkWidget *scroller =
            g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->columns[page], "hscrollbar-policy",
                         GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL);
        gtk_widget_add_css_class(scroller, "scroller");
        self->pages[page] = gtk_stack_add_titled(self->stack, scroller, NULL, _(pages[page].title));
    }
    gtk_widget_add_css_class(GTK_WIDGET(self), "briefing");
    gtk_widget_add_css_class(GTK_WIDGET(self), "plate");
    gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->stack, "halign",
                                               GTK_ALIGN_CENTER, NULL));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->stack));
}

ExBriefingView *ex_briefing_view_new(void)
{
    return g_object_new(EX_TYPE_BRIEFING_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
}
