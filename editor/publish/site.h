/* A campaign's web site: a folder that is complete in itself, with a page, its pictures and the package. */
#pragma once

#include "publish/gallery.h"
#include "publish/site-folder.h"

/* Fails if anyone's files are in the way. @package need not exist yet. */
bool ex_site_check(const ExSiteFolder *folder, const ExGallery *gallery, const char *package, GError **error);

/* Copies @package into the folder, unless it is there. */
bool ex_site_write(const ExSiteFolder *folder, const ExCampaign *campaign, const ExGallery *gallery,
                   const char *package, GError **error);
