#include "roleplay/hud/party-pages.h"

#include "roleplay/hud/wording.h"
#include "roleplay/runtime/party.h"
#include "roleplay/runtime/paths.h"
#include "roleplay/runtime/using.h"

enum {
    INDENT = 10,
    PICTURE_PIXELS = 56
};

GtkWidget *ex_roleplay_add_well(GtkWidget *row, const char *heading, int width)
{
    GtkWidget *well = ex_part_add_box(row, GTK_ORIENTATION_VERTICAL, 0, "well");

    g_object_set(well, "width-request", width > 0 ? width : -1, "hexpand", width == 0, NULL);
    if (heading)
        ex_roleplay_add_filler(well, heading, "section");
    return ex_roleplay_add_scrolling(well, 1);
}

static const char *get_branch(const GPtrArray *leaves, guint index, ExRoleplayTree tree)
{
    const char *branch = ex_roleplay_get_branch(tree, g_ptr_array_index(leaves, index));

    return branch ? branch : "";
}

/* As if a dot came before every letter, so that a branch's twigs follow it at once. */
static int compare_branches(gconstpointer a, gconstpointer b, gpointer data)
{
    const ExRoleplayTree tree = *(const ExRoleplayTree *)data;
    g_autofree char *one = g_strdup(ex_roleplay_get_branch(tree, *(const ExType *const *)a));
    g_autofree char *other = g_strdup(ex_roleplay_get_branch(tree, *(const ExType *const *)b));

    return g_strcmp0(one ? g_strdelimit(one, ".", ' ') : NULL, other ? g_strdelimit(other, ".", ' ') : NULL);
}

void ex_roleplay_sort_by_branch(GPtrArray *leaves, ExRoleplayTree tree)
{
    g_ptr_array_sort_with_data(leaves, compare_branches, &tree);
}

int ex_roleplay_add_branches(GtkWidget *column, const ExCampaign *campaign, const GPtrArray *leaves,
                             guint index, ExRoleplayTree tree)
{
    g_auto(GStrv) steps = g_strsplit(get_branch(leaves, index, tree), ".", -1);
    g_auto(GStrv) former = g_strsplit(index > 0 ? get_branch(leaves, index - 1, tree) : "", ".", -1);
    int depth = 0;

    while (steps[depth] && former[depth] && g_str_equal(steps[depth], former[depth]))
        depth++;
    for (; steps[depth]; depth++) {
        g_autofree char *name = ex_roleplay_name_branch(campaign, steps[depth]);

        gtk_widget_set_margin_start(GTK_WIDGET(ex_roleplay_add_filler(column, name, "branch")),
                                    depth * INDENT);
    }
    return MAX(depth - 1, 0) * INDENT;
}

void ex_roleplay_show_detail(const ExRoleplayPartyPage *page, const ExItem *item, const char *name,
                             const char *description, const GPtrArray *targets, const char *refusal)
{
    g_autofree char *effects = targets ? ex_roleplay_describe_targets(page->world->campaign, targets) : NULL;
    GtkWidget *holder = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *heading = ex_part_add_box(holder, GTK_ORIENTATION_HORIZONTAL, 14, NULL);
    GtkWidget *column = ex_roleplay_add_scrolling(holder, 0);

    ex_widget_remove_children(page->detail);
    if (item)
        ex_roleplay_add_item_picture(page->kit, page->detail, page->world->campaign, item, PICTURE_PIXELS);
    ex_part_add_to_row(page->detail, holder);
    ex_part_add_line(heading, name, "name");
    gtk_widget_add_css_class(GTK_WIDGET(ex_roleplay_add_filler(heading, refusal, "brief")), "loss");
    if (effects && *effects)
        gtk_widget_add_css_class(GTK_WIDGET(ex_part_add_prose(column, effects, "brief")), "effects");
    if (description)
        ex_part_add_prose(column, description, "brief");
}

typedef struct {
    const ExRoleplayPartyPage *page;
    void (*show)(const ExRoleplayPartyPage *page, const void *subject);
    const void *subject;
} Explanation;

static void on_pointed_at(const Explanation *explanation)
{
    explanation->show(explanation->page, explanation->subject);
}

void ex_roleplay_explain(ExRoleplayPartyPage *page, GtkWidget *button,
                         void (*show)(const ExRoleplayPartyPage *page, const void *subject),
                         const void *subject)
{
    Explanation *explanation = g_memdup2(&(Explanation){page, show, subject}, sizeof(Explanation));

    g_object_set_data_full(G_OBJECT(button), "ex-roleplay-explanation", explanation, g_free);
    ex_roleplay_button_watch(button, G_CALLBACK(on_pointed_at), explanation);
}

static ExRoleplayRefusal check(const ExRoleplayPartyPage *page, const ExItem *item,
                               const ExRoleplaySkill *skill, ExRoleplayWho on)
{
    return item ? ex_roleplay_check_consume(page->world, page->who, item, on)
                : ex_roleplay_check_skill(page->world, page->who, skill, on);
}

const char *ex_roleplay_find_refusal(const ExRoleplayPartyPage *page, const ExItem *item,
                                     const ExRoleplaySkill *skill)
{
    const GPtrArray *targets = item ? ex_roleplay_item_get(item)->targets : skill->targets;
    const bool has_choice = ex_roleplay_targets_have_scope(targets, EX_ROLEPLAY_PARTY_SINGLE);

    for (guint i = 0; has_choice && i < ex_roleplay_party_count(page->world); i++) {
        if (check(page, item, skill, ex_roleplay_party_get(page->world, i)) == EX_ROLEPLAY_ALLOWED)
            return NULL;
    }
    return ex_roleplay_refusal_explain(check(page, item, skill, (ExRoleplayWho){0}));
}
