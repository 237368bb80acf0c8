// expect: verdict=AC
import java.io.*;
import java.util.*;

public class Right {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        int n = (int) in.nval;
        Set<Long> seen = new HashSet<>();
        for (int i = 0; i < n; i++) {
            in.nextToken();
            int x = (int) in.nval;
            in.nextToken();
            int y = (int) in.nval;
            seen.add(x * 1000000007L + y);
        }
        System.out.println(n - seen.size());
    }
}
