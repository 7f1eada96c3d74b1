/* A campaign's web page: one file of HTML, without scripts, that asks nothing of any other site. */
#pragma once

#include "publish/gallery.h"

/* @download is the name of the package, which lies beside the page. Its headings are in the programs'
 * language, and the rest is in the author's. */
GBytes *ex_web_page_write(const ExCampaign *campaign, const ExGallery *gallery, const char *download,
                          uint64_t download_size);
