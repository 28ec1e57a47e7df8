#include <gridbench.h>
#include <stdio.h>

int main(void) {
    char out[9];
    gb_status status = gb_lava("129921191", 3, 3, 2, out);
    if (status != GB_OK) {
        fprintf(stderr, "%s\n", gb_status_text(status));
        return 1;
    }
    printf("%.3s\n%.3s\n%.3s\n", out, out + 3, out + 6);
}
