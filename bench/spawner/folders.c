#include "bench/spawner/folders.h"

#include <dirent.h>
#include <fts.h>
#include <stddef.h>
#include <sys/stat.h>
#include <unistd.h>

void remove_tree(char *path) {
    FTS *walk = fts_open((char *[]){path, NULL}, FTS_PHYSICAL | FTS_XDEV, NULL);
    if (!walk) {
        return;
    }
    for (const FTSENT *entry; (entry = fts_read(walk));) {
        if (entry->fts_info == FTS_D) {
            chmod(entry->fts_accpath, S_IRWXU);
        } else if (entry->fts_info == FTS_DP) {
            rmdir(entry->fts_accpath);
        } else {
            unlink(entry->fts_accpath);
        }
    }
    fts_close(walk);
}

static bool is_empty_folder(const char *path) {
    struct stat status;
    bool intact = lstat(path, &status) == 0 && status.st_mode == (S_IFDIR | S_IRWXU);
    DIR *folder = intact ? opendir(path) : NULL;
    if (!folder) {
        return false;
    }
    int entries = 0; /* of which `.` and `..` are two */
    while (entries <= 2 && readdir(folder)) {
        entries++;
    }
    closedir(folder);
    return entries <= 2;
}

bool make_empty_folder(char *path) {
    if (is_empty_folder(path)) {
        return true;
    }
    remove_tree(path);
    return mkdir(path, S_IRWXU) == 0;
}
