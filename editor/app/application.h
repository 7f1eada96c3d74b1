/* The editor as an application. Each process has one window. */
#pragma once

#include <adwaita.h>

/* Activating it shows a window with @campaign open, or with the welcome page if that is NULL. */
AdwApplication *ex_application_new(const char *campaign);
