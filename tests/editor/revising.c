#include "revising.h"

#include "document/snapshots.h"
#include "script/silence.h"
#include "session/save.h"

static char *make_blank_campaign(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(48, 32);
    char *folder = ex_test_make_folder();
    g_autoptr(ExCampaign) campaign = ex_campaign_new(folder, "Blank", NULL);

    g_ptr_array_add(campaign->files, g_ptr_array_steal_index(stage->campaign->files, 1));
    g_ptr_array_add(campaign->files, g_ptr_array_steal_index(stage->campaign->files, 1));
    g_assert_true(ex_campaign_save(campaign, EX_SAVE_ALL, NULL));
    return folder;
}

Revising *revising_new(char *folder)
{
    Revising *self = g_new0(Revising, 1);

    self->folder = folder ? folder : make_blank_campaign();
    self->editing = ex_editor_registry_new();
    self->playing = ex_runtime_registry_new();
    self->document = ex_document_new(ex_test_open(self->folder));
    self->notes = g_ptr_array_new_with_free_func(g_free);
    return self;
}

void revising_free(Revising *self)
{
    g_clear_pointer(&self->history, ex_history_free);
    g_ptr_array_unref(self->notes);
    g_object_unref(self->document);
    ex_registry_free(self->playing);
    ex_registry_free(self->editing);
    ex_test_remove_folder(self->folder);
    g_free(self);
}

void revising_edit(const Revising *self, const char *script)
{
    g_autoptr(GRegex) key = g_regex_new("('\\w+'):", 0, 0, NULL);
    g_autofree char *braced = g_strconcat("local M = 'missions/start' ", script, NULL);
    g_autoptr(GError) error = NULL;

    g_strdelimit(g_strdelimit(braced, "[", '{'), "]", '}');

    g_autofree char *lua = g_regex_replace(key, braced, -1, 0, "[\\1] =", 0, NULL);
    ex_console_run(self->document, self->editing, "start", "edit", lua, NULL, NULL, &error);
    g_assert_no_error(error);
}

void revising_begin(Revising *self)
{
    g_autoptr(ExOrigin) origin = ex_origin_new("start", EX_DIFFICULTY_MEDIUM);

    revising_begin_from(self, origin);
}

void revising_begin_from(Revising *self, const ExOrigin *origin)
{
    ExCampaign *campaign = ex_document_snapshot(self->document);
    g_autoptr(GError) error = NULL;

    g_clear_pointer(&self->history, ex_history_free);
    self->session =
        ex_origin_start(origin, self->playing, campaign, &(ExOriginWitness){ex_print_nothing}, &error);
    g_assert_no_error(error);
    self->history = ex_history_new(self->session, campaign);
    self->world = self->session->world;
}

bool revising_revise(const Revising *self, GError **error)
{
    g_ptr_array_set_size(self->notes, 0);
    return ex_history_revise(self->history, ex_document_snapshot(self->document), self->notes, error);
}

ExSession *revising_reload(const Revising *self)
{
    g_autofree char *path = g_build_filename(self->folder, "game.save", NULL);
    g_autoptr(ExProblems) warnings = ex_problems_new();
    g_autoptr(GError) error = NULL;

    g_assert_true(ex_save_write(self->world, path, NULL));

    ExWorld *world = ex_save_read(self->world->campaign, path, warnings, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(warnings->len, ==, 0);
    g_assert_cmphex(ex_world_hash(world), ==, ex_world_hash(self->world));

    ExSession *session = ex_session_new(self->playing, world);
    session->print = ex_print_nothing;
    return session;
}
