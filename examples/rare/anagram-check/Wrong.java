// expect: verdict=WA
// Boxed counts are compared with !=, which works only up to 127.
import java.util.*;

public class Wrong {
    static Map<Character, Integer> count(String s) {
        Map<Character, Integer> counts = new HashMap<>();
        for (char c : s.toCharArray()) counts.merge(c, 1, Integer::sum);
        return counts;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        in.nextInt();
        Map<Character, Integer> s = count(in.next()), t = count(in.next());
        boolean same = true;
        for (char c : s.keySet()) {
            if (s.get(c) != t.get(c)) same = false;
        }
        System.out.println(same ? "YES" : "NO");
    }
}
