/* The editor as an application. Each process has one window. */
#pragma once

#include "schema/registry.h"

#include <adwaita.h>

/* Activating it shows a window with @campaign open, or with the welcome page if that is NULL. It borrows
 * @registry. */
AdwApplication *ex_application_new(const ExRegistry *registry, const char *campaign);
