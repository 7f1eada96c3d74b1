/* Shows document/completion.h in a GtkSourceView. */
#include "document/completion.h"
#include "document/scripts.h"
#include "panels/code-view.h"
#include "playthroughs/proof.h"

#include <string.h>

enum {
    /* Before so many letters, the list opens only on request. */
    LEAST_TYPED = 2
};

#define EX_TYPE_PROPOSAL (ex_proposal_get_type())
G_DECLARE_FINAL_TYPE(ExProposal, ex_proposal, EX, PROPOSAL, GObject)

struct _ExProposal { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    GPtrArray *all;
    const ExCompletion *completion; /* one of those */
    int n_typed;                    /* characters */
};

G_DEFINE_FINAL_TYPE_WITH_CODE(ExProposal, ex_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void ex_proposal_finalize(GObject *object)
{
    g_ptr_array_unref(EX_PROPOSAL(object)->all);
    G_OBJECT_CLASS(ex_proposal_parent_class)->finalize(object);
}

static void ex_proposal_class_init(ExProposalClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_proposal_finalize;
}

static void ex_proposal_init(ExProposal *self)
{
}

#define EX_TYPE_PROPOSER (ex_proposer_get_type())
G_DECLARE_FINAL_TYPE(ExProposer, ex_proposer, EX, PROPOSER, GObject)

struct _ExProposer { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    ExEditor *editor;
    const ExCodeView *code;
};

static void implement_provider(GtkSourceCompletionProviderInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(ExProposer, ex_proposer, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER, implement_provider))

static ExSurroundings get_surroundings(const ExProposer *self, const char *path, const ExRegistry *registry)
{
    const ExEditor *editor = self->editor;
    const ExFile *mission = ex_script_find_mission(editor->campaign, path, editor->chapter, NULL);

    return (ExSurroundings){registry, editor->campaign, mission ? mission->id : editor->chapter,
                            ex_path_is_of_commands(path) ? EX_ROLE_EDIT : EX_ROLE_PLAY};
}

static GtkTextIter get_caret(GtkTextBuffer *buffer)
{
    GtkTextIter caret;

    gtk_text_buffer_get_iter_at_mark(buffer, &caret, gtk_text_buffer_get_insert(buffer));
    return caret;
}

static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model)
{
    const ExProposer *self = EX_PROPOSER(provider);
    const char *path = ex_code_view_get_path(self->code);
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));

    if (!path || !buffer)
        return;

    g_autoptr(ExRegistry) own =
        ex_path_is_of_playthroughs(path) ? ex_playthrough_registry_new(self->editor->registry) : NULL;
    const ExSurroundings surroundings = get_surroundings(self, path, own ? own : self->editor->registry);
    const GtkTextIter caret = get_caret(buffer);
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(buffer, &start);

    size_t n_typed = 0;
    g_autofree char *before = gtk_text_iter_get_text(&start, &caret);
    g_autoptr(GPtrArray) all = ex_completions_list(&surroundings, before, &n_typed);
    g_autoptr(GPtrArray) proposals = g_ptr_array_new_with_free_func(g_object_unref);
    const char *typed = before + strlen(before) - n_typed;
    /* After a whole word, Enter must make a new line. */
    const bool is_whole =
        all->len > 0 && g_str_equal(((const ExCompletion *)g_ptr_array_index(all, 0))->text, typed);
    const bool is_wanted =
        (!is_whole && (n_typed >= LEAST_TYPED || (typed > before && strchr(".\"'", typed[-1])))) ||
        gtk_source_completion_context_get_activation(context) ==
            GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED;
    for (guint i = 0; is_wanted && i < all->len; i++) {
        ExProposal *proposal = g_object_new(EX_TYPE_PROPOSAL, NULL);

        proposal->all = g_ptr_array_ref(all);
        proposal->completion = g_ptr_array_index(all, i);
        proposal->n_typed = (int)g_utf8_strlen(typed, -1);
        g_ptr_array_add(proposals, proposal);
    }
    g_list_store_splice(G_LIST_STORE(model), 0, g_list_model_get_n_items(model), proposals->pdata,
                        proposals->len);
}

static GListModel *populate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                            GError **error)
{
    GListModel *model = G_LIST_MODEL(g_list_store_new(EX_TYPE_PROPOSAL));

    refilter(provider, context, model);
    return model;
}

static gboolean is_trigger(GtkSourceCompletionProvider *provider, const GtkTextIter *at, gunichar typed)
{
    return typed == '.' || typed == '"' || typed == '\'';
}

static void display(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
    const ExCompletion *completion = EX_PROPOSAL(proposal)->completion;
    const GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);

    gtk_source_completion_cell_set_text(cell,
                                        column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? completion->text
                                        : column == GTK_SOURCE_COMPLETION_COLUMN_AFTER    ? completion->detail
                                        : column == GTK_SOURCE_COMPLETION_COLUMN_COMMENT  ? completion->help
                                                                                          : NULL);
}

/* Tab takes a proposal, as it does at the console. */
static gboolean key_activates(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                              GtkSourceCompletionProposal *proposal, guint keyval, GdkModifierType modifiers)
{
    return keyval == GDK_KEY_Tab;
}

static void activate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GtkSourceCompletionProposal *proposal)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
    g_autofree char *rest = g_strdup(
        g_utf8_offset_to_pointer(EX_PROPOSAL(proposal)->completion->text, EX_PROPOSAL(proposal)->n_typed));

    gtk_text_buffer_insert_interactive_at_cursor(buffer, rest, -1, TRUE);
}

static void implement_provider(GtkSourceCompletionProviderInterface *interface)
{
    interface->is_trigger = is_trigger;
    interface->key_activates = key_activates;
    interface->populate = populate;
    interface->refilter = refilter;
    interface->display = display;
    interface->activate = activate;
}

static void ex_proposer_class_init(ExProposerClass *klass)
{
}

static void ex_proposer_init(ExProposer *self)
{
}

GtkSourceCompletionProvider *ex_code_completion_new(ExEditor *editor, const ExCodeView *code)
{
    ExProposer *self = g_object_new(EX_TYPE_PROPOSER, NULL);

    self->editor = editor;
    self->code = code;
    return GTK_SOURCE_COMPLETION_PROVIDER(self);
}
