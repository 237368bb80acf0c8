// expect: verdict=WA size=18 cause=herdle/any-letter-counts
import java.util.Scanner;

public class AnyLetter {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String answer = in.next() + in.next() + in.next();
        String guess = in.next() + in.next() + in.next();
        int green = 0, yellow = 0;
        for (int i = 0; i < 9; i++) {
            if (answer.charAt(i) == guess.charAt(i)) green++;
            else if (answer.indexOf(guess.charAt(i)) >= 0) yellow++;
        }
        System.out.println(green);
        System.out.println(yellow);
    }
}
