/* Whether the edit that this run is to make has a number from `first` to `last`. */
static int upsolve_chose(int first, int last) {
    static int chosen = -1;
    if (chosen < 0) {
        FILE *file = fopen("upsolve-choice", "r");
        if (!file || fscanf(file, "%d", &chosen) != 1) chosen = 0;
        if (file) fclose(file);
    }
    return first <= chosen && chosen <= last;
}
