// expect: verdict=WA size=3 cause=output-format
import java.util.*;

public class LetterCase {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            Set<Integer> seen = new HashSet<>();
            int n = in.nextInt();
            for (int i = 0; i < n; i++) seen.add(in.nextInt());
            System.out.println(seen.size() < n ? "Yes" : "No");
        }
    }
}
