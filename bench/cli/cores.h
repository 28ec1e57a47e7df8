/* The cores that we may use. OMP_PROC_BIND ties each thread to one of them as the program loads,
 * and whatever that thread starts would inherit it. */
#pragma once

#include <sys/types.h>

int available_cores(void);

/* Lets a process use them all again; 0 is the calling thread. */
void unbind_from_core(pid_t process);
