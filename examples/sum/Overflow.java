// expect: verdict=WA size=4 cause=overflow
import java.io.*;

class Overflow {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        int sum = 0;
        for (String word : in.readLine().split(" ")) sum += Integer.parseInt(word);
        System.out.println(sum);
    }
}
