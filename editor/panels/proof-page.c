#include "panels/proof-page.h"

#include "base/text.h"
#include "content/script-file.h"
#include "document/chapters.h"
#include "modes/proving.h"
#include "player/toolkit.h"

enum {
    USUAL_SEEDS = 10
};

static GtkLabel *add_text(GtkBox *box, const char *class)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

    if (class)
        gtk_widget_add_css_class(label, class);
    gtk_box_append(box, label);
    return GTK_LABEL(label);
}

static GtkWidget *add_button(GtkBox *row, const char *label)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(label);

    gtk_box_append(row, button);
    return button;
}

ExProofPage ex_proof_page_make(void)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
    GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    GtkBox *seeds = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    ExProofPage page = {g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "vexpand", TRUE, NULL)};

    page.aim = add_text(box, "dim-label");
    page.run = add_button(buttons, _("_Run"));
    page.open = add_button(buttons, _("_Open at That Tick"));
    page.edit = add_button(buttons, _("_Edit Script"));
    gtk_box_append(box, GTK_WIDGET(buttons));
    page.verdict = add_text(box, "title-4");
    page.staleness = add_text(box, "warning");
    page.difference = add_text(box, NULL);
    page.faults = add_text(box, NULL);
    gtk_label_set_text(page.staleness, _("The campaign has been edited since this run."));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_label_set_text(add_text(box, "dim-label"),
                       _("See how often the same orders win with other luck, on each difficulty."));
    page.n_seeds = GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(1, EX_MOST_SEEDS, 1));
    gtk_spin_button_set_value(page.n_seeds, USUAL_SEEDS);
    ex_widget_set_label(GTK_WIDGET(page.n_seeds), _("Number of Seeds"));
    gtk_box_append(seeds, GTK_WIDGET(page.n_seeds));
    page.try_seeds = add_button(seeds, _("Try _Seeds"));
    gtk_box_append(box, GTK_WIDGET(seeds));
    page.odds = g_object_new(GTK_TYPE_GRID, "column-spacing", 24, "row-spacing", 6, NULL);
    gtk_box_append(box, GTK_WIDGET(page.odds));
    return page;
}

/* Takes @text. Without any, the label is hidden. */
static void show_text(GtkLabel *label, char *text)
{
    ex_label_set_text(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
    g_free(text);
}

static char *describe_aim(const ExEditor *editor, const ExFile *file)
{
    static const char *const aims[] = {
        /* TRANSLATORS: a chapter's title, and a time as in 1:24; so too in the next three. */
        [EX_OUTCOME_RUNNING] = N_("“%s” must be still running after %s."),
        [EX_OUTCOME_WON] = N_("“%s” must be won within %s."),
        [EX_OUTCOME_LOST] = N_("“%s” must be lost within %s."),
        [EX_OUTCOME_ENDED] = N_("“%s” must end within %s."),
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(ExPlaythrough) playthrough =
        ex_playthrough_read(editor->registry, editor->campaign, file, &error);

    if (!playthrough)
        return ex_text_to_sentence(error->message);

    g_autofree char *time = ex_ticks_format((uint32_t)playthrough->within * EX_TICKS_A_SECOND);
    g_autofree char *aim = g_strdup_printf(
        _(aims[playthrough->outcome]), ex_chapter_get_label(editor->campaign, playthrough->chapter), time);
    return g_strdup_printf("%s\n%s · %s", aim, _(ex_difficulty_choices[playthrough->difficulty].label),
                           file->path);
}

static char *describe_verdict(const ExProof *proof)
{
    g_autofree char *outcome = proof ? ex_proof_describe_outcome(proof) : NULL;

    if (!proof)
        return g_strdup(_("Not run yet"));
    if (!proof->origin)
        return g_strdup(_("Could not start"));
    if (proof->has_error)
        return g_strdup_printf(_("Failed: %s"), proof->difference.text);
    /* TRANSLATORS: as in: Passed: won after 1:24. */
    return g_strdup_printf(ex_proof_has_passed(proof) ? _("Passed: %s") : _("Failed: %s"), outcome);
}

static char *describe_difference(const ExProof *proof)
{
    const ExDifference *first = &proof->difference;
    g_autofree char *time = ex_ticks_format(first->tick);
    g_autofree char *place = g_strdup_printf(_("%s, line %u"), proof->path, first->line);
    g_autofree char *cause = ex_text_to_sentence(first->text);
    g_autofree char *heading =
        g_strdup_printf(_("The first difference is at tick %u (%s):"), first->tick, time);

    return g_strconcat(proof->origin ? heading : "", proof->origin ? "\n" : "", cause,
                       first->line ? "\n" : NULL, place, NULL);
}

static char *list_faults(const ExProof *proof)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < proof->faults->len; i++) {
        g_autofree char *sentence = ex_text_to_sentence(g_ptr_array_index(proof->faults, i));

        if (!g_str_equal(g_ptr_array_index(proof->faults, i), proof->difference.text))
            g_string_append_printf(text, "%s• %s", text->len > 0 ? "\n" : "", sentence);
    }
    return g_string_free(text, FALSE);
}

/* Takes @text. */
static void add_cell(GtkGrid *grid, int column, int row, char *text)
{
    GtkWidget *cell = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", column == 0 ? 0.0F : 1.0F, NULL);

    gtk_widget_add_css_class(cell, row == 0 ? "heading" : "numeric");
    gtk_grid_attach(grid, cell, column, row, 1, 1);
    g_free(text);
}

static void show_odds(GtkGrid *grid, const ExOdds *all)
{
    const char *const headings[] = {_("Difficulty"), _("Won"), _("Shortest"), _("Median"), _("Longest")};

    for (int column = 0; column < (int)G_N_ELEMENTS(headings); column++)
        add_cell(grid, column, 0, g_strdup(headings[column]));
    for (int row = 1; row <= EX_N_DIFFICULTIES; row++) {
        const ExOdds *odds = &all[row - 1];
        const uint32_t times[] = {odds->shortest, odds->median, odds->longest};

        add_cell(grid, 0, row, g_strdup(_(ex_difficulty_choices[row - 1].label)));
        /* TRANSLATORS: as in: 9 of 10 (90%). */
        add_cell(grid, 1, row,
                 g_strdup_printf(_("%u of %u (%u%%)"), odds->n_won, odds->n_runs,
                                 odds->n_won * 100 / odds->n_runs));
        for (int i = 0; i < (int)G_N_ELEMENTS(times); i++)
            add_cell(grid, 2 + i, row, odds->n_won > 0 ? ex_ticks_format(times[i]) : g_strdup("–"));
    }
}

static void set_class(GtkLabel *label, const char *class, bool is_set)
{
    (is_set ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(label), class);
}

void ex_proof_page_show(const ExProofPage *page, ExEditor *editor, const ExFile *file)
{
    const ExProved *proved = ex_editor_get_proved(editor, file->path);
    const ExProof *proof = proved ? proved->proof : NULL;
    const bool has_failed = proof && !ex_proof_has_passed(proof);
    const bool is_stale = proved && ex_editor_is_proof_stale(editor, proved);

    show_text(page->aim, describe_aim(editor, file));
    show_text(page->verdict, describe_verdict(proof));
    set_class(page->verdict, "error", has_failed);
    set_class(page->verdict, "success", proof && !has_failed);
    gtk_widget_set_visible(GTK_WIDGET(page->staleness), is_stale);
    gtk_widget_set_sensitive(page->open, !proof || proof->origin || is_stale);
    show_text(page->difference, has_failed ? describe_difference(proof) : NULL);
    show_text(page->faults, has_failed ? list_faults(proof) : NULL);
    gtk_button_set_label(GTK_BUTTON(page->open),
                         has_failed ? _("_Open at That Tick") : _("_Open as a Play Test"));
    gtk_button_set_label(GTK_BUTTON(page->edit),
                         ex_file_is_script(file) ? _("_Edit Script") : _("_Edit Expectations…"));
    gtk_widget_set_sensitive(page->edit, file->data != NULL);
    ex_widget_remove_children(GTK_WIDGET(page->odds));
    if (proved && proved->odds[0].n_runs > 0)
        show_odds(page->odds, proved->odds);
}
