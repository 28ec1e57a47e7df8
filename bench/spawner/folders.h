#pragma once

#include <stdbool.h>

/* Removes a folder and all in it, whatever their permissions. Links are never followed. */
void remove_tree(char *path);

/* Makes `path` an empty folder, which is cheap when it is one already. */
bool make_empty_folder(char *path);
