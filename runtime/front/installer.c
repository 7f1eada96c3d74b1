#include "front/installer.h"

#include "base/text.h"
#include "front/prompt.h"
#include "front/wait.h"

/* Each screen on the way holds a reference. */
typedef struct {
    ExScreens *screens;
    GStrv paths;
    guint index; /* of the one in hand */
    ExInstallation *installation;
    ExInstalledChanged changed;
    gpointer data;
} Installer;

static Installer *installer_new(ExScreens *screens, const char *const *paths, ExInstalledChanged changed,
                                gpointer data)
{
    Installer *installer = g_atomic_rc_box_new(Installer);

    *installer = (Installer){screens, g_strdupv((char **)paths), .changed = changed, .data = data};
    return installer;
}

static void installer_clear(gpointer data)
{
    Installer *installer = data;

    g_strfreev(installer->paths);
    g_clear_pointer(&installer->installation, ex_installation_free);
}

static void installer_unref(gpointer installer)
{
    g_atomic_rc_box_release_full(installer, installer_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Installer, installer_unref)

static void ask(Installer *installer, const char *heading, const char *body, const ExPromptButton *buttons)
{
    ex_prompt_ask(installer->screens, heading, body, buttons, g_atomic_rc_box_acquire(installer),
                  installer_unref);
}

static void offer(Installer *installer);

static void go_on(gpointer data)
{
    Installer *installer = data;

    installer->index++;
    offer(installer);
}

static void tell(Installer *installer, const char *heading, const char *body)
{
    ask(installer, heading, body, (ExPromptButton[]){{_("Close"), go_on}, {0}});
}

static void refuse(Installer *installer, const char *cause)
{
    g_autofree char *name = g_filename_display_basename(installer->paths[installer->index]);
    g_autofree char *heading = g_strdup_printf(_("“%s” Cannot Be Installed"), name);

    tell(installer, heading, cause);
}

static bool copy_in(gpointer data, ExProgress *progress, GError **error)
{
    Installer *installer = data;

    installer->installation = ex_installed_add(installer->paths[installer->index], progress, error);
    return installer->installation != NULL;
}

static void on_copied(gpointer data, const GError *error)
{
    Installer *installer = data;
    g_autoptr(ExInstallation) installation = g_steal_pointer(&installer->installation);
    g_autofree char *news =
        error ? ex_text_to_sentence(error->message) : ex_installation_describe(installation);

    if (!error) {
        installer->changed(installer->data);
        tell(installer, _("Ready to Play"), news);
    } else if (!ex_wait_was_cancelled(error)) {
        refuse(installer, news);
    }
}

static void install(gpointer data)
{
    static const ExLabour labour = {N_("Installing…"), copy_in, on_copied, installer_unref};
    Installer *installer = data;

    ex_wait_for(installer->screens, &labour, g_atomic_rc_box_acquire(installer));
}

static char *describe_change(const ExListing *listing, const ExListing *former)
{
    if (!former)
        return g_strdup(_("It is copied into your list of campaigns, so you will not need the file again."));
    if (former->trouble)
        return g_strdup(
            _("It replaces a copy that is damaged. Your progress and your saved games are kept."));
    if (former->version && listing->version && !g_str_equal(former->version, listing->version))
        return g_strdup_printf(
            _("Version %s replaces version %s. Your progress and your saved games are kept."),
            listing->version, former->version);
    return g_strdup_printf(
        _("It replaces “%s”, which is installed. Your progress and your saved games are kept."),
        former->title);
}

static void offer(Installer *installer)
{
    const char *path = installer->paths[installer->index];

    if (!path)
        return;

    g_autoptr(ExListing) listing = ex_listing_read(path);
    if (listing->trouble) {
        refuse(installer, listing->trouble);
        return;
    }

    g_autoptr(ExListing) former = ex_installed_find(listing->id);
    g_autofree char *heading =
        g_strdup_printf(former ? _("Update “%s”?") : _("Install “%s”?"), listing->title);
    g_autofree char *body = describe_change(listing, former);
    ask(installer, heading, body,
        (ExPromptButton[]){{former ? C_("campaign", "Update") : C_("campaign", "Install"), install},
                           {_("Cancel"), go_on},
                           {0}});
}

void ex_installer_offer(ExScreens *screens, const char *const *paths, ExInstalledChanged changed,
                        gpointer data)
{
    g_autoptr(Installer) installer = installer_new(screens, paths, changed, data);

    offer(installer);
}

static void uninstall(gpointer data)
{
    const Installer *installer = data;
    g_autoptr(GError) error = NULL;
    const bool is_removed = ex_installed_remove(installer->paths[0], &error);

    installer->changed(installer->data);
    if (!is_removed)
        ex_prompt_report(installer->screens, _("The Campaign Cannot Be Removed"), error);
}

void ex_installer_offer_removal(ExScreens *screens, const ExListing *listing, ExInstalledChanged changed,
                                gpointer data)
{
    g_autoptr(Installer) installer =
        installer_new(screens, (const char *[]){listing->path, NULL}, changed, data);
    g_autofree char *heading = g_strdup_printf(_("Remove “%s”?"), listing->title);

    ask(installer, heading,
        _("To play it again, you will need its file. Your progress and your saved games are kept."),
        (ExPromptButton[]){{_("Remove"), uninstall, .is_destructive = true}, {_("Cancel")}, {0}});
}
