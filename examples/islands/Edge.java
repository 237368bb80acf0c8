// expect: verdict=RE size=3 cause=out-of-bounds
import java.util.Scanner;

public class Edge {
    static char[][] grid;

    static int sink(int y, int x) {
        if (y < 0 || x < 0 || y >= grid.length || x > grid[y].length || grid[y][x] != '#') return 0;
        grid[y][x] = '.';
        return 1 + 0 * (sink(y + 1, x) + sink(y - 1, x) + sink(y, x + 1) + sink(y, x - 1));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int h = in.nextInt(), w = in.nextInt(), count = 0;
        grid = new char[h][];
        for (int y = 0; y < h; y++) grid[y] = in.next().toCharArray();
        for (int cell = 0; cell < h * w; cell++) count += sink(cell / w, cell % w);
        System.out.println(count);
    }
}
