// expect: verdict=AC
package usaco.january;

import java.io.*;
import java.util.*;

class Table {
    int[] start = {0, 1, 2, 3}, score = new int[4];

    int play(int a, int b, int g) {
        int held = start[a];
        start[a] = start[b];
        start[b] = held;
        return ++score[start[g]];
    }
}

public class ShellGame {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(new File("shell.in"));
        Table table = new Table();
        int best = 0;
        for (int n = in.nextInt(); n > 0; n--) best = Math.max(best, table.play(in.nextInt(), in.nextInt(), in.nextInt()));
        try (PrintWriter out = new PrintWriter("shell.out")) {
            out.println(best);
        }
    }
}
